"""サーヴァント情報 and 真名看破. Both are told to the observer alone."""

from gm_bot.engines.cycle import events
from gm_bot.engines.cycle.arena import Arena
from gm_bot.language import phrase


def learn(arena: Arena, side: str, about: str, amount: int) -> int:
    knowledge = arena.knowledge(side, about)
    amount = max(0, _adjusted(arena, "information", side, about, amount))
    secrets = arena.setup.sides[about].main.servant.secrets
    reached = [
        secrets[level] for level in sorted(secrets) if knowledge.info < level <= knowledge.info + amount
    ]
    knowledge.info += amount
    arena.journal.later(side, events.Learned(arena.servants[about].name, knowledge.info, tuple(reached)))
    return amount


def see_through(arena: Arena, side: str, about: str) -> None:
    knowledge = arena.knowledge(side, about)
    roll = _adjusted(arena, "insight_roll", side, about, arena.table.roll(f"{side}.insight", 2, 6))
    values = {"roll": roll, "info": knowledge.info}
    knowledge.true_name |= arena.secret_check(
        phrase("cycle.check.insight", side=arena.title(side)), arena.rules.house.insight, values
    )
    name = arena.setup.sides[about].main.servant.name if knowledge.true_name else None
    arena.journal.later(side, events.Insight(arena.servants[about].name, name))


def _adjusted(arena: Arena, when: str, side: str, about: str, value: int) -> int:
    """An ability that resists being studied must not tell its owner that it is."""
    arena.note_effects()
    facing, arena.facing = arena.facing, {side: arena.servants[about], about: arena.front(side)}
    value = arena.abilities.adjust(when, arena.masters[side], value)
    arena.facing = facing
    arena.hush()
    return value
