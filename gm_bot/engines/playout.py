"""Tables that nobody reads: a step runs straight through them, with no events kept and nothing stored."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeVar, cast

from gm_bot.engines.abilities.events import Ruling
from gm_bot.engines.protocol import EVERYONE, Ask

T = TypeVar("T")


def clone(state: T) -> T:
    """A deep copy, several times as fast as `deepcopy`."""
    return cast(T, pickle.loads(pickle.dumps(state)))


class Unattended:
    """Nothing is said or forced, and the GM rules that nothing happens. A subclass gives the dice."""

    watched = False

    def answer(self, ask: Ask) -> Any:
        return ask.default or Ruling()

    def ask(self, build: Callable[[], Ask]) -> Any:
        return self.answer(build())

    def ask_all(self, sides: Iterable[str], build: Callable[[str], Ask]) -> dict[str, Any]:
        answers = {}
        for side in sides:
            answers[side] = self.answer(build(side))
        return answers

    def reveal(self, side: str) -> None:
        pass

    def say(self, event: object, audience: str = EVERYONE) -> None:
        pass

    def fired(self, side: str, owner: str, ability: str) -> None:
        pass

    def forced(self, key: str) -> int | None:
        return None

    def roll(self, purpose: str, dice: int, sides: int) -> int:
        raise NotImplementedError

    def pick(self, purpose: str, options: Sequence[str]) -> str:
        return options[self.roll(purpose, 1, len(options)) - 1]


def throw(random: Random, dice: int, sides: int) -> int:
    return sum(int(random.random() * sides) + 1 for _ in range(dice))


class Trial(Unattended):
    """One imagined future. Each purpose has its own dice, so trials with one number differ only by choice."""

    def __init__(self, number: int) -> None:
        self._number = number
        self._streams: dict[str, Random] = {}

    def stream(self, purpose: str) -> Random:
        if purpose not in self._streams:
            self._streams[purpose] = Random(f"{self._number}/{purpose}")
        return self._streams[purpose]

    def roll(self, purpose: str, dice: int, sides: int) -> int:
        return throw(self.stream(purpose), dice, sides)
