"""The GM's commands: one set for the thread and the terminal."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from gm_bot.anka.text import name_key
from gm_bot.campaign import casting, ledger, notices
from gm_bot.campaign.config import Config, load_config
from gm_bot.campaign.game import Game
from gm_bot.engines.expressions import plain
from gm_bot.engines.protocol import GM, CannotStart, Memory, Reveal, Unread
from gm_bot.errors import UserError

_LINE = re.compile(r"\s*!gm(?:\s+(.*))?", re.IGNORECASE)


class Refused(Exception):
    """A command that changed nothing. The text may be posted; `detail` is for the terminal alone."""

    def __init__(self, why: str, detail: str = "") -> None:
        super().__init__(why)
        self.detail = detail


@dataclass(frozen=True)
class Order:
    game: Game
    config: Config
    words: list[str]
    post: int | None
    """None for the terminal."""

    def announce(self, name: str, *lines: str) -> None:
        self.game.outbox.add(notices.Commanded(name, self.post, lines))

    @property
    def cause(self) -> str:
        return "GMの操作" if self.post is None else f">>{self.post}"


@dataclass(frozen=True)
class Command:
    run: Callable[[Order], str]
    """Gives a line for the terminal."""
    alias: str
    usage: str = ""
    least: int = 0
    most: int = 0


def command_line(line: str) -> str | None:
    """What follows `!gm`, in either width; None if the line is no command."""
    found = _LINE.fullmatch(plain(line))
    return (found[1] or "").strip() if found else None


def parse(line: str) -> tuple[str, list[str]]:
    """A command's name and its words. Raises Refused."""
    word, *words = plain(line).split() or [""]
    names = {spelling: name for name, command in COMMANDS.items() for spelling in (name, command.alias)}
    if word.lower() not in names:
        near = get_close_matches(word.lower(), names, n=1)
        hint = f"{near[0]} のことですか？" if near else f"使えるのは {'、'.join(COMMANDS)} です"
        raise Refused(f"そのコマンドはありません。{hint}")
    name = names[word.lower()]
    if not COMMANDS[name].least <= len(words) <= COMMANDS[name].most:
        raise Refused(f"書き方は「{f'{name} {COMMANDS[name].usage}'.strip()}」です")
    return name, words


def execute(game: Game, config: Config, line: str, post: int | None) -> str:
    """Carry a command out and record it. Raises Refused, having changed nothing."""
    name, words = parse(line)
    try:
        reply = COMMANDS[name].run(Order(game, config, words, post))
    except UserError as error:
        # File names and sheet names could spoil the story, so the thread gets none.
        raise Refused(
            "名前か設定ファイルに誤りがあります。詳しくはGMの端末に表示しました", str(error)
        ) from None
    game.store.record("command", config.address.identity if post else None, post, line, game.state)
    return reply


def _start(order: Order) -> str:
    if order.game.fighting:
        raise Refused("すでに戦闘中です。打ち切るなら end を使ってください")
    # Read afresh, so that a battle or a sheet written since the bot was started can be used.
    battle = casting.battle_from(order.words, load_config(order.config.source.file))
    try:
        order.game.start(battle)
    except CannotStart as refusal:
        raise Refused(str(refusal)) from None
    order.announce("start")
    return "戦闘を開始しました"


def _pause(order: Order) -> str:
    _need_battle(order)
    if order.game.state.paused:
        raise Refused("すでに一時停止中です。再開するなら resume を使ってください")
    order.game.state.paused = True
    order.announce(
        "pause", f"【一時停止】{order.cause} により戦闘を止めます。再開までのレスは安価に数えません"
    )
    return "一時停止しました"


def _resume(order: Order) -> str:
    _need_battle(order)
    order.game.state.paused = False
    order.announce("resume", f"【再開】{order.cause} により、安価を取り直します")
    order.game.ask_again()
    return "再開しました"


def _end(order: Order) -> str:
    _need_battle(order)
    order.announce(
        "end", f"【戦闘終了】{order.cause} により戦闘を打ち切ります。未確定のダメージは適用しません"
    )
    order.game.stop()
    return "戦闘を終了しました"


def _status(order: Order) -> str:
    lines = situation(order.game)
    order.announce("status", *lines)
    return "\n".join(lines)


def situation(game: Game) -> list[str]:
    """Where the campaign stands, as everyone may know it."""
    lines = [f"■現在の状況（{game.state.ledger.day}日目）"]
    lines += game.match.engine.summary(game.match.state) if game.state.battle else ["戦闘は始まっていません"]
    if game.state.paused:
        lines.append("一時停止中です")
    elif (prompt := game.prompts.current()) and prompt.post:
        lines.append(f">>{prompt.post} の{'裁定' if prompt.side == GM else '回答'}を待っています")
    return lines


def _answer(order: Order) -> str:
    game = order.game
    ask = game.match.waiting if game.fighting else None
    if ask is None or ask.side != GM:
        raise Refused("裁定を待っている効果はありません")
    ruling = game.match.engine.read(game.match.state, ask, " ".join(order.words))
    if isinstance(ruling, Unread):
        raise Refused(ruling.why)
    order.announce("answer", f"{order.cause} の裁定で続けます")
    game.answer(ruling, order.post or "terminal")
    return f"「{game.match.engine.echo(ruling)}」と裁定しました"


def _reveal(order: Order) -> str:
    game = order.game
    hidden = game.match.engine.disguised(game.match.state) if game.fighting else []
    if not order.words and len(hidden) != 1:
        raise Refused("reveal のあとに、正体を明かす陣営かキャラクターの名前を書いてください")
    sides = [side for side in hidden if not order.words or name_key(side) == name_key(order.words[0])]
    found = None if sides else casting.find_character(order.words[0], game, order.config)
    if found and found.side is None:
        memory = found.memory or Memory()
        memory.unmasked = True
        ledger.enter(game.store, game.state.ledger, found.id, found.system, found.rules, found.sheet, memory)
        order.announce(
            "reveal", f"【正体判明】{found.sheet.cover_name}の情報を公開します", *found.public_sheet(memory)
        )
    elif (side := found.side if found else sides[0]) in hidden:
        order.announce("reveal")
        game.override(Reveal(side))
    else:
        raise Refused("その陣営の情報は、すでに公開されています")
    return "正体を公開しました"


def _sheet(order: Order) -> str:
    found = casting.find_character(order.words[0], order.game, order.config)
    lines = found.public_sheet(found.memory)
    order.announce("sheet", *lines)
    return "\n".join(lines)


def _day(order: Order) -> str:
    game, day = order.game, order.game.state.ledger.day
    if game.fighting:
        raise Refused("戦闘中は日付を進められません")
    if order.words and order.words[0].removesuffix("日目") != str(day):
        raise Refused(f"今日は{day}日目です。終えるなら「day {day}」と書いてください")
    # The same command sent twice arrives before the first has been announced.
    if not order.words and any(
        isinstance(n, notices.Commanded) and n.name == "day" for n in game.outbox.unseen()
    ):
        raise Refused(f"{day - 1}日目を終えたばかりです。続けて終えるなら「day {day}」と書いてください")
    recovered = ledger.end_day(game.store, game.state.ledger)
    order.announce("day", f"【{day}日目 終了】一晩休み、傷と１日ごとの使用回数が回復しました", *recovered)
    return "\n".join([f"{day}日目を終えました", *recovered])


def _need_battle(order: Order) -> None:
    if not order.game.fighting:
        raise Refused("いまは戦闘中ではありません")


COMMANDS = {
    "start": Command(_start, "開始", "戦闘名　または　味方のシート名… vs 敵のシート名…", 1, 30),
    "pause": Command(_pause, "一時停止"),
    "resume": Command(_resume, "再開"),
    "status": Command(_status, "状況"),
    "end": Command(_end, "終了"),
    "answer": Command(_answer, "裁定", "なし　または　+10　または　damage foe 2", 1, 4),
    "reveal": Command(_reveal, "正体", "陣営かキャラクターの名前", 0, 1),
    "sheet": Command(_sheet, "シート", "キャラクターの名前", 1, 1),
    "day": Command(_day, "翌日", "終える日の番号", 0, 1),
}
