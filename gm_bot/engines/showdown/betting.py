"""Before each ショウダウン: going on or not, 決意④ and seals, the fixed sheets, disclosure, and the plans."""

from gm_bot.engines.showdown import events, options, prompts
from gm_bot.engines.showdown.arena import Arena
from gm_bot.engines.showdown.commands import Plan, Reaction, Reactions, SheetPick
from gm_bot.engines.showdown.leaving import ask_or_retreat, end, retreat
from gm_bot.engines.showdown.rules import Action
from gm_bot.engines.showdown.spending import spend
from gm_bot.engines.showdown.state import Turn
from gm_bot.engines.showdown.windows import take_queued
from gm_bot.language import phrase


def begin_round(arena: Arena) -> None:
    """One side that wishes to go on is enough. Nothing is spent if none does."""
    sides = [side for side in arena.present if arena.now.round or options.has_means(arena, side)]
    answers: dict[str, Reactions] = ask_or_retreat(arena, sides, lambda side: prompts.between(arena, side))
    for side in answers:
        arena.table.reveal(side)
    if arena.now.round and not any(answer.goes_on for answer in answers.values()):
        end(arena, "agreement")
    next_round(arena)
    queued = {side: take_queued(arena, side) for side in arena.present}
    retreat(arena, {side: r.burns for side, each in queued.items() for r in each if r.kind == "retreat"})
    for side in arena.present:
        arena.state.members[side].turn = Turn()
        for reaction in (*queued[side], *answers.get(side, Reactions()).reactions):
            if reaction.kind != "retreat":
                spend(arena, side, reaction)
    _retarget(arena)
    arena.trigger("round_start")


def next_round(arena: Arena) -> None:
    arena.now.round += 1
    arena.now.set, arena.now.hand = 1, 0
    arena.abilities.new_round()


def lock_sheets(arena: Arena) -> None:
    """A sheet is chosen apart only where someone could have a slot of it disclosed. It is not revealed."""
    holders = [side for side in arena.present if arena.tokens(side) and arena.marked(side)]
    watched = {foe for side in holders for foe in arena.marked(side)}
    sides = [side for side in arena.present if side in watched or side in holders]
    picks: dict[str, SheetPick] = ask_or_retreat(
        arena, sides, lambda side: prompts.sheet(arena, side, side in watched)
    )
    for side, pick in picks.items():
        arena.state.members[side].turn.sheet = pick.sheet
    for side, pick in picks.items():
        member = arena.state.members[side]
        member.target = pick.target or member.target
        if pick.disclose:
            _disclose(arena, side)


def _disclose(arena: Arena, side: str) -> None:
    """A random fixed slot that this side's team has not seen. With none to show, nothing is spent."""
    reaction, marked, members = Reaction("disclose"), arena.marked(side), arena.state.members
    if not marked:
        arena.table.say(events.Dropped(reaction, phrase("showdown.barred.foe_gone")), side)
        return
    owner = members[side].target if members[side].target in marked else marked[0]
    sheet = members[owner].turn.sheet or 1
    fixed = arena.fighters[owner].fixed_sheets[sheet - 1]
    seen = {slot for ally in arena.allies(side) for who, slot, _ in members[ally].turn.seen if who == owner}
    unseen = [str(slot) for slot in sorted(fixed) if slot not in seen]
    if not unseen:
        arena.table.say(events.Dropped(reaction, phrase("showdown.barred.nothing_to_disclose")), side)
    elif spend(arena, side, reaction):
        slot = int(arena.table.pick(f"{side}.disclosure", unseen) if len(unseen) > 1 else unseen[0])
        members[owner].turn.sheet = sheet
        members[side].turn.seen.append((owner, slot, fixed[slot]))
        for audience in (side, owner):
            arena.table.say(
                events.Disclosed(arena.title(owner), arena.title(side), slot, fixed[slot]), audience
            )


def take_plans(arena: Arena) -> dict[str, Plan]:
    _retarget(arena)
    plans: dict[str, Plan] = ask_or_retreat(arena, arena.present, lambda side: prompts.plan(arena, side))
    for side, plan in plans.items():
        member = arena.state.members[side]
        member.target = plan.target or member.target
        turn = member.turn
        turn.sheet, turn.fixed = plan.sheet, list(arena.fighters[side].fixed_sheets[plan.sheet - 1])
        turn.slots = [action or Action.NOTHING for action in plan.slots]
        turn.orders, turn.keep, turn.no_pauses = list(plan.orders), plan.keep, plan.no_pauses
    _retarget(arena)
    return plans


def _retarget(arena: Arena) -> None:
    for side in arena.present:
        if (member := arena.state.members[side]).target not in (foes := arena.foes(side)):
            member.target = foes[0]
