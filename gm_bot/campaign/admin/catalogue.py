"""Every admin command, with the help that it gives."""

from gm_bot.campaign.admin import (
    battle,
    characters,
    figures,
    holding,
    letters,
    replies,
    rewinding,
    stories,
    threads,
)
from gm_bot.campaign.admin.order import Command, Order, Refused

_ANY = 500


def _inbox(order: Order) -> str:
    raise Refused("GMの端末で gm-bot admin inbox と入力するか、コンソールを見てください")


def _help(order: Order) -> str:
    lines = help_lines(order.words[0] if order.words else None, brief=order.channel is not None)
    if order.channel is not None:
        order.game.tell(order.channel, *lines)
    return "\n".join(lines)


def help_lines(word: str | None, *, brief: bool = False) -> list[str]:
    """Raises Refused."""
    if word is None and brief:
        names = "、".join(f"{name}（{command.alias}）" for name, command in COMMANDS.items())
        return ["■GMのコマンド　使い方は「help コマンド名」で表示します", names]
    if word is not None and word.lower() not in SPELLINGS:
        raise Refused("そのコマンドはありません。help だけなら一覧を表示します")
    chosen = {
        name: each for name, each in COMMANDS.items() if word is None or name == SPELLINGS[word.lower()]
    }
    return [
        line
        for name, command in chosen.items()
        for line in (
            f"{name}（{command.alias}）{command.summary}",
            *(f"　例）{each}" for each in command.examples),
        )
    ]


COMMANDS = {
    "start": Command(
        battle.start, "開始", "戦闘を始める", ("start opening", "start saber mage 令呪3 vs lancer"), 1, 30
    ),
    "end": Command(battle.end, "終了", "戦闘を、勝者なしで打ち切る", ("end",)),
    "pause": Command(battle.pause, "一時停止", "安価と締切を止める", ("pause",), undoable=False),
    "adjourn": Command(
        battle.adjourn, "休止", "状況をまとめて投稿し、その晩を終える", ("adjourn",), undoable=False
    ),
    "resume": Command(
        battle.resume, "再開", "それまでの雑談を飛ばして、安価を取り直す", ("resume",), undoable=False
    ),
    "status": Command(battle.status, "状況", "いまの状況を示す", ("status",), undoable=False),
    "set": Command(
        figures.set_figure,
        "変更",
        "数値を書き換える",
        ("set ally.main.damage 5", "set ally.令呪 2", "set rider.damage 0"),
        2,
        2,
    ),
    "add": Command(
        figures.add_to_figure,
        "増減",
        "数値を増減する",
        ("add enemy.main.damage +3", "add ally.勝率修正 -10"),
        2,
        2,
    ),
    "force": Command(
        figures.force,
        "指定",
        "次の比較やダイス、または勝敗を決める",
        ("force roll 20", "force hand2 優位", "force winner ally"),
        2,
        2,
    ),
    "answer": Command(
        battle.answer,
        "裁定",
        "陣営の回答を入力する。効果の裁定なら、なし・+10・damage foe 2 など",
        ("answer ally 筋耐敏",),
        1,
        _ANY,
    ),
    "adopt": Command(replies.adopt, "採用", "そのレスを回答として採用する", ("adopt >>5",), 1, 2),
    "reject": Command(replies.reject, "無効", "そのレスを無効にする", ("reject >>5",), 1, 1),
    "again": Command(
        replies.again,
        "再安価",
        "安価を取り直す。決め方も選べる",
        ("again", "again ↓3", "again 問1 ↓1～5 多数決"),
        0,
        6,
    ),
    "extend": Command(replies.extend, "延長", "締切を延ばす", ("extend 10分",), 1, 2),
    "close": Command(replies.close, "締切", "いまあるレスで締め切る", ("close", "close 問1"), 0, 1),
    "ignore": Command(
        replies.ignore, "無視", "そのIDやトリップを安価に数えない", ("ignore >>5", "ignore ID:abcd1234"), 1, 1
    ),
    "unignore": Command(replies.unignore, "無視解除", "無視をやめる", ("unignore ◆WBRXcNtpf.",), 1, 1),
    "seat": Command(
        battle.seat, "担当", "陣営の担当を替える", ("seat enemy gm", "seat enemy ◆AU/OjWxByc"), 2, 2
    ),
    "undo": Command(rewinding.undo, "取消", "直前の入力を取り消す", ("undo", "undo 2"), 0, 1),
    "correct": Command(
        rewinding.correct,
        "訂正",
        "シートを読み直し、そのレスから計算し直す",
        ("correct >>3", "correct >>3 確定"),
        1,
        2,
    ),
    "ask": Command(
        stories.ask,
        "安価",
        "戦闘の外の安価を出す",
        (
            "ask どこへ行く？ 1.教会 2.港 ↓1～5 多数決",
            "ask 何と答える？ ↓3",
            "ask 好感度 1-100",
            "ask 幸運判定 コンマ",
        ),
        1,
        _ANY,
    ),
    "roll": Command(
        stories.roll, "ダイス", "ダイスを振る", ("roll 2d6+3", "roll 1d100 索敵"), 1, 20, undoable=False
    ),
    "thread": Command(
        threads.move,
        "次スレ",
        "そのスレッドへ移って続ける",
        ("thread http://127.0.0.1:8765/test/read.cgi/practice/1798198687/",),
        1,
        1,
        undoable=False,
    ),
    "hold": Command(
        holding.hold,
        "保留",
        "結果と安価を、release まで止めておく",
        ("hold on", "hold off"),
        0,
        1,
        undoable=False,
    ),
    "release": Command(
        holding.release, "送信", "保留した投稿を出す", ("release", "release 結果"), 0, 1, undoable=False
    ),
    "open": Command(
        battle.open_secrets,
        "開封",
        "終わった戦闘の、乱数の種と鍵を公開する。シートも公開できる",
        ("open", "open 1", "open 1 シート"),
        0,
        2,
        undoable=False,
    ),
    "letter": Command(
        letters.letter,
        "封書",
        "席に、封書の鍵とページを用意する。鍵の交換もできる",
        ("letter ◆AU/OjWxByc", "letter ◆AU/OjWxByc new"),
        1,
        2,
        undoable=False,
    ),
    "inbox": Command(
        _inbox, "連絡", "GMが取り次ぐ連絡を、端末に表示する", ("inbox", "inbox all"), 0, 1, undoable=False
    ),
    "reveal": Command(characters.reveal, "正体", "正体を公開する", ("reveal assassin",), 0, 1),
    "sheet": Command(
        characters.sheet, "シート", "公開シートを投稿する", ("sheet saber",), 1, 1, undoable=False
    ),
    "declare": Command(
        characters.declare,
        "申告",
        "戦闘の外の申告を、代わりに入力する",
        ("declare ferry 申告 港 警戒",),
        2,
        _ANY,
    ),
    "approve": Command(
        characters.approve,
        "承認",
        "令呪を使う回答や、シートの申請を承認する",
        ("approve", "approve keeper"),
        0,
        1,
    ),
    "decline": Command(characters.decline, "却下", "シートの申請を断る", ("decline keeper",), 1, 1),
    "day": Command(characters.day, "翌日", "その日を終える", ("day", "day 1"), 0, 1),
    "help": Command(_help, "ヘルプ", "使い方を示す", ("help", "help set"), 0, 1, undoable=False),
}
SPELLINGS = {spelling: name for name, command in COMMANDS.items() for spelling in (name, command.alias)}
