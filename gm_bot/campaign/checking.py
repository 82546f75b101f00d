"""`gm-bot check`: finding mistakes before the night."""

from contextlib import closing

from gm_bot.boards.client import Cursor
from gm_bot.boards.connect import connect
from gm_bot.campaign.config import Config, load_config
from gm_bot.errors import UserError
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
    return [
        f"Files are valid: {len(config.battle_names)} battle(s), {len(sheets)} sheet(s),"
        f" {len(rulesets)} ruleset(s).",
        f"The bot posts as {config.settings.bot.name} ◆{config.bot_trips()[0]}",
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
    return warnings


def board_report(config: Config) -> list[str]:
    """Raises BoardError."""
    with closing(connect(config.address)) as client:
        posts = client.fetch(Cursor()).posts
        limits = config.settings.limits.over(client.limits())
    interval = max(config.settings.post_interval_seconds, limits.interval_seconds or 0)
    stated = (
        "not stated by the board"
        if limits.interval_seconds is None
        else f"the board's is {limits.interval_seconds} s"
    )
    return [
        f"Read {len(posts)} post(s) from {config.address.url} ({config.address.kind}).",
        f"{sum(map(config.settings.gm.wrote, posts))} of them carry the GM's trip or cap.",
        f"Limits per post: {limits.max_bytes} bytes, {limits.max_lines} lines,"
        f" {limits.max_line_bytes} bytes a line, {limits.max_anchors} anchors.",
        "Any that the board does not publish are assumed to be a stock 0ch+'s.",
        f"Interval between posts: {interval:g} s ({stated}).",
        *([f"The thread holds {limits.max_posts} posts."] if limits.max_posts else []),
    ]
