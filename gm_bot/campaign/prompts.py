"""The prompts put to the thread and to seats."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime, timedelta

from gm_bot.engines.protocol import Ask


@dataclass(frozen=True)
class Prompt:
    """One asking of a battle's question. It takes replies once `post` is known."""

    id: int
    battle: int
    question: int
    side: str
    kind: str
    channel: str
    opens_at: datetime | None
    seconds: int
    deadline: datetime | None
    """By the clock of the board that it is posted on."""
    post: int | None
    posted_at: datetime | None
    answered: bool
    """It stays open until the others are in, so that the answer can be replaced."""
    closed: bool


class Prompts:
    """A channel has at most one open prompt, except the GM's."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, battle: int, question: int, ask: Ask, channel: str) -> int:
        sql = "INSERT INTO prompts (battle, question, side, kind, channel) VALUES (?, ?, ?, ?, ?)"
        return self._db.execute(sql, (battle, question, ask.side, ask.kind, channel)).lastrowid or 0

    def get(self, prompt: int) -> Prompt:
        return self._select("id = ?", prompt)[0]

    def open(self) -> list[Prompt]:
        return self._select("closed = 0 ORDER BY question")

    def unanswered(self) -> list[Prompt]:
        return [prompt for prompt in self.open() if not prompt.answered]

    def current(self, channel: str) -> Prompt | None:
        return next((prompt for prompt in self.open() if prompt.channel == channel), None)

    def last_closed(self, channel: str) -> Prompt | None:
        return next(iter(self._select("closed AND channel = ? ORDER BY id DESC LIMIT 1", channel)), None)

    def close(self, prompt: Prompt) -> None:
        self._db.execute("UPDATE prompts SET closed = 1 WHERE id = ?", (prompt.id,))

    def set_answered(self, question: int) -> None:
        self._db.execute("UPDATE prompts SET answered = 1 WHERE closed = 0 AND question = ?", (question,))

    def set_times(
        self, prompt: int, opens_at: datetime | None, seconds: int, deadline: datetime | None
    ) -> None:
        """What its post announces."""
        self._db.execute(
            "UPDATE prompts SET opens_at = ?, seconds = ?, deadline = ? WHERE id = ?",
            (opens_at and opens_at.isoformat(), seconds, deadline and deadline.isoformat(), prompt),
        )

    def set_post(self, prompt_id: int, post: int, time: datetime) -> None:
        """A post that went out late still gets its whole time."""
        prompt = self.get(prompt_id)
        deadline = prompt.deadline and max(prompt.deadline, time + timedelta(seconds=prompt.seconds))
        self._db.execute(
            "UPDATE prompts SET post = ?, posted_at = ?, deadline = ? WHERE id = ? AND post IS NULL",
            (post, time.isoformat(), deadline and deadline.isoformat(), prompt_id),
        )

    def _select(self, condition: str, *values: object) -> list[Prompt]:
        rows = [dict(row) for row in self._db.execute(f"SELECT * FROM prompts WHERE {condition}", values)]
        for row in rows:
            for time in ("opens_at", "deadline", "posted_at"):
                row[time] = row[time] and datetime.fromisoformat(row[time])
        return [Prompt(**row) for row in rows]
