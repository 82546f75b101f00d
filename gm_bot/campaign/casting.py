"""Finding the battle or the character that an admin command names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any, get_args

from gm_bot.anka.text import name_key
from gm_bot.campaign import ledger
from gm_bot.campaign.config import Config, LiveBattle
from gm_bot.campaign.game import Game
from gm_bot.campaign.seats import channel_of, side_seated
from gm_bot.engines.protocol import Block, Memory
from gm_bot.engines.registry import engine_class
from gm_bot.engines.setup import Detail, Sheet
from gm_bot.errors import UserError, choices
from gm_bot.files.library import Ruleset
from gm_bot.files.source import Source
from gm_bot.language import message

_VERSUS = ("vs", "vs.", "対")


def battle_from(words: list[str], config: Config) -> LiveBattle:
    """A battle of the config by its name, or one written as `saber mage 令呪3 vs lancer totals`."""
    groups = [list(group) for versus, group in groupby(words, lambda w: w.lower() in _VERSUS) if not versus]
    if not any(word.lower() in _VERSUS for word in words):
        for name in config.battle_names:
            if name_key(name) == name_key("".join(words)):
                return config.battle(name)
        wanted = " ".join(words)
        raise config.source.error(
            message("bot.no_such_battle", wanted=wanted, choices=choices(wanted, config.battle_names)),
            ["battles"],
        )
    if len(groups) < 2:
        raise UserError(message("bot.two_sides"))
    names = ["ally", "enemy", *(f"enemy{number}" for number in range(2, len(groups)))]
    sides = {name: _side(group, config) for name, group in zip(names, groups, strict=True)}
    ruleset = config.library.sheet(sides["ally"]["main"])[0]
    return config.live_battle(
        Source({"ruleset": ruleset.name, "sides": sides}, config.folder / "(start command)", {})
    )


def _side(words: list[str], config: Config) -> dict[str, Any]:
    side: dict[str, Any] = {}
    stems = []
    for word in filter(None, re.split("[ +,、]", " ".join(words))):
        if seals := re.fullmatch("(?:令呪|seals=)([0-9]+)画?", word):
            side["command_seals"] = seals[1]
        elif word in get_args(Detail):
            side["detail"] = word
        elif word.startswith("@"):
            side["played_by"] = word[1:]
        else:
            stems.append(config.library.find_sheet(word))
    if not stems:
        raise UserError(message("bot.two_sides"))
    return {**side, **dict(zip(("main", "sub"), stems, strict=False)), "others": stems[2:]}


@dataclass(frozen=True)
class Found:
    id: str
    system: str
    rules: Any
    sheet: Sheet
    memory: Memory | None
    side: str | None = None
    """Its side, if it is fighting now."""

    @property
    def keys(self) -> set[str]:
        """What it can be called."""
        return set(map(name_key, (self.id, self.sheet.name, self.sheet.cover_name)))

    def public_sheet(self, memory: Memory | None) -> Block:
        return engine_class(self.system).show_sheet(self.rules, self.sheet, memory)


def find_character(word: str, game: Game, config: Config) -> Found:
    """As it stands in the running battle; or else by its file or the config; or else as it last fought."""
    fighters = [found for found in _fighters(game) if name_key(word) in found.keys]
    if len(fighters) > 1:
        raise UserError(
            message("bot.ambiguous_character", word=word, ids=", ".join(found.id for found in fighters))
        )
    if fighters:
        return fighters[0]
    try:
        stem = config.library.find_sheet(word)
    except UserError:
        for found in chain((found for found, _ in _written(game, config)), _remembered(game)):
            if name_key(word) in found.keys:
                return found
        raise
    return _from_file(stem, game, config)


def written_sheet(character: str, game: Game, config: Config) -> Sheet:
    """As its file, or the config, has it now."""
    if character in config.library.files("characters"):
        return config.library.sheet(character, Ruleset("", game.stored.system, game.stored.engine.rules))[1]
    for found, _ in _written(game, config):
        if found.id == character:
            return found.sheet
    raise UserError(message("bot.character_gone", character=character))


def owned_by(trip: str, game: Game, config: Config) -> list[Found]:
    """The characters that lead a side of this seat's, in the config or in the latest battle."""
    stems = [seat.character for seat in config.seats if seat.trip == trip and seat.character]
    owned = [found for found, owner in _written(game, config) if owner == trip]
    with suppress(UserError):
        owned += [_from_file(stem, game, config) for stem in stems]
        if game.state.battle and (side := side_seated(game.players, trip)):
            owned.append(find_character(game.battle.characters[side][0], game, config))
    fighting = {found.id: found for found in _fighters(game)}
    return list({found.id: fighting.get(found.id, found) for found in owned}.values())


def _fighters(game: Game) -> Iterator[Found]:
    if not game.fighting:
        return
    engine = game.match.engine
    carried = engine.remember(game.match.state)
    for name, side in engine.setup.sides.items():
        memories = carried[name].members if name in carried else [None] * len(side.members)
        for character, sheet, memory in zip(
            game.battle.characters[name], side.members, memories, strict=True
        ):
            yield Found(character, game.stored.system, engine.rules, sheet, memory, name)


def _from_file(stem: str, game: Game, config: Config) -> Found:
    return _resting(stem, *config.library.sheet(stem), game)


def _written(game: Game, config: Config) -> Iterator[tuple[Found, str | None]]:
    """Everyone in the config's battles, each メイン with its side's channel."""
    for name in config.battle_names:
        try:
            battle = config.battle(name)
        except UserError:
            continue  # one broken battle must not hide the others; `check` reports it
        for side, entry in battle.setup.sides.items():
            for character, sheet in zip(battle.characters[side], entry.members, strict=True):
                owner = channel_of(entry.played_by) if sheet is entry.main else None
                yield _resting(character, battle.ruleset, sheet, game), owner


def _remembered(game: Game) -> Iterator[Found]:
    book = game.state.ledger
    for character, entry in book.characters.items():
        rules, sheet = ledger.documents(game.store, entry)
        yield Found(character, entry.system, rules, sheet, ledger.recall(book, character, entry.system))


def _resting(character: str, ruleset: Ruleset, sheet: Sheet, game: Game) -> Found:
    memory = ledger.recall(game.state.ledger, character, ruleset.system)
    return Found(character, ruleset.system, ruleset.rules, sheet, memory)
