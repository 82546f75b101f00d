"""A game-master bot for Japanese textboard games. The public interface is the `gm-bot` command."""

__version__ = "0.1.0"
