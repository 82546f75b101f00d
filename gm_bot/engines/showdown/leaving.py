"""Leaving a battle, by retreat or defeat, alone or with allies; and the battle's end."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from typing import Any, Literal, NoReturn

from gm_bot.engines.protocol import Ask
from gm_bot.engines.showdown import events, options, prompts
from gm_bot.engines.showdown.arena import Arena
from gm_bot.engines.showdown.commands import Exit, Reaction, Retreat
from gm_bot.engines.showdown.state import Fate


class BattleOver(Exception):
    """Leaves the step, from whatever depth the battle ended at."""


def ask_or_retreat(arena: Arena, sides: Sequence[str], question: Callable[[str], Ask]) -> dict[str, Any]:
    """Any question may be answered with a retreat. Gives the answers of those who are still there."""
    answers: dict[str, Any] = {}
    while waiting := [side for side in sides if side in arena.present and side not in answers]:
        leavers = {}
        for side, answer in arena.table.ask_all(waiting, question).items():
            if not isinstance(answer, Retreat):
                answers[side] = answer
                continue
            leavers[side] = answer.burns
            if question(side).hidden:
                arena.table.reveal(side)
        retreat(arena, leavers)
    return {side: answers[side] for side in sides if side in arena.present}


def retreat(arena: Arena, leavers: Mapping[str, Sequence[int]]) -> None:
    """Each with the 決意 that it would burn. Once nobody is left to flee from, the others pay nothing."""
    teams: set[str] = set()
    for side, burns in leavers.items():
        if arena.team[side] in teams:
            continue
        if why := options.retreat_barred(arena, side):
            arena.table.say(events.Dropped(Reaction("retreat"), why), side)
            continue
        teams.add(arena.team[side])
        party = [ally for ally in arena.allies(side) if not options.retreat_barred(arena, ally)]
        if party == [side] and len(arena.state.members[side].resolve) >= arena.rules.resolve.escape_cost:
            _leave(arena, side, "retreated", arena.rules.resolve.escape_cost, burns)
        else:
            _leave_together(arena, party, defeated=False)
        if not _is_contested(arena, arena.present):
            end(arena, "retreat")


def check_defeats(arena: Arena) -> None:
    beaten = [side for side in arena.present if arena.fighters[side].failing]
    standing = [side for side in arena.present if side not in beaten]
    if beaten and not _is_contested(arena, standing):
        arena.state.decided, arena.state.winner = True, next(iter(standing), None)
    for side in beaten:
        arena.table.say(events.Defeated(arena.title(side), arena.fighters[side].margin("hp") > 0))
    for team in dict.fromkeys(arena.team[side] for side in beaten):
        party = [side for side in beaten if arena.team[side] == team]
        if sum(len(arena.state.members[side].resolve) for side in party) < arena.rules.resolve.escape_cost:
            for side in party:
                _leave(arena, side, "eliminated")
        elif len(party) > 1:
            _leave_together(arena, party, defeated=True)
        else:
            _leave_alone(arena, party, defeated=True)
    if arena.state.decided:
        end(arena, "defeat")


def end(arena: Arena, cause: Literal["defeat", "retreat", "agreement"]) -> NoReturn:
    winners = arena.present if cause == "defeat" else []
    arena.now.set = arena.now.hand = 0
    for side in arena.present:
        arena.abilities.trigger("battle_end", arena.fighters[side], lambda s: {"won": s in winners})
    arena.publish_effects()
    for side in arena.present:
        arena.fighters[side].get_away()
    arena.state.tokens = dict.fromkeys(arena.state.tokens, 0)
    standings = tuple(prompts.standing(arena, side) for side in arena.fighters)
    arena.table.say(events.Ended(cause, tuple(map(arena.title, winners)), standings))
    arena.state.over = arena.state.decided = True
    raise BattleOver


def _is_contested(arena: Arena, sides: Sequence[str]) -> bool:
    return len({arena.team[side] for side in sides}) > 1


def _ask_exits(arena: Arena, party: Sequence[str], *, together: bool, defeated: bool) -> dict[str, Exit]:
    exits = arena.table.ask_all(party, lambda side: prompts.escape(arena, side, together, defeated))
    for side in exits:
        arena.table.reveal(side)
    return exits


def _leave_together(arena: Arena, party: Sequence[str], *, defeated: bool) -> None:
    """Allies who cooperate pay the cost between them. If one abandons the others, each pays it whole."""
    cost = arena.rules.resolve.escape_cost
    exits = _ask_exits(arena, party, together=True, defeated=defeated)
    going = {side: exit for side, exit in exits.items() if exit.stance not in ("stay", "give_up")}
    deserters = [side for side, exit in going.items() if exit.stance == "abandon"]
    short = not deserters and sum(exit.share for exit in going.values()) < cost
    arena.table.say(events.Parted(tuple(map(arena.title, deserters)), short))
    for side in (side for side, exit in exits.items() if exit.stance == "give_up"):
        _leave(arena, side, "eliminated")
    fate: Fate = "escaped" if defeated else "retreated"
    if deserters:
        for side, exit in going.items():
            if exit.share >= cost:
                _leave(arena, side, fate, cost, exit.burns)
            elif len(arena.state.members[side].resolve) < cost:
                _leave(arena, side, "undecided" if exit.stance == "silent" else "eliminated")
        _leave_alone(arena, [side for side in going if side in arena.present], defeated=defeated)
    elif not short:
        for side, paid in _split(cost, {side: exit.share for side, exit in going.items()}).items():
            _leave(arena, side, fate, paid, going[side].burns)
    elif defeated:
        for side in going:
            _leave(arena, side, "undecided")


def _split(cost: int, offers: Mapping[str, int]) -> dict[str, int]:
    """Where more is offered than is needed, it is taken one from each in turn."""
    paid = dict.fromkeys(offers, 0)
    turns = cycle(offers)
    while sum(paid.values()) < cost:
        side = next(turns)
        paid[side] += paid[side] < offers[side]
    return paid


def _leave_alone(arena: Arena, sides: Sequence[str], *, defeated: bool) -> None:
    """Silence pays nothing and eliminates nobody."""
    for side, exit in _ask_exits(arena, sides, together=False, defeated=defeated).items():
        if exit.stance == "pay":
            _leave(arena, side, "escaped" if defeated else "retreated", exit.share, exit.burns)
        elif defeated:
            _leave(arena, side, "eliminated" if exit.stance == "give_up" else "undecided")


def _leave(arena: Arena, side: str, fate: Fate, paid: int = 0, burns: Sequence[int] = ()) -> None:
    fighter = arena.fighters[side]
    words = [fighter.burn(burns) for _ in range(paid)]
    if fate in ("retreated", "escaped"):
        fighter.get_away()
    fighter.member.fate = fate
    arena.table.say(events.Left(arena.title(side), fate, paid, tuple(filter(None, words))))
