"""The prompts put to the thread, and the hidden moves committed before them."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from gm_bot.engines.protocol import Ask
from gm_bot.engines.records import Packed


@dataclass(frozen=True)
class Prompt:
    """One asking of a battle's question. It takes replies once `post` is known."""

    id: int
    battle: int
    question: int
    side: str
    kind: str
    opens_at: datetime | None
    post: int | None
    closed: bool


class Prompts:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, battle: int, question: int, ask: Ask) -> int:
        sql = "INSERT INTO prompts (battle, question, side, kind) VALUES (?, ?, ?, ?)"
        return self._db.execute(sql, (battle, question, ask.side, ask.kind)).lastrowid or 0

    def get(self, prompt: int) -> Prompt:
        row = dict(self._db.execute("SELECT * FROM prompts WHERE id = ?", (prompt,)).fetchone())
        row["opens_at"] = row["opens_at"] and datetime.fromisoformat(row["opens_at"])
        return Prompt(**row)

    def current(self) -> Prompt | None:
        row = self._db.execute("SELECT id FROM prompts WHERE closed = 0").fetchone()
        return self.get(row[0]) if row else None

    def asked_after(self, battle: int, question: int) -> bool:
        sql = "SELECT 1 FROM prompts WHERE battle = ? AND question > ?"
        return self._db.execute(sql, (battle, question)).fetchone() is not None

    def close(self) -> None:
        self._db.execute("UPDATE prompts SET closed = 1 WHERE closed = 0")

    def set_time(self, prompt: int, opens_at: datetime | None) -> None:
        self._db.execute(
            "UPDATE prompts SET opens_at = ? WHERE id = ?", (opens_at and opens_at.isoformat(), prompt)
        )

    def set_post(self, prompt: int, post: int) -> None:
        self._db.execute("UPDATE prompts SET post = ? WHERE id = ? AND post IS NULL", (post, prompt))


@dataclass(frozen=True)
class Commitment:
    id: int
    question: int
    side: str
    command: Packed
    key: str
    post: int | None
    """The first post that printed its hash."""


class Commitments:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, battle: int, question: int, side: str, command: Packed, key: str) -> None:
        sql = "INSERT INTO commitments (battle, question, side, command, key) VALUES (?, ?, ?, ?, ?)"
        self._db.execute(sql, (battle, question, side, command.model_dump_json(), key))

    def sealed(self, battle: int) -> list[Commitment]:
        """Oldest first."""
        rows = self._db.execute(
            "SELECT id, question, side, command, key, post FROM commitments"
            " WHERE battle = ? AND NOT opened ORDER BY id",
            (battle,),
        )
        return [
            Commitment(number, question, side, Packed.model_validate_json(command), key, post)
            for number, question, side, command, key, post in rows
        ]

    def set_post(self, prompt: Prompt, post: int) -> None:
        """A prompt prints the hash of every move that was sealed before it was asked."""
        self._db.execute(
            "UPDATE commitments SET post = ?"
            " WHERE battle = ? AND question < ? AND post IS NULL AND NOT opened",
            (post, prompt.battle, prompt.question),
        )

    def open(self, commitment: Commitment) -> None:
        self._db.execute("UPDATE commitments SET opened = 1 WHERE id = ?", (commitment.id,))
