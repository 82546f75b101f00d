"""3点以上なら+10、5点以上なら+20: at five, only the second counts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from gm_bot.authoring.compiling.clauses.model import Reading, Rule, Test, otherwise

_BOUND = re.compile(r"(\S+) ([<>])=? (\d+)")


def in_tiers(reading: Reading) -> list[Rule]:
    """Its rules, each of which gives way to a larger one that has a stricter bound."""
    rules = list(reading.rules)
    for (at, low), (_, high) in permutations(enumerate(reading.rules), 2):
        is_apart = reading.adds_up or low.on_top or high.on_top
        if not is_apart and _is_more_of(high, low) and (bound := _stricter(high.tests, low.tests)):
            rules[at] = replace(rules[at], tests=(*rules[at].tests, otherwise([bound])))
    return rules


def _is_more_of(high: Rule, low: Rule) -> bool:
    is_alike = replace(high, amount=low.amount, tests=low.tests, sentence=low.sentence, part=low.part) == low
    return is_alike and high.amount.isdigit() and low.amount.isdigit() and int(high.amount) > int(low.amount)


def _stricter(tests: Sequence[Test], others: Sequence[Test]) -> Test | None:
    """The one test in which they differ, if it holds only where the other does."""
    own, theirs = [t for t in tests if t not in others], [t for t in others if t not in tests]
    if len(own) != 1 or len(theirs) != 1:
        return None
    one, other = _BOUND.fullmatch(own[0].expression), _BOUND.fullmatch(theirs[0].expression)
    if not (one and other and one.group(1, 2) == other.group(1, 2)):
        return None
    is_stricter = int(one[3]) > int(other[3]) if one[2] == ">" else int(one[3]) < int(other[3])
    return own[0] if is_stricter else None
