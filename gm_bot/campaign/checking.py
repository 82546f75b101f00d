"""`gm-bot check`: finding mistakes before the night."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from gm_bot.boards.address import ThreadAddress
from gm_bot.boards.connect import connect
from gm_bot.boards.cursor import Cursor
from gm_bot.campaign.config import Config, load_config
from gm_bot.campaign.place import thread_in_use
from gm_bot.campaign.store import FILE_NAME, Store
from gm_bot.errors import UserError
from gm_bot.files.database import check_integrity
from gm_bot.files.library import EXAMPLE_CONFIG


def check_files(config: Config) -> list[str]:
    """A report, or a UserError that lists the first mistake of every file that has one."""
    library = config.library
    rulesets, sheets = library.files("rulesets", shipped=False), library.files("characters", shipped=False)
    mistakes = []
    for load, names in (
        (library.ruleset, rulesets),
        (library.sheet, sheets),
        (config.battle, config.battle_names),
    ):
        for name in names:
            try:
                load(name)
            except UserError as error:
                mistakes.append(str(error))
    if mistakes:
        raise UserError("\n".join(dict.fromkeys(mistakes)))
    if (config.folder / FILE_NAME).exists():
        with closing(Store(config.folder)) as store:
            check_integrity(store.db, store.path)
    return [
        f"Files are valid: {len(config.battle_names)} battle(s), {len(sheets)} sheet(s),"
        f" {len(rulesets)} ruleset(s).",
        f"The bot posts as {config.bot_name} ◆{config.bot_trips(config.address)[0]}",
        *(f"Warning: {warning}" for warning in _warnings(config)),
    ]


def _warnings(config: Config) -> list[str]:
    gm, key = config.settings.gm, config.trip_key()
    warnings = []
    if not gm.trips and not gm.caps:
        warnings.append("gm.trips is empty, so `!gm` works only from `gm-bot admin`.")
    if not config.address.loopback:
        example = load_config(EXAMPLE_CONFIG)
        if key == example.trip_key() or set(gm.trips) & set(example.settings.gm.trips):
            warnings.append(
                "the example's trip and key are public. Anyone could pose as you or the bot; use your own."
            )
        if len(key) < 8:
            warnings.append("bot.trip_key is short enough to guess. Use 8 random letters and digits.")
    for trip, window in _windows(config):
        shares = (window.host, window.board) == (config.address.host, config.address.board)
        if shares and not re.search("[#＃].", config.settings.bot.mail.get_secret_value()):
            warnings.append(
                f"the window of ◆{trip} shares the main board's posting quota, and the bot has no cap."
                " A stock 0ch+ will block it. Ask for a cap and put it in bot.mail, or use another board."
            )
        if window.login and window.root.startswith("http:") and not window.loopback:
            warnings.append(f"the window of ◆{trip} is not https, so its password is sent in the clear.")
    return warnings


def _windows(config: Config) -> list[tuple[str, ThreadAddress]]:
    return list(dict.fromkeys((seat.trip, seat.address) for seat in config.seats if seat.address))


def window_report(config: Config) -> Iterator[str]:
    """Raises BoardError."""
    for trip, window in _windows(config):
        with closing(connect(window)) as client, closing(connect(replace(window, login=None))) as stranger:
            yield f"Read {len(client.fetch(Cursor()).posts)} post(s) from the window of ◆{trip}, {window.url}"
            if window.key in [listing.address.key for listing in stranger.threads()]:
                yield f"Warning: the window of ◆{trip} is listed on a public board, where anyone can find it."


def board_report(config: Config) -> list[str]:
    """Raises BoardError."""
    address = thread_in_use(config)
    with closing(connect(address)) as client:
        posts = client.fetch(Cursor()).posts
        limits = config.settings.limits.over(client.limits())
    interval = max(config.settings.post_interval_seconds, limits.interval_seconds or 0)
    stated = (
        "not stated by the board"
        if limits.interval_seconds is None
        else f"the board's is {limits.interval_seconds} s"
    )
    return [
        f"Read {len(posts)} post(s) from {address.url} ({address.kind}).",
        f"{sum(map(config.settings.gm.wrote, posts))} of them carry the GM's trip or cap.",
        f"Limits per post: {limits.max_bytes} bytes, {limits.max_lines} lines,"
        f" {limits.max_line_bytes} bytes a line, {limits.max_anchors} anchors.",
        "Any that the board does not publish are assumed to be a stock 0ch+'s.",
        f"Interval between posts: {interval:g} s ({stated}).",
        *([f"The thread holds {limits.max_posts} posts."] if limits.max_posts else []),
        *([f"The thread holds {limits.max_kib} KiB."] if limits.max_kib else []),
    ]
