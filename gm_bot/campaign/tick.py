"""A tick: fetch, one transaction, send. No HTTP happens inside a transaction."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random

from filelock import FileLock, Timeout
from pydantic import BaseModel

from gm_bot.boards.client import Clock, Cursor, Fetched, system_clock
from gm_bot.boards.connect import connect
from gm_bot.campaign import admin, notices, pacing
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.intake import Intake
from gm_bot.campaign.pacing import Pacing
from gm_bot.campaign.sender import Sender
from gm_bot.campaign.store import Store
from gm_bot.errors import BoardError

log = logging.getLogger(__name__)

_READING_SLOT = "reading"
_LOCK_WAIT_SECONDS = 120


class Reading(BaseModel):
    """How far the campaign has read. It has no `thread` until the first fetch has succeeded."""

    thread: str | None = None
    cursor: Cursor = Cursor()
    latest: datetime | None = None
    problem: str | None = None


def load_reading(store: Store) -> Reading:
    return store.slot(_READING_SLOT, Reading) or Reading()


class Bot:
    """Keeps nothing between ticks but its connections, so `run` and `admin` can take turns on one store."""

    def __init__(self, config: Config, clock: Clock = system_clock, random: Random | None = None) -> None:
        self.config = config
        self.store = Store(config.folder)
        self._random = random
        self._client = connect(config.address, clock)
        self._sender = Sender(config, self.store, self._client)

    def close(self) -> None:
        self._client.close()
        self.store.close()

    def tick(self) -> None:
        try:
            with self._turn():
                self._catch_up()
                self._sender.send()
        except BoardError as error:
            with self.store.transaction():
                reading = load_reading(self.store)
                if reading.problem != str(error):
                    log.warning("%s The bot keeps trying.", error)
                self.store.put_slot(_READING_SLOT, reading.model_copy(update={"problem": str(error)}))

    def command(self, line: str) -> str:
        """Run a terminal command after the posts that came before it.

        Raises admin.Refused. On BoardError the command stays queued for the next successful fetch.
        """
        admin.parse(line)
        with self.store.transaction():
            queued = self.store.db.execute("INSERT INTO commands (line) VALUES (?)", (line,)).lastrowid
        with self._turn():
            self._catch_up()
        reply, refused = self.store.db.execute(
            "SELECT reply, refused FROM commands WHERE id = ?", (queued,)
        ).fetchone()
        if refused:
            raise admin.Refused(reply)
        return str(reply)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        try:
            with FileLock(self.config.folder / "campaign.tick.lock", timeout=_LOCK_WAIT_SECONDS):
                yield
        except Timeout:
            raise BoardError("another gm-bot process is stuck talking to the board.") from None

    def _catch_up(self) -> None:
        # Listed before the fetch, so that each follows every post that was made before it.
        commands = self.store.db.execute(
            "SELECT id, line FROM commands WHERE reply IS NULL ORDER BY id"
        ).fetchall()
        reading, thread = load_reading(self.store), self.config.address.identity
        attached = reading.thread == thread
        fetched = self._client.fetch(reading.cursor if attached else Cursor())
        with self.store.transaction():
            if attached:
                self._take_posts(fetched, reading)
            else:
                reading = self._attach(fetched)
            for number, line in commands:
                self._run_queued(number, line)
            if reading.problem:
                log.info("the board is answering again")
            self.store.put_slot(
                _READING_SLOT, Reading(thread=thread, cursor=fetched.cursor, latest=reading.latest)
            )

    def _attach(self, fetched: Fetched) -> Reading:
        """What is already in a thread is not acted on. A battle under way is asked again in it."""
        log.info("attached to %s after post %d", self.config.address.url, fetched.cursor.number)
        self.store.put_slot(pacing.SLOT, Pacing(last_try=pacing.load(self.store).last_try))
        if (game := self._game()).fighting:
            game.ask_again()
        return Reading()

    def _take_posts(self, fetched: Fetched, reading: Reading) -> None:
        if not fetched.posts:
            return
        now, game, pace = self._client.board_time, self._game(), pacing.load(self.store)
        for post in fetched.posts:
            if post.time is None:
                continue  # deleted, or the board's own notice
            reading.latest = max(reading.latest or post.time, post.time)
            try:
                with self.store.savepoint():
                    author = Intake(game, self.config, now).take(post, reading.latest)
            except sqlite3.Error:
                raise
            except Exception:
                # A fault in the bot must not wedge the campaign on one post, ahead of the GM's commands.
                log.exception(">>%d could not be handled, and changed nothing", post.number)
                game = self._game()
                game.outbox.add(notices.Failed(post.number))
                continue
            if author == "gm":
                pace.gm_posted(min(post.time, now))
            elif author == "reader":
                pace.someone_else_posted()
            else:
                pace.landed()
        self.store.put_slot(pacing.SLOT, pace)

    def _run_queued(self, number: int, line: str) -> None:
        try:
            with self.store.savepoint():
                reply, refused = admin.execute(self._game(), self.config, line, None), False
        except admin.Refused as refusal:
            reply, refused = refusal.detail or str(refusal), True
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("the command `%s` could not be run", line)
            reply, refused = "A fault in gm-bot stopped the command. Nothing was changed.", True
        self.store.db.execute(
            "UPDATE commands SET reply = ?, refused = ? WHERE id = ?", (reply, refused, number)
        )

    def _game(self) -> Game:
        return Game(self.store, self._random)
