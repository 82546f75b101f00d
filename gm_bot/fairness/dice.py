"""Dice that follow from a committed seed, so that nobody can roll again."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class SeededDice:
    seed: str = field(repr=False)
    thrown: dict[tuple[str, int], tuple[int, int, int]] = field(
        default_factory=dict, repr=False, compare=False
    )
    """The dice, sides and total of each roll so far, by purpose and count."""

    def total(self, purpose: str, count: int, dice: int, sides: int) -> int:
        """Roll number `count` for this purpose. At 256 bits the modulo's bias is beyond measuring."""
        digests = (
            hmac.digest(self.seed.encode("ascii"), f"{purpose}/{count}/{die}".encode(), "sha256")
            for die in range(dice)
        )
        total = sum(int.from_bytes(digest) % sides + 1 for digest in digests)
        self.thrown[purpose, count] = dice, sides, total
        return total

    def pick(self, purpose: str, count: int, options: Sequence[str]) -> str:
        return options[self.total(purpose, count, 1, len(options)) - 1]
