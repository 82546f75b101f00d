"""The 2d6 cycle system: three secret Servant actions and one of the Master's, resolved as a batch."""

from gm_bot.engines.cycle.engine import CycleEngine

__all__ = ["CycleEngine"]
