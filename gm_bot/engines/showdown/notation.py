"""Commands written down: as ASCII for keys, as Japanese for the echo, and as JSON for `gm-bot parse`."""

from collections.abc import Callable, Sequence

from gm_bot.engines.abilities.showing import code_uses, word_use
from gm_bot.engines.protocol import Figures
from gm_bot.engines.showdown.commands import (
    Command,
    Exit,
    Plan,
    Precedence,
    Reaction,
    Reactions,
    Retreat,
    SheetPick,
    SidePick,
    StatPick,
)
from gm_bot.engines.showdown.grammar import word_reaction
from gm_bot.engines.showdown.rules import SLOTS, Action, ShowdownRules
from gm_bot.engines.showdown.sheets import ShowdownSetup
from gm_bot.engines.showdown.slots import CIRCLED

LETTERS: dict[Action | None, str] = {**dict(zip(Action, "AGEBON", strict=True)), None: "N"}
_GOING: dict[bool | None, list[str]] = {True: ["続行"], False: ["やめる"], None: []}
_EXITS = {"abandon": "見捨てる", "stay": "残る", "give_up": "脱落", "silent": "パス"}


def form(sheet: int, slots: Sequence[Action | None]) -> str:
    return " ".join([f"シート{sheet}", *(f"{CIRCLED[n]}{slots[n - 1] or '＿'}" for n in SLOTS)])


def code(command: Command, side: str, rules: ShowdownRules, setup: ShowdownSetup) -> str:
    """A plan's key is opened in play, so has no sheet and no standing order; a reaction's, no later slot."""

    def aimed(target: str | None) -> list[str]:
        return [f"T{list(setup.sides).index(target) + 1}"] if target else []

    match command:
        case Precedence(first):
            parts = ["First" if first else "Second"]
        case StatPick(stat, uses):
            parts = [f"Stat{rules.stats.index(stat) + 1}", *code_uses(uses, setup.sides[side].members)]
        case SidePick(named):
            parts = aimed(named)
        case Reactions(reactions, goes_on):
            parts = ["Stop"] * (goes_on is False) + list(map(_code_reaction, reactions)) or ["Pass"]
        case SheetPick(sheet, target, disclose):
            parts = [f"Sheet{sheet or 0}", *aimed(target), *["Disclose"] * disclose]
        case Plan(_, slots, target, uses):
            actions = "".join(LETTERS[action] for action in slots)
            parts = [actions, *aimed(target), *code_uses(uses, setup.sides[side].members)]
        case Retreat():
            parts = ["Retreat"]
        case Exit(stance, share):
            parts = [f"Pay{share}" if stance == "pay" else stance.title().replace("_", "")]
    return "-".join(parts)


def _code_reaction(reaction: Reaction) -> str:
    detail = "Sanity" * (reaction.pool == "sanity")
    if reaction.kind == "replace" and not reaction.slot:
        detail = LETTERS[reaction.action]
    return reaction.kind.title() + detail + "_R" * reaction.by_resolve


def echo(command: Command, title: Callable[[str], str]) -> str:
    match command:
        case Precedence(first):
            parts = ["先攻" if first else "後攻"]
        case StatPick(stat, uses):
            parts = [stat, *map(word_use, uses)]
        case SidePick(side):
            parts = [title(side)]
        case Reactions(reactions, goes_on, no_pauses):
            parts = _GOING[goes_on] + list(map(word_reaction, reactions)) + ["以後パス"] * no_pauses or [
                "パス"
            ]
        case SheetPick(sheet, target, disclose):
            parts = [f"シート{sheet}"] * bool(sheet) + ["開示"] * disclose or ["パス"]
            parts += [f"標的：{title(target)}"] if target else []
        case Plan():
            return "\n".join(_echo_plan(command, title))
        case Retreat():
            parts = ["撤退"]
        case Exit(stance, share):
            parts = [_EXITS.get(stance, f"離脱に決意を{share}つ出す")]
    return "、".join(parts)


def _echo_plan(plan: Plan, title: Callable[[str], str]) -> list[str]:
    lines = [form(plan.sheet, [action or Action.NOTHING for action in plan.slots])]
    if blanks := "".join(CIRCLED[n] for n in SLOTS if plan.slots[n - 1] is None):
        lines.append(f"※{blanks}は空欄でした")
    orders = [
        *map(word_reaction, plan.orders),
        *[f"決意は{plan.keep}残す"] * bool(plan.keep),
        *["確認不要"] * plan.no_pauses,
    ]
    lines += [f"標的：{title(plan.target)}"] if plan.target else []
    lines += [f"{'／'.join(map(word_use, plan.uses))} を使用"] if plan.uses else []
    return lines + ["／".join(orders)] * bool(orders)


def echo_opened(command: Command, title: Callable[[str], str]) -> str:
    match command:
        case Plan(_, slots):
            return "".join((action or "無")[0] if action is not Action.NOTHING else "無" for action in slots)
        case Reactions(reactions, goes_on):
            return "、".join(_GOING[goes_on] + ["特典・決意の使用"] * bool(reactions)) or "パス"
    return echo(command, title)


def as_json(command: Command) -> Figures:
    """Optional parts appear only where they were written."""
    given: Figures
    match command:
        case Precedence(first):
            return {"command": "order", "first": first}
        case SidePick(side):
            return {"command": "side", "side": side}
        case Retreat():
            return {"command": "retreat"}
        case Exit(stance, share):
            return {"command": "escape", "stance": stance, "share": share}
        case StatPick(stat):
            always, given = {"command": "stat", "stat": stat}, {}
        case Reactions(reactions, goes_on, no_pauses):
            always = {"command": "react"}
            given = {
                "reactions": [*map(word_reaction, reactions)],
                "stop": goes_on is False,
                "no_pauses": no_pauses,
            }
        case SheetPick(sheet, _, disclose):
            always, given = {"command": "sheet"}, {"sheet": sheet, "disclose": disclose}
        case Plan(sheet, slots, _, _, orders, keep, no_pauses):
            always = {"command": "plan"}
            given = {"orders": [*map(word_reaction, orders)], "keep": keep, "no_pauses": no_pauses}
    figures: Figures = {**always}
    if isinstance(command, Plan):
        figures |= {"sheet": sheet, "slots": [action and action.value for action in slots]}
    if isinstance(command, Plan | StatPick):
        given["uses"] = [{"ability": use.ability, "slot": use.hand} for use in command.uses]
    return figures | {name: value for name, value in given.items() if value}
