"""What an engine is, and what it may ask of whoever drives it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from pydantic import JsonValue

from gm_bot.anka.rules import RuleName
from gm_bot.engines.fields import Model
from gm_bot.engines.setup import Setup, Sheet

EVERYONE = "*"
GM = "gm"
"""With the sides' names, these two are an event's possible audiences. The GM can also be asked."""

Figures = dict[str, JsonValue]
Block = list[str]
"""Lines that should stay together in a post."""


@dataclass(frozen=True, slots=True)
class Ask:
    """A decision that a step needs."""

    side: str
    kind: str
    view: object
    """What the prompt shows."""
    hidden: bool = False
    """The answer stays secret until the engine reveals it."""


@dataclass(frozen=True, slots=True)
class Unread:
    """Why a reply is no answer, in words for its poster. Chat is not answered at all."""

    why: str
    chat: bool = False


@dataclass(frozen=True)
class PromptText:
    title: str
    brief: str
    """What to write, in one line that is enough to answer by."""
    details: Block = field(default_factory=list)
    for_gm: Block = field(default_factory=list)
    """Never posted."""


class CannotStart(Exception):
    """The battle cannot be fought as set up. The text is Japanese and may be posted."""


@dataclass(frozen=True)
class Reveal:
    """The GM lifts a side's disguise."""

    side: str


@dataclass(kw_only=True)
class Memory:
    """What the campaign keeps about one character. Engines extend it for those that have fought."""

    unmasked: bool | None = None
    """True once revealed; False after fighting in disguise."""


@dataclass(frozen=True)
class Carried:
    """A side's past: a Memory for each member who has one, and its 令呪 where the campaign knows them."""

    members: Sequence[Memory | None]
    command_seals: int | None


@dataclass(kw_only=True)
class BattleState:
    over: bool = False
    winner: str | None = None


class Dice(Protocol):
    def total(self, purpose: str, count: int, dice: int, sides: int) -> int:
        """The sum of roll number `count` for this purpose. Asking again gives the same sum."""


class Table(Protocol):
    """A step's only way to the outside."""

    def ask(self, build: Callable[[], Ask]) -> object:
        """The command that answers; with none stored yet, the step stops here.

        The question is built late, so that it shows any override made at this point.
        """

    def reveal(self, side: str) -> None:
        """Make public the side's latest hidden answer that is still secret."""

    def say(self, event: object, audience: str = EVERYONE) -> None: ...

    def roll(self, purpose: str, dice: int, sides: int) -> int: ...


State = TypeVar("State", bound=BattleState)


class Engine(ABC, Generic[State]):
    """One game system, set up for one battle. States, commands, events and memories are dataclasses."""

    rules_model: ClassVar[type[Model]]
    sheet_model: ClassVar[type[Sheet]]
    setup_model: ClassVar[type[Setup[Any]]]
    records: ClassVar[tuple[type, ...]]
    """Every dataclass that is stored: the state, commands, events and memories."""
    prompt_kinds: ClassVar[Mapping[str, RuleName]]
    """Each kind of prompt, and the 安価 rule that it takes by default."""

    def __init__(self, rules: Any, setup: Any) -> None:
        self.rules = rules
        self.setup = setup

    # Playing

    @abstractmethod
    def opening(self, carried: Mapping[str, Carried]) -> State:
        """Raises CannotStart."""

    @abstractmethod
    def step(self, state: State, table: Table) -> None:
        """Play one stretch of the battle, changing `state`. Equal answers and dice give an equal run."""

    @abstractmethod
    def override(self, state: State, change: Reveal, table: Table) -> None: ...

    @abstractmethod
    def disguised(self, state: State) -> list[str]:
        """The sides that have something to reveal."""

    @abstractmethod
    def figures(self, state: State) -> Figures: ...

    # Answers

    @abstractmethod
    def read(self, state: State, ask: Ask, text: str) -> object:
        """A legal command, or Unread."""

    @classmethod
    @abstractmethod
    def parse(cls, rules: Any, kind: str, text: str, abilities: Sequence[str]) -> Figures | Unread:
        """How a reply reads outside any battle, for `gm-bot parse`."""

    @abstractmethod
    def choose(self, state: State, ask: Ask, random: Random) -> object:
        """The bot's move."""

    @abstractmethod
    def random_reply(self, state: State, ask: Ask, random: Random, *, plain: bool = False) -> str:
        """A reply as a player might type it, which may be illegal. A `plain` one just fights on."""

    @abstractmethod
    def unscripted(self, ask: Ask) -> str | None:
        """The reply that a rehearsal assumes for a kind of prompt that it has no script for."""

    @abstractmethod
    def code(self, side: str, command: object) -> str:
        """The command in ASCII letters, digits, `-` and `_`, for keys and audit lines."""

    # Wording

    @abstractmethod
    def echo(self, command: object) -> str:
        """How a reply was read."""

    @abstractmethod
    def echo_opened(self, state: State, side: str, command: object) -> str:
        """A hidden move as everyone may know it."""

    @abstractmethod
    def word(self, event: object) -> Block: ...

    @abstractmethod
    def word_prompt(self, ask: Ask) -> PromptText: ...

    @abstractmethod
    def summary(self, state: State) -> Block:
        """Where the battle stands, as everyone may know it."""

    # Between battles

    @abstractmethod
    def remember(self, state: State) -> dict[str, Carried]: ...

    @classmethod
    @abstractmethod
    def rest(cls, rules: Any, sheet: Any, memory: Any) -> tuple[Memory, str | None]:
        """A character after the night, and a public line about it if there is anything to say."""

    @classmethod
    @abstractmethod
    def show_sheet(cls, rules: Any, sheet: Any, memory: Any) -> Block:
        """A character's public sheet."""
