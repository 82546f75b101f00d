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

_NOBODY = ("なし", "none", "引分")


@dataclass(frozen=True)
class _Figure:
    gauge: Gauge
    put: Callable[[int], None]
    channel: str | None = None
    """Of the side that it belongs to."""


def set_figure(order: Order) -> str:
    if order.words[1].startswith("+"):
        raise Refused("set には、変えたあとの値を書きます。増減なら add を使ってください")
    return _change(order, lambda old: _whole(order.words[1]))


def add_to_figure(order: Order) -> str:
    return _change(order, lambda old: old + _whole(order.words[1]))


def _whole(word: str) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,7}", word := word.replace("−", "-")):
        raise Refused("値は整数で書いてください")
    return int(word)


def _change(order: Order, new: Callable[[int], int]) -> str:
    figure = _figure(order, *order.words[0].partition(".")[::2])
    gauge, value = figure.gauge, new(figure.gauge.value)
    if gauge.secret:
        order.need_privacy(figure.channel or GM)
    if not gauge.least <= value <= gauge.most:
        bound = f"{gauge.least}以上" if value < gauge.least else f"{gauge.most}以下"
        raise Refused(f"{gauge.label}は、{bound}にしてください")
    line = f"{gauge.owner}の{gauge.label} {gauge.value}→{value}"
    order.announce(
        f"【GM変更】{order.cause} により、{'非公開の数値をひとつ変更しました' if gauge.secret else line}"
    )
    if gauge.secret and figure.channel not in (None, GM):
        order.game.tell(figure.channel or PUBLIC, f"【GM変更】{line}")
    figure.put(value)
    return line


def _figure(order: Order, who: str, path: str) -> _Figure:
    """In the latest battle while that still stands for the campaign, and otherwise in the ledger."""
    game = order.game
    if game.state.battle and not game.battle.superseded and (found := _in_battle(order, who, path)):
        return found
    if game.state.battle and who in game.players:
        raise Refused("その戦闘のあとで記録が進んでいます。陣営ではなく、キャラクターの名前で書いてください")
    character = casting.find_character(who, game, order.config)
    if character.side or not character.sheet.persistent:
        raise Refused("そのキャラクターの数値は、戦闘中に「陣営.項目」の形でだけ変えられます")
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
    why = "どの項目か分かりません" if found else "その項目はありません"
    raise Refused(f"{why}。{'、'.join(listed[:20])} などから選んでください" if listed else why)


def force(order: Order) -> str:
    order.need_battle()
    game, (key, word) = order.game, order.words
    if key.lower() in ("winner", "勝者"):
        winner = None if word.lower() in _NOBODY else order.need_side(word)
        result = f"{game.title(winner)}の勝利" if winner else "勝者なし"
        order.announce(f"【戦闘終了】{order.cause} の裁定により、{result}とします")
        game.stop(winner)
        return f"{result}としました"
    engine = game.match.engine
    known = engine.forcibles()
    keys = [name for name, each in known.items() if name_key(key) == name_key(name) or each.is_called(key)]
    if len(keys) != 1:
        raise Refused(f"指定できるのは winner、{'、'.join(list(known)[:24])} などです")
    if engine.secret_rolls:
        order.need_privacy()
    what = known[keys[0]]
    value = what.case(word) if what.cases else _whole(word)
    if value is None or not (what.cases or what.least <= value <= what.most):
        raise Refused(
            f"{what.label}は、{'・'.join(what.cases) or f'{what.least}から{what.most}'}で書いてください"
        )
    side = keys[0].partition(".")[0]
    line = f"次の{f'{game.title(side)}の' if side in game.players else ''}{what.label}を「{word}」とします"
    told = "非公開のダイスをひとつ指定しました" if engine.secret_rolls else line
    order.announce(f"【GM指定】{order.cause} により、{told}")
    game.override(Force(keys[0], value))
    return line
