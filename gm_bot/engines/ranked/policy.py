"""The bot's own play, which is random, and random replies for testing the engine."""

from collections.abc import Callable
from random import Random

from gm_bot.engines.abilities.declaring import Use
from gm_bot.engines.abilities.events import Question, Ruling
from gm_bot.engines.abilities.model import COMMAND_SEALS
from gm_bot.engines.abilities.showing import random_mention
from gm_bot.engines.protocol import Ask
from gm_bot.engines.ranked import options, prompts
from gm_bot.engines.ranked.arena import Arena
from gm_bot.engines.ranked.commands import Command, Escape, Hands, Hinder, Lineup, Number, Retreat, Swap
from gm_bot.engines.ranked.language import RETREAT_MOMENTS
from gm_bot.engines.ranked.rules import Stat
from gm_bot.engines.ranked.state import Condition

_USE_CHANCE = 1 / 3


def choose(scratch: Callable[[], Arena], ask: Ask, random: Random) -> Command | Ruling:
    """It never spends 令呪, which do not come back. `scratch` makes copies of the battle to try uses on."""
    if isinstance(ask.view, Question):
        return Ruling()
    arena, view = scratch(), ask.view
    side = arena.setup.sides[ask.side]
    if (
        isinstance(view, prompts.HandsPrompt | prompts.NumberPrompt)
        and view.ways.retreat
        and side.retreats_at
    ):
        threshold = Condition.LIGHT if side.retreats_at == Condition.LIGHT.word else Condition.HEAVY
        if arena.leader(ask.side).condition >= threshold:
            return Retreat(uses=_uses(scratch, ask.side, random, retreating=True))
    match ask.kind:
        case "hands":
            return Hands(
                tuple(random.choices(list(Stat), k=3)), _uses(scratch, ask.side, random, retreating=False)
            )
        case "number":
            return Number(random.randrange(100))
        case "hinder":
            return Hinder(side.hinders)
        case "escape":
            return Escape(False)
    party = arena.state.parties[ask.side]
    return Swap(Lineup(party.main, party.sub))


def _uses(scratch: Callable[[], Arena], side: str, random: Random, retreating: bool) -> tuple[Use, ...]:
    arena = scratch()
    offers = arena.repertoire(side).offers
    uses: list[Use] = []
    for usable in arena.repertoire(side).usable():
        ability = offers[usable.label].ability
        for_retreat = any(e.when in RETREAT_MOMENTS and e.target in (None, "self") for e in ability.effects)
        if (
            for_retreat != retreating
            or COMMAND_SEALS in ability.cost
            or not (retreating or random.random() < _USE_CHANCE)
        ):
            continue
        use = Use(usable.label, None, random.choice(usable.choices) if usable.choices else None)
        if not options.uses_barred(scratch(), side, [*uses, use]):
            uses.append(use)
    return tuple(uses)


def random_reply(arena: Arena, ask: Ask, random: Random, plain: bool) -> str:
    if isinstance(ask.view, Question):
        return random.choice(["なし", "+1", "=0", "damage foe 1", "heal self 1"])
    names = [fighter.name for fighter in arena.members[ask.side]]
    lineup = f"メイン：{random.choice(names)}"
    if ask.kind not in ("hands", "number"):
        return random.choice(
            {"lineup": [lineup], "hinder": ["妨害", "見逃す"], "escape": ["令呪で離脱", "パス"]}[ask.kind]
        )
    skills = [random_mention(usable, random) for usable in arena.repertoire(ask.side).usable()]
    if not plain and random.random() < 0.08:
        return random.choice(
            ["離脱", "令呪で離脱", "交代", lineup, "令呪", *(f"離脱 {skill}" for skill in skills)]
        )
    lines = [str(random.randrange(100))]
    if ask.kind == "hands":
        lines = ["", *(f"{number}：{random.choice(list(Stat))}" for number in (1, 2, 3))]
        for skill in skills:
            if random.random() < _USE_CHANCE:
                lines[random.randrange(4)] += f" {skill}"
    return "\n".join([*lines, random.choices(["", "令呪", lineup], [18, 1, not plain])[0]]).strip()
