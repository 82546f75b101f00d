"""Driving an engine one answer at a time. Live play and rehearsal both go through here."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel, Field

from gm_bot.engines.protocol import EVERYONE, Ask, Carried, Dice, Engine, Reveal
from gm_bot.engines.records import Packed, pack, unpack


class Progress(BaseModel):
    """All that is stored of a battle: the state as its current step began, and what has come since."""

    state: Packed
    asked: int = 0
    """How many questions the earlier steps asked. Questions are numbered through the whole battle."""
    rolls: dict[str, int] = Field(default_factory=dict)
    answers: dict[int, Packed] = Field(default_factory=dict)
    overrides: list[tuple[int, Packed]] = Field(default_factory=list)
    """Each with the number of the question that was open when it was made."""
    told: int = 0
    """How many of this step's events have been handed out."""


@dataclass(frozen=True, slots=True)
class Told:
    event: object
    audience: str


@dataclass(frozen=True, slots=True)
class Opened:
    """The hidden answer to question `number` is now public."""

    number: int


class _Waiting(Exception):
    pass


class Match:
    def __init__(self, engine: Engine[Any], dice: Dice, progress: Progress) -> None:
        """Pick a stored battle up. Nothing is handed out twice."""
        self.engine = engine
        self.progress = progress.model_copy(deep=True)
        self._dice = dice
        self._news: list[Told | Opened] = []
        self._advance()

    @classmethod
    def begin(cls, engine: Engine[Any], dice: Dice, carried: Mapping[str, Carried] | None = None) -> Self:
        return cls(engine, dice, Progress(state=pack(engine.opening(carried or {}))))

    @property
    def state(self) -> Any:
        """The state at the open question, or at the end."""
        return self._run.state

    @property
    def waiting(self) -> Ask | None:
        return self._run.waiting

    @property
    def number(self) -> int:
        """The open question's number."""
        return self._run.asked

    @property
    def rolls(self) -> Mapping[str, int]:
        return self._run.rolls

    def answer(self, command: object) -> None:
        self.progress.answers[self.number] = pack(command)
        self._advance()

    def override(self, change: Reveal) -> None:
        self.progress.overrides.append((self.number, pack(change)))
        self._advance()

    def stop(self) -> None:
        """End the battle where it stands, with no winner unless one is already settled."""
        self.state.over = True
        self._next_step()
        self._advance()

    def news(self) -> list[Told | Opened]:
        """What has happened since this was last called."""
        news, self._news = self._news, []
        return news

    def _advance(self) -> None:
        while True:
            self._run = run = _Run(self.engine, self._dice, self.progress)
            if run.state.over:
                return
            try:
                self.engine.step(run.state, run)
            except _Waiting:
                return
            finally:
                self._news += run.events[self.progress.told :]
                self.progress.told = len(run.events)
            self._next_step()

    def _next_step(self) -> None:
        self.progress = Progress(state=pack(self.state), asked=self._run.asked, rolls=dict(self._run.rolls))


class _Run:
    """The Table for one run of a step, from its start."""

    def __init__(self, engine: Engine[Any], dice: Dice, progress: Progress) -> None:
        self.state = unpack(progress.state, engine.records)
        self.asked = progress.asked
        self.rolls = Counter(progress.rolls)
        self.events: list[Told | Opened] = []
        self.waiting: Ask | None = None
        self._engine = engine
        self._dice = dice
        self._progress = progress
        self._secret: dict[str, list[int]] = {}

    def ask(self, build: Callable[[], Ask]) -> object:
        self.asked += 1
        for number, change in self._progress.overrides:
            if number == self.asked:
                self._engine.override(self.state, unpack(change, [Reveal]), self)
        ask = build()
        if self.asked not in self._progress.answers:
            self.waiting = ask
            raise _Waiting
        if ask.hidden:
            self._secret.setdefault(ask.side, []).append(self.asked)
        return unpack(self._progress.answers[self.asked], self._engine.records)

    def reveal(self, side: str) -> None:
        self.events.append(Opened(self._secret[side].pop()))

    def say(self, event: object, audience: str = EVERYONE) -> None:
        self.events.append(Told(event, audience))

    def roll(self, purpose: str, dice: int, sides: int) -> int:
        self.rolls[purpose] += 1
        return self._dice.total(purpose, self.rolls[purpose], dice, sides)
