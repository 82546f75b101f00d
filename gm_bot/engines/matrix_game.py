"""Solving a simultaneous choice: a zero-sum matrix game, by regret matching."""

from collections.abc import Sequence
from operator import mul

Mix = list[float]
Matrix = Sequence[Sequence[float]]

_MOST_PRODUCTS = 3_000_000
"""A bound on work, not on time, so that every machine finds the same mix."""
_CHECK_EVERY = 10


def solve(payoffs: Matrix, tolerance: float) -> tuple[Mix, Mix]:
    """The mixes of the rows' player, who gains the payoff, and of the columns'.

    It stops once the best replies to the two are within `tolerance`. This is regret matching+, with the
    players taking turns and later rounds weighing more, which converges far sooner than the plain kind.
    """
    losses = [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    rows, columns = _Player(payoffs), _Player(losses)
    for turn in range(
        1, max(_CHECK_EVERY, min(2000, _MOST_PRODUCTS // (len(payoffs) * len(losses) * 2))) + 1
    ):
        rows.learn(columns.mix, turn)
        columns.learn(rows.mix, turn)
        if turn % _CHECK_EVERY == 0 and (
            max(rows.gains(columns.average())) + max(columns.gains(rows.average())) <= tolerance
        ):
            break
    return rows.average(), columns.average()


class _Player:
    def __init__(self, payoffs: Matrix) -> None:
        self._payoffs = payoffs
        self._regrets = self._played = [0.0] * len(payoffs)
        self.mix = _shares(self._regrets)

    def gains(self, against: Mix) -> list[float]:
        return [sum(map(mul, row, against)) for row in self._payoffs]

    def learn(self, against: Mix, turn: int) -> None:
        gains = self.gains(against)
        expected = sum(map(mul, gains, self.mix))
        self._regrets = [max(0.0, r + gain - expected) for r, gain in zip(self._regrets, gains, strict=True)]
        self.mix = _shares(self._regrets)
        self._played = [old + turn * turn * new for old, new in zip(self._played, self.mix, strict=True)]

    def average(self) -> Mix:
        return _shares(self._played)


def _shares(weights: Sequence[float]) -> Mix:
    total = sum(weights)
    return [weight / total for weight in weights] if total else [1 / len(weights)] * len(weights)
