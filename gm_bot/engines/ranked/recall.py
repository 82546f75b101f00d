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
    rates: dict[Hashable, int]


class Recall:
    """For one round, in which no damage is fixed."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._remembered = arena.roster.remembered
        self._first, self._second = arena.state.parties[arena.first], arena.state.parties[arena.second]
        if (key := ("wounds", *[fighter.member.damage for fighter in arena.actors])) not in self._remembered:
            self._remembered[key] = tuple(fighter.wounds.value for fighter in arena.actors)
        self._wounds = self._remembered[key]
        self._points: tuple[int, int] | None = None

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
        """最終勝率, as `Rate` gives it, once both sets are played."""
        arena, rates, first, second = self._arena, self._position().rates, self._first, self._second
        if self._points is None:
            (own, foe), (more, foe_more) = map(self._set_points, arena.state.sets)
            self._points = own + more, foe + foe_more
        now, ruled = arena.now.round, first.rate_modifier - second.rate_modifier
        if (key := (self._points, first.seal_round == now, second.seal_round == now, ruled)) not in rates:
            rates[key] = Rate(arena, arena.state.sets).value()
        return rates[key]

    def _set_points(self, scores: list[Score]) -> tuple[int, int]:
        points: tuple[int, int] | None = self._remembered.get(key := ("points", *sorted(scores)))
        return points or self._remembered.setdefault(key, set_points(self._arena, scores))

    def _position(self) -> _Position:
        first, second = self._first, self._second
        key = "position", self._wounds, first.main, first.sub, second.main, second.sub
        position: _Position = self._remembered.get(key) or self._remembered.setdefault(key, _Position({}, {}))
        return position
