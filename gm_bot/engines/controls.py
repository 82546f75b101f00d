"""What the GM can overrule in a battle: its figures, and its rolls and comparisons."""

from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any


@dataclass(frozen=True)
class Gauge:
    """One figure, with the means to change it in the state that it was read from."""

    owner: str
    label: str
    value: int
    put: Callable[[int], None]
    least: int = 0
    most: int = 1_000_000
    full: int | None = None
    """What a bar is drawn against."""
    secret: bool = False


Gauges = dict[str, Gauge]
"""By path under the side's FIGURES."""


def attribute(holder: object, name: str, owner: str, label: str, **more: Any) -> Gauge:
    return Gauge(owner, label, getattr(holder, name), partial(setattr, holder, name), **more)


def entry(holder: MutableMapping[str, int], key: str, owner: str, label: str, **more: Any) -> Gauge:
    return Gauge(owner, label, holder[key], partial(holder.__setitem__, key), **more)


@dataclass(frozen=True)
class Forcible:
    """A roll or a comparison. One with `cases` takes only those."""

    label: str
    least: int = 0
    most: int = 100_000
    cases: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class SetFigure:
    side: str
    path: str
    value: int


@dataclass(frozen=True)
class Force:
    """It holds for the next time that this is rolled or compared."""

    key: str
    value: int


@dataclass(frozen=True)
class Stop:
    """The GM ends the battle where it stands."""

    winner: str | None
