"""Remembering what the rules gave, so that a simulation asks them once for each position.

This holds only in a `bare` arena, where a comparison follows from the two stats, the line-ups and the wounds.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from gm_bot.engines.ranked.arena import Arena
from gm_bot.engines.ranked.comparison import compare
from gm_bot.engines.ranked.rate import Rate, set_points
from gm_bot.engines.ranked.rules import Stat
from gm_bot.engines.ranked.state import Score


class _Hand(NamedTuple):
    score: Score
    hit: int
    guard: int
    foe_hit: int
    foe_guard: int


class _Position(NamedTuple):
    hands: dict[tuple[Stat, Stat], _Hand]
    points: dict[tuple[Score, ...], tuple[int, int]]
    rates: dict[Hashable, int]


class Recall:
    """For one round, in which no wound changes."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._wounds = tuple([fighter.wounds for fighter in arena.actors])
        self._first, self._second = arena.state.parties[arena.first], arena.state.parties[arena.second]

    def play(self, hands: Sequence[Stat], foe_hands: Sequence[Stat]) -> list[Score]:
        """The first side's hands against the second's, as `compare` plays them."""
        known, first, second = self._position().hands, self._first, self._second
        own, foe, scores = first.members[first.main], second.members[second.main], []
        for stats in zip(hands, foe_hands, strict=True):
            if stats in known:
                score, hit, guard, foe_hit, foe_guard = known[stats]
                own.pending += hit
                own.guard += guard
                foe.pending += foe_hit
                foe.guard += foe_guard
            else:
                before = own.pending, own.guard, foe.pending, foe.guard
                score = compare(self._arena, dict(zip(self._arena.sides, stats, strict=True)))[1]
                after = own.pending, own.guard, foe.pending, foe.guard
                known[stats] = _Hand(score, *(new - old for new, old in zip(after, before, strict=True)))
            scores.append(score)
        return scores

    def rate(self) -> int:
        """最終勝率, as `Rate` gives it."""
        arena, position, first, second = self._arena, self._position(), self._first, self._second
        own = foe = 0
        for played in arena.state.sets:
            if (scores := tuple(played)) not in position.points:
                position.points[scores] = set_points(arena, scores)
            points = position.points[scores]
            own, foe = own + points[0], foe + points[1]
        now = arena.now.round
        key = (
            own,
            foe,
            first.seal_round == now,
            second.seal_round == now,
            first.rate_modifier - second.rate_modifier,
        )
        if key not in position.rates:
            position.rates[key] = Rate(arena, arena.state.sets).value()
        return position.rates[key]

    def _position(self) -> _Position:
        first, second, remembered = self._first, self._second, self._arena.roster.remembered
        key = self._wounds, first.main, first.sub, second.main, second.sub
        position: _Position = remembered.get(key) or remembered.setdefault(key, _Position({}, {}, {}))
        return position
