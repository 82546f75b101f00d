"""Finding every reading of a sentence, by reading it again for each way that its ambiguities can go."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from gm_bot.authoring.compiling.words.tokens import Unread

MOST_ATTEMPTS = 48
T = TypeVar("T")


class _Fork(Exception):
    def __init__(self, options: tuple[str, ...]) -> None:
        self.options = options


@dataclass
class Forks:
    path: tuple[str, ...] = ()
    """The option to take at each fork."""
    doubts: list[str] = field(default_factory=list)
    """Why the GM must be asked even if no other reading stands."""
    passed: int = 0
    preferred: list[int] = field(default_factory=list)
    """The forks at which a later option is only a fallback."""

    def choose(self, *options: str) -> str:
        """If only one of them leads to a rule that can be played, that is the reading."""
        if self.passed == len(self.path):
            raise _Fork(options)
        self.passed += 1
        return self.path[self.passed - 1]

    def prefer(self, *options: str) -> str:
        """The first that leads to a rule that can be played is the reading."""
        self.preferred.append(self.passed)
        return self.choose(*options)

    def guess(self, why: str, *options: str) -> str:
        """None of them is taken unless the GM says so."""
        self.doubts.append(why)
        return self.choose(*options)


def readings(read: Callable[[Forks], T]) -> Iterator[tuple[Forks, T]]:
    """Each that `read` completes, the likeliest first. Raises Unread if there are too many ways to try."""
    waiting: list[tuple[str, ...]] = [()]
    for _ in range(MOST_ATTEMPTS):
        forks = Forks(waiting.pop())
        try:
            yield forks, read(forks)
            waiting = [path for path in waiting if len(path) - 1 not in forks.preferred]
        except _Fork as fork:
            waiting += [(*forks.path, option) for option in reversed(fork.options)]
        except Unread:
            pass
        if not waiting:
            return
    raise Unread
