"""What an engine puts in the audit line, and what it can check there without the battle's sheets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue


@dataclass(frozen=True)
class Known:
    """What the thread has shown before a result."""

    moves_of: Callable[[str], list[str]]
    """The codes of the latest answers to a kind of prompt, one for each side. An unopened one is empty."""
    results: Sequence[str]
    rolled: Callable[[str], list[int]]
    """The posted totals for the purposes that end so."""


class Auditor:
    """The default posts no figures, so only opened sheets can show that its results are right."""

    def figures(self, event: Any) -> str | None:
        """A public event's result, in ASCII with no space."""
        return None

    def pattern(self, rules: Any, reading: dict[str, JsonValue]) -> str | None:
        """From what `parse` gave, a regular expression for the start of the move's code."""
        return None

    def follows(self, figures: str, known: Known) -> bool | None:
        """Whether a result follows from what is public; None where that cannot say."""
        return None
