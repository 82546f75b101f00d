"""The threads that a campaign reads and writes: its own, and its seats' windows."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from gm_bot.boards.address import ThreadAddress, parse_address
from gm_bot.boards.client import Clock, Cursor, ThreadClient
from gm_bot.boards.connect import connect
from gm_bot.boards.limits import Limits
from gm_bot.campaign.config import Config, load_config
from gm_bot.campaign.game import Game
from gm_bot.campaign.seats import PUBLIC
from gm_bot.campaign.store import Store
from gm_bot.engines.setup import Seat
from gm_bot.errors import BoardError, UserError

log = logging.getLogger(__name__)


class Reading(BaseModel):
    """How far a channel has been read. It has no `thread` until the first fetch has succeeded."""

    thread: str | None = None
    cursor: Cursor = Cursor()
    latest: datetime | None = None
    problem: str | None = None


def load_reading(store: Store, channel: str = PUBLIC) -> Reading:
    return store.slot(f"reading {channel}".strip(), Reading) or Reading()


def save_reading(store: Store, channel: str, reading: Reading) -> None:
    store.put_slot(f"reading {channel}".strip(), reading)


def windows(config: Config, game: Game) -> dict[str, ThreadAddress]:
    """Each seat's window by its trip: the latest battle's, unless the config has since replaced it."""
    seated = [player for player in game.players.values() if isinstance(player, Seat)]
    found: dict[str, ThreadAddress] = {}
    for seat in [*seated, *(written.seat for written in config.seats)]:
        written = [other for other in config.seats if other.trip == seat.trip]
        chosen = next((other for other in written if other.seat == seat), written[0] if written else None)
        address = chosen.address if chosen else parse_address(seat.window) if seat.window else None
        # A thread that two players have had in turn is the present one's.
        taken = address and any(address.place == other.place for other in found.values())
        if address and not taken and (seat in seated or seat.trip not in [other.trip for other in seated]):
            found.setdefault(seat.trip, address)
    return found


@dataclass
class Watched:
    channel: str
    client: ThreadClient
    _limits: Limits | None = None

    @property
    def address(self) -> ThreadAddress:
        return self.client.address

    def limits(self) -> Limits:
        with suppress(BoardError):  # the stock limits serve until the board's settings can be read
            self._limits = self._limits or self.client.limits()
        return self._limits or Limits(self.client.charset)


class Watchlist:
    """The connections. Seats are read again when the config is saved, since a battle can add some."""

    def __init__(self, config: Config, clock: Clock) -> None:
        self.thread = Watched(PUBLIC, connect(config.address, clock))
        self.config = config
        self._clock = clock
        self._saved = self._stamp()
        self._windows: dict[str, Watched] = {}

    def close(self) -> None:
        for watched in (self.thread, *self._windows.values()):
            watched.client.close()

    def watched(self, channel: str) -> Watched:
        return self._windows.get(channel, self.thread)

    def windows(self, game: Game) -> list[Watched]:
        if (saved := self._stamp()) != self._saved:
            self._saved = saved
            try:
                fresh = load_config(self.config.source.file)
                settings = self.config.settings.model_copy(update={"seats": fresh.settings.seats})
                self.config = Config(settings, fresh.source)
            except UserError as error:
                log.warning("%s The seats stay as they were.", error)
        wanted = windows(self.config, game)
        for trip, watched in list(self._windows.items()):
            if wanted.get(trip) != watched.address:
                self._windows.pop(trip).client.close()
        for trip, address in wanted.items():
            if trip not in self._windows:
                self._windows[trip] = Watched(trip, connect(address, self._clock))
        return [self._windows[trip] for trip in wanted]

    def _stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self.config.source.file.stat()
            return status.st_mtime_ns, status.st_size
        return None
