"""Events in Japanese. Nothing is aligned with spaces, so any font will do."""

from gm_bot.engines.abilities.events import word_notes
from gm_bot.engines.abilities.showing import word_spent
from gm_bot.engines.protocol import Block
from gm_bot.engines.ranked import events
from gm_bot.engines.ranked.events import Comparison, Event, Hurt, Item, Labels, Working
from gm_bot.engines.ranked.rules import Stat

HALVES = {1: "前半", 2: "後半"}
_OUTCOMES = {1: "○優位", 0: "△引分", -1: "●劣位"}
_ATTENTION = {
    "stalemate": "どちらもダメージを受けないラウンドが続いています。終わらせるなら end を使ってください",
    "fell_in_retreat": "離脱のダメージで{}が倒れました。扱いを裁定してください",
    "companions": "令呪で離脱できるのはマスターとサーヴァントだけです。{}のほかの仲間を裁定してください",
}


def word(event: Event) -> Block:
    match event:
        case events.Began():
            return _began(event)
        case events.Effects(notes):
            return word_notes(notes)
        case events.Swapped(label, main, sub):
            return [f"{label}の配置　メイン：{main}／サブ：{sub or 'なし'}"]
        case events.Declared(_, label, uses):
            return [f"{label}の使用：{'、'.join(map(word_spent, uses))}"]
        case events.SealSpent(label, bonus, left):
            return [f"{label}は令呪を１画使用（基礎勝率{bonus:+}、残り{left}画）"]
        case events.SetPlayed():
            return _set(event)
        case events.RateWorked():
            return _rate(event)
        case events.Rolled():
            return _roll(event)
        case events.Settled(hurts, notes):
            return [*map(_hurt, hurts), *word_notes(notes)]
        case events.Fell(name, condition):
            return [f"{name}は【{condition.word}】"]
        case events.RetreatTried(label, hindered):
            return [
                f"■{label}は離脱を試みます。"
                + ("妨害されたため、判定になります" if hindered else "妨害はありません")
            ]
        case events.RetreatFailed(name, damage):
            return [f"{name}に未確定ダメージ{damage}点。戦闘を続けます"]
        case events.Escaped(label, cost, left):
            return [f"{label}は令呪を{cost}画使って離脱します（残り{left}画）"]
        case events.Ended():
            return [f"【戦闘終了】{_ending(event)}"]
        case events.Unmasked(title, names):
            return [
                f"【正体判明】{title}の数値を、ここから公開します",
                *(f"{old}の正体は {new}" for old, new in names),
            ]
        case events.Attention(matter, name):
            return [_ATTENTION[matter].format(name)]


def _began(event: events.Began) -> Block:
    lines = [
        f"【戦闘開始】{'　対　'.join(event.titles)}"
        + (f"　戦場：{'・'.join(event.field)}" if event.field else "")
    ]
    for label, rounds, damage in event.goals:
        goals = [
            f"{rounds}ラウンド耐える" if rounds else "",
            f"合計{damage}点のダメージを与える" if damage else "",
        ]
        lines.append(f"{label}の追加の勝利条件：{'、または'.join(filter(None, goals))}")
    return lines


def _set(event: events.SetPlayed) -> Block:
    first, second = event.labels
    lines = [f"■第{event.round}ラウンド　{HALVES[event.set]}の結果（{first} 対 {second}）"]
    lines += [line for part in event.opening for line in word(part)]
    for number, comparison in enumerate(event.comparisons, 1):
        lines += [_comparison(number, comparison, event.labels), *word_notes(comparison.notes, "　")]
    pending = (
        f"{label}{amount}点"
        for label, amount in zip(event.labels, event.pending, strict=True)
        if amount is not None
    )
    totals = f"未確定ダメージ：{'・'.join(pending) or '非公開'}"
    if event.bonus_so_far is not None:
        return [*lines, f"{totals}／ここまでの勝率補正 {event.bonus_so_far:+}"]
    return [*lines, totals + ("（判定に勝った側は半減）" if event.set == 2 else "")]


def _comparison(number: int, hand: Comparison, labels: Labels) -> str:
    played = (
        f"{stat}{'？' if value is None else value}{'(半減)' * halved}"
        for stat, value, halved in zip(hand.stats, hand.values, hand.halved, strict=True)
    )
    results = [f"{label}に{hit}点" for label, hit in zip(labels, hand.hits, strict=True) if hit]
    if hand.effect:
        winner = 0 if hand.outcome > 0 else 1
        stat, signed = hand.stats[winner], hand.effect * hand.outcome
        if stat is Stat.STRENGTH:
            results = [f"{result}（筋の効果+{hand.effect}を含む）" for result in results]
        else:
            what = {Stat.ENDURANCE: f"被ダメージ-{hand.effect}", Stat.AGILITY: f"勝率補正{signed:+}"}
            whose = f"{labels[1]}の{stat}" if winner else f"{stat}の効果"
            results.append(f"{whose}で{what.get(stat, f'基礎勝率{signed:+}')}")
    return f"{number}手目 {_OUTCOMES[hand.outcome]}　{' 対 '.join(played)}　{'、'.join(results)}".rstrip()


def _rate(event: events.RateWorked) -> Block:
    whose = "" if event.label == "自陣" else f"{event.label}の"
    head = f"【{whose}最終勝率 {'非公開' if event.rate is None else f'{event.rate}％'}】"
    lines = []
    if len(event.workings) == 2:
        own, other = (working.total for working in event.workings)
        head += f"両陣営の計算の中間 ({own}＋100－({other}))÷2"
        for working in event.workings:
            lines += [f"{working.label}から見た勝率 {working.total}＝{_halves(working)}", *_working(working)]
    elif event.workings:
        (working,) = event.workings
        head += f"{'＝' if working.total == event.rate else f'補正前 {working.total}＝'}{_halves(working)}"
        lines += _working(working)
    bound = {
        "floor": ["・最低保証（運+など）まで引き上げ"],
        "ceiling": ["・相手の最低保証（運+など）により引き下げ"],
        None: [],
    }
    return [head, *lines, *word_notes(event.notes), *bound[event.bound]]


def _halves(working: Working) -> str:
    bonus, base = (sum(item.amount for item in items) for items in (working.bonus, working.base))
    return f"勝率補正{bonus}＋基礎勝率{base if base >= 0 else f'({base})'}"


def _working(working: Working) -> Block:
    return [
        f"・勝率補正：{'／'.join(map(_item, working.bonus))}",
        f"・基礎勝率：{'／'.join(map(_item, working.base))}",
    ]


def _item(item: Item) -> str:
    amount, parts = f"{item.amount:+}", item.parts
    match item.kind:
        case "differences":
            return f"差分 {amount}（{' '.join(f'{part:+}' for part in parts)}）"
        case "wins" | "draws":
            return f"{'優位' if item.kind == 'wins' else '引分'}{parts[0]}つ {amount}"
        case "set_wins" | "set_draws":
            return f"{HALVES[int(parts[0])]}{parts[1]}{'勝' if item.kind == 'set_wins' else '引分'} {amount}"
        case "stat" | "foe_stat":
            return f"{'相手が' * (item.kind == 'foe_stat')}{parts[0]}で勝利 {amount}"
        case "level" | "luck":
            return f"{'レベル差' if item.kind == 'level' else '運の差'} {amount}（{parts[0]}対{parts[1]}）"
        case "seal" | "abilities" | "gm":
            return {"seal": "令呪", "abilities": "スキル・宝具", "gm": "GMの修正"}[item.kind] + f" {amount}"


def _roll(event: events.Rolled) -> Block:
    retreat = event.round is None
    head = "■離脱判定" if retreat else f"■第{event.round}ラウンド　判定"
    whose = "" if event.subject == "自陣" else f"{event.subject}の"
    rate = f"{whose}{'成功率' if retreat else '勝率'}{'' if event.rate is None else f'{event.rate}％'}"
    result = (
        f"【離脱{'成功' if event.success else '失敗'}】"
        if retreat
        else f"【このラウンドは{event.winner}の勝利！】"
    )
    if event.numbers is None:
        return [f"{head}　{rate}で、数字を出すまでもなく{result}", *word_notes(event.notes)]
    shown, hidden = event.numbers
    roll = [(shown + hidden) % 100 if event.forced is None else event.forced, *event.rerolls][-1]
    verdict = "00はファンブル" if roll == 0 else f"{rate}{'以内' if event.success else 'を超えたため'}"
    return [
        f"{head}　{shown}＋相手の{hidden}＝{shown + hidden} → 下２桁は {(shown + hidden) % 100:02}",
        *([] if event.forced is None else [f"GMの指定により、{event.forced:02} として扱います"]),
        *word_notes(event.notes),
        *([f"振り直し：{'、'.join(f'{reroll:02}' for reroll in event.rerolls)}"] if event.rerolls else []),
        f"{verdict}、{result}",
    ]


def _hurt(hurt: Hurt) -> str:
    if hurt.taken is None:
        return f"{hurt.name}：ダメージは非公開"
    steps = [f"耐で-{hurt.guard}" if hurt.guard else "", "半減" * hurt.halved]
    done = "、".join(filter(None, steps if hurt.guard_first else reversed(steps)))
    taken = f"{hurt.taken}点" if hurt.taken else "ダメージなし"
    if hurt.pending and (done or hurt.pending != hurt.taken):
        taken = f"{hurt.pending}点{f'（{done}）' if done else ''} → {hurt.taken}点"
    line = f"{hurt.name}：{taken}　累計 {hurt.damage}{f'/{hurt.cap}' if hurt.cap else ''}"
    if hurt.after != hurt.before:
        line += f"【{hurt.after.word}】"
    return line + "・".join(f"{stat}{old}→{new}" for stat, old, new in hurt.drops)


def _ending(event: events.Ended) -> str:
    if event.cause == "retreat":
        return f"{event.title}が離脱しました"
    if event.title is None:
        return "相打ちです" if event.cause == "knockout" else "両陣営が同時に勝利条件を満たし、引き分けです"
    how = {"knockout": "", "rounds": "規定のラウンドを耐えきり、", "damage": "規定のダメージを与え、"}[
        event.cause
    ]
    return f"{how}{event.title}の勝利です"
