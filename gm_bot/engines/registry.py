"""Finding engines, the built-in ones included, through the `gm_bot.engines` entry point."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from gm_bot.engines.protocol import Engine
from gm_bot.errors import UserError, choices

GROUP = "gm_bot.engines"


def engine_names() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


@cache
def engine_class(name: str) -> type[Engine[Any]]:
    for entry in entry_points(group=GROUP, name=name):
        found: type[Engine[Any]] = entry.load()
        return found
    raise UserError(f"there is no game system called '{name}'. {choices(name, engine_names())}")
