"""What the campaign remembers comes before what a sheet or a side says, in every system."""

from typing import Any

from gm_bot.engines.protocol import Carried, Memory
from gm_bot.engines.setup import Sheet, Side


def opening_seals(side: Side[Any], past: Carried) -> int:
    return (side.command_seals or 0) if past.command_seals is None else past.command_seals


def is_masked(sheet: Sheet, memory: Memory | None) -> bool:
    return bool(sheet.display_name) if memory is None or memory.unmasked is None else not memory.unmasked
