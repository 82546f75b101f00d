"""The ranked-stat system: two sets of three hands, a win rate and a hidden number."""

from gm_bot.engines.ranked.engine import RankedEngine

__all__ = ["RankedEngine"]
