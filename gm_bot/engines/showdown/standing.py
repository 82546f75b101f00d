"""Standing orders: which of them fire in a window, and whether a side must be asked."""

from gm_bot.engines.showdown import options
from gm_bot.engines.showdown.arena import Arena
from gm_bot.engines.showdown.clash import Hit, action_of
from gm_bot.engines.showdown.commands import Reaction
from gm_bot.engines.showdown.forecast import Threat, scratch
from gm_bot.engines.showdown.options import Window
from gm_bot.engines.showdown.spending import spend


def _is_lethal(arena: Arena, side: str, threat: Threat) -> bool:
    fighter = arena.fighters[side]
    return 0 < threat.hp >= fighter.margin("hp") or 0 < threat.sanity >= fighter.margin("sanity")


def nullifiable(arena: Arena, side: str, threat: Threat) -> list[Hit]:
    """The largest first."""
    hits = [hit for hit in threat.hits if hit.attacker in arena.marked(side) and not hit.nullified]
    return sorted(hits, key=lambda hit: -hit.amount)


def _holds(arena: Arena, side: str, order: Reaction, threat: Threat) -> bool:
    when, member = order.when, arena.state.members[side]
    assert when is not None
    match when.kind:
        case "damage":
            hits = nullifiable(arena, side, threat) if order.kind == "nullify" else threat.hits
            return any(hit.amount >= when.number for hit in hits)
        case "hp" | "sanity":
            return bool(getattr(member, when.kind) <= when.number)
        case "losing":
            return _is_lethal(arena, side, threat)
        case "slot":
            return arena.now.hand == when.number
    foes = [other for pair in arena.pairs() if side in pair for other in pair if other != side]
    met = when.foe is None or any(action_of(arena, foe) is when.foe for foe in foes)
    return met and when.own in (None, action_of(arena, side))


def _waits_for_the_end(order: Reaction) -> bool:
    """Defeat is only checked at the end, so healing or leaving any sooner would gain nothing."""
    return order.kind in ("heal", "retreat") and order.when is not None and order.when.kind == "losing"


def _within_keep(arena: Arena, side: str, order: Reaction, spent: int = 0) -> bool:
    member = arena.state.members[side]
    return not order.by_resolve or order.kind == "retreat" or len(member.resolve) - spent > member.turn.keep


def fire(arena: Arena, side: str, window: Window, threat: Threat) -> list[Reaction]:
    """Each fires once a round, in the first window where it holds and can be carried out."""
    turn = arena.state.members[side].turn
    if window == "last":
        return _last_resort(arena, side)
    fired: list[Reaction] = []
    for order in list(turn.orders):
        fits = order.kind in options.ALLOWED[window] and (order.kind == "nullify") == (window == "hit")
        stopped = window == "hit" and len(fired) >= len(nullifiable(arena, side, threat))
        # Only the first of two ways to change the slot is needed.
        stopped |= order.kind != "heal" and window == "slot" and any(other.kind != "heal" for other in fired)
        if not fits or stopped or _waits_for_the_end(order) or options.barred(arena, side, order):
            continue
        left = _after(arena, side, threat, len(fired)) if window == "hit" else threat
        if _holds(arena, side, order, left) and _within_keep(
            arena, side, order, sum(o.by_resolve for o in fired)
        ):
            turn.orders.remove(order)
            fired.append(order)
    return fired


def _after(arena: Arena, side: str, threat: Threat, nullified: int) -> Threat:
    """The threat once its largest hits have been nullified."""
    stopped = nullifiable(arena, side, threat)[:nullified]
    rest = tuple(hit for hit in threat.hits if not any(hit is other for other in stopped))
    return Threat(rest, threat.hp - sum(hit.amount for hit in stopped), threat.sanity)


def _last_resort(arena: Arena, side: str) -> list[Reaction]:
    """The heals that it ordered, as often as it takes. If they would not be enough, only its retreat."""
    copy, heals = scratch(arena), []
    orders = [
        o
        for o in arena.state.members[side].turn.orders
        if _waits_for_the_end(o) or _pool_is_low(arena, side, o)
    ]
    for order in (order for order in orders if order.kind == "heal"):
        while copy.fighters[side].failing and _within_keep(copy, side, order) and spend(copy, side, order):
            heals.append(order)
    if not copy.fighters[side].failing:
        return heals
    return [order for order in orders if order.kind == "retreat" and not options.barred(arena, side, order)][
        :1
    ]


def _pool_is_low(arena: Arena, side: str, order: Reaction) -> bool:
    return (
        order.when is not None
        and order.when.kind in ("hp", "sanity")
        and _holds(arena, side, order, Threat())
    )


def must_ask(arena: Arena, side: str, window: Window, threat: Threat, fired: list[Reaction]) -> bool:
    mode, turn = arena.rules.options.reactions, arena.state.members[side].turn
    if mode == "standing" or not options.has_means(arena, side):
        return False
    if window == "last":
        return not fired and (options.can_be_saved(arena, side) or not options.retreat_barred(arena, side))
    if window == "hit":
        threat = _after(arena, side, threat, len(fired))
        if arena.tokens(side) <= len(fired) or not nullifiable(arena, side, threat):
            return False
    elif any(order.kind != "heal" for order in fired):
        return False
    if any(order.kind == "ask" and _holds(arena, side, order, threat) for order in turn.orders):
        return True
    return not turn.no_pauses and (mode == "live" or _faces_defeat(arena, side, threat, fired))


def _faces_defeat(arena: Arena, side: str, threat: Threat, fired: list[Reaction]) -> bool:
    """Whether this would beat it in spite of its standing orders, while stepping in could still help."""
    if not _is_lethal(arena, side, threat) or not options.can_be_saved(arena, side):
        return False
    copy = scratch(arena)
    for order in fired:
        spend(copy, side, order)
    nullified = sum(spend(copy, side, order) for order in fire(copy, side, "hit", threat))
    threat = _after(arena, side, threat, nullified)
    copy.fighters[side].change("hp", -threat.hp)
    copy.fighters[side].change("sanity", -threat.sanity)
    return copy.fighters[side].failing and not _last_resort(copy, side)
