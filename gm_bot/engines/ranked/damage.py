"""Fixing a round's damage, and who falls."""

from collections.abc import Container

from gm_bot.engines.ranked.arena import Arena
from gm_bot.engines.ranked.disguise import publish, publish_effects
from gm_bot.engines.ranked.events import Fell, Hurt, Settled
from gm_bot.engines.ranked.fighter import Fighter
from gm_bot.engines.ranked.rules import Stat
from gm_bot.engines.ranked.state import Condition


def settle(arena: Arena, halving: Container[str]) -> None:
    """Turn pending damage into damage. The sides in `halving` take half, rounded down."""
    arena.now.set = arena.now.hand = 0
    if arena.watched:
        hit = [f for f in arena.actors if f.member.pending or f.position == "main"]
        hurts = tuple(_fix_and_tell(arena, fighter, halving) for fighter in hit)
        publish(arena, Settled(hurts, arena.abilities.notes()))
    else:
        for fighter in arena.actors:
            if fighter.member.pending:
                _fix(arena, fighter, halving)
    for fighter in arena.actors:
        fighter.member.pending = fighter.member.guard = 0
    take_falls(arena)


def _fix(arena: Arena, fighter: Fighter, halving: Container[str]) -> tuple[int, int]:
    """Gives the damage taken, and the cap."""
    member, divisor = fighter.member, 2 if fighter.side in halving else 1
    if arena.rules.options.guard_before_halving:
        taken = max(0, member.pending - member.guard) // divisor
    else:
        taken = max(0, member.pending // divisor - member.guard)
    if taken:
        taken = max(
            0, arena.abilities.adjust("round_damage", fighter, taken, lambda s: {"won": s in halving})
        )
    member.damage += taken
    arena.state.parties[fighter.side].damage_taken += taken
    return taken, fighter.cap(report=taken > 0)


def _fix_and_tell(arena: Arena, fighter: Fighter, halving: Container[str]) -> Hurt:
    member, before, grades = fighter.member, fighter.wounds, {stat: fighter.grade(stat) for stat in Stat}
    taken, cap = _fix(arena, fighter, halving)
    drops = [(stat.value, old, new) for stat, old in grades.items() if (new := fighter.grade(stat)) != old]
    falls = fighter.fate() is not None  # told apart, after `falling` effects have had their turn
    return Hurt(
        side=fighter.side,
        name=fighter.name,
        pending=member.pending,
        guard=member.guard,
        halved=fighter.side in halving,
        guard_first=arena.rules.options.guard_before_halving,
        taken=taken,
        damage=member.damage,
        cap=cap if shows_cap(arena, fighter.side) else None,
        before=before,
        after=before if falls else fighter.wounds,
        drops=() if falls else tuple(drops),
    )


def shows_cap(arena: Arena, side: str) -> bool:
    """Players know their own limits, and only the running damage of the GM's side."""
    return arena.two_human_sides or side == arena.asking_order[1]


def falls_for_good(arena: Arena, fighter: Fighter) -> bool:
    """Whether its damage fells it, once its `falling` effects have had their one turn."""
    member = fighter.member
    if not fighter.down and fighter.fate() and not member.beyond_help:
        arena.abilities.trigger("falling", fighter)
        member.beyond_help = fighter.fate() is not None
    return fighter.fate() is not None


def take_falls(arena: Arena) -> None:
    """Bring each character's 行動不能 or 死亡 into line with its damage."""
    if not arena.bare:
        for fighter in arena.actors:
            falls_for_good(arena, fighter)
    changed = []
    for fighter in arena.actors:
        member = fighter.member
        member.beyond_help = False
        if member.fallen is not Condition.DEAD and (fate := fighter.fate(report=True)) != member.fallen:
            changed.append((fighter, fate))
    if arena.watched:
        publish_effects(arena)
    for fighter, fate in changed:
        fighter.member.fallen = fate
        if fate:
            publish(arena, Fell(fighter.name, fate))
            if fighter.position == "sub":
                arena.state.parties[fighter.side].sub = None


def main_has_fallen(arena: Arena) -> bool:
    return any(arena.leader(side).down for side in arena.sides)
