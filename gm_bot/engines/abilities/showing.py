"""Abilities written down, the same way in every engine: in prompts, keys, figures and public sheets."""

from collections.abc import Sequence
from random import Random

from gm_bot.engines.abilities.declaring import Spent, Usable, Use, labelled
from gm_bot.engines.abilities.spending import uses_left
from gm_bot.engines.abilities.state import Holder, Kit
from gm_bot.engines.protocol import Block, Figures


def word_use(use: Use, unit: str = "手目") -> str:
    return (
        use.ability + (f"({use.choice})" if use.choice else "") + (f"[{use.hand}{unit}]" if use.hand else "")
    )


def word_spent(spent: Spent, unit: str = "手目") -> str:
    notes = [f"{name}-{amount}" for name, amount in spent.costs]
    notes += [] if spent.left is None else [f"残{spent.left}"]
    return word_use(spent.use, unit) + (f"（{'・'.join(notes)}）" if notes else "")


def word_usable(usable: Usable) -> str:
    notes = [f"{'・'.join(usable.choices)}から選択"] if usable.choices else []
    notes += [] if usable.left is None else [f"残{usable.left}"]
    return usable.label + (f"({'、'.join(notes)})" if notes else "")


def random_mention(usable: Usable, random: Random) -> str:
    return f"{usable.label}({random.choice(usable.choices)})" if usable.choices else usable.label


def code_uses(uses: Sequence[Use], sheets: Sequence[Holder]) -> list[str]:
    """Each by its place among the side's, so that an opened key does not give away its name."""
    declared = labelled(sheets) if uses else {}
    return [
        f"A{list(declared).index(use.ability) + 1}"
        + (f"h{use.hand}" if use.hand else "")
        + (f"c{declared[use.ability].choices.index(use.choice) + 1}" if use.choice else "")
        for use in uses
    ]


def kit_figures(kit: Kit, sheet: Holder) -> Figures:
    limited = ((ability.name, uses_left(kit, ability)) for ability in sheet.abilities)
    return {
        "uses": {name: left for name, left in limited if left is not None},
        "counters": {**kit.balances(sheet.counters)},
        "statuses": {name: status.count for name, status in kit.statuses.items()},
    }


def word_kit(kit: Kit, sheet: Holder) -> Block:
    """A line for each ability that the thread may know."""
    lines = []
    for ability in sheet.abilities:
        if kit.hides(ability):
            continue
        left = uses_left(kit, ability)
        facts = [
            ability.kind,
            "任意使用" if ability.declared else "常時発動",
            None if left is None else f"残{left}",
        ]
        rank = f"：{ability.rank}" if ability.rank else ""
        lines.append(f"○{ability.name}{rank}（{'・'.join(filter(None, facts))}）{ability.text or ''}")
    return lines
