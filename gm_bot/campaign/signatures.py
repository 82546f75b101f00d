"""What shows that a post is the bot's: the trips, or the cap, that the board may print for it."""

from collections.abc import Sequence

from gm_bot.boards.address import ThreadAddress
from gm_bot.boards.post import Post
from gm_bot.campaign.config import Config


def signatures(config: Config, address: ThreadAddress) -> list[str]:
    """None has a space in it."""
    cap = config.settings.bot.cap
    return [*config.bot_trips(address), *([_cap(cap)] if cap else [])]


def is_signed(post: Post, signed: Sequence[str]) -> bool:
    """Old boards show only a trip's last eight characters."""
    by_trip = post.trip is not None and any(each.endswith(post.trip) for each in signed)
    return by_trip or (post.cap is not None and _cap(post.cap) in signed)


def _cap(name: str) -> str:
    return "".join(name.replace("★", "").split()) + "★"
