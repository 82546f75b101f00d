"""Abilities written down, the same way in every engine: in prompts, keys, figures and public sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from gm_bot.engines.abilities.declaring import Repertoire, Spent, Usable, Use, labelled
from gm_bot.engines.abilities.events import UNKNOWN, Effects, word_notes
from gm_bot.engines.abilities.spending import uses_left
from gm_bot.engines.abilities.state import Holder, Kit
from gm_bot.engines.protocol import EVERYONE, Block, Figures, Table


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


@dataclass(frozen=True)
class Declared:
    name: str
    uses: tuple[Spent, ...]


@dataclass(frozen=True)
class Fizzled:
    """A declaration that could no longer be used when its time came."""

    name: str
    ability: str
    why: str


class Stage(Protocol):
    @property
    def table(self) -> Table: ...

    def repertoire(self, side: str) -> Repertoire: ...

    def disguised(self, side: str) -> bool: ...


def declare(stage: Stage, side: str, name: str, uses: Sequence[Use]) -> list[Use]:
    """Pay for uses that were ordered earlier, and say so. Gives those that could still be paid for."""
    if not uses:
        return []
    repertoire, spent = stage.repertoire(side), []
    for use in uses:
        if why := repertoire.refusal(repertoire.offers[use.ability], use.choice):
            audience = EVERYONE if repertoire.is_public(use.ability) else side
            stage.table.say(Fizzled(name, use.ability, why), audience)
        else:
            spent += repertoire.declare([use])
    if spent:
        stage.table.say(
            Declared(name, (Spent(Use(UNKNOWN), None, ()),) if stage.disguised(side) else tuple(spent))
        )
    return [each.use for each in spent]


def word_ability_event(event: Effects | Declared | Fizzled, unit: str) -> Block:
    match event:
        case Declared(name, uses):
            return [f"{name}の使用：{'、'.join(word_spent(spent, unit) for spent in uses)}"]
        case Fizzled(name, ability, why):
            return [f"{name}の{ability}は不発（{why}）"]
    return word_notes(event.notes, "　")
