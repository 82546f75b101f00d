"""離脱: leaving a battle, and the check when the other side hinders."""

from gm_bot.engines.ranked import options
from gm_bot.engines.ranked.arena import Arena
from gm_bot.engines.ranked.commands import Retreat
from gm_bot.engines.ranked.disguise import publish, publish_effects
from gm_bot.engines.ranked.ending import check_sudden_end, leave, spend_seals_to_escape
from gm_bot.engines.ranked.events import Declared, RetreatFailed, RetreatTried, Rolled
from gm_bot.engines.ranked.language import LUCK
from gm_bot.engines.ranked.prompts import ask_check_number, ask_escape, ask_hinder
from gm_bot.engines.ranked.rate import succeeds
from gm_bot.engines.ranked.rules import Stat


def attempt_retreat(arena: Arena, side: str, command: Retreat) -> None:
    """Returns only if the side fails to get away."""
    arena.state.parties[side].tried_retreat = True
    if not command.by_seals:
        if _slips_away(arena, side, command):
            leave(arena, side)
        if not (options.can_escape(arena, side) and ask_escape(arena, side, defeated=False)):
            leader, damage = arena.leader(side), arena.rules.retreat.failure_damage
            leader.member.pending += damage
            publish(arena, RetreatFailed(leader.name, damage))
            return
    spend_seals_to_escape(arena, side)
    leave(arena, side)


def retreat_rate(arena: Arena, side: str) -> int:
    def nimbleness(who: str) -> int:
        leader = arena.leader(who)
        return leader.value(Stat.AGILITY, report=True) + leader.value(LUCK, report=True)

    rate = arena.rules.retreat.base_rate + nimbleness(side) - nimbleness(arena.opponent(side))
    return arena.abilities.adjust("retreat_rate", arena.leader(side), rate)


def _slips_away(arena: Arena, side: str, command: Retreat) -> bool:
    foe = arena.opponent(side)
    if command.uses:
        repertoire = arena.repertoire(side)
        publish(arena, Declared(side, arena.label(side), tuple(repertoire.declare(command.uses))))
        repertoire.announce(command.uses)
        check_sudden_end(arena)
    hindered = bool(arena.abilities.adjust("hindered", arena.leader(side), ask_hinder(arena, foe)))
    rate = retreat_rate(arena, side) if hindered else 0
    publish(arena, RetreatTried(arena.label(side), hindered))
    publish_effects(arena)
    if not hindered:
        return True
    # Always rolled, so 00 fails even at 100%.
    hidden, shown = (ask_check_number(arena, who, side, rate) for who in arena.asking_order)
    for who in arena.asking_order:
        arena.table.reveal(who)
    forced = arena.table.forced("roll")
    success = succeeds((hidden + shown) % 100 if forced is None else forced, rate)
    winner = arena.title(side if success else foe)
    publish(arena, Rolled(None, (shown, hidden), (), rate, success, arena.label(side), winner, (), forced))
    return success
