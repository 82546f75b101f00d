"""The outbox: notices waiting to be worded, and the frozen posts that they became."""

import re
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from difflib import SequenceMatcher
from typing import Literal, get_args

from gm_bot.anka.text import fold
from gm_bot.boards.post import Post
from gm_bot.campaign.notices import Complaint, Notice
from gm_bot.engines.records import Packed, pack, unpack
from gm_bot.fairness.audit import audit_tag

PostState = Literal["ready", "sending", "accepted", "seen", "lost"]
"""`sending` outlasts a tick only where the board's answer was uncertain, or the bot was killed."""

# A word filter may change a few characters; a quotation of the audit line shares far less.
_SAME_TEXT = 0.8


@dataclass(frozen=True)
class Outgoing:
    tag: int
    batch: int
    """The tag of the first post of those that one message was split into."""
    text: str
    trips: str
    prompt: int | None
    state: PostState
    doubtful: bool
    """An earlier try may have landed."""
    thread: str | None
    number: int | None

    def signs(self, post: Post) -> bool:
        """Whether the post carries the trip that this was sent under. Old boards show only its last eight."""
        return post.trip is not None and any(trip.endswith(post.trip) for trip in self.trips.split())


class Outbox:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, notice: Notice, *, rides_since: datetime | None = None) -> None:
        """With `rides_since`, the notice is not worth a post of its own yet."""
        since = rides_since.isoformat() if rides_since else None
        self._db.execute(
            "INSERT INTO notices VALUES (NULL, ?, ?, NULL)", (pack(notice).model_dump_json(), since)
        )

    def waiting(self) -> list[tuple[Notice, datetime | None]]:
        rows = self._db.execute("SELECT body, rides_since FROM notices WHERE batch IS NULL ORDER BY id")
        return [(_notice(body), since and datetime.fromisoformat(since)) for body, since in rows]

    def unseen(self) -> list[Notice]:
        """The notices that have not been read back from the thread."""
        rows = self._db.execute(
            "SELECT body FROM notices WHERE batch IS NULL"
            " OR batch IN (SELECT batch FROM posts WHERE state IN ('ready', 'sending', 'accepted'))"
        )
        return [_notice(body) for (body,) in rows]

    def has_complained(self, prompt: int) -> bool:
        rows = self._db.execute(
            "SELECT body FROM notices WHERE batch NOT NULL AND rides_since NOT NULL ORDER BY id DESC LIMIT 1"
        )
        return any(isinstance(n := _notice(body), Complaint) and n.prompt == prompt for (body,) in rows)

    def next_tag(self) -> int:
        return int(self._db.execute("SELECT coalesce(max(tag), 0) + 1 FROM posts").fetchone()[0])

    def freeze(self, texts: Sequence[str], trips: Sequence[str], prompt: int | None) -> None:
        """Replace all waiting notices with these posts. No texts means that there was nothing left to say."""
        batch = self.next_tag()
        self._db.execute("UPDATE notices SET batch = ? WHERE batch IS NULL", (batch if texts else 0,))
        self._db.executemany(
            "INSERT INTO posts (tag, batch, text, trips, prompt) VALUES (?, ?, ?, ?, ?)",
            [(tag, batch, text, " ".join(trips), prompt) for tag, text in enumerate(texts, batch)],
        )

    def thaw(self, post: Outgoing) -> None:
        """Take a refused message back, so that it goes out later with a fresh time and any newer notices."""
        if post.tag == post.batch and not post.doubtful:
            self._db.execute("DELETE FROM posts WHERE batch = ?", (post.batch,))
            self._db.execute("UPDATE notices SET batch = NULL WHERE batch = ?", (post.batch,))

    def in_hand(self) -> Outgoing | None:
        """The oldest post that has not been read back. No other is sent before it."""
        return next(iter(self._posts("state IN ('ready', 'sending', 'accepted') ORDER BY tag LIMIT 1")), None)

    def mark(self, post: Outgoing, state: PostState) -> None:
        self._db.execute(
            "UPDATE posts SET state = ?, doubtful = ? WHERE tag = ?", (state, post.doubtful, post.tag)
        )

    def recognise(self, post: Post) -> Outgoing | None:
        """The frozen post that this is a copy of. The tag only says which one to compare with."""
        tag = audit_tag(post.body)
        for own in self._posts("tag = ?", tag) if tag else ():
            if own.signs(post) and _alike(own.text, post.body):
                return own
        return None

    def has_bots_trip(self, post: Post) -> bool:
        return any(own.signs(post) for own in self._posts("tag = ?", self.next_tag() - 1))

    def mark_seen(self, own: Outgoing, thread: str, number: int) -> None:
        self._db.execute(
            "UPDATE posts SET state = 'seen', thread = ?, number = ? WHERE tag = ?", (thread, number, own.tag)
        )

    def prompts_in(self, thread: str, numbers: set[int]) -> list[int]:
        """The prompts that these posts carry."""
        rows = self._db.execute(
            "SELECT number, prompt FROM posts WHERE thread = ? AND prompt NOT NULL", (thread,)
        )
        return [prompt for number, prompt in rows if number in numbers]

    def lines_of(self, prompt: int) -> set[str]:
        return {line.strip() for post in self._posts("prompt = ?", prompt) for line in post.text.split("\n")}

    def unsent(self) -> int:
        """Posts still to go out, with all unworded notices counted as the one that they will share."""
        frozen = len(self._posts("state IN ('ready', 'sending')"))
        return frozen + any(since is None for _, since in self.waiting())

    def _posts(self, condition: str, *values: object) -> list[Outgoing]:
        return [Outgoing(*row) for row in self._db.execute(f"SELECT * FROM posts WHERE {condition}", values)]


def _notice(body: str) -> Notice:
    notice: Notice = unpack(Packed.model_validate_json(body), get_args(Notice))
    return notice


def _alike(sent: str, shown: str) -> bool:
    sent, shown = (re.sub(r"\s", "", fold(text)) for text in (sent, shown))
    return sent == shown or SequenceMatcher(None, sent, shown, autojunk=False).ratio() >= _SAME_TEXT
