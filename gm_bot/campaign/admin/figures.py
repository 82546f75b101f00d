"""Admin commands that overrule a figure, a roll or a result."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gm_bot.anka.text import name_key
from gm_bot.campaign import casting, ledger
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.game import Game
from gm_bot.campaign.seats import PUBLIC
from gm_bot.engines.controls import Force, Gauge, Gauges, SetFigure, entry
from gm_bot.engines.protocol import GM
from gm_bot.engines.registry import engine_class
from gm_bot.language import listing, phrase

_NOBODY = ("なし", "none", "引分")


@dataclass(frozen=True)
class _Figure:
    gauge: Gauge
    put: Callable[[int], None]
    channel: str | None = None
    """Of the side that it belongs to."""


def set_figure(order: Order) -> str:
    if order.words[1].startswith("+"):
        raise Refused(phrase("admin.set.signed"))
    return _change(order, lambda old: _whole(order.words[1]))


def add_to_figure(order: Order) -> str:
    return _change(order, lambda old: old + _whole(order.words[1]))


def _whole(word: str) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,7}", word := word.replace("−", "-")):
        raise Refused(phrase("admin.set.whole"))
    return int(word)


def _change(order: Order, new: Callable[[int], int]) -> str:
    figure = _figure(order, *order.words[0].partition(".")[::2])
    gauge, value = figure.gauge, new(figure.gauge.value)
    if gauge.secret:
        order.need_privacy(figure.channel or GM)
    if not gauge.least <= value <= gauge.most:
        bound = (
            phrase("admin.set.at_least", least=gauge.least)
            if value < gauge.least
            else phrase("admin.set.at_most", most=gauge.most)
        )
        raise Refused(phrase("admin.set.bounds", label=gauge.label, bound=bound))
    line = phrase("admin.set.change", owner=gauge.owner, label=gauge.label, before=gauge.value, after=value)
    public = phrase("admin.set.secret") if gauge.secret else line
    order.describe(phrase("admin.set.secret_label") if gauge.secret else line)
    order.announce(phrase("admin.set.post", cause=order.cause, change=public))
    if gauge.secret and figure.channel not in (None, GM):
        order.game.tell(figure.channel or PUBLIC, phrase("admin.set.told", change=line))
    figure.put(value)
    return line


def _figure(order: Order, who: str, path: str) -> _Figure:
    """In the latest battle while that still stands for the campaign, and otherwise in the ledger."""
    game = order.game
    if game.state.battle and not game.battle.superseded and (found := _in_battle(order, who, path)):
        return found
    if game.state.battle and who in game.players:
        raise Refused(phrase("admin.set.superseded"))
    character = casting.find_character(who, game, order.config)
    if character.side or not character.sheet.persistent:
        raise Refused(phrase("admin.set.only_fighting"))
    gauges, settled = engine_class(character.system).resting_gauges(
        character.rules, character.sheet, character.memory
    )
    book = game.state.ledger
    holder = book.masters.get(character.id, character.id)
    seals = entry({holder: book.command_seals.get(holder, 0)}, holder, character.sheet.cover_name, "令呪")
    chosen = _one(order, gauges | {"command_seals": seals}, path)

    def put(value: int) -> None:
        game.supersede_battle()
        if chosen == "command_seals":
            book.command_seals[holder] = value
        else:
            gauges[chosen].put(value)
            ledger.enter(
                game.store, book, character.id, character.system, character.rules, character.sheet, settled()
            )

    return _Figure(gauges.get(chosen, seals), put)


def _in_battle(order: Order, who: str, path: str) -> _Figure | None:
    game = order.game
    for side, gauges in game.match.engine.gauges(game.match.state).items():
        members = zip(game.battle.characters[side], game.match.engine.setup.sides[side].members, strict=True)
        names = {
            name_key(name)
            for character, sheet in members
            if name_key(who) in map(name_key, (character, sheet.name, sheet.cover_name))
            for name in (sheet.name, sheet.cover_name)
        }
        own = {
            key: gauge for key, gauge in gauges.items() if name_key(gauge.owner) in {name_key(who), *names}
        }
        if who != side and _matches(own, path):
            gauges = own
        elif not (own or order.side_called(who) == side):
            continue
        chosen = _one(order, gauges, path)
        return _Figure(gauges[chosen], partial(_override, game, side, chosen), game.channel(side))
    return None


def _override(game: Game, side: str, path: str, value: int) -> None:
    game.override(SetFigure(side, path, value))


def _matches(gauges: Gauges, path: str) -> list[str]:
    """By its path, the end of its path, or its label."""
    if path in gauges:
        return [path]
    wanted = name_key(path)
    return [
        key
        for key, g in gauges.items()
        if g.is_called(path) or name_key(key).endswith(f".{wanted}") or wanted == name_key(key)
    ]


def _one(order: Order, gauges: Gauges, path: str) -> str:
    if len(found := _matches(gauges, path)) == 1:
        return found[0]
    listed = [key for key in found or gauges if order.channel is None or not gauges[key].secret]
    why = phrase("admin.set.ambiguous") if found else phrase("admin.set.no_figure")
    raise Refused(phrase("admin.set.choose", why=why, listed=listing(listed[:20])) if listed else why)


def force(order: Order) -> str:
    order.need_battle()
    game, (key, word) = order.game, order.words
    if key.lower() in ("winner", "勝者"):
        winner = None if word.lower() in _NOBODY else order.need_side(word)
        result = (
            phrase("admin.force.wins", side=game.title(winner)) if winner else phrase("admin.force.no_winner")
        )
        order.announce(phrase("admin.force.end_post", cause=order.cause, result=result))
        game.stop(winner)
        return phrase("admin.force.ended", result=result)
    engine = game.match.engine
    known = engine.forcibles()
    keys = [name for name, each in known.items() if name_key(key) == name_key(name) or each.is_called(key)]
    if len(keys) != 1:
        raise Refused(phrase("admin.force.what", keys=listing(list(known)[:24])))
    if engine.secret_rolls:
        order.need_privacy()
    what = known[keys[0]]
    value = what.case(word) if what.cases else _whole(word)
    if value is None or not (what.cases or what.least <= value <= what.most):
        raise Refused(
            phrase(
                "admin.force.value",
                label=what.label,
                cases="・".join(what.cases) or phrase("admin.force.range", least=what.least, most=what.most),
            )
        )
    side = keys[0].partition(".")[0]
    named = (
        phrase("admin.force.whose", side=game.title(side), what=what.label)
        if side in game.players
        else what.label
    )
    line = phrase("admin.force.line", what=named, word=word)
    told = phrase("admin.force.secret") if engine.secret_rolls else line
    order.announce(phrase("admin.force.post", cause=order.cause, told=told))
    game.override(Force(keys[0], value))
    return line
