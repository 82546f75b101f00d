"""How fast ranked battles without abilities are simulated: `python -m benchmarks.simulation`."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import randint
from statistics import median

from benchmarks.measure import Row, fastest
from gm_bot.analysis.jobs import simulate
from gm_bot.analysis.rehearsal import case_engine
from gm_bot.files.library import Library
from gm_bot.files.source import load

CASE = Path(__file__).resolve().parent.parent / "tests" / "cases" / "ranked-one-round.yaml"
"""A メイン and a サブ against one, for three and a half rounds on average."""
BATTLES = 5000
SHARED_BATTLES = 40_000
ROLLS = 1_000_000
MOST_ROLLS = 600
LEAST_SPEED_UP = 1.7


def _roll() -> None:
    for _ in range(ROLLS):
        randint(1, 6) + randint(1, 6) + 3


def cost() -> Row:
    """Each run has a new engine, so it pays for all that the engine remembers."""
    seeds = count()
    rolls, battles = fastest(
        _roll, lambda: simulate([case_engine(load(CASE), Library())], BATTLES, next(seeds)), rounds=5
    )
    ratio = (battles / BATTLES) / (rolls / ROLLS)
    return Row(
        "Simulating a ranked battle without abilities, one core",
        f"at most {MOST_ROLLS} bare 2d6+3",
        f"{ratio:.0f} ({battles / BATTLES * 1e6:.0f} µs a battle)",
        ratio <= MOST_ROLLS,
    )


def _seconds(jobs: int, battles: int = SHARED_BATTLES) -> float:
    """By the clock, from when the command has read its files. It includes starting the other process."""
    words = ["simulate", str(CASE), "-n", str(battles), "--jobs", str(jobs), "--json"]
    done = subprocess.run([sys.executable, "-m", "gm_bot", *words], capture_output=True, check=True)
    return float(json.loads(done.stdout)["seconds"])


def _seconds_apart() -> float:
    """Two separate commands, each with half the battles, show what the two cores can give."""
    with ThreadPoolExecutor(2) as pool:
        return max(pool.map(lambda _: _seconds(1, SHARED_BATTLES // 2), range(2)))


def speed_up() -> Row:
    """It needs two idle cores."""
    rounds = [(_seconds(2), _seconds(1), _seconds_apart()) for _ in range(5)]
    shared = [one / two for two, one, _ in rounds]
    apart = [one / halves for _, one, halves in rounds]
    return Row(
        f"{SHARED_BATTLES:,} such battles with `--jobs 2`",
        f"at least {LEAST_SPEED_UP}× as fast",
        f"{_spread(shared)}; two separate commands reach {_spread(apart)}",
        median(shared) >= LEAST_SPEED_UP,
    )


def _spread(ratios: list[float]) -> str:
    return f"{median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"


def rows() -> list[Row]:
    return [cost(), speed_up()]


if __name__ == "__main__":
    print(*rows(), sep="\n")
