"""What a simulation's counts say about the true figures, with 95% confidence intervals."""

import math
from collections import Counter
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def rate(count: int, trials: int) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1, where a steep system's rates often are."""
    share, spread = count / trials, _Z * _Z / trials
    middle = (share + spread / 2) / (1 + spread)
    half = math.sqrt(share * (1 - share) * spread + spread * spread / 4) / (1 + spread)
    return Estimate(share, middle - half if count else 0.0, middle + half if count < trials else 1.0)


def mean(counts: Counter[int]) -> Estimate:
    total = counts.total()
    value = sum(number * count for number, count in counts.items()) / total
    squares = math.fsum((number - value) ** 2 * count for number, count in counts.items())
    half = _Z * math.sqrt(squares / max(1, total - 1) / total)
    return Estimate(value, max(0.0, value - half), value + half)


def quantile(counts: Counter[int], share: float) -> int:
    """The least number that this share of the counts do not exceed."""
    left = share * counts.total()
    for number in sorted(counts):
        if (left := left - counts[number]) <= 0:
            break
    return number
