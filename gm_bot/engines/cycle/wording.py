"""Events in Japanese."""

from collections.abc import Sequence
from itertools import groupby

from gm_bot.engines.abilities.events import Fired, word_notes
from gm_bot.engines.abilities.showing import word_ability_event
from gm_bot.engines.cycle import events
from gm_bot.engines.cycle.language import SKILL
from gm_bot.engines.protocol import Block

_RESULTS: dict[events.Result, str] = {
    "miss": "かわされた",
    "hit": "命中",
    "harmless": "命中したが効いていない",
    "covered": "サーヴァントに受け止められた",
    "fizzled": "不発",
    "lost": "標的がいない",
}


def word(event: events.Event) -> Block:
    match event:
        case events.NoBattle():
            return ["【戦闘終了】今回、戦闘は起こりませんでした"]
        case events.Missed(place):
            return [f"【空振り】{place}に、相手はいませんでした"]
        case events.Began():
            return _began(event)
        case events.CycleBegan(number):
            return [f"■第{number}サイクルの結果"]
        case events.TurnPlayed(turn, steps):
            return _turn(turn, steps)
        case events.Report(title, entries, pools):
            turns = groupby(entries, lambda entry: entry.turn)
            lines = [
                _label(turn) + "／".join(f"{e.what}（{e.working}）" for e in each) for turn, each in turns
            ]
            return [f"【{title}の記録】{word_pools(pools)}", *lines]
        case events.Learned(about, level, secrets):
            return [
                f"{about}の情報は{level}になりました",
                *(f"・分かったこと：{secret}" for secret in secrets),
            ]
        case events.Insight(about, name):
            return [
                f"【真名看破】{about}の真名は「{name}」です"
                if name
                else f"{about}の真名は、見抜けませんでした"
            ]
        case events.Checked(what, working):
            return [f"{what}：{working}"]
        case events.Shown(pools):
            return list(map(word_pools, pools))
        case events.Retreats(names):
            return [f"{'・'.join(names)}が撤退を宣言しました" if names else "撤退する陣営はありません"]
        case events.RetreatTried(name, None):
            return [f"{name}は、追われることなく撤退しました"]
        case events.RetreatTried(name, hinderer, success):
            result = "【成功】" if success else "【失敗】。戦闘は続きます"
            return [f"{hinderer}は見逃さず、{name}の撤退判定は{result}"]
        case events.Defeated(title, fallen, master):
            return [f"【{title}の敗北】{fallen}は{'死亡しました' if master else '現界を保てなくなりました'}"]
        case events.Unmasked(cover, name):
            return [f"【正体判明】{cover}の真名は「{name}」です"]
        case events.Ended(winner, by_retreat):
            nobody = "撤退により、勝者なし" if by_retreat else "相打ちで、勝者なし"
            return [f"【戦闘終了】{f'{winner}の勝利！' if winner else nobody}"]
    return word_ability_event(event, "ターン目")


def word_pools(pools: events.Pools) -> str:
    return (
        f"{pools.servant} 現界値{pools.life[0]}/{pools.life[1]}・{pools.master} HP{pools.hp[0]}/{pools.hp[1]}"
    )


def _began(event: events.Began) -> Block:
    where = f"{event.place}で" if event.place else ""
    meeting = "　対　".join(each.title for each in event.order)
    lines = [f"【戦闘開始】{f'{event.attacker}が{where}仕掛けました' if event.attacker else meeting}"]
    lines += [f"{name}への奇襲は{'【成功】' if beaten else '失敗'}" for name, beaten in event.ambushes]
    lines += [
        f"{each.title}は令呪で、{each.servant}を呼び寄せました" for each in event.order if each.summoned
    ]
    return [
        *lines,
        "行動順：" + " → ".join(f"{each.title}（{each.servant or 'マスターのみ'}）" for each in event.order),
    ]


def _label(turn: int) -> str:
    return f"{turn}ターン目　" if turn else ""


def _turn(turn: int, steps: Sequence[events.Step | Fired]) -> Block:
    lines: Block = []
    for are_notes, run in groupby(steps, lambda step: isinstance(step, Fired)):
        notes = list(run)
        if are_notes:
            lines += word_notes([note for note in notes if isinstance(note, Fired)], "　")
        lines += ["　" + "→ " * step.follows + _step(step) for step in notes if isinstance(step, events.Step)]
    if not turn:
        return [line.lstrip("　→ ") for line in lines]
    first, *rest = lines
    return [_label(turn) + first.lstrip(), *rest]


def _step(step: events.Step) -> str:
    if step.result == "arrived":
        return f"{step.actor}が姿を現した"
    if step.result == "hurt":
        return f"{step.actor}は{'' if step.amount is None else step.amount}ダメージを受けた"
    if step.result == "healed":
        return f"{step.actor}は{'' if step.amount is None else step.amount}回復した"
    text = f"{step.actor}の{'攻撃' if step.action == SKILL else step.action}" + (
        f" → {step.target}" if step.target else ""
    )
    text += f"：{_RESULTS[step.result]}" if step.result else ""
    return (
        text
        + ("" if step.amount is None else f"、{step.amount}ダメージ")
        + (f"（{step.working}）" if step.working else "")
    )
