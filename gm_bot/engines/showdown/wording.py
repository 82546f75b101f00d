"""Events in Japanese."""

from collections.abc import Sequence

from gm_bot.engines.abilities.showing import word_ability_event
from gm_bot.engines.protocol import Block
from gm_bot.engines.showdown import events
from gm_bot.engines.showdown.commands import POOL_NAMES
from gm_bot.engines.showdown.grammar import word_reaction
from gm_bot.engines.showdown.slots import CIRCLED

FATES = {
    "retreated": "撤退しました",
    "escaped": "離脱しました。脱落はしません",
    "undecided": "倒れたままです。離脱か脱落かは、GMが確認します",
    "eliminated": "聖杯戦争から【脱落】しました",
}


def word(event: events.Event) -> Block:
    match event:
        case events.Began(teams, field, standings):
            head = "【戦闘開始】" + "　対　".join("＆".join(team) for team in teams)
            return [head + (f"（戦場：{'・'.join(field)}）" if field else ""), *map(word_standing, standings)]
        case events.Targeted(targets):
            return ["標的：" + "／".join(f"{side}→{target}" for side, target in targets)]
        case events.SkirmishBegan(names, supports, rolls):
            thrown = "、振り直して ".join(f"{one} 対 {other}" for one, other in rolls)
            helped = f"（サポート：{'・'.join(supports)}）" if supports else ""
            return [f"■前哨戦　{names[0]} 対 {names[1]}{helped}", f"先手を選ぶ権利の2d6は {thrown}"]
        case events.OrderChosen(first, second):
            return [f"先攻は{first}、後攻は{second}"]
        case events.Compared(picker, stat, winner, earns):
            result = (
                f"{winner}が優位" + ("" if earns else "（標的ではないため特典なし）") if winner else "互角"
            )
            return [f"{f'{picker}の選択' if picker else '抽選'}：{stat} → {result}"]
        case events.SkirmishEnded(tokens):
            return ["前哨戦の特典：" + "／".join(f"{name} {count}" for name, count in tokens)]
        case events.Reacted():
            return [_reacted(event)]
        case events.Dropped(reaction, why):
            return [f"※「{word_reaction(reaction)}」は実行せず、何も消費していません。{why}"]
        case events.Queued(reactions):
            return [f"「{'、'.join(map(word_reaction, reactions))}」を預かりました。次の機会に実行します"]
        case events.Disclosed(owner, viewer, slot, action):
            return [f"【開示】{owner}の{CIRCLED[slot]}は{action}です（{viewer}にだけ見せました）"]
        case events.ShowdownBegan(number, late):
            return [
                f"■第{number}ラウンド　ショウダウン（○は優位）",
                *(f"{name}は時間切れで、空欄は行動無しです" for name in late),
            ]
        case events.SlotShown(slot, plays):
            return [word_plays(slot, plays)]
        case events.SlotResolved(slot, plays, blows, skipped):
            hurt = "、".join(_blow(blow, named=len(plays) > 2) for blow in blows)
            return [f"{word_plays(slot, plays)} → {'スキップ' if skipped else hurt or 'ダメージなし'}"]
        case events.ExtraAttack(blow, advantages):
            return [
                f"　優位{advantages}つで、{blow.attacker}のエキストラアタック → {_blow(blow, named=False)}"
            ]
        case events.RoundEnded(standings):
            return list(map(word_standing, standings))
        case events.Defeated(name, by_sanity):
            return [f"【敗北】{name}は{'精神力が限界に達しました' if by_sanity else 'HPが尽きました'}"]
        case events.Parted(deserters, short):
            if deserters:
                return [f"{'・'.join(deserters)}は仲間を見捨てました。決意は、それぞれが全額を払います"]
            return [
                "出し合った決意が足りず、何も消費していません"
                if short
                else "同盟は協力して、決意を出し合います"
            ]
        case events.Left(name, fate, paid, words):
            return [f"{name}は{f'決意{_quoted(words)}を{paid}つ使い、' if paid else ''}{FATES[fate]}"]
        case events.Unmasked(cover, name):
            return [
                f"【正体判明】{cover}の正体は、{name}です" if cover != name else f"{name}の情報を公開します"
            ]
        case events.Ended(cause, winners, standings):
            why = {"retreat": "撤退により", "agreement": "誰も続行を望まず", "defeat": "相打ちで"}[cause]
            head = f"{'＆'.join(winners)}の勝利！" if winners else f"{why}、勝者なし"
            return [f"【戦闘終了】{head}", *map(word_standing, standings)]
    return word_ability_event(event, "手目")


def word_standing(side: events.Standing) -> str:
    parts = [
        f"HP {side.hp[0]}/{side.hp[1]}",
        f"精神力 {side.sanity[0]}/{side.sanity[1]}",
        f"決意{side.resolve}",
    ]
    parts += [f"特典{side.tokens}"] * bool(side.tokens) + [f"{name}{count}" for name, count in side.marks]
    return f"{side.name}　{'・'.join(parts)}"


def word_plays(slot: int, plays: Sequence[events.Play]) -> str:
    return CIRCLED[slot] + "／".join(f"{play.name} {play.action}{'○' * play.advantages}" for play in plays)


def _blow(blow: events.Blow, named: bool) -> str:
    text = f"{f'{blow.attacker}から' if named else ''}{blow.victim}に{blow.amount}"
    return text + (f"（{blow.working}）" if blow.working else "") + "は無効化" * blow.nullified


def _quoted(words: Sequence[str | None]) -> str:
    return "".join(f"「{each}」" for each in words if each)


def _reacted(event: events.Reacted) -> str:
    reaction, (before, after) = event.reaction, event.figures or (0, 0)
    slot = CIRCLED[event.slot]
    what = {
        "heal": f"{POOL_NAMES[reaction.pool or 'hp']}を回復 {before}→{after}",
        "boost": f"奮起し、戦闘終了まで全能力値+{after}",
        "seal": f"{reaction.name}を、このラウンドのあいだ封印",
        "disclose": "相手の確定行動をひとつ開示",
        "nullify": f"{slot}のダメージを無効化",
        "skip": f"{slot}をスキップ",
        "cut": f"{slot}からあとを中断",
        "replace": f"{slot}を{event.replaced}から{reaction.action}に変更"
        if event.replaced
        else "あとの手番の行動を変更",
    }[reaction.kind]
    means = "決意" if reaction.by_resolve else "特典"
    return f"・{event.name}は{means}{_quoted([event.words])}で、{what}（{means}は残り{event.left}）"
