"""The cycle system's own operations for abilities."""

from gm_bot.engines.cycle import events
from gm_bot.engines.cycle.arena import Arena
from gm_bot.engines.cycle.attacks import Attack, attack, is_standing
from gm_bot.engines.cycle.information import learn
from gm_bot.engines.cycle.language import SKILL
from gm_bot.engines.cycle.unit import Unit
from gm_bot.language import phrase


def act(arena: Arena, operation: str, source: Unit, target: Unit, amount: int) -> int:
    """Gives the amount that took effect."""
    if amount <= 0 or arena.factions[target.side].fate:
        return 0
    if operation == "learn":
        return learn(arena, source.side, target.side, amount) if source.side != target.side else 0
    if operation == "strike":
        victim = arena.masters[target.side] if target.down else target
        if source.side == target.side or not is_standing(victim):
            return 0
        attack(arena, Attack(source, victim, SKILL, amount, follows=True))
        return amount
    if target.down:
        return 0
    if operation == "heal":
        amount = min(
            max(0, arena.abilities.adjust("healing", target, amount)), target.most - target.body.pool
        )
    if amount > 0:
        healed = operation == "heal"
        target.body.pool += amount if healed else -amount
        step = events.Step(target.name, "", None, "healed" if healed else "hurt", amount, follows=True)
        arena.journal.step(step, source.side, target.side)
        what = (
            phrase("cycle.record.healed", name=target.name, amount=amount)
            if healed
            else phrase("cycle.record.damage", name=target.name, amount=amount)
        )
        arena.journal.entry(
            target.side, events.Entry(arena.now.hand, what, phrase("cycle.record.by_ability"))
        )
    return max(0, amount)
