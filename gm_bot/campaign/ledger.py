"""What characters carry from battle to battle, and the night between."""

from collections.abc import Sequence
from typing import Any

from gm_bot.campaign.state import Character, Ledger
from gm_bot.campaign.store import Store
from gm_bot.engines.protocol import Carried, Engine, Memory
from gm_bot.engines.records import pack, unpack
from gm_bot.engines.registry import engine_class
from gm_bot.engines.setup import Sheet, Side


def recall(ledger: Ledger, character: str, system: str) -> Memory | None:
    entry = ledger.characters.get(character)
    if entry is None or entry.system != system:
        return None
    memory: Memory = unpack(entry.memory, (Memory, *engine_class(system).records))
    return memory


def enter(
    store: Store, ledger: Ledger, character: str, system: str, rules: Any, sheet: Sheet, memory: Memory
) -> None:
    ledger.characters[character] = Character(
        system=system, rules=store.put_document(rules), sheet=store.put_document(sheet), memory=pack(memory)
    )


def documents(store: Store, entry: Character) -> tuple[Any, Sheet]:
    """The rules and the sheet that a character last fought under."""
    engine = engine_class(entry.system)
    rules = store.document(entry.rules, engine.rules_model)
    return rules, store.document(entry.sheet, engine.sheet_model, rules)


def carry_in(
    ledger: Ledger, system: str, engine: Engine[Any], characters: dict[str, list[str]]
) -> dict[str, Carried]:
    """The campaign's figures come before a sheet's `damage` and a side's `command_seals`."""
    carried = {}
    for name, side in engine.setup.sides.items():
        cast = characters[name]
        memories = [
            recall(ledger, c, system) if s.persistent else None
            for c, s in zip(cast, side.members, strict=True)
        ]
        holder = _holder(ledger, side, cast)
        seals = ledger.command_seals.get(holder, ledger.command_seals.get(cast[0])) if holder else None
        carried[name] = Carried(memories, seals)
    return carried


def carry_out(
    store: Store,
    ledger: Ledger,
    system: str,
    engine: Engine[Any],
    characters: dict[str, list[str]],
    state: Any,
) -> None:
    for name, carried in engine.remember(state).items():
        side, cast = engine.setup.sides[name], characters[name]
        for character, sheet, memory in zip(cast, side.members, carried.members, strict=True):
            if sheet.persistent and memory:
                enter(store, ledger, character, system, engine.rules, sheet, memory)
        holder = _holder(ledger, side, cast)
        known = holder in ledger.command_seals or cast[0] in ledger.command_seals
        # A side that nobody has given a figure stays without one, so that a later battle can.
        if holder and (known or side.command_seals is not None or carried.command_seals):
            if holder != cast[0]:
                ledger.masters[cast[0]] = holder
                if holder not in ledger.command_seals:
                    ledger.command_seals.pop(cast[0], None)
            ledger.command_seals[holder] = carried.command_seals or 0


def end_day(store: Store, ledger: Ledger) -> list[str]:
    """Rest everyone who has fought, and give the public lines about it."""
    lines = []
    for character, entry in ledger.characters.items():
        memory = recall(ledger, character, entry.system)
        if type(memory) is not Memory:
            rested, line = engine_class(entry.system).rest(*documents(store, entry), memory)
            entry.memory = pack(rested)
            lines += [line] if line else []
    ledger.day += 1
    return lines


def _holder(ledger: Ledger, side: Side[Sheet], cast: Sequence[str]) -> str | None:
    """Whose 令呪 a side uses: its Master's, present or remembered, or else its メイン's own."""
    masters = (c for c, sheet in zip(cast, side.members, strict=True) if sheet.is_master and sheet.persistent)
    return next(masters, ledger.masters.get(cast[0], cast[0]) if side.main.persistent else None)
