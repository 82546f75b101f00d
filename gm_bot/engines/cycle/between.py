"""Factions between battles: what they bring to one, the night, their errands and their public sheet."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from gm_bot.anka.text import fold, name_key
from gm_bot.engines.abilities.showing import word_kit
from gm_bot.engines.abilities.state import Kit, Status
from gm_bot.engines.carrying import opening_seals
from gm_bot.engines.controls import Gauges
from gm_bot.engines.cycle import options
from gm_bot.engines.cycle.answers import read_stand
from gm_bot.engines.cycle.arena import Arena
from gm_bot.engines.cycle.commands import Stand
from gm_bot.engines.cycle.notation import word_stand
from gm_bot.engines.cycle.overrides import faction_gauges
from gm_bot.engines.cycle.rules import CycleRules
from gm_bot.engines.cycle.sheets import CycleSetup, CycleSheet, CycleSide
from gm_bot.engines.cycle.state import Body, CycleMemory, CycleState, Faction, Knowledge
from gm_bot.engines.expressions import ExpressionError
from gm_bot.engines.formulas import calculate
from gm_bot.engines.protocol import CHAT, Block, CannotStart, Carried, Errand, Memory, Request, Unread
from gm_bot.engines.reading import Refused

_DECLARES = re.compile(r"\s*(?:行動の?)?申告[\s:]*(.*)", re.DOTALL)
_MOVES = re.compile(r"\s*拠点(?:変更|移動)[\s:]*(.+?)\s*")
_GRANTS = re.compile(r"\s*(一時的な居場所|居場所|情報)[\s:]+(.+?)(?:\s+([0-9]{1,3}))?\s*")


def assemble(rules: CycleRules, setup: CycleSetup, carried: Mapping[str, Carried]) -> Arena:
    """The sides as they arrive, with whatever the campaign remembers of them."""
    state = CycleState(
        factions={}, command_seals={}, battlefield={name: Status(1, None) for name in setup.field}
    )
    for name, side in setup.sides.items():
        past = carried.get(name) or Carried([None], None)
        memory = _recalled(side.main, past.members[0])
        stand = Stand(**side.posture.model_dump()) if side.posture else memory.stand
        base = memory.base or side.main.base
        state.factions[name] = Faction(
            memory.servant, memory.master, base, stand, memory.knows, memory.unmasked
        )
        state.command_seals[name] = opening_seals(side, past)
    for name, side in setup.sides.items():
        for other, entry in setup.sides.items():
            knowledge = state.factions[name].knows.setdefault(name_key(entry.main.name), Knowledge())
            base, granted = state.factions[other].base, side.knows.get(other, ())
            # 居場所 is lost when that base is abandoned.
            knowledge.base = base if "居場所" in granted or knowledge.base == base else None
            knowledge.trail |= "一時的な居場所" in granted
    return Arena(rules, setup, state)


def check_able(arena: Arena) -> None:
    for unit in arena.actors:
        if unit.body.pool <= 0:
            raise CannotStart(f"{arena.title(unit.side)}は敗退しているため、参戦できません")
    if (attack := arena.setup.attack) and attack.target:
        held = options.records(arena, attack.by, attack.target)
        if attack.record not in (held if attack.record or len(held) != 1 else [None]):
            raise CannotStart("仕掛ける側が、使う居場所を持っていないか、どちらを使うかが決まっていません")


def remember(arena: Arena) -> dict[str, Carried]:
    carried = {}
    for side, faction in arena.factions.items():
        sheet, stand = arena.setup.sides[side].main, faction.stand
        fought = side in arena.state.order
        memory = CycleMemory(
            unmasked=faction.unmasked,
            servant=faction.servant,
            master=faction.master,
            base=None if faction.base == sheet.base else faction.base,
            stand=replace(stand, servant="実体") if stand and fought and faction.present else stand,
            knows={name: each for name, each in faction.knows.items() if each != Knowledge()},
        )
        carried[side] = Carried([_recalled(sheet, memory)], arena.command_seals[side])
    return carried


def rest(rules: CycleRules, sheet: CycleSheet, memory: CycleMemory) -> CycleMemory:
    """The day's posture and trails end with it. Pools are secret, so nothing is announced."""
    memory = _recalled(sheet, memory, overnight=True)
    pools = (
        (memory.servant, rules.house.night_life, "life", sheet.servant.life),
        (memory.master, rules.house.night_hp, "hp", sheet.master.hp),
    )
    for body, formula, name, most in pools if min(memory.servant.pool, memory.master.pool) > 0 else ():
        with suppress(ExpressionError):
            body.pool = min(
                most, body.pool + max(0, calculate(formula, {name: body.pool, f"max_{name}": most}))
            )
    for knowledge in memory.knows.values():
        knowledge.trail = False
    memory.stand = None
    return memory


def attend(rules: CycleRules, sheet: CycleSheet, past: Memory | None, request: Request) -> Errand | Unread:
    """A posture or a new base; and from the GM, what scouting has found."""
    memory, text = _recalled(sheet, past), fold(request.text)
    try:
        if found := _DECLARES.fullmatch(text):
            if (stand := read_stand(rules, found[1])) is None:
                raise Refused(f"「申告 {rules.places[0]} 霊体化 警戒」の形で書いてください。{_places(rules)}")
            memory.stand = stand
            return Errand(memory, [f"今日の行動は「{word_stand(stand)}」で受け付けました"])
        if found := _MOVES.fullmatch(text):
            memory.base = next(
                (place for place in rules.places if name_key(place) == name_key(found[1])), None
            )
            if memory.base is None:
                raise Refused(_places(rules))
            return Errand(memory, [f"拠点を{memory.base}に移しました"])
        if request.by_gm and (found := _GRANTS.fullmatch(text)):
            return Errand(memory, _grant(memory, request, *found.groups()))
    except Refused as refusal:
        return Unread(str(refusal))
    return CHAT


def _places(rules: CycleRules) -> str:
    return f"場所は{'・'.join(rules.places)}から選びます"


def _grant(memory: CycleMemory, request: Request, what: str, name: str, amount: str | None) -> Block:
    other, past = request.find(name) or (None, None)
    if not isinstance(other, CycleSheet):
        raise Refused("その名前の陣営は見つかりません")
    knowledge = memory.knows.setdefault(name_key(other.name), Knowledge())
    if what == "情報":
        before, secrets = knowledge.info, other.servant.secrets
        knowledge.info += int(amount or 1)
        reached = [f"・分かったこと：{secrets[n]}" for n in sorted(secrets) if before < n <= knowledge.info]
        return [f"{other.cards[0].cover_name}の情報は{knowledge.info}になりました", *reached]
    if what == "一時的な居場所":
        knowledge.trail = True
        return [f"{other.cover_name}の一時的な居場所を入手しました（今日のうちだけ使えます）"]
    knowledge.base = _recalled(other, past).base or other.base
    if knowledge.base is None:
        raise Refused("その陣営には拠点がありません。シートに base を書いてください")
    return [f"{other.cover_name}の居場所（{knowledge.base}）を入手しました"]


def show_sheet(sheet: CycleSheet, past: Memory | None) -> Block:
    memory, (servant, master) = _recalled(sheet, past), sheet.cards
    out = ["敗退しています"] * (min(memory.servant.pool, memory.master.pool) <= 0)
    if not memory.unmasked:
        return [
            f"■{sheet.cover_name}",
            f"{master.cover_name}と{servant.cover_name}。シートは公開されていません",
            *out,
        ]
    lines = [f"■{sheet.name}", *out]
    for written, card, body, pool in (
        (sheet.servant, servant, memory.servant, f"現界値{memory.servant.pool}/{sheet.servant.life}"),
        (sheet.master, master, memory.master, f"HP{memory.master.pool}/{sheet.master.hp}"),
    ):
        stats = "・".join(f"{stat}{value}" for stat, value in written.stats.items())
        lines += [f"{written.name}　{pool}・{stats}", *word_kit(body.kit, card)]
    return lines


def resting_gauges(
    rules: CycleRules, sheet: CycleSheet, memory: Memory | None
) -> tuple[Gauges, Callable[[], Memory]]:
    setup = CycleSetup.model_construct(sides={"self": CycleSide.model_construct(main=sheet)})
    kept = _recalled(sheet, memory)
    faction = Faction(kept.servant, kept.master, kept.base, kept.stand, kept.knows, kept.unmasked)
    state = CycleState(factions={"self": faction}, command_seals={}, battlefield={})
    return faction_gauges(Arena(rules, setup, state), "self"), lambda: kept


def _recalled(sheet: CycleSheet, memory: Memory | None, *, overnight: bool = False) -> CycleMemory:
    """A copy, fitted to the sheet as it is now, without what ends with a battle."""
    most = (sheet.servant.life, sheet.master.hp)
    if not isinstance(memory, CycleMemory):
        servant, master = (Body(pool, Kit()) for pool in most)
        unmasked = memory.unmasked if memory else None
        return CycleMemory(unmasked=unmasked, servant=servant, master=master, base=None, stand=None, knows={})
    servant, master = (
        Body(min(body.pool, limit), body.kit.carry(card.counters, overnight=overnight))
        for body, limit, card in zip((memory.servant, memory.master), most, sheet.cards, strict=True)
    )
    return replace(memory, servant=servant, master=master, knows=deepcopy(memory.knows))
