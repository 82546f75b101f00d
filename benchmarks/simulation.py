"""How fast ranked battles without abilities are simulated: `python -m benchmarks.simulation`."""

import json
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import randint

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


def _seconds(jobs: int) -> float:
    """By the clock, from when the command has read its files. It includes starting the other process."""
    words = ["simulate", str(CASE), "-n", str(SHARED_BATTLES), "--jobs", str(jobs), "--json"]
    done = subprocess.run([sys.executable, "-m", "gm_bot", *words], capture_output=True, check=True)
    return float(json.loads(done.stdout)["seconds"])


def speed_up() -> Row:
    """It needs two idle cores."""
    one, two = _seconds(1), _seconds(2)
    return Row(
        f"{SHARED_BATTLES:,} such battles with `--jobs 2`",
        f"at least {LEAST_SPEED_UP}× as fast",
        f"{one / two:.2f}× ({one:.1f} s and {two:.1f} s)",
        one / two >= LEAST_SPEED_UP,
    )


def rows() -> list[Row]:
    return [cost(), speed_up()]


if __name__ == "__main__":
    print(*rows(), sep="\n")
