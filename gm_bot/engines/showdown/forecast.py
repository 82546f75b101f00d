"""What a slot would do if nobody stepped in, as far as everyone can know."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gm_bot.engines.abilities.declaring import Use
from gm_bot.engines.abilities.events import Ruling
from gm_bot.engines.abilities.state import Status
from gm_bot.engines.protocol import EVERYONE, Ask
from gm_bot.engines.showdown.arena import Arena
from gm_bot.engines.showdown.clash import Hit, resolve_slot
from gm_bot.engines.showdown.commands import POOL_NAMES


@dataclass(frozen=True)
class Threat:
    hits: tuple[Hit, ...] = ()
    hp: int = 0
    sanity: int = 0
    """With `hp`, what it would lose in all."""


class _WorstCase:
    """A table on which every die shows its highest face, and nothing is said or ruled."""

    def ask(self, build: Callable[[], Ask]) -> Any:
        return Ruling()

    def ask_all(self, sides: Iterable[str], build: Callable[[str], Ask]) -> dict[str, Any]:
        return {}

    def reveal(self, side: str) -> None:
        pass

    def say(self, event: object, audience: str = EVERYONE) -> None:
        pass

    def roll(self, purpose: str, dice: int, sides: int) -> int:
        return dice * sides

    def pick(self, purpose: str, options: Sequence[str]) -> str:
        return options[0]

    def forced(self, key: str) -> int | None:
        return None


def scratch(arena: Arena) -> Arena:
    """A copy to try things on. Secret abilities are off in it, or a pause would give them away."""
    copy = arena.copy(_WorstCase())
    for fighter in copy.actors:
        for ability in filter(fighter.kit.hides, fighter.sheet.abilities):
            fighter.kit.sealed[ability.name] = Status(1, None)
    return copy


def forecast(arena: Arena, declared: Mapping[str, Sequence[Use]]) -> dict[str, Threat]:
    """`declared` are the abilities beside this slot, which are paid for but have not yet acted."""
    copy = scratch(arena)
    hits: list[Hit] = []
    for side, uses in declared.items():
        copy.repertoire(side).announce(uses)
    resolve_slot(copy, copy.pairs(), hits.extend)
    return {
        side: Threat(
            tuple(hit for hit in hits if hit.victim == side and hit.amount),
            *(max(0, fighter.margin(pool) - copy.fighters[side].margin(pool)) for pool in POOL_NAMES),
        )
        for side, fighter in arena.fighters.items()
    }


def known(hits: Sequence[Hit], side: str) -> Threat:
    """Once the damage has been worked out."""
    own = tuple(hit for hit in hits if hit.victim == side and hit.amount and not hit.nullified)
    return Threat(own, sum(hit.amount for hit in own))
