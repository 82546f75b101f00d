"""Reading one sentence: its conditions, its statements, and what joins them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from gm_bot.authoring.compiling.clauses.counters import read_counter
from gm_bot.authoring.compiling.clauses.model import Reading, Scene, Test
from gm_bot.authoring.compiling.clauses.padding import (
    only_cuts_the_excess,
    only_repeats,
)
from gm_bot.authoring.compiling.clauses.pools import with_its_pool
from gm_bot.authoring.compiling.sentences.antecedents import with_antecedents
from gm_bot.authoring.compiling.sentences.lines import stated_type
from gm_bot.authoring.compiling.sentences.ornaments import (
    trimmed,
)
from gm_bot.authoring.compiling.sentences.rewording import reworded
from gm_bot.authoring.compiling.walk import Walk
from gm_bot.authoring.compiling.words.tokens import Token, Unread

_PERHAPS = re.compile("かも[し知]れ|(?:こと|事|場合|時)[がも]あ[るり](?!ま?せ)|たらいい")


def read_sentence(scene: Scene, main: Sequence[Token], asides: Sequence[Sequence[Token]]) -> None:
    """Raises Unread unless all of it is understood."""
    if _PERHAPS.search("".join(token.text for token in main)):
        raise Unread
    if not scene.in_heading and (not scene.reading.declared) in map(stated_type, asides):
        raise Unread  # (任意発動), of an ability that is always on
    if not scene.in_heading and _changes_its_type(scene.reading, main):
        raise Unread
    if scene.in_heading and re.fullmatch(
        "対象(?:敵|相手)(?:陣営?)?(?:の?メイン|単体|1[体人])?", "".join(t.head for t in main)
    ):
        scene.reading.aims_at_a_foe = not asides
        if not asides:
            return
    main, asides = with_its_pool(scene, main), [with_its_pool(scene, aside) for aside in asides]
    if read_counter(scene, [*main, *(token for aside in asides for token in aside)]):
        return
    main, asides = with_antecedents(scene, main, asides)
    earlier = scene.reading.copy()
    before = earlier.rules
    tests = Walk(scene).read(trimmed(scene.lexicon, reworded(scene, main)))
    if (scene.priced or scene.reading.keys != earlier.keys) and _is_left_over(tests, earlier, scene.reading):
        raise Unread  # a price or a count of uses cannot have a condition of its own
    for aside in asides:
        scene.in_aside, scene.tests, scene.opening = True, (), set()
        if not (only_cuts_the_excess(scene, aside) or only_repeats(scene, main, aside)):
            Walk(scene).read(reworded(scene, aside))
    if scene.stacks and "stacks" not in scene.reading.keys:
        raise Unread  # how many times?
    own = scene.own_rules
    if scene.reading.lists_modes and not all(
        any("choice" in t.expression for t in rule.tests) for rule in own
    ):
        raise Unread  # a mode needs a name
    if sum(any("chance(" in test.expression for test in rule.tests) for rule in own) > 1:
        raise Unread  # one roll cannot decide two effects
    if scene.priced and own and before:  # the price is for this sentence's effects alone
        if scene.reading.typed and scene.reading.declared:
            raise Unread
        scene.reading.rules = [replace(r, always=r.always or r not in own) for r in scene.reading.rules]
    if scene.priced and own:
        scene.reading.priced_early = True
    elif (
        own
        and scene.reading.priced_early
        and not scene.reading.declared
        and not scene.reading.previous == tests != ()
    ):
        scene.reading.rules = [replace(r, always=r.always or r in own) for r in scene.reading.rules]
    scene.reading.previous = tests


def _changes_its_type(reading: Reading, tokens: Sequence[Token]) -> bool:
    """真名解放時、… waits for a declaration, where the ability or its earlier effects may need none."""
    uses = [
        token.head
        for token in takewhile(lambda token: not token.word.startswith("foe"), tokens[:3])
        if (token.means("使用") or token.kind == "span") and not token.negated
    ]
    unprompted = any(not (rule.always or rule.lasts) for rule in reading.rules)
    if reading.declared:
        return unprompted and not reading.typed and any(head.startswith("真名") for head in uses)
    is_used = unprompted and not reading.priced and bool(uses) and tokens[0].head.startswith(("使用", "使う"))
    return is_used or any(head.startswith(("真名", "宣言")) for head in uses)


def _is_left_over(tests: Sequence[Test], before: Reading, after: Reading) -> bool:
    """Whether a condition was read and then put on nothing."""
    has_its_own = any((test.expression or test.positions) and test not in before.heading for test in tests)
    was, now = ((each.rules, each.gates, each.heading) for each in (before, after))
    return has_its_own and was == now
