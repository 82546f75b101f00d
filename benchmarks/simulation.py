"""How fast ranked battles without abilities are simulated: `python -m benchmarks.simulation`."""

import json
import subprocess
import sys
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


def _seconds(jobs: int, commands: int = 1) -> float:
    """By the clock, from when the files are read. It includes the start of a second job."""
    words = ["simulate", str(CASE), "-n", str(SHARED_BATTLES // commands), "--jobs", str(jobs), "--json"]
    started = [
        subprocess.Popen([sys.executable, "-m", "gm_bot", *words], stdout=subprocess.PIPE)
        for _ in range(commands)
    ]
    return max(float(json.loads(each.communicate()[0])["seconds"]) for each in started)


def speed_up() -> Row:
    """Two separate commands, each with half the battles, show what the two cores can give."""
    rounds = [(_seconds(2), _seconds(1), _seconds(1, commands=2)) for _ in range(5)]
    shared, apart = ([times[1] / times[index] for times in rounds] for index in (0, 2))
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
