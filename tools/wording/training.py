"""Logistic regression over a sentence's signs.

The sentences are in limits.txt, rules.txt and flavour.txt, one a line. All are invented, and model-labelled.
"""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gm_bot.anka.text import one_width
from gm_bot.authoring.compiling.sentences.signs import PRIOR, signs

_PASSES, _STEP = 8, 0.1
_SEEN_AT_LEAST = 3
_KEPT = 0.7
"""The share of a sentence's signs that each step sees, so that no sentence is learnt by one word."""
_LEAST_WEIGHT = 4


@dataclass(frozen=True)
class Example:
    signs: tuple[str, ...]
    is_flavour: bool


def examples(kind: str) -> list[Example]:
    """Those of `limits` or of `rules`, and flavour to tell them from."""
    return [
        Example(tuple(sorted(signs(one_width(sentence)))), is_flavour=name == "flavour")
        for name in (kind, "flavour")
        for sentence in Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8").splitlines()
    ]


def trained(lessons: Sequence[Example]) -> dict[str, int]:
    """Each sign's weight, in hundredths. The steps are AdaGrad's."""
    seen = Counter(sign for lesson in lessons for sign in lesson.signs)
    weights = {sign: 0.0 for sign in sorted(seen) if seen[sign] >= _SEEN_AT_LEAST}
    squares = dict.fromkeys(weights, 0.1)
    dice = random.Random(0)
    for _ in range(_PASSES):
        for lesson in sorted(lessons, key=lambda _: dice.random()):
            shown = [sign for sign in lesson.signs if sign in weights and dice.random() < _KEPT]
            odds = PRIOR / 100 + math.fsum(weights[sign] for sign in shown) / _KEPT
            error = 1 / (1 + math.exp(-odds)) - (0 if lesson.is_flavour else 1)
            for sign in shown:
                squares[sign] += error * error
                weights[sign] -= _STEP * error / math.sqrt(squares[sign])
    rounded = {sign: round(100 * weight) for sign, weight in weights.items()}
    return {sign: weight for sign, weight in rounded.items() if abs(weight) >= _LEAST_WEIGHT}
