"""A place in a thread, and what a fetch brings from there."""

from dataclasses import dataclass

from gm_bot.boards.post import Post


@dataclass(frozen=True)
class Cursor:
    """How far a thread has been read."""

    number: int = 0
    size: int = 0
    """Bytes of the dat."""
    tail: str = ""
    """Its last bytes, in hex. If they change, it has been rewritten."""
    closed: str = ""
    """`full` or `stopped`, if it ends with the board's notice of that."""
    title: str = ""


@dataclass(frozen=True)
class Fetched:
    posts: list[Post]
    cursor: Cursor
    start: int
    """These are all the posts from this number on. It is 1 where the thread had to be read again."""
    cut: bool = False
    """There was more than arrived, so a post that is not here may yet be on the board."""
