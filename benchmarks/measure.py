"""What the benchmarks share: timing, and the row that each result is printed as."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    work: str
    target: str
    measured: str
    met: bool

    def __str__(self) -> str:
        return f"| {self.work} | {self.target} | {self.measured} | {'yes' if self.met else 'no'} |"


def fastest(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    """Each one's least CPU seconds. They take turns, so that a busy moment hits all alike."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = time.process_time()
            work()
            best[index] = min(best[index], time.process_time() - start)
    return best
