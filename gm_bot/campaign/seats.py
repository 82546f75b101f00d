"""Who plays each side: seats as the config writes them, and where each player's messages go."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import AfterValidator, SecretStr, model_validator

from gm_bot.anka.text import name_key
from gm_bot.boards.address import ThreadAddress, parse_address
from gm_bot.engines.fields import Misplaced, Model, narrow
from gm_bot.engines.protocol import GM
from gm_bot.engines.setup import Seat, Setup
from gm_bot.errors import UserError, choices
from gm_bot.files.source import Source

PUBLIC = ""
"""The channel of the game's thread. The others are a seat's trip, and GM for the sides that the GM plays."""
PLAYERS = ("thread", "bot", "gm")


def _thread(url: str) -> str:
    try:
        parse_address(url)
    except UserError as error:
        raise ValueError(str(error)) from None
    return url


def _trip(text: str) -> str:
    trip = str(narrow(text)).removeprefix("◆")
    if not re.fullmatch("[./0-9A-Za-z]{10}|[./0-9A-Za-z]{12}", trip):
        raise ValueError("write the 10 or 12 characters that the board shows after ◆, not your secret key")
    return trip


ThreadUrl = Annotated[str, AfterValidator(_thread)]
Trip = Annotated[str, AfterValidator(_trip)]


class SeatSettings(Model):
    trip: Trip
    window: ThreadUrl | None = None
    user: str | None = None
    password: SecretStr | None = None
    character: str | None = None
    """The sheet that this player owns."""

    @property
    def address(self) -> ThreadAddress | None:
        if self.window is None:
            return None
        address = parse_address(self.window)
        if self.password is None:
            return address
        return replace(address, login=(self.user or "", self.password.get_secret_value()))

    @property
    def seat(self) -> Seat:
        return Seat(trip=self.trip, window=self.address.url if self.address else None)

    @model_validator(mode="after")
    def _login_is_whole(self) -> Self:
        if (self.user is None) != (self.password is None):
            raise Misplaced("give both `user` and `password`", "user" if self.user else "password")
        if self.user and not self.window:
            raise Misplaced("this is for a `window`, and the seat has none. Add its URL", "user")
        return self


def channel_of(setup: Setup[Any], side: str) -> str | None:
    """Where what is meant for one side goes. The bot needs no telling, and the readers have no secrets."""
    player = setup.sides[side].played_by
    return player.trip if isinstance(player, Seat) else {"thread": PUBLIC, "gm": GM}.get(player)


def side_seated(setup: Setup[Any], trip: str | None) -> str | None:
    seated = (name for name, side in setup.sides.items() if isinstance(side.played_by, Seat))
    return next((name for name in seated if channel_of(setup, name) == trip), None)


def written_player(side: Source, named: Mapping[str, SeatSettings]) -> SeatSettings | str | None:
    """A side's `played_by`, or else the seat that owns its メイン."""
    entry = side.child("played_by")
    if entry.value is None:
        return next(
            (seat for seat in named.values() if seat.character == (side.value.get("main") or "")), None
        )
    if not isinstance(entry.value, str):
        return entry.validate(SeatSettings)
    players: dict[str, SeatSettings | str] = {**named, **{word: word for word in PLAYERS}}
    for name, player in players.items():
        if name_key(name) == name_key(entry.value):
            return player
    # The text is not repeated: it may be a URL with its password.
    raise entry.error(
        f"write who plays this side, or {{trip: …, window: …}}. {choices(entry.value, players)}"
    )


def assign_players(sides: Source, named: Mapping[str, SeatSettings]) -> dict[str, Any]:
    """The sides with `played_by` filled in: the readers play one if no person does, the bot the rest."""
    players = {name: written_player(sides.child(name), named) for name in sides.mapping()}
    assigned = {}
    for name, player in players.items():
        if player is None:
            taken = any(other not in (None, "bot", "gm") for other in players.values())
            player = players[name] = "bot" if taken else "thread"
        written = player.seat.model_dump() if isinstance(player, SeatSettings) else player
        assigned[name] = {**sides.value[name], "played_by": written}
    seats = [player for player in players.values() if isinstance(player, SeatSettings)]
    windows = [seat.address.place for seat in seats if seat.address]
    for broken, cause in (
        (all(p == "bot" for p in players.values()), "the bot plays every side. Give one to a person"),
        ([*players.values()].count("thread") > 1, "the thread can play one side only. Give the others seats"),
        (len({seat.trip for seat in seats}) < len(seats), "two sides have the same trip. Give each its own"),
        (len(set(windows)) < len(windows), "two seats share a window, and would read each other's orders"),
    ):
        if broken and players:
            raise sides.error(cause)
    return assigned
