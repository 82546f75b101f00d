"""Reading one sentence: its conditions, its statements, and what joins them."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from gm_bot.authoring.compiling.clauses.amendments import (
    give_span,
    read_amendment,
    read_unclear_narrowing,
    restrict,
    unless,
)
from gm_bot.authoring.compiling.clauses.amounts import multiplier
from gm_bot.authoring.compiling.clauses.conditions import known_condition, read_condition
from gm_bot.authoring.compiling.clauses.counters import read_counter
from gm_bot.authoring.compiling.clauses.declaring import is_only_each_use, is_only_having_it, is_only_using_it
from gm_bot.authoring.compiling.clauses.frame import take_frame
from gm_bot.authoring.compiling.clauses.model import Reading, Scene, Test, shared_moments
from gm_bot.authoring.compiling.clauses.padding import (
    concedes_nothing,
    only_cuts_the_excess,
    only_insists,
    only_names_a_round,
    only_repeats,
    only_restates_the_result,
    only_spares_command_seals,
    only_spares_the_fall,
)
from gm_bot.authoring.compiling.clauses.pools import with_its_pool
from gm_bot.authoring.compiling.clauses.references import (
    carried_over,
    in_each_of_them,
    of_the_chosen_stat,
    of_the_same_comparison,
)
from gm_bot.authoring.compiling.clauses.usage import read_usage
from gm_bot.authoring.compiling.effects.affinity import read_halving
from gm_bot.authoring.compiling.effects.changes import read_change
from gm_bot.authoring.compiling.effects.matches import read_matching
from gm_bot.authoring.compiling.effects.statuses import read_status
from gm_bot.authoring.compiling.effects.stock import read_deed
from gm_bot.authoring.compiling.effects.unstoppable import read_unstoppable
from gm_bot.authoring.compiling.effects.wounds import read_cover, read_falling_later, read_wound_penalty
from gm_bot.authoring.compiling.sentences.antecedents import with_antecedents
from gm_bot.authoring.compiling.sentences.lines import stated_type
from gm_bot.authoring.compiling.sentences.ornaments import (
    is_a_flourish,
    is_a_remark,
    trimmed,
    without_ornaments,
)
from gm_bot.authoring.compiling.sentences.parts import Part, Role, parts
from gm_bot.authoring.compiling.sentences.rewording import reworded
from gm_bot.authoring.compiling.sentences.seams import end_of_a_change, ends_of_a_setting, ends_of_a_statement
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.grammar.predicates import Link

_Reader = Callable[[Scene, Bag], None]
_WIDE_READERS = (read_halving, read_wound_penalty, read_falling_later, read_cover)
"""What they read may run over several parts: 重傷でも、ペナルティは軽傷の分で済む."""
_READERS = (
    read_deed,
    *_WIDE_READERS,
    read_unstoppable,
    read_amendment,
    read_usage,
    read_status,
    read_matching,
    read_change,
    read_unclear_narrowing,
)
_PERHAPS = re.compile("かも[し知]れ|(?:こと|事|場合|時)[がも]あ[るり](?!ま?せ)|たらいい")
_AS_A_STATE = re.compile("場合|なら|てい[るたれ]|いずれか|どちらか|どれか")
"""Of a round's comparisons, these ask whether it happened, and not how often."""
_VERBS = ("上げる", "下げる", "軽減", "与える", "受ける", "得る", "回復", "消費", "ダメージ")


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
    tests = _Walk(scene).read(trimmed(scene.lexicon, reworded(scene, main)))
    if (scene.priced or scene.reading.keys != earlier.keys) and _is_left_over(tests, earlier, scene.reading):
        raise Unread  # a price or a count of uses cannot have a condition of its own
    for aside in asides:
        scene.in_aside, scene.tests, scene.opening = True, (), set()
        if not (only_cuts_the_excess(scene, aside) or only_repeats(scene, main, aside)):
            _Walk(scene).read(reworded(scene, aside))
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


@dataclass
class _Walk:
    scene: Scene
    stated: bool = False
    """A statement has come since the last condition."""
    understood: bool = False
    span_is_spent: bool = True

    def read(self, tokens: Sequence[Token]) -> tuple[Test, ...]:
        """Gives the conditions that stand at its end."""
        scene, pieces = self.scene, parts(tokens)
        if only_spares_command_seals(scene, tokens):
            return ()
        base = () if scene.in_aside else (*scene.reading.heading, *carried_over(scene, tokens))
        scene.tests, scene.lasts, scene.delay, scene.per, scene.repeats = base, "", "", "", None
        for at, part in enumerate(pieces):
            if only_restates_the_result(scene, pieces[at:]) or self._only_remarks(pieces[at:]):
                break
            if not part.tokens:
                continue
            scene.part += 1
            if part.role is not Role.DO and self.stated:
                self._start_again(part, base)
            if scene.own_rules and any(token.kind in ("span", "delay") for token in part.tokens):
                scene.lasts, scene.delay = ("", "") if self.span_is_spent else (scene.lasts, scene.delay)
            spans = (scene.lasts, scene.delay)
            part = take_frame(scene, part)
            self.span_is_spent &= spans == (scene.lasts, scene.delay)
            self._connect(part, first=at == 0)
            if self._is_read_with_the_next(part, pieces[at + 1 :]):
                continue
            if part.role is Role.DO:
                self._statement(part, pieces[at + 1 :])
                if at and _only_describes_damage(pieces[at - 1], part) and scene.own_rules:
                    self._forget_the_hand(pieces[at + 1 :])
            else:
                self._condition(part, pieces[at + 1 :])
        if not self.stated and list(scene.tests) != list(base):
            self._hanging_condition(tokens, base)
        if not self.span_is_spent and (scene.lasts or scene.delay):
            give_span(scene)
        elif not (self.understood or scene.priced or scene.in_heading):
            raise Unread
        return tuple(scene.tests)

    def _only_remarks(self, rest: Sequence[Part]) -> bool:
        tokens = [token for part in rest for token in part.tokens]
        return (
            self.stated
            and bool(self.scene.own_rules)
            and (is_a_remark(self.scene.lexicon, tokens) or only_cuts_the_excess(self.scene, tokens))
        )

    def _is_read_with_the_next(self, part: Part, rest: Sequence[Part]) -> bool:
        for end in range(min(len(rest), 3), 0, -1):
            joined = [part, *rest[:end]]
            tokens = [token for each in joined for token in each.tokens]
            is_a_case = part.role is not Role.DO and not part.concedes
            readers = (read_cover, read_falling_later) if is_a_case else _WIDE_READERS
            if joined[-1].role is Role.DO and self._by_any_reader(tokens, readers):
                for each in joined:
                    each.tokens = []
                self.stated = self.understood = self.span_is_spent = True
                return True
        return False

    def _forget_the_hand(self, rest: Sequence[Part]) -> None:
        """優位の時に与えるダメージを+1し、基礎勝率を+10: a hand's result is no condition on the rate."""
        scene, quantities = self.scene, self.scene.lexicon.quantities
        named = [quantities[t.word].when for part in rest[:1] for t in part.tokens if t.means(*quantities)]
        if named and scene.tests and scene.tests[-1].at and not set(named) & set(scene.tests[-1].at):
            scene.tests = scene.tests[:-1]

    def _start_again(self, part: Part, base: Sequence[Test]) -> None:
        """A condition after a statement begins a new case, unless さらに builds on the last."""
        scene = self.scene
        tests = [test for test in scene.tests if test not in base]
        said = Bag(part.tokens)
        builds = bool(tests) and (said.has("さらに") or "さらに" in scene.opening)
        is_a_hands = said.has("優位", "劣位", "引分") or any(t.kind in ("stat", "time") for t in said)
        # 竜が相手なら基礎勝率+10、優位の時のダメージ+1: how a hand goes is no other case of the first.
        is_within = (
            bool(tests) and is_a_hands and not any(test.at or "hand" in test.expression for test in tests)
        )
        if is_within and not said.has("ただし", "代わり"):
            keeps = builds or scene.forks.prefer("both", "alone") == "both"
        elif builds and is_a_hands:
            keeps = scene.forks.prefer("both", "alone") == "both"
        else:
            keeps = builds and said.has("さらに") and scene.forks.choose("both", "alone") == "both"
        if scene.own_rules and not keeps:
            scene.tests, scene.per, scene.repeats = base, "", None
        self.stated = False

    def _connect(self, part: Part, *, first: bool) -> None:
        scene = self.scene
        has_own = scene.own_rules or tuple(scene.tests) != scene.reading.heading
        previous = tuple(scene.tests) if has_own else scene.reading.previous
        if scene.in_aside and scene.own_rules:
            previous = scene.own_rules[-1].tests
        words = {token.word for token in part.tokens if token.kind == "term"}
        part.tokens = [token for token in part.tokens if not token.means("その場合", "そうでなければ")]
        if words & {"その場合", "そうでなければ"}:
            if previous is None:
                raise Unread
            scene.tests = previous if "その場合" in words else unless(previous or _last_tests(scene))
        elif first and "さらに" in words and part.role is Role.DO and previous != () and not scene.in_aside:
            if previous is None and scene.reading.unread_condition:
                raise Unread
            follows_a_blow = {"追加", "ダメージ"} <= words and "hit" in (shared_moments(previous or ()) or ())
            ways = ("same_condition",) if follows_a_blow else ("same_condition", "no_condition")
            if previous and scene.forks.choose(*ways) == "same_condition":
                scene.tests = previous

    def _condition(self, part: Part, rest: Sequence[Part]) -> None:
        scene, bag = self.scene, Bag(part.tokens)
        if any("しか" in token.case for token in part.tokens):
            scene.opening.add("しか")
            part.tokens = [replace(token, case=token.case.replace("しか", "だけ")) for token in part.tokens]
        if is_only_having_it(part.tokens):
            return
        if is_only_using_it(scene, bag):
            if bag.negated != part.concedes:
                raise Unread
            scene.opening.add("宣言なし" if part.concedes else "使用")
            self.understood = True
            return
        if part.role is Role.EACH and (is_only_each_use(scene, bag) or self._multiplies(part)):
            return
        if part.role is Role.EACH and bag.has("消費") and scene.reading.declared:
            read_usage(scene, bag)  # 魔力を10消費するごとに
            scene.stacks = True
            return
        sets_up = part.concedes or [token.word for token in bag.rest] in (["離脱"], ["敗北"])
        if sets_up and len(rest) == 1 and self._is_one_deed(part, rest[0]):
            return
        if part.concedes and concedes_nothing(scene, part, rest):
            return
        tests = read_condition(scene, part.tokens)
        if not tests and bag.has("ステータス") and scene.lexicon.glossary.ranks:
            tests = [Test(about="手の数値")]  # どのステータスを選んでも
        if part.concedes and not bag.has("いずれか", "全て"):
            tests = _conceded(scene, tests, rest)
        if part.role is Role.EACH and not tests and scene.lexicon.glossary.picks:
            raise Unread  # 戦闘のたびに may add up from one battle to the next
        if part.role is Role.EACH:
            scene.repeats = True
        elif scene.lexicon.glossary.picks and scene.repeats is None and _AS_A_STATE.search(part.text):
            scene.repeats = False if any("result" in test.at for test in tests) else None
        tests += of_the_chosen_stat(scene, part.tokens)
        tests += of_the_same_comparison(scene, tests)
        scene.tests = [*scene.tests, *in_each_of_them(scene, part.tokens, tests)]
        if shared_moments(scene.tests) == ():
            raise Unread

    def _is_one_deed(self, part: Part, last: Part) -> bool:
        """Two parts may be one stock effect: 重傷でもランクは下がらない, 装甲を無視してダメージを与える."""
        tokens = [token for token in (*part.tokens, *last.tokens) if token.head not in ("どれ", "いくら")]
        has_an_amount = any(token.kind == "figure" and token.unit != "回" for token in tokens)
        if has_an_amount or not self._by_any_reader(tokens, [read_deed]):
            return False
        last.tokens = []
        self.stated = self.understood = True
        return True

    def _multiplies(self, part: Part) -> bool:
        try:
            self.scene.per = multiplier(self.scene, Bag(part.tokens))
        except Unread:
            return False
        return True

    def _statement(self, part: Part, rest: Sequence[Part]) -> None:
        scene, tokens = self.scene, _with_shared_verb(part, rest)
        if [token.word for token in tokens[1:][-2:]] == ["効果", "持つ"] and not tokens[-1].negated:
            tokens = tokens[:-2]  # 〜する効果を持つ
        heard = ("効果", "不可", *(() if rest or self.understood or scene.tests else ("常時", "自動")))
        if not Bag(tokens).rest and not any(token.negated or token.means(*heard) for token in tokens):
            return
        if not rest and not self.understood and only_spares_the_fall(scene, tokens):
            tokens = [Token("term", "踏みとどまる")]
        leads_up = only_names_a_round(scene, tokens) or only_spares_the_fall(scene, tokens)
        if (rest and leads_up) or (self.understood and only_insists(scene, tokens)):
            return
        goes_on = len(rest) == 1 and not any(token.kind == "figure" for token in rest[0].tokens)
        if goes_on and tokens[-1].means("無効") and self._is_one_deed(part, rest[0]):
            return
        count = len(scene.reading.rules)
        if self._is_read(tokens):
            self.stated = self.understood = True
            self.span_is_spent |= len(scene.reading.rules) > count
        elif rest and rest[0].role is Role.DO and not tokens[-1].link and tokens[-1].kind == "figure":
            rest[0].tokens[:0] = tokens  # 現在のラウンド数×4%を、基礎勝率に加える
        elif (
            rest
            and rest[0].role is not Role.DO
            and (tokens[-1].link is Link.AND or tokens[-1].may_be_a_purpose)
        ):
            is_praise = tokens[-1].unit == "形容詞" and any(t.kind == "ordinal" for t in rest[0].tokens[:1])
            rest[0].tokens[:0] = [] if is_praise else tokens  # 【筋】を選んで勝利した場合
        elif rest and is_a_flourish(scene.lexicon, tokens, after_use=self._is_under_way()):
            foes = [token for token in tokens if token.kind == "side" and token.word.startswith("foe")]
            scene.opening |= {"敵"} if foes else set()  # 敵を怯ませ、…
            if not any(token.kind == "side" for token in rest[0].tokens):
                rest[0].tokens[:0] = [token for token in foes if token.case == "は"]
        else:
            raise Unread

    def _is_read(self, tokens: Sequence[Token]) -> bool:
        """As it stands; or else after a condition that no comma sets off, or as two statements."""
        scene = self.scene
        if self._by_any_reader(tokens):
            return True
        if len(plain := without_ornaments(scene.lexicon, tokens)) < len(tokens):
            return self._is_read(plain)
        if (end := end_of_a_change(tokens)) and is_a_remark(scene.lexicon, tokens[end:]):
            return self._is_read([*tokens[: end - 1], replace(tokens[end - 1], case="")])
        reading, tests = scene.reading.copy(), scene.tests
        for at in ends_of_a_setting(tokens):
            with suppress(Unread):
                scene.tests = [*tests, *known_condition(scene, tokens[:at])]
                if len(scene.tests) > len(tests) and self._by_any_reader(tokens[at:]):
                    scene.tests = tests
                    return True
        scene.tests = tests
        for at in ends_of_a_statement(tokens):
            if self._by_any_reader([*tokens[: at - 1], replace(tokens[at - 1], case="")]):
                scene.part += 1
                return self._is_read(tokens[at:]) or _undo(scene, reading)
        return False

    def _is_under_way(self) -> bool:
        """Once it is used or its roll has come up, what happens next is no condition."""
        return "使用" in self.scene.opening or any("chance(" in test.expression for test in self.scene.tests)

    def _by_any_reader(self, tokens: Sequence[Token], readers: Sequence[_Reader] = _READERS) -> bool:
        scene = self.scene
        for reader in readers:
            reading, tests, doubts = scene.reading.copy(), scene.tests, list(scene.forks.doubts)
            try:
                reader(scene, Bag(tokens))
            except Unread:
                scene.reading, scene.tests, scene.forks.doubts = reading, tests, doubts
                continue
            scene.tests = tests
            return True
        return False

    def _hanging_condition(self, tokens: Sequence[Token], base: Sequence[Test]) -> None:
        """（夜のみ）, or a line that heads those below it."""
        scene = self.scene
        tests = [test for test in scene.tests if test not in base]
        said = re.search("のみ|だけ|限", "".join(token.case + token.head for token in tokens[-2:]))
        only = said or scene.opening & {"この効果", "この能力"}
        if not (only or scene.in_aside or scene.in_heading) and scene.reading.rules:
            following = scene.forks.guess("narrows", "before", "after") == "after"
            restrict(scene, tests, following=following)
        else:
            restrict(scene, tests)
        self.understood = True


def _undo(scene: Scene, reading: Reading) -> bool:
    scene.reading = reading
    return False


def _only_describes_damage(condition: Part, statement: Part) -> bool:
    runs_on = condition.role is Role.IF and any(t.case == "に" and not t.comma for t in condition.tokens[-1:])
    return runs_on and any(token.means("与えるダメージ", "受けるダメージ") for token in statement.tokens[:1])


def _last_tests(scene: Scene) -> tuple[Test, ...]:
    return scene.reading.rules[-1].tests if scene.reading.rules else ()


def _conceded(scene: Scene, tests: list[Test], rest: Sequence[Part]) -> list[Test]:
    """〜でも names a case in which one would not expect the effect. Mostly that is no limit on it."""
    words = {token.word for part in rest for token in part.tokens}
    is_of_wounds = not scene.lexicon.glossary.picks and words & {"ペナルティ", "負傷ペナルティ"}
    if all(test.positions for test in tests) or is_of_wounds:
        return []
    if any(
        {"falling", "rerolls"} & set(test.at) or test.tally or test.expression.startswith("value ")
        for test in tests
    ):
        return tests
    raise Unread


def _with_shared_verb(part: Part, rest: Sequence[Part]) -> list[Token]:
    """【筋】を5、【耐】を10上げる"""
    tokens = part.tokens
    if not tokens or tokens[-1].kind != "figure" or tokens[-1].is_signed or tokens[-1].link:
        return tokens
    for other in rest[:8]:
        figures = [at for at, token in enumerate(other.tokens) if token.kind == "figure"]
        if other.role is not Role.DO or not figures:
            break
        if tail := other.tokens[figures[-1] + 1 :]:
            return [*tokens, *tail] if any(token.means(*_VERBS) for token in tail) else tokens
    return tokens
