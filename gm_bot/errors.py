"""The errors that are shown to a user as one message, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches

from gm_bot.language import message


class UserError(Exception):
    """Bad input or usage. The message names the place, the cause and the fix."""


class BoardError(Exception):
    """The board could not be read. Trying again later may work."""

    def __init__(self, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after
        """The seconds for which the board has asked to be left alone."""


class ThreadGone(BoardError):
    """The board answers, but no longer serves this thread."""


class Blocked(BoardError):
    """The board wants a person, not a bot."""


def choices(wrong: str, known: Iterable[str]) -> str:
    """The fix for a mistyped name: the nearest known one, or else all of them."""
    names = list(known)
    if near := get_close_matches(wrong, names, n=1):
        return message("errors.did_you_mean", name=near[0])
    return message("errors.use_one_of", names=", ".join(names)) if names else message("errors.none_defined")
