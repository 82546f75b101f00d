"""A draft as lines for a terminal."""

from functools import reduce
from typing import Any

from gm_bot.authoring.drafts import Mistake
from gm_bot.authoring.guides import abilities_in
from gm_bot.authoring.labels import slots
from gm_bot.authoring.readback import read_back
from gm_bot.engines.guide import Guide, Tree


def word_sheet(guide: Guide, sheet: Tree) -> list[str]:
    figures = []
    for slot in slots(guide.fields):
        holder: Any = reduce(lambda tree, key: tree.get(key, {}), slot.groups, dict[str, Any](sheet))
        if isinstance(value := holder.get(slot.field.key), str):
            figures.append(slot.field.label + ("" if slot.field.kind == "flag" else f" {value}"))
    lines = [f"■{'　'.join(figure.strip() for figure in figures)}（{sheet['ruleset']}）"]
    for _, field, ability in abilities_in(guide, sheet):
        reading = read_back(guide, field, ability)
        lines.append(f"○{ability['name']}（{reading.terms or '？'}）")
        lines += [f"　・{effect or '？'}" for effect in reading.effects]
    return lines


def word_mistake(guide: Guide, sheet: Tree, mistake: Mistake) -> str:
    """Its place is named as the paste names it."""
    labels: dict[tuple[str | int, ...], str] = {
        (*slot.groups, slot.field.key): slot.field.label or next(iter(slot.field.pasted), "")
        for slot in slots(guide.fields)
    }
    for place, field, ability in abilities_in(guide, sheet):
        labels |= {place: f"○{ability['name']}"} | {(*place, each.key): each.label for each in field.fields}
    names = (labels.get(mistake.place[:end]) for end in range(1, len(mistake.place) + 1))
    return f"{' '.join(dict.fromkeys(filter(None, names)))}: {mistake}"
