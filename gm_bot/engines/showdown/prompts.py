"""The questions, in Japanese. A hidden one holds its side's secrets; any other, only what is public."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm_bot.engines.abilities.showing import word_usable
from gm_bot.engines.protocol import Ask, Block, PromptText
from gm_bot.engines.showdown import events, options
from gm_bot.engines.showdown.arena import Arena
from gm_bot.engines.showdown.clash import plays
from gm_bot.engines.showdown.commands import (
    POOL_NAMES,
    Exit,
    Plan,
    Precedence,
    Reactions,
    SheetPick,
    SidePick,
    StatPick,
)
from gm_bot.engines.showdown.forecast import Threat
from gm_bot.engines.showdown.grammar import LETTERS
from gm_bot.engines.showdown.notation import form
from gm_bot.engines.showdown.options import Window
from gm_bot.engines.showdown.rules import PLAYABLE, SLOTS
from gm_bot.engines.showdown.slots import CIRCLED
from gm_bot.engines.showdown.wording import word_plays, word_standing


@dataclass(frozen=True)
class View:
    text: PromptText
    choices: tuple[str, ...] = ()
    """The stats, sides or ways of leaving that are open."""
    window: Window | None = None


def standing(arena: Arena, side: str) -> events.Standing:
    fighter, member = arena.fighters[side], arena.state.members[side]
    marks = [(name, status.count) for name, status in fighter.kit.statuses.items()]
    marks += fighter.kit.balances(fighter.sheet.counters).items()
    return events.Standing(
        name=arena.title(side),
        hp=(member.hp, fighter.sheet.hp),
        sanity=(member.sanity, fighter.sheet.sanity),
        resolve=len(member.resolve),
        tokens=arena.tokens(side),
        # A status is named by whoever inflicted it, so any disguise hides them all.
        marks=() if any(map(arena.disguised, arena.fighters)) else tuple(marks),
    )


def representative(arena: Arena, side: str) -> Ask:
    allies = arena.allies(side)
    names = "・".join(map(arena.title, allies))
    text = PromptText(
        "■前哨戦の代表を選んでください",
        f"{names}から、代表の名前を書いてください",
        ["ほかの陣営はサポートになり、能力値の合計の半分が代表に加わります"],
        silence=f"時間切れなら{arena.title(side)}",
    )
    return Ask(
        side, "representative", View(text, tuple(allies)), seconds=_seconds(arena), default=SidePick(side)
    )


def target(arena: Arena, side: str) -> Ask:
    foes = arena.foes(side)
    text = PromptText(
        "■前哨戦の標的を選んでください",
        f"{'・'.join(map(arena.title, foes))}から、標的の名前を書いてください",
        ["前哨戦の特典は、標的にした相手からだけ得られ、回復のほかはその相手にだけ使えます"],
        silence=f"時間切れなら{arena.title(foes[0])}",
    )
    return _secret(arena, side, "target", View(text, tuple(foes)), SidePick(foes[0]))


def order(arena: Arena, side: str) -> Ask:
    text = PromptText(
        f"■{arena.title(side)}は、先攻か後攻かを選んでください",
        "先攻、後攻の順に能力値を１つずつ選んで比べ、３つ目は抽選します　例）先攻",
        silence="時間切れなら先攻",
    )
    return Ask(side, "order", View(text), seconds=_seconds(arena), default=Precedence(True))


def stat(arena: Arena, side: str, left: tuple[str, ...]) -> Ask:
    fighter, repertoire = arena.fighters[side], arena.repertoire(side)
    usable = [
        word_usable(each)
        for each in repertoire.usable()
        if repertoire.is_public(each.label)
        and any(effect.when == "skirmish" for effect in repertoire.offers[each.label].ability.effects)
    ]
    details = [f"名前を添えて使えるもの：{'／'.join(usable)}"] if usable else []
    if arena.setup.sides[side].played_by == "thread" and not arena.disguised(side):
        details.append(f"自陣の能力値：{'・'.join(f'{name}{fighter.stat(name)}' for name in left)}")
    text = PromptText(
        f"■{arena.title(side)}は、比べる能力値を選んでください",
        f"{'・'.join(left)}からひとつ。高いほうが特典を得ます　例）{left[0]}",
        details,
        silence="時間切れなら、自分のいちばん高いもの",
    )
    default = StatPick(max(left, key=fighter.stat))
    return Ask(side, "stat", View(text, left), seconds=_seconds(arena), default=default)


def between(arena: Arena, side: str) -> Ask:
    rules, coming = arena.rules, arena.now.round + 1
    ways = _heals(arena, side)
    if arena.state.members[side].resolve:
        ways.append(f"「奮起」決意で、戦闘終了まで全能力値+{rules.resolve.boost}")
    if arena.tokens(side) and (known := options.sealable(arena, side)):
        names = "・".join(options.seal_label(arena, side, *entry) for entry in known)
        ways.append(f"「封印：名前」特典で、{names}のひとつを１ラウンド封じる")
    details = [*_listed(ways + _retreat(arena, side)), *_resolve(arena, side)]
    if arena.now.round:
        title, brief = (
            f"■第{coming}ラウンドに進みますか",
            "「続行」か「やめる」をどうぞ。誰かが続行を選べば、戦闘は続きます",
        )
        text = PromptText(title, brief, [*details, *_standings(arena, side)], silence="時間切れなら続行")
    else:
        brief = "先に使っておくものがなければ、「パス」と書いてください"
        text = PromptText("■第1ラウンドの準備", brief, details, silence="時間切れならパス")
    kind, default = ("continue", Reactions(goes_on=True)) if arena.now.round else ("prepare", Reactions())
    return _secret(arena, side, kind, View(text, window="between"), default)


def sheet(arena: Arena, side: str, watched: bool) -> Ask:
    title, may_ask = (
        f"■第{arena.now.round}ラウンド　シートの選択と開示",
        arena.tokens(side) and arena.marked(side),
    )
    disclose = "特典で、相手の確定行動をひとつ見られます"
    aim = _aim(arena, side) if len(arena.marked(side)) > 1 and may_ask else []
    if not watched:
        text = PromptText(title, f"{disclose}。「開示」か「パス」をどうぞ", aim, silence="時間切れならパス")
        return _secret(arena, side, "disclose", View(text), SheetPick())
    sheets = arena.fighters[side].fixed_sheets
    listed = [
        f"{number}枚目は " + (" ".join(f"{CIRCLED[n]}{fixed[n]}" for n in sorted(fixed)) or "確定行動なし")
        for number, fixed in enumerate(sheets, 1)
    ]
    text = PromptText(
        title,
        f"相手が特典で開示を求められるため、先にシートだけを決めます　例）シート{len(sheets)}",
        [*listed, *[f"「開示」と添えると、{disclose}"] * bool(may_ask), *aim],
        silence="時間切れかパスなら、あとで選べます。ただし開示されるとシート1に決まります",
    )
    return _secret(arena, side, "sheet", View(text), SheetPick())


def plan(arena: Arena, side: str) -> Ask:
    fighter, turn = arena.fighters[side], arena.state.members[side].turn
    sheets = {n: fixed for n, fixed in enumerate(fighter.fixed_sheets, 1) if turn.sheet in (None, n)}
    limits = (f"{action}{'∞' if (most := fighter.limit(action)) is None else most}" for action in PLAYABLE)
    details = [
        form(n, [fixed.get(slot) for slot in SLOTS])
        + f"　これなら「シート{n}」とだけ書きます" * (len(fixed) == len(SLOTS))
        for n, fixed in sheets.items()
    ]
    details.append(f"確定分も含めた上限は {'・'.join(limits)}")
    details += [_matchups(arena)] * (arena.now.round == 1) + _aim(arena, side) * (len(arena.foes(side)) > 1)
    details += [
        f"開示で分かったこと：{arena.title(who)}の{CIRCLED[n]}は{action}" for who, n, action in turn.seen
    ]
    repertoire = arena.repertoire(side)
    secrets_shown = arena.setup.sides[side].played_by != "thread"
    if usable := [each for each in repertoire.usable() if secrets_shown or repertoire.is_public(each.label)]:
        names = "／".join(map(word_usable, usable))
        details.append(
            f"使えるもの：{names}　別の行に書くとラウンド全体に、行動の横のかっこに書くとその手番に使います"
        )
    details += [*_order_examples(arena, side), *_resolve(arena, side), *_standings(arena, side)]
    number, fixed = next(iter(sheets.items()))
    text = PromptText(
        f"■第{arena.now.round}ラウンド　ベッティング",
        f"下の{'どれか１' if len(sheets) > 1 else ''}行をコピーし、＿を行動に書き換えてください。"
        "ア・ガ・回・ブ・オと略せます",
        details,
        silence=f"時間切れならシート{number}の確定行動だけで、残りは行動無し",
    )
    default = Plan(number, tuple(fixed.get(slot) for slot in SLOTS), late=True)
    return Ask(side, "plan", View(text), hidden=True, seconds=arena.rules.seconds.betting, default=default)


def react(arena: Arena, side: str, window: Window, threat: Threat) -> Ask:
    """Every pause of a slot has one title, whoever caused it and why."""
    member, slot = arena.state.members[side], arena.now.hand
    where = f"第{arena.now.round}ラウンド" + (f"の{CIRCLED[slot]}" if slot else "の終わり")
    ways = []
    if window == "last":
        details = ["このままでは敗北します"]
    else:
        details = [word_plays(slot, plays(arena, {})), *_threatened(arena, side, window, threat)]
        if arena.tokens(side) and any(hit.attacker in arena.marked(side) for hit in threat.hits):
            ways.append("「無効化」特典で、ダメージを１回なくす")
    if window == "slot":
        if arena.tokens(side) and arena.marked(side):
            ways.append("「ガードに変更」「5手目を回避に変更」特典で、確定行動でない行動を替える")
        if member.resolve:
            ways += [
                "「決意でガードに変更」確定行動でも替える",
                "「スキップ」決意で、この手番を飛ばす",
                "「中断」決意で、このラウンドの残りを飛ばす",
            ]
        details.append(
            "自分の行動は " + " ".join(f"{CIRCLED[n]}{member.turn.slots[n - 1]}" for n in SLOTS[slot - 1 :])
        )
    rest = "" if window == "last" else "このラウンドは敗北の直前まで確認が要らなければ、「以後パス」をどうぞ"
    text = PromptText(
        f"■{where}　割り込みの確認",
        f"割り込まないなら「パス」と書いてください。{rest}".removesuffix("。"),
        [
            *details,
            *_listed(ways + _heals(arena, side) + _retreat(arena, side)),
            *_resolve(arena, side),
            *_standings(arena, side, always=True),
        ],
        silence="時間切れならパス",
    )
    live = arena.rules.options.reactions == "live" and window != "last"
    seconds = arena.rules.seconds.live if live else _seconds(arena)
    return Ask(side, "react", View(text, window=window), True, True, seconds, Reactions())


def escape(arena: Arena, side: str, together: bool, defeated: bool) -> Ask:
    cost = arena.rules.resolve.escape_cost
    last = ("give_up", "「脱落」聖杯戦争から脱落する") if defeated else ("stay", "「残る」戦闘を続ける")
    if together:
        brief = f"同盟の全員が協力すれば、決意は合わせて{cost}つで足ります　例）協力1"
        ways = [
            f"「協力0」から「協力{cost}」自分が出す決意の数",
            f"「見捨てる」自分だけで{cost}つ払う。ほかの陣営も{cost}つずつ必要になり、払えなければ脱落する",
        ]
        silence = "時間切れなら、決意は出さずに協力"
    else:
        brief, ways = f"決意を{cost}つ使えば、脱落せずに戦闘を離れられます　例）離脱", []
        silence = "時間切れかパスなら、GMの判断待ち" if defeated else "時間切れなら残る"
    title = "■敗北した陣営は、離脱するかを選んでください" if defeated else "■同盟での撤退"
    text = PromptText(
        title, brief, [*_listed([*ways, last[1]]), *_resolve(arena, side, warn=False)], silence=silence
    )
    return _secret(arena, side, "escape", View(text, (last[0], *["abandon"] * together)), Exit("silent"))


def _secret(arena: Arena, side: str, kind: str, view: View, default: object) -> Ask:
    return Ask(side, kind, view, hidden=True, quiet=True, seconds=_seconds(arena), default=default)


def _seconds(arena: Arena) -> int:
    return arena.rules.seconds.other


def _listed(ways: Sequence[str]) -> Block:
    return [f"・{way}" for way in ways]


def _standings(arena: Arena, side: str, *, always: bool = False) -> Block:
    """The readers have just seen them in the result."""
    seen = arena.setup.sides[side].played_by == "thread" and not always
    return [] if seen else [word_standing(standing(arena, each)) for each in arena.present]


def _heals(arena: Arena, side: str) -> list[str]:
    fighter, rules = arena.fighters[side], arena.rules
    ways = [f"「回復」特典でHP+{rules.token_heal}"] * bool(arena.tokens(side))
    ways += [f"「決意で回復」HP+{rules.resolve.heal}"] * bool(fighter.member.resolve)
    notes = ["重ねるなら「回復×2」"] + ["精神力なら「精神力回復」"] * bool(fighter.missing("sanity"))
    return (
        [f"{'／'.join(ways)}（{'、'.join(notes)}）"] if ways and any(map(fighter.missing, POOL_NAMES)) else []
    )


def _retreat(arena: Arena, side: str) -> list[str]:
    cost = arena.rules.resolve.escape_cost
    return [] if options.retreat_barred(arena, side) else [f"「撤退」決意{cost}つで、すぐに戦闘を離れる"]


def _resolve(arena: Arena, side: str, *, warn: bool = True) -> Block:
    fighter = arena.fighters[side]
    held = fighter.member.resolve
    worded = [f"{LETTERS[n]}「{words}」" for n in held if (words := fighter.sheet.resolve[n])]
    lines = []
    if len(worded) > 1:
        lines.append(
            f"決意は {' '.join(worded)}　前から使います。選ぶなら「決意{LETTERS[held[-1]]}」と添えてください"
        )
    if warn and len(held) == arena.rules.resolve.escape_cost:
        lines.append("※決意をあと１つ使うと、自力での撤退も、敗北時の離脱もできなくなります")
    return lines


def _aim(arena: Arena, side: str) -> Block:
    names, present = "・".join(map(arena.title, arena.foes(side))), arena.title(arena.opponent(side))
    return [f"{names}から標的を選べます。書かなければ{present}のままです　例）標的：{present}"]


def _matchups(arena: Arena) -> str:
    beats = {own: [foe for foe in PLAYABLE if arena.rules.cell(own, foe).advantage] for own in PLAYABLE}
    pairs = "、".join(
        f"{own[0]}は{'・'.join(foe[0] for foe in foes)}に" for own, foes in beats.items() if foes
    )
    return f"{pairs}優位。優位{arena.rules.extra.every}つでエキストラアタック"


def _order_examples(arena: Arena, side: str) -> Block:
    held = len(arena.state.members[side].resolve)
    examples = ["40以上は無効化", "相手がブレイクならアタックに変更", "負けるなら回復"] * bool(
        arena.tokens(side)
    )
    examples += ["回避にオンスロートならスキップ", "負けるなら決意で回復", "決意は2残す"] * bool(held)
    examples += ["HP50以下なら確認"] * (bool(examples) and arena.rules.options.reactions == "hybrid")
    return [f"条件つきの指示も添えられます　例）{'／'.join(examples)}"] if examples else []


def _threatened(arena: Arena, side: str, window: Window, threat: Threat) -> Block:
    if not threat.hp:
        return []
    if window == "hit":
        extra = "エキストラアタックで" * any(hit.extra for hit in threat.hits)
        return [f"{extra}{threat.hp}ダメージを受けるところです"]
    hidden = any(arena.disguised(foe) for foe in arena.foes(side))
    return [
        "このままではダメージを受けます"
        if hidden
        else f"このままでは、最大{threat.hp}ダメージを受ける見込みです"
    ]
