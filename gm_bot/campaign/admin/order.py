"""What every admin command is given, and how it refuses."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from gm_bot.anka.text import name_key
from gm_bot.campaign import notices
from gm_bot.campaign.config import Config
from gm_bot.campaign.customs import Anka
from gm_bot.campaign.game import Game
from gm_bot.campaign.history import Node
from gm_bot.campaign.seats import PUBLIC
from gm_bot.engines.expressions import plain


class Refused(Exception):
    """A command that changed nothing. The text may be posted; `detail` is for the terminal alone."""

    def __init__(self, why: str, detail: str = "") -> None:
        super().__init__(why)
        self.detail = detail


@dataclass
class Order:
    name: str
    game: Game
    config: Config
    text: str
    """What follows the command's name, as it was typed."""
    channel: str | None
    """None for the terminal."""
    post: int | None
    """Its number, if it is in the game's thread."""
    node: Node | None = None
    """How it is recorded, if it can be undone."""
    kind: str = "command"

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

    @property
    def anka(self) -> Anka:
        return self.config.settings.anka

    def announce(self, *lines: str) -> None:
        self.game.outbox.add(notices.Commanded(self.name, self.post, lines))

    def post_number(self, index: int = 0) -> int:
        found = re.fullmatch("(?:>>?|≫)?([0-9]{1,9})", self.words[index])
        if not found:
            raise Refused("レスの番号は「>>123」のように書いてください")
        return int(found[1])

    def side_called(self, word: str) -> str | None:
        """Of the latest battle: by its key, its title, or its メイン's name."""
        game = self.game
        sides = game.match.engine.setup.sides if game.state.battle else {}
        names = {
            name: (game.title(name), game.battle.characters[name][0], side.main.name, side.main.cover_name)
            for name, side in sides.items()
        }
        found = [name for name in sides if name_key(name) == name_key(word)] or [
            name for name in sides if name_key(word) in map(name_key, names[name])
        ]
        if len(found) > 1:
            raise Refused(f"どの陣営か分かりません。{'、'.join(found)} のどれかで書いてください")
        return found[0] if found else None

    def need_side(self, word: str) -> str:
        self.need_battle()
        if (side := self.side_called(word)) is None:
            raise Refused(
                "その陣営は見つかりません",
                f"その陣営は見つかりません。{'、'.join(self.game.players)} のどれかです",
            )
        return side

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
    summary: str
    examples: tuple[str, ...]
    """The first is shown when the command is mistyped."""
    least: int = 0
    most: int = 0
    undoable: bool = True
