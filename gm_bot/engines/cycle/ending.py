"""How a faction leaves a battle, by defeat or retreat, and how the battle ends."""

from typing import NoReturn

from gm_bot.engines.cycle import events, prompts
from gm_bot.engines.cycle.arena import Arena
from gm_bot.engines.cycle.rules import Stat
from gm_bot.language import phrase


class BattleOver(Exception):
    """Leaves the step, from whatever depth the battle ended at."""


def check_defeats(arena: Arena) -> None:
    """At once, after every action: 現界値 or the Master's HP at 0 is defeat."""
    for unit in arena.actors:
        if not unit.down and unit.body.pool <= 0:
            arena.abilities.trigger("falling", unit)
    fallen = {unit.side: unit for unit in arena.actors if unit.side in arena.present and unit.body.pool <= 0}
    if not fallen:
        return
    arena.publish_steps()
    for side, unit in fallen.items():
        arena.factions[side].fate = "defeated"
        arena.table.say(events.Defeated(arena.title(side), unit.name, unit.is_master))
    if len(arena.present) < 2:
        _end(arena, by_retreat=False)


def offer_retreat(arena: Arena) -> None:
    """The answers are sealed and shown together, so that the later poster gains nothing."""
    able = [side for side in arena.present if arena.abilities.look_up("can_retreat", arena.masters[side], 1)]
    wishes = {side: _decided(arena, side) for side in able}
    asked = [side for side in able if wishes[side] is None]
    for side, answer in arena.table.ask_all(asked, lambda side: prompts.retreat(arena, side)).items():
        arena.table.reveal(side)
        wishes[side] = answer.yes
    leavers = [side for side in able if wishes[side]]
    arena.table.say(events.Retreats(tuple(map(arena.title, leavers))))
    stayers = [side for side in arena.present if side not in leavers]
    for side in leavers:
        hinderer = next((other for other in stayers if _hinders(arena, other, side)), None)
        success = hinderer is None or _gets_away(arena, side, hinderer)
        arena.table.say(events.RetreatTried(arena.title(side), hinderer and arena.title(hinderer), success))
        arena.factions[side].fate = "retreated" if success else None
    if len(arena.present) < 2:
        _end(arena, by_retreat=True)


def _decided(arena: Arena, side: str) -> bool | None:
    orders = arena.factions[side].orders
    return (
        None
        if not orders or orders.retreat_at is None
        else arena.servants[side].body.pool <= orders.retreat_at
    )


def _hinders(arena: Arena, side: str, leaver: str) -> bool:
    orders = arena.factions[side].orders
    if orders and orders.lets_go is not None:
        return not orders.lets_go
    return bool(arena.table.ask(lambda: prompts.hinder(arena, side, leaver)).yes)


def _gets_away(arena: Arena, side: str, hinderer: str) -> bool:
    """撤退判定"""
    servant = arena.servants[side]
    arena.facing = {side: arena.front(hinderer), hinderer: arena.front(side)}
    values = {
        "roll": arena.abilities.adjust("retreat_roll", servant, arena.table.roll(f"{side}.retreat", 2, 6)),
        "life": servant.body.pool,
        "max_life": servant.most,
        "agility": servant.stat(Stat.AGILITY, stances=False),
        "foe_agility": arena.servants[hinderer].stat(Stat.AGILITY, stances=False),
    }
    arena.facing = {}
    return arena.secret_check(
        phrase("cycle.check.retreat", side=arena.title(side)), arena.rules.house.retreat, values
    )


def _end(arena: Arena, *, by_retreat: bool) -> NoReturn:
    winner = arena.state.winner = None if by_retreat else next(iter(arena.present), None)
    arena.now.hand = 0
    for side in arena.present:
        arena.abilities.trigger("battle_end", arena.masters[side], lambda viewer: {"won": viewer == winner})
    arena.publish_steps()
    if not by_retreat or arena.journal.has_news:
        arena.report()
    arena.table.say(events.Ended(winner and arena.title(winner), by_retreat))
    arena.state.over = True
    raise BattleOver
