"""The posts that have been read, each with what was made of it."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from gm_bot.boards.post import Post
from gm_bot.campaign.seats import PUBLIC

Mark = Literal["bot", "gm", "taken", "counted", "refused", "skipped"]


@dataclass(frozen=True)
class SeenPost:
    number: int
    name: str
    trip: str | None
    poster: str | None
    time: datetime
    body: str
    comma: int | None
    mark: Mark
    why: str


class Seen:
    """One channel's. Numbers are those of the thread that it was last reading."""

    def __init__(self, db: sqlite3.Connection, channel: str = PUBLIC) -> None:
        self._db = db
        self._channel = channel

    def add(self, thread: str, post: Post, time: datetime, mark: Mark = "skipped", why: str = "") -> None:
        # A board without IDs shows ??? for everyone.
        poster = None if post.id == "???" else post.id
        self._db.execute(
            "REPLACE INTO seen VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                self._channel,
                thread,
                post.number,
                post.name,
                post.trip,
                poster,
                time.isoformat(),
                post.body,
                post.comma,
                mark,
                why,
            ),
        )

    def renumbered(self, thread: str, number: int) -> int:
        """How many posts have been removed without trace, if the next one has this number.

        Which ones is not known, so what was read before can no longer be found by its number.
        """
        last = self.last()
        if last is None or self.thread != thread or number > last.number:
            return 0
        self._db.execute("DELETE FROM seen WHERE channel = ? AND thread = ?", (self._channel, thread))
        return last.number + 1 - number

    def mark(self, number: int, mark: Mark, why: str = "") -> None:
        self._db.execute(
            "UPDATE seen SET mark = ?, why = ? WHERE channel = ? AND thread = ? AND number = ?",
            (mark, why, self._channel, self.thread, number),
        )

    @property
    def thread(self) -> str | None:
        sql = "SELECT thread FROM seen WHERE channel = ? ORDER BY id DESC LIMIT 1"
        return next((thread for (thread,) in self._db.execute(sql, (self._channel,))), None)

    def get(self, number: int) -> SeenPost | None:
        return next(iter(self._select("AND number = ?", number)), None)

    def latest(self, count: int) -> list[SeenPost]:
        return self._select("ORDER BY number DESC LIMIT ?", count)[::-1]

    def last(self) -> SeenPost | None:
        return next(iter(self._select("ORDER BY id DESC LIMIT ?", 1)), None)

    def _select(self, rest: str, value: int) -> list[SeenPost]:
        rows = self._db.execute(
            "SELECT number, name, trip, poster, time, body, comma, mark, why FROM seen"
            f" WHERE channel = ? AND thread = ? {rest}",
            (self._channel, self.thread, value),
        )
        return [SeenPost(**{**row, "time": datetime.fromisoformat(row["time"])}) for row in rows]
