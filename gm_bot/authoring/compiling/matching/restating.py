"""Two sentences for one effect, of which the broader only introduces or praises it."""

from dataclasses import replace

from gm_bot.authoring.compiling.clauses.model import Rule, Scene
from gm_bot.authoring.compiling.words.tokens import Unread


def add_once(scene: Scene, rule: Rule) -> None:
    """After 魔術を弾く。, Bランク以下の魔術を無効にする would be pointless unless it stood in its place."""
    scene.add(rule)
    if scene.opening & {"さらに", "ただし", "代わり"}:
        return
    *rules, new = scene.reading.rules
    for at, earlier in enumerate(rules):
        if earlier.sentence == new.sentence or earlier.do != new.do:
            continue
        if _takes_in(earlier, new):
            rules[at] = replace(new, sentence=earlier.sentence, part=earlier.part)
            scene.reading.rules = rules
            return
        if _takes_in(new, earlier):
            raise Unread


def _takes_in(broad: Rule, narrow: Rule) -> bool:
    """Whether it has no terms of its own, and does all that the other does."""
    is_as_wide = broad.target == narrow.target or (broad.target, narrow.target) == ("", "foe")
    if broad.tests or broad.lasts or broad.delay or broad.amount or not is_as_wide:
        return False
    return all((narrow.match or {}).get(key) == each for key, each in (broad.match or {}).items())
