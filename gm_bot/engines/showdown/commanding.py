"""Making one prompt's command from a reply's orders, as far as that needs no battle."""

from gm_bot.engines.reading import TWO_ANSWERS, Refused
from gm_bot.engines.showdown.commands import (
    Command,
    Exit,
    Plan,
    Precedence,
    Reactions,
    Retreat,
    SheetPick,
    SidePick,
    StatPick,
)
from gm_bot.engines.showdown.grammar import word_reaction
from gm_bot.engines.showdown.replies import Orders

_BETWEEN = {"pass", "go_on", "reactions"}
_TAKES = {
    "representative": ({"side", "pass"}, "代表にする陣営の名前"),
    "target": ({"side", "pass"}, "標的にする陣営の名前"),
    "order": ({"first", "second"}, "「先攻」か「後攻」"),
    "stat": ({"stat", "uses"}, "比べる能力値をひとつ"),
    "prepare": (_BETWEEN, "使う特典や決意か、「パス」"),
    "continue": ({*_BETWEEN, "stop"}, "「続行」か「やめる」"),
    "sheet": ({"sheet", "side", "pass", "reactions"}, "「シート2」のようなシートの番号だけ"),
    "disclose": ({"side", "pass", "reactions"}, "「開示」か「パス」"),
    "plan": ({"sheet", "slots", "side", "uses", "reactions", "keep", "no_pauses"}, "シートと６つの行動"),
    "react": ({"pass", "go_on", "no_pauses", "reactions"}, "割り込みの内容か、「パス」"),
    "escape": ({"pass", "reactions", "share", "abandon", "stay", "give_up"}, "案内にある選択肢のどれか"),
}
KINDS = tuple(_TAKES)


def command_for(kind: str, orders: Orders, escape_cost: int) -> Command | None:
    """None leaves the choice to the prompt's default. Raises Refused."""
    takes, wanted = _TAKES[kind]
    parts = orders.parts
    now = [reaction for reaction in orders.reactions if reaction.when is None]
    retreats = [reaction for reaction in now if reaction.kind == "retreat"]
    if retreats and kind != "escape":
        if parts != {"reactions"} or len(orders.reactions) > len(retreats):
            raise Refused(
                "撤退は、ほかの回答と一緒には書けません。条件つきなら「負けるなら撤退」の形で書いてください"
            )
        return Reactions((retreats[0],)) if kind == "react" else Retreat(retreats[0].burns)
    if parts - takes:
        raise Refused(f"いま受け付けているのは、{wanted}です")
    if kind != "plan" and len(now) < len(orders.reactions):
        raise Refused("条件つきの指示は、ベッティングで行動と一緒に書いてください")
    rivals = orders.words - {"no_pauses", *(["pass"] if "go_on" in parts else [])}
    if len(rivals) > 1 or ("pass" in parts and parts - orders.words):
        raise Refused(TWO_ANSWERS)
    match kind:
        case "representative" | "target":
            return SidePick(orders.side) if orders.side else None
        case "order":
            return Precedence("first" in parts)
        case "stat":
            if orders.stat is None or any(use.hand for use in orders.slots.uses()):
                raise Refused(f"{wanted}書いてください")
            return StatPick(orders.stat, orders.slots.uses())
        case "sheet" | "disclose":
            if any(reaction.kind != "disclose" for reaction in now):
                raise Refused(f"いま受け付けているのは、{wanted}です")
            return SheetPick(orders.sheet, orders.side, bool(now))
        case "plan":
            return _plan(orders)
        case "escape":
            return _exit(orders, bool(retreats), escape_cost)
    return Reactions(
        orders.reactions, "stop" not in parts if kind == "continue" else None, "no_pauses" in parts
    )


def _plan(orders: Orders) -> Plan:
    if not orders.slots.written and orders.sheet is None:
        raise Refused("行動が書かれていません。書き直すときも、シートと行動をすべて書いてください")
    for order in orders.reactions:
        if order.when is None:
            example = "「40以上は無効化」「負けるなら回復」"
            raise Refused(f"「{word_reaction(order)}」には条件が必要です。{example}のように書いてください")
        if order.kind in ("boost", "seal", "disclose"):
            raise Refused(f"「{word_reaction(order)}」は、ショウダウンの途中にはできません")
    slots = orders.slots.slots()
    return Plan(
        sheet=1 if orders.sheet is None else orders.sheet,
        slots=slots,
        target=orders.side,
        uses=orders.slots.uses(),
        orders=orders.reactions,
        keep=orders.keep or 0,
        no_pauses="no_pauses" in orders.words,
    )


def _exit(orders: Orders, leaves: bool, cost: int) -> Exit:
    burns = orders.reactions[0].burns if orders.reactions else orders.burns
    if any(reaction.kind != "retreat" for reaction in orders.reactions):
        raise Refused("ここでは、離脱するかどうかだけを受け付けます")
    if (leaves and orders.words - {"abandon"}) or (orders.share is not None and orders.words):
        raise Refused(TWO_ANSWERS)
    if "abandon" in orders.words:
        return Exit("abandon", cost, burns)
    if leaves or orders.share is not None:
        return Exit("pay", cost if orders.share is None else orders.share, burns)
    return Exit("stay" if "stay" in orders.words else "give_up" if "give_up" in orders.words else "silent")
