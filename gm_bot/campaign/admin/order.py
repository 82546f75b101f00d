"""What every admin command is given, and how it refuses."""

from collections.abc import Callable
from dataclasses import dataclass

from gm_bot.campaign import notices
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.seats import PUBLIC
from gm_bot.engines.expressions import plain


class Refused(Exception):
    """A command that changed nothing. The text may be posted; `detail` is for the terminal alone."""

    def __init__(self, why: str, detail: str = "") -> None:
        super().__init__(why)
        self.detail = detail


@dataclass(frozen=True)
class Order:
    game: Game
    config: Config
    text: str
    """What follows the command's name, as it was typed."""
    channel: str | None
    """None for the terminal."""
    post: int | None
    """Its number, if it is in the game's thread."""

    @property
    def words(self) -> list[str]:
        return plain(self.text).split()

    @property
    def rest(self) -> str:
        """What follows the first word, as it was typed: ① must not become 1."""
        return "".join(self.text.split(maxsplit=1)[1:])

    @property
    def cause(self) -> str:
        return "GMの操作" if self.post is None else f">>{self.post}"

    def announce(self, name: str, *lines: str) -> None:
        self.game.outbox.add(notices.Commanded(name, self.post, lines))

    def need_battle(self) -> None:
        if not self.game.fighting:
            raise Refused("いまは戦闘中ではありません")

    def need_privacy(self, *channels: str | None) -> None:
        """`channels` are the windows in which it may be given."""
        if self.channel == PUBLIC or self.channel not in (None, *channels):
            raise Refused("秘密に関わるため、ここでは使えません。GMの端末から入力してください")


@dataclass(frozen=True)
class Command:
    run: Callable[[Order], str]
    """Gives a line for the terminal."""
    alias: str
    usage: str = ""
    least: int = 0
    most: int = 0
