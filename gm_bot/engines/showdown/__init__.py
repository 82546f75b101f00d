"""The betting and showdown system: a 前哨戦, then rounds of six secret actions."""

from gm_bot.engines.showdown.engine import ShowdownEngine

__all__ = ["ShowdownEngine"]
