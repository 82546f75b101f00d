"""A tick: fetch, one transaction, send. No HTTP happens inside a transaction."""

import logging
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from random import Random

from filelock import FileLock, Timeout

from gm_bot.boards.client import Clock, Cursor, system_clock
from gm_bot.campaign import admin, intake, notices, pacing, timing, voting
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.outbox import Outbox, busy_channels
from gm_bot.campaign.seats import PUBLIC
from gm_bot.campaign.seen import Seen
from gm_bot.campaign.sender import Sender
from gm_bot.campaign.store import Store
from gm_bot.campaign.timeline import Arrival, Poll, Timeline
from gm_bot.campaign.watching import Reading, Watched, Watchlist, load_reading, save_reading
from gm_bot.errors import BoardError

log = logging.getLogger(__name__)

_LOCK_WAIT_SECONDS = 120
_EARLIER = "ボットが読み始める前のレスです"


class Bot:
    """Keeps nothing between ticks but its connections, so `run` and `admin` can take turns on one store."""

    def __init__(self, config: Config, clock: Clock = system_clock, random: Random | None = None) -> None:
        self.config = config
        self.store = Store(config.folder)
        self._random = random
        self._watchlist = Watchlist(config, clock)
        self._busy = threading.Lock()  # the console's commands share the scheduler's connections

    @property
    def current_config(self) -> Config:
        """With the seats as they were last saved."""
        return self._watchlist.config

    def board_time(self, channel: str) -> datetime:
        return self._watchlist.watched(channel).client.board_time

    def close(self) -> None:
        self._watchlist.close()
        self.store.close()

    def tick(self) -> None:
        with self._busy:
            try:
                with self._turn():
                    self._send(*self._catch_up())
            except BoardError as error:
                self._note_problem(PUBLIC, error)

    def command(self, line: str, *, send: bool = False) -> str:
        """Run a terminal command after the posts that came before it. With `send`, finish the tick.

        Raises admin.Refused. On BoardError the command stays queued for the next successful fetch.
        """
        admin.parse(line)
        with self._busy:
            with self.store.transaction():
                queued = self.store.db.execute("INSERT INTO commands (line) VALUES (?)", (line,)).lastrowid
            with self._turn():
                threads = self._catch_up()
                if send:
                    self._send(*threads)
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

    def _catch_up(self) -> tuple[list[Watched], list[Watched]]:
        """Gives the threads that were read, and all that are watched. A window that fails must wait."""
        # Listed before the fetch, so that each follows every post that was made before it.
        commands = self.store.db.execute(
            "SELECT id, line FROM commands WHERE reply IS NULL ORDER BY id"
        ).fetchall()
        polls, windows = [self._poll(self._watchlist.thread)], self._watchlist.windows(self._game())
        for window in windows:
            try:
                polls.append(self._poll(window))
            except BoardError as error:
                self._note_problem(window.channel, error)
        with self.store.transaction():
            for poll in polls:
                if poll.reading.thread is None:
                    self._attach(poll)
            self._take_posts(Timeline(polls, windows), [poll.watched for poll in polls])
            for number, line in commands:
                self._run_queued(number, line)
            for poll in polls:
                address = poll.watched.address
                if poll.reading.problem:
                    log.info("%s is answering again", address.url)
                reading = Reading(
                    thread=address.identity, cursor=poll.fetched.cursor, latest=poll.reading.latest
                )
                save_reading(self.store, poll.watched.channel, reading)
        return [poll.watched for poll in polls], [self._watchlist.thread, *windows]

    def _poll(self, watched: Watched) -> Poll:
        reading = load_reading(self.store, watched.channel)
        if reading.thread == watched.address.identity:
            return Poll(watched, reading, watched.client.fetch(reading.cursor))
        return Poll(watched, Reading(), watched.client.fetch(Cursor()))

    def _note_problem(self, channel: str, error: BoardError) -> None:
        with self.store.transaction():
            reading = load_reading(self.store, channel)
            if reading.problem != str(error):
                log.warning("%s The bot keeps trying.", error)
            save_reading(self.store, channel, reading.model_copy(update={"problem": str(error)}))

    def _attach(self, poll: Poll) -> None:
        """What is already in a thread is not acted on. A question that is open is asked again there."""
        channel = poll.watched.channel
        log.info("attached to %s after post %d", poll.watched.address.url, poll.fetched.cursor.number)
        for post in poll.fetched.posts:
            if post.time:
                Seen(self.store.db, channel).add(poll.watched.address.identity, post, post.time, why=_EARLIER)
        poll.fetched.posts.clear()
        pace = pacing.load(self.store, channel)
        pace.moved()
        pacing.save(self.store, channel, pace)
        self._game().ask_again(lambda prompt: prompt.channel == channel and bool(prompt.batch or prompt.post))

    def _take_posts(self, timeline: Timeline, threads: Sequence[Watched]) -> None:
        game = self._game()
        paces = {watched.channel: pacing.load(self.store, watched.channel) for watched in threads}
        for arrival in timeline.arrivals():
            game = self._expire(game, timeline, arrival)
            watched, author = arrival.watched, None
            seen = Seen(self.store.db, watched.channel)
            removed = seen.renumbered(watched.address.identity, arrival.post.number)
            voting.move_up(game, removed if watched.channel == PUBLIC else 0)
            seen.add(watched.address.identity, arrival.post, arrival.time)
            with self._contained(f"{arrival} could not be handled, and changed nothing"):
                author = intake.take(game, self._watchlist.config, timeline, arrival)
            if author is None:
                game = self._game()
                Outbox(self.store.db, watched.channel).add(notices.Failed(arrival.post.number))
            elif author == "gm":
                paces[watched.channel].gm_posted(min(arrival.time, watched.client.board_time))
            elif author == "bot":
                paces[watched.channel].landed()
            else:
                for channel in (watched.channel, *_neighbours(watched, threads)):
                    paces[channel].someone_else_posted()
        timing.remind(self._expire(game, timeline), timeline, self.config.settings.anka)
        for channel, pace in paces.items():
            pacing.save(self.store, channel, pace)

    def _expire(self, game: Game, timeline: Timeline, before: Arrival | None = None) -> Game:
        while prompt := timeline.overdue(game, before):
            with self._contained("a deadline could not be handled, and was dropped"):
                timing.time_up(game, prompt, self.config.settings.anka)
                continue
            game = self._game()
            game.prompts.update(prompt.id, deadline=None, settles_at=None)
        return game

    @contextmanager
    def _contained(self, failure: str) -> Iterator[None]:
        """A fault in the bot must not wedge the campaign on one input, ahead of the GM's commands."""
        try:
            with self.store.savepoint():
                yield
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("%s", failure)

    def _send(self, read: Sequence[Watched], watched: Sequence[Watched]) -> None:
        """The game's thread first, so that a window's prompt follows the result that it is about."""
        threads = {thread.channel: thread for thread in read}
        for channel in sorted(busy_channels(self.store.db), key=lambda channel: channel != PUBLIC):
            if thread := threads.get(channel):
                Sender(self.config, self.store, thread, _neighbours(thread, watched)).send()

    def _run_queued(self, number: int, line: str) -> None:
        reply, refused = "A fault in gm-bot stopped the command. Nothing was changed.", True
        with self._contained("a terminal command could not be run"):
            try:
                with self.store.savepoint():
                    reply, refused = admin.execute(self._game(), self._watchlist.config, line), False
            except admin.Refused as refusal:
                reply = refusal.detail or str(refusal)
        self.store.db.execute(
            "UPDATE commands SET reply = ?, refused = ? WHERE id = ?", (reply, refused, number)
        )

    def _game(self) -> Game:
        return Game(self.store, self._random, self._watchlist.thread.client.board_time)


def _neighbours(one: Watched, threads: Sequence[Watched]) -> list[str]:
    return [other.channel for other in threads if other is not one and other.address.host == one.address.host]
