"""The threads that a campaign reads and writes: its own, and its seats' windows."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from gm_bot.boards.address import ThreadAddress
from gm_bot.boards.connect import connect
from gm_bot.boards.cursor import Cursor, Fetched
from gm_bot.boards.http import Clock
from gm_bot.boards.limits import Limits
from gm_bot.campaign import templates
from gm_bot.campaign.config import Config, LimitSettings, Relay, load_config
from gm_bot.campaign.game import Game
from gm_bot.campaign.place import current_address
from gm_bot.campaign.seats import PUBLIC
from gm_bot.campaign.store import Store
from gm_bot.campaign.windows import windows
from gm_bot.errors import BoardError, UserError
from gm_bot.language import message

log = logging.getLogger(__name__)

_ASK_AGAIN = timedelta(minutes=5)


class Watched:
    """One channel's thread."""

    def __init__(self, channel: str, address: ThreadAddress, clock: Clock) -> None:
        self.channel, self.address = channel, address
        self.client = connect(address, clock)
        self.relay: Relay | None = None
        self.own_limits = LimitSettings()
        self.least_interval = 0.0
        self.read_at: datetime | None = None
        self._clock = clock
        self._published: Limits | None = None
        self._asked_at: datetime | None = None

    @property
    def now(self) -> datetime:
        """The board's time, or this machine's where the board is never asked."""
        return self._clock() if self.relay == "all" else self.client.board_time

    def fetch(self, cursor: Cursor) -> Fetched:
        fetched = self.client.fetch(cursor)
        self.read_at = self.now
        # The stock limits serve until the board's settings can be read.
        if not self._published and (not self._asked_at or abs(self.now - self._asked_at) > _ASK_AGAIN):
            self._asked_at = self.now
            with suppress(BoardError):
                self._published = self.client.limits()
            self.client.session.board_time = self.read_at  # silence is only known up to the fetch
        return fetched

    def limits(self) -> Limits:
        return self.own_limits.over(self._published or Limits(self.client.charset))

    def interval(self) -> float:
        return max(self.least_interval, self.limits().interval_seconds or 0)

    def ending(self, cursor: Cursor) -> str:
        """`full` or `stopped`, if nobody can post there any more. A dat at its size limit has no notice."""
        limits = self.limits()
        by_count = limits.max_posts and cursor.number >= limits.max_posts
        by_size = limits.max_kib and cursor.size >= 1024 * limits.max_kib
        return cursor.closed or ("full" if by_count or by_size else "")

    def neighbours(self, threads: Iterable["Watched"]) -> list[str]:
        """The other channels on its host, which counts their posts together."""
        return [
            each.channel for each in threads if each is not self and each.address.host == self.address.host
        ]


class Watchlist:
    """The connections. The config is read again whenever it is saved."""

    def __init__(self, config: Config, store: Store, clock: Clock) -> None:
        self.config = config
        self._store = store
        self._clock = clock
        self._saved = self._stamp()
        self._watched: dict[str, Watched] = {}
        self._watch({})

    @property
    def thread(self) -> Watched:
        return self._watched[PUBLIC]

    @property
    def windows(self) -> list[Watched]:
        return [watched for watched in self._watched.values() if watched.channel != PUBLIC]

    @property
    def channels(self) -> set[str]:
        return set(self._watched)

    def close(self) -> None:
        for watched in self._watched.values():
            watched.client.close()

    def watched(self, channel: str) -> Watched:
        return self._watched.get(channel, self.thread)

    def refresh(self, game: Game) -> bool:
        """Gives whether the config has been saved since the last time."""
        changed = (saved := self._stamp()) != self._saved
        if changed:
            self._saved = saved
            try:
                fresh = load_config(self.config.source.file)
                if self.config.settings.bot.trip_key:
                    fresh.trip_key()
                self.config = fresh
            except UserError as error:
                log.warning("%s", message("bot.settings_stay", error=error))
        self._watch(windows(self.config, game))
        return changed

    def _watch(self, seats: dict[str, ThreadAddress]) -> None:
        settings, thread = self.config.settings, current_address(self._store, self.config)
        old, new = dict(self._watched), {}
        for channel, address in {PUBLIC: thread, **seats}.items():
            same = channel in old and old[channel].address == address
            new[channel] = watched = old.pop(channel) if same else Watched(channel, address, self._clock)
            at_home = address.host == thread.host
            watched.relay = settings.relay if at_home else None
            watched.own_limits = settings.limits if at_home else LimitSettings()
            watched.least_interval = settings.post_interval_seconds
        self._watched = new
        for watched in old.values():
            watched.client.close()

    def _stamp(self) -> list[tuple[int, int]]:
        stamps = []
        for path in (self.config.source.file, self.config.folder / templates.FILE_NAME):
            with suppress(OSError):
                stamps.append(((status := path.stat()).st_mtime_ns, status.st_size))
        return stamps
