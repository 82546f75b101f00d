"""Admin commands that run a battle."""

import re
from typing import cast

from gm_bot.anka.text import name_key
from gm_bot.campaign import casting, notices
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.config import load_config
from gm_bot.campaign.game import Game
from gm_bot.campaign.seats import PLAYERS, PUBLIC, Player, players_problem
from gm_bot.campaign.undoing import resume_sealed
from gm_bot.engines.protocol import GM, CannotStart, Unread
from gm_bot.engines.setup import Seat


def start(order: Order) -> str:
    if order.game.fighting:
        raise Refused("すでに戦闘中です。打ち切るなら end を使ってください")
    if order.game.state.adjourned:
        raise Refused("休止中です。先に resume で再開してください")
    # Read afresh, so that a battle or a sheet written since the bot was started can be used.
    battle = casting.battle_from(order.words, load_config(order.config.source.file))
    try:
        order.game.start(battle, order.config.settings)
    except CannotStart as refusal:
        raise Refused(str(refusal)) from None
    order.announce()
    return "戦闘を開始しました"


def pause(order: Order) -> str:
    state = order.game.state
    if not state.stories:
        order.need_battle()
    if state.paused:
        raise Refused("すでに一時停止中です。再開するなら resume を使ってください")
    state.paused = True
    order.announce(f"【一時停止】{order.cause} により進行を止めます。再開までのレスは安価に数えません")
    return "一時停止しました"


def adjourn(order: Order) -> str:
    state = order.game.state
    if state.adjourned:
        raise Refused("すでに休止中です。再開するなら resume を使ってください")
    state.paused = state.adjourned = True
    note = "締切はすべて止まり、再開までのレスは安価に数えません"
    order.announce(f"【本日はここまで】{order.cause} により休止します。{note}", *recap(order.game))
    return "休止しました"


def resume(order: Order) -> str:
    state = order.game.state
    if not (state.stories or state.adjourned):
        order.need_battle()
    again = "安価を取り直します" if order.game.prompts.awaited() else "続きを始めます"
    order.announce(f"【再開】{order.cause} により、{again}", *(recap(order.game) if state.adjourned else []))
    state.paused = state.adjourned = False
    order.game.ask_again()
    return "再開しました"


def end(order: Order) -> str:
    order.need_battle()
    order.announce(f"【戦闘終了】{order.cause} により戦闘を打ち切ります。未確定のダメージは適用しません")
    order.game.stop(order.game.match.state.winner)
    return "戦闘を終了しました"


def status(order: Order) -> str:
    lines = situation(order.game)
    order.announce(*lines)
    return "\n".join(lines)


def recap(game: Game) -> list[str]:
    """Where the campaign stands, as everyone may know it."""
    lines = [f"■現在の状況（{game.state.ledger.day}日目）"]
    lines += game.match.engine.summary(game.match.state) if game.state.battle else ["戦闘は始まっていません"]
    return lines + [
        f"未決の安価：問{number}　{story.question}" for number, story in game.state.stories.items()
    ]


def situation(game: Game) -> list[str]:
    lines = recap(game)
    if game.state.paused:
        return [*lines, "一時停止中です"]
    for prompt in game.prompts.unanswered():
        if prompt.channel != PUBLIC:
            who = "当事者" if game.match.open[prompt.question].quiet else game.title(prompt.side)
            lines.append(f"{who}の回答を待っています")
        elif prompt.post:
            lines.append(f">>{prompt.post} の{'裁定' if prompt.side == GM else '回答'}を待っています")
    return list(dict.fromkeys(lines))


def answer(order: Order) -> str:
    game = order.game
    if game.fighting and (side := order.side_called(order.words[0])):
        return _answer_for(order, side)
    if not game.fighting or (ask := game.match.waiting) is None or ask.side != GM:
        raise Refused("裁定を待っている効果はありません。陣営の回答なら「answer 陣営 回答」と書いてください")
    ruling = game.match.engine.read(game.match.state, ask, " ".join(order.words))
    if isinstance(ruling, Unread):
        raise Refused(ruling.why)
    order.announce(f"{order.cause} の裁定で続けます")
    game.answer(game.match.number, ruling, order.post or "terminal")
    return f"「{game.match.engine.echo(ruling)}」と裁定しました"


def _answer_for(order: Order, side: str) -> str:
    game, channel = order.game, order.game.channel(side)
    prompt = next((prompt for prompt in game.prompts.open() if prompt.side == side), None)
    # Even whether a side is being asked can be a secret.
    if channel != PUBLIC and (prompt is None or game.match.open[prompt.question].hidden):
        order.need_privacy(channel)
    engine, state = game.match.engine, game.match.state
    command = engine.read(state, game.match.open[prompt.question], order.rest) if prompt else None
    if (prompt is None or prompt.answered) and (command is None or isinstance(command, Unread)):
        change = engine.interject(state, side, order.rest)
        if not isinstance(change, Unread):
            game.override(change)
            return "次の機会に実行します"
    if prompt is None:
        raise Refused("その陣営の回答は、いま待っていません")
    if isinstance(command, Unread):
        raise Refused(command.why)
    if prompt.channel == PUBLIC:
        order.announce()
    game.answer(prompt.question, command, "terminal")
    return f"{game.title(side)}の回答を受け付けました\n{engine.echo(command)}"


def open_secrets(order: Order) -> str:
    game = order.game
    last = game.battle.number - game.fighting if game.state.battle else 0
    with_sheets = order.words[-1:] in (["sheets"], ["シート"])
    wanted = " ".join(order.words[: -1 if with_sheets else None]) or str(last)
    if wanted not in map(str, range(1, last + 1)):
        raise Refused(
            f"終わった戦闘の番号を、1から{last}で書いてください" if last else "終わった戦闘はまだありません"
        )
    number = int(wanted)
    if with_sheets and game.store.opening(number) is None:
        raise Refused("その戦闘は、シートを公開できる形では記録されていません")
    order.announce(f"【開封】{order.cause} により、戦闘{number}の乱数の種と、残っていた鍵を公開します")
    for commitment in game.commitments.sealed(number):
        game.commitments.open(commitment)
        game.outbox.add(notices.KeyOpened(number, commitment.question, commitment.key, ""))
    game.outbox.add(notices.Finished(number, game.store.battle(number).seed))
    if with_sheets:
        game.outbox.add(notices.SheetsOpened(number))
    return f"戦闘{number}を開封しました"


def seat(order: Order) -> str:
    game, side = order.game, order.need_side(order.words[0])
    player = named_player(order, order.words[1].removeprefix("@"))
    problem = players_problem(list((game.players | {side: player}).values()))
    if problem := problem or (order.config.seat_problem(player) if isinstance(player, Seat) else None):
        raise Refused("その担当には替えられません。理由はGMの端末に表示しました", f"{problem}.")
    who = (
        f"◆{player.trip}"
        if isinstance(player, Seat)
        else {"thread": "スレの安価", "bot": "ボット", "gm": "GM"}[player]
    )
    order.announce(f"【担当変更】{order.cause} により、{game.title(side)}は {who} が受け持ちます")
    game.battle.players[side] = player
    own = {each.question for each in game.commitments.sealed(game.battle.number) if each.side == side}
    resume_sealed(game, game.match.unplayed - own, reopened=False)
    game.play_on_afresh()
    return f"{game.title(side)}の担当を {who} にしました"


def named_player(order: Order, word: str) -> Player:
    if word.lower() in PLAYERS:
        return cast(Player, word.lower())
    for name, named in order.config.named_seats.items():
        if name_key(name) == name_key(word):
            return named.seat
    if not re.fullmatch("◆(?:[./0-9A-Za-z]{10}|[./0-9A-Za-z]{12})", word):
        raise Refused("担当は、設定にある席の名前か、◆トリップか、thread・bot・gm で書いてください")
    return next((each.seat for each in order.config.seats if each.trip == word[1:]), Seat(trip=word[1:]))
