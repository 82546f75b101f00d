"""The GM's commands: one set for the thread, the windows and the terminal."""

import re
from difflib import get_close_matches

from gm_bot.campaign.admin import battle, characters
from gm_bot.campaign.admin.order import Command, Order, Refused
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.seats import PUBLIC
from gm_bot.engines.expressions import plain
from gm_bot.errors import UserError

__all__ = ["COMMANDS", "Refused", "command_line", "execute", "parse"]

_LINE = re.compile(r"\s*[!！][gｇ][mｍ](?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_ANY = 500


def _inbox(order: Order) -> str:
    raise Refused("GMの端末で gm-bot admin inbox と入力してください")


COMMANDS = {
    "start": Command(battle.start, "開始", "戦闘名　または　味方のシート名… vs 敵のシート名…", 1, 30),
    "pause": Command(battle.pause, "一時停止"),
    "resume": Command(battle.resume, "再開"),
    "status": Command(battle.status, "状況"),
    "end": Command(battle.end, "終了"),
    "answer": Command(
        battle.answer, "裁定", "陣営 回答　または、効果の裁定なら なし／+10／damage foe 2", 1, _ANY
    ),
    "open": Command(battle.open_secrets, "開封", "戦闘の番号", 0, 1),
    "inbox": Command(_inbox, "連絡", "all", 0, 1),
    "reveal": Command(characters.reveal, "正体", "陣営かキャラクターの名前", 0, 1),
    "sheet": Command(characters.sheet, "シート", "キャラクターの名前", 1, 1),
    "declare": Command(characters.declare, "申告", "キャラクターの名前 内容", 2, _ANY),
    "approve": Command(characters.approve, "承認", "キャラクターの名前", 1, 1),
    "decline": Command(characters.decline, "却下", "キャラクターの名前", 1, 1),
    "day": Command(characters.day, "翌日", "終える日の番号", 0, 1),
}


def command_line(line: str) -> str | None:
    """What follows `!gm`, in either width; None if the line is no command."""
    found = _LINE.fullmatch(line)
    return (found[1] or "").strip() if found else None


def parse(line: str) -> tuple[str, str]:
    """A command's name, and the text after it. Raises Refused."""
    typed, text = [*line.split(maxsplit=1), "", ""][:2]
    word = plain(typed).lower()
    names = {spelling: name for name, command in COMMANDS.items() for spelling in (name, command.alias)}
    if word not in names:
        near = get_close_matches(word, names, n=1)
        hint = f"{near[0]} のことですか？" if near else f"使えるのは {'、'.join(COMMANDS)} です"
        raise Refused(f"そのコマンドはありません。{hint}")
    name = names[word]
    if not COMMANDS[name].least <= len(text.split()) <= COMMANDS[name].most:
        raise Refused(f"書き方は「{f'{name} {COMMANDS[name].usage}'.strip()}」です")
    return name, text


def execute(
    game: Game, config: Config, line: str, channel: str | None = None, post: int | None = None
) -> str:
    """Carry a command out and record it. Raises Refused, having changed nothing."""
    name, text = parse(line)
    post = post if channel == PUBLIC else None
    try:
        reply = COMMANDS[name].run(Order(game, config, text, channel, post))
    except UserError as error:
        # File names and sheet names could spoil the story, so the thread gets none.
        raise Refused(
            "名前か設定ファイルに誤りがあります。詳しくはGMの端末に表示しました", str(error)
        ) from None
    game.store.record("command", config.address.identity if post else None, post, line, game.state)
    return reply
