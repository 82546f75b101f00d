"""One attack: the hit, the damage, and what a protecting Servant does about it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from gm_bot.engines import expressions
from gm_bot.engines.abilities.runtime import Names
from gm_bot.engines.cycle import events
from gm_bot.engines.cycle.arena import Arena
from gm_bot.engines.cycle.language import COUNTER
from gm_bot.engines.cycle.rules import Deed, Stat
from gm_bot.engines.cycle.unit import Unit
from gm_bot.engines.expressions import Value
from gm_bot.engines.formulas import work_out

_LABELS = {
    "roll": "出目",
    "accuracy": "命中",
    "foe_roll": "回避の出目",
    "evasion": "回避",
    "power": "攻撃力",
    "defence": "防御力",
}


@dataclass(frozen=True)
class Attack:
    attacker: Unit
    victim: Unit
    action: str
    power: int | None = None
    """In place of 攻撃力."""
    follows: bool = False

    def names(self, turn: int, **more: Value) -> Names:
        shared: dict[str, Value] = {"action": self.action, "turn": turn, "by_master": self.attacker.is_master}
        return lambda side: {**shared, "at_master": self.victim.is_master, **more}

    def stat(self, unit: Unit, stat: Stat) -> int:
        """A Master's stances help only against another Master."""
        return unit.stat(stat, stances=not unit.is_master or self.attacker.is_master, report=True)


def is_standing(unit: Unit) -> bool:
    return not unit.down and unit.body.pool > 0


def attack(arena: Arena, blow: Attack) -> None:
    attacker, victim, facing = blow.attacker, blow.victim, arena.facing
    protector = arena.servants[victim.side]
    protected = victim.is_master and arena.factions[victim.side].protecting and is_standing(protector)
    arena.facing = {attacker.side: victim, victim.side: attacker}
    roll, hit, working = _check(arena, blow)
    step = events.Step(attacker.name, blow.action, victim.name, "miss", None, working, blow.follows)
    struck, damage = protector if protected else victim, 0
    if hit and protected and blow.action == Deed.STRIKE:
        step = replace(step, result="covered")  # a weapon cannot hurt a Servant
    elif hit:
        damage, sums = _damage(arena, blow, struck, roll)
        step = replace(
            step, result="hit" if damage else "harmless", amount=damage or None, working=f"{working}／{sums}"
        )
        step = replace(step, target=f"{victim.name}（{struck.name}が肩代わり）") if protected else step
    arena.journal.step(step, attacker.side, victim.side, secret_sums=attacker.is_master and victim.is_master)
    arena.note_effects()
    if not arena.replying:
        arena.replying = True
        names = blow.names(arena.now.hand, hit=hit, damage=damage)
        arena.abilities.trigger("attacked", attacker, names)
        if struck.body.pool > 0:
            arena.abilities.trigger("was_attacked", struck, names)
        if protected and blow.action != COUNTER and is_standing(protector) and is_standing(attacker):
            attack(arena, Attack(protector, attacker, COUNTER, follows=True))
        arena.replying = False
    arena.facing = facing


def _check(arena: Arena, blow: Attack) -> tuple[int, bool, str]:
    """A Servant uses its 戦闘ダイス of the turn, and a Master rolls its own."""
    attacker, victim, turn = blow.attacker, blow.victim, arena.now.hand
    adjust, names, dice = arena.abilities.adjust, blow.names(turn), arena.factions[attacker.side].dice
    roll = (
        dice[turn - 1]
        if turn and not attacker.is_master
        else arena.table.roll(attacker.purpose("attack"), 2, 6)
    )
    values = {
        "roll": adjust("attack_roll", attacker, roll, names),
        "accuracy": blow.stat(attacker, Stat.ACCURACY),
        "foe_roll": adjust("evade_roll", victim, arena.table.roll(victim.purpose("evade"), 2, 6), names),
        "evasion": adjust("evasion", victim, blow.stat(victim, Stat.EVASION), names),
    }
    formula = arena.rules.house.hit
    hit = bool(
        adjust("connects", attacker, bool(work_out(arena.abilities, "命中判定", formula, values)), names)
    )
    own = _own(values, "roll", "accuracy"), _own(values, "foe_roll", "evasion")
    arena.journal.entry(attacker.side, events.Entry(turn, f"{attacker.name}の{blow.action}", own[0]))
    arena.journal.entry(victim.side, events.Entry(turn, f"{victim.name}の回避", own[1]))
    return values["roll"], hit, _spell(arena, formula, values, [])


def _damage(arena: Arena, blow: Attack, struck: Unit, roll: int) -> tuple[int, str]:
    attacker, turn, house = blow.attacker, arena.now.hand, arena.rules.house
    adjust, names = arena.abilities.adjust, blow.names(turn)
    power = blow.stat(attacker, Stat.POWER) if blow.power is None else blow.power
    values = {
        "power": adjust("power", attacker, power, names),
        "defence": adjust("defence", struck, blow.stat(struck, Stat.DEFENCE), names),
        "roll": roll,
    }
    formula = house.counter_damage if blow.action == COUNTER else house.damage
    thrown: list[int] = []
    damage = work_out(arena.abilities, "ダメージ", formula, values, _recording(arena, attacker, thrown))
    damage = max(
        0, adjust("hit_taken", struck, max(0, adjust("hit", attacker, max(0, damage), names)), names)
    )
    struck.body.pool -= damage
    dice = "".join(f"・ダメージの出目{total}" for total in thrown)
    arena.journal.entry(attacker.side, events.Entry(turn, "命中", _own(values, "power") + dice))
    arena.journal.entry(
        struck.side, events.Entry(turn, f"{struck.name}に{damage}ダメージ", _own(values, "defence"))
    )
    return damage, _spell(arena, formula, values, thrown)


def _recording(arena: Arena, attacker: Unit, thrown: list[int]) -> Callable[[int, int], int]:
    def roll(dice: int, sides: int) -> int:
        thrown.append(arena.table.roll(attacker.purpose("damage"), dice, sides))
        return thrown[-1]

    return roll


def _own(values: Mapping[str, int], *names: str) -> str:
    return "・".join(f"{_LABELS[name].removeprefix('回避の')}{values[name]}" for name in names)


def _spell(arena: Arena, formula: str, values: Mapping[str, int], thrown: list[int]) -> str:
    if not arena.table.watched:
        return ""
    spelt = expressions.spell(formula, {name: f"{_LABELS[name]}{value}" for name, value in values.items()})
    return spelt + (f"、出目は{'・'.join(map(str, thrown))}" if thrown else "")
