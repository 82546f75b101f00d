"""Every accepted input with the state after it. Nothing is ever removed: an undo is one more row."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel, Field

from gm_bot.campaign.state import CampaignState
from gm_bot.engines.match import Move, Progress
from gm_bot.language import phrase


class Node(BaseModel):
    """The latest thing that can be undone. A row that is no such thing repeats the node before it."""

    base: int | None = None
    """The row that undoing it goes back to: 0 for the empty campaign, None if there is nothing to undo."""
    label: str = ""
    """Public."""
    by_gm: bool = False
    key: str | None = None
    """Answers with one key, in a row, are undone together."""
    post: int | None = None
    """The reply in the thread that decided it."""
    told: int | None = None
    """The first notice of its result in the thread."""
    trip: str | None = None
    """Whose errand it was."""
    battle: int | None = None
    restart: Progress | None = None
    """Where a correction played on from."""
    moves: list[Move] = Field(default_factory=list)


@dataclass(frozen=True)
class Row:
    id: int
    state: CampaignState
    node: Node
    mark: int
    """The last notice that had been queued."""


class History:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def head(self) -> Row:
        return self.get(self._db.execute("SELECT coalesce(max(id), 0) FROM inputs").fetchone()[0])

    def get(self, row: int) -> Row:
        found = self._db.execute("SELECT state, node, mark FROM inputs WHERE id = ?", (row,)).fetchone()
        if found is None:
            return Row(0, CampaignState(), Node(), 0)
        state, node, mark = found
        # Store version 1 kept no nodes.
        known = (
            Node.model_validate_json(node)
            if node
            else Node(base=row - 1, label=phrase("campaign.label.earlier"), by_gm=True)
        )
        return Row(row, CampaignState.model_validate_json(state), known, mark)

    def renumber(self, thread: str, moves: Mapping[int, int | None]) -> None:
        """So that `reject` and `correct` take the numbers that the thread shows now."""
        rows = self._db.execute(
            "SELECT id, json_extract(node, '$.post') AS post FROM inputs"
            " WHERE id >= (SELECT min(id) FROM inputs WHERE thread = ?)",
            (thread,),
        )
        self._db.executemany(
            "UPDATE inputs SET node = json_set(node, '$.post', ?) WHERE id = ?",
            [(moves[post], row) for row, post in rows if post in moves],
        )

    def add(
        self, kind: str, thread: str | None, post: int | None, text: str, state: CampaignState, node: Node
    ) -> None:
        """`text` is the input as it was first seen."""
        self._db.execute(
            "INSERT INTO inputs VALUES (NULL, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(id), 0) FROM notices))",
            (kind, thread, post, text, state.model_dump_json(), node.model_dump_json()),
        )
