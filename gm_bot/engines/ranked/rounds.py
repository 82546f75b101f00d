"""The course of a ranked battle, in the rulebook's order."""

from collections.abc import Callable, Mapping
from typing import Any

from gm_bot.engines.protocol import GM, Ask
from gm_bot.engines.ranked import events, options, prompts
from gm_bot.engines.ranked.arena import Arena
from gm_bot.engines.ranked.commands import Hands, Lineup, Number, Retreat, Swap
from gm_bot.engines.ranked.comparison import Score, compare
from gm_bot.engines.ranked.damage import falls_for_good, settle, take_falls
from gm_bot.engines.ranked.disguise import publish
from gm_bot.engines.ranked.ending import check_goals, check_knockout, check_sudden_end
from gm_bot.engines.ranked.rate import Rate, Sets, bonus_items, succeeds
from gm_bot.engines.ranked.retreat import attempt_retreat
from gm_bot.engines.ranked.state import RoundResult

_SETS_REMEMBERED = 4


def open_battle(arena: Arena) -> None:
    arena.state.begun = True
    goals = tuple(
        (arena.label(name), side.wins_after_rounds, side.wins_at_damage)
        for name, side in arena.setup.sides.items()
        if side.wins_after_rounds or side.wins_at_damage
    )
    publish(
        arena, events.Began((arena.title(arena.first), arena.title(arena.second)), arena.setup.field, goals)
    )
    for side in arena.asking_order:
        if arena.setup.sides[side].choose_lineup and len(arena.standing(side)) > 1:
            _swap(arena, side, prompts.ask_lineup(arena, side).lineup)
    for side in arena.sides:
        arena.abilities.trigger("battle_start", arena.leader(side))
    check_sudden_end(arena)


def play_round(arena: Arena) -> None:
    state = arena.state
    arena.now.round += 1
    arena.now.set = 1
    arena.abilities.new_round()
    damage_before = [party.damage_taken for party in state.parties.values()]
    for side in arena.sides:
        arena.abilities.trigger("round_start", arena.leader(side))
    check_sudden_end(arena)

    first_set = _play_set(arena, 1, [])
    second_set = _play_set(arena, 2, [first_set])
    winner = _decide_round(arena, Rate(arena, [first_set, second_set]))

    settle(arena, halving=[winner])
    for side in arena.sides:
        arena.abilities.trigger(
            "round_end", arena.leader(side), lambda s: {"won": s == winner, "lost": s != winner}
        )
    take_falls(arena)
    check_knockout(arena, winner)
    check_goals(arena)

    unhurt = damage_before == [party.damage_taken for party in state.parties.values()]
    state.quiet_rounds = state.quiet_rounds + 1 if unhurt else 0
    if state.quiet_rounds == arena.rules.damage.stalemate_rounds:
        arena.table.say(events.Attention("stalemate"), GM)


def _take_orders(arena: Arena, question: Callable[[str], Ask]) -> dict[str, Any]:
    """One 安価. A retreat or a swap is dealt with at once, and only that side is asked again."""
    orders = {}
    for party in arena.state.parties.values():
        party.swapped = party.tried_retreat = False
    together = [arena.asking_order] if arena.two_human_sides else [[side] for side in arena.asking_order]
    for sides in together:
        while waiting := [side for side in sides if side not in orders]:
            for side, command in arena.table.ask_all(waiting, question).items():
                if not isinstance(command, Retreat | Swap):
                    orders[side] = command
                    continue
                arena.table.reveal(side)
                if isinstance(command, Retreat):
                    attempt_retreat(arena, side, command)
                else:
                    lineup = options.complete_lineup(arena, side, command.lineup)
                    _swap(arena, side, lineup or prompts.ask_lineup(arena, side).lineup)
                    arena.state.parties[side].swapped = True
    for side in arena.asking_order:
        arena.table.reveal(side)
    return orders


def _swap(arena: Arena, side: str, lineup: Lineup) -> None:
    options.take_lineup(arena, side, lineup)
    sub = arena.sub(side)
    publish(arena, events.Swapped(arena.label(side), arena.leader(side).name, sub.name if sub else None))


def _play_set(arena: Arena, number: int, earlier: Sets) -> list[Score]:
    arena.now.set = number
    orders = _take_orders(arena, lambda side: prompts.hands_question(arena, side))
    opening = _declare(arena, orders)
    comparisons, scores = [], []
    for hand in (1, 2, 3):
        if any(falls_for_good(arena, arena.leader(side)) for side in arena.sides):
            break
        arena.now.hand = hand
        comparison, score = compare(arena, {side: orders[side].hands[hand - 1] for side in arena.sides})
        comparisons.append(comparison)
        scores.append(score)
    arena.now.hand = 0
    for side, party in arena.state.parties.items():
        party.played = [*party.played, "".join(orders[side].hands)][-_SETS_REMEMBERED:]
    first, second = (arena.leader(side).member for side in arena.sides)
    event = events.SetPlayed(
        round=arena.now.round,
        set=number,
        labels=(arena.label(arena.first), arena.label(arena.second)),
        opening=opening,
        comparisons=tuple(comparisons),
        pending=(max(0, first.pending - first.guard), max(0, second.pending - second.guard)),
        bonus_so_far=None if earlier else sum(item.amount for item in bonus_items(arena, [scores])),
    )
    publish(arena, event)
    check_sudden_end(arena)
    return scores


def _declare(
    arena: Arena, orders: Mapping[str, Hands]
) -> tuple[events.Declared | events.SealSpent | events.Effects, ...]:
    """Both sides pay before either's effects begin, so a seal cannot make the other's order illegal."""
    opening: list[events.Declared | events.SealSpent | events.Effects] = []
    for side in arena.sides:
        order = orders[side]
        if order.swap:
            _swap(arena, side, order.swap)
        if order.seal:
            opening.append(_spend_seal(arena, side))
        if order.uses:
            opening.append(
                events.Declared(side, arena.label(side), tuple(arena.repertoire(side).declare(order.uses)))
            )
    for side in arena.sides:
        arena.repertoire(side).announce(orders[side].uses)
    notes = arena.abilities.notes()
    return (*opening, events.Effects(notes)) if notes else tuple(opening)


def _spend_seal(arena: Arena, side: str) -> events.SealSpent:
    arena.command_seals[side] = max(0, arena.command_seals[side] - 1)
    arena.state.parties[side].seal_round = arena.now.round
    return events.SealSpent(
        arena.label(side), arena.rules.command_seals.rate_bonus, arena.command_seals[side]
    )


def _decide_round(arena: Arena, rate: Rate) -> str:
    """戦闘結果. Gives the side that wins it."""
    publish(arena, rate.event())
    orders: dict[str, Number] = {}
    if rate.value() < 100:
        orders = _take_orders(arena, lambda side: prompts.number_question(arena, side, rate))
        for side in arena.sides:
            if orders[side].seal:
                publish(arena, _spend_seal(arena, side))
    final = rate.value()
    numbers, rolls, won, forced = None, [], True, None
    if final < 100:
        hidden, shown = (_number(arena, side, orders[side], rate) for side in arena.asking_order)
        forced = arena.table.forced("roll")
        numbers, rolls = (shown, hidden), [(hidden + shown) % 100 if forced is None else forced]
        first_result = won = succeeds(rolls[0], final)
        loser = arena.second if won else arena.first
        for _ in range(min(arena.abilities.adjust("rerolls", arena.leader(loser), 0), 9)):
            rolls.append(arena.table.roll(f"{loser}.reroll", 1, 100) % 100)
            if (won := succeeds(rolls[-1], final)) != first_result:
                break
    winner = arena.first if won else arena.second
    arena.state.rounds.append(RoundResult(final, rolls[-1] if rolls else None, won))
    for party in arena.state.parties.values():
        party.rate_modifier = 0
    label, notes = arena.label(arena.first), arena.abilities.notes()
    publish(
        arena,
        events.Rolled(
            arena.now.round, numbers, tuple(rolls[1:]), final, won, label, arena.title(winner), notes, forced
        ),
    )
    return winner


def _number(arena: Arena, side: str, order: Number | Retreat, rate: Rate) -> int:
    """A 令呪 alone gave no number; one is needed after all if the other side spent one too."""
    while not isinstance(order, Number) or order.number is None:
        order = arena.table.ask(lambda: prompts.number_question(arena, side, rate, plain=True))
        arena.table.reveal(side)
    return order.number
