"""The GM's commands: one set for the thread, the windows, the terminal and the console."""

from difflib import get_close_matches

from gm_bot.campaign import voting
from gm_bot.campaign.admin.catalogue import COMMANDS, SPELLINGS, help_lines
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.history import Node
from gm_bot.campaign.seats import PUBLIC
from gm_bot.engines.expressions import plain
from gm_bot.errors import UserError

__all__ = ["COMMANDS", "Refused", "execute", "help_lines", "name_of", "parse"]


def name_of(line: str) -> str | None:
    return SPELLINGS.get(plain([*line.split(), ""][0]).lower())


def parse(line: str) -> tuple[str, str]:
    """A command's name, and the text after it. Raises Refused."""
    typed, text = [*line.split(maxsplit=1), "", ""][:2]
    if (name := name_of(line)) is None:
        near = get_close_matches(plain(typed).lower(), SPELLINGS, n=1)
        raise Refused(
            f"そのコマンドはありません。{f'{near[0]} のことですか？' if near else '一覧は help で表示します'}"
        )
    command = COMMANDS[name]
    if not command.least <= len(plain(text).split()) <= command.most:
        raise Refused(f"書き方は「{command.examples[0]}」です")
    return name, text


def execute(
    game: Game, config: Config, line: str, channel: str | None = None, post: int | None = None
) -> str:
    """Carry a command out and record it. After Refused, the caller rolls the store back and reloads."""
    name, text = parse(line)
    order = Order(name, game, config, text, channel, post if channel == PUBLIC else None)
    if COMMANDS[name].undoable:
        order.node = Node(label=f"{COMMANDS[name].alias}（{order.cause}）", by_gm=True)
    try:
        reply = COMMANDS[name].run(order)
    except UserError as error:
        # File names and sheet names could spoil the story, so the thread gets none.
        raise Refused(
            "名前か設定ファイルに誤りがあります。詳しくはGMの端末に表示しました", str(error)
        ) from None
    game.record(order.kind, game.seen.thread if order.post else None, order.post, line, order.node)
    if last := game.seen.last():
        voting.settle_all(game, order.anka, last.time)
    return reply
