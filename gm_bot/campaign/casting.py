"""Finding the battle or the character that an admin command names."""

import re
from dataclasses import dataclass
from typing import Any, get_args

from gm_bot.anka.text import name_key
from gm_bot.campaign import ledger
from gm_bot.campaign.config import Config, live_battle
from gm_bot.campaign.game import Game
from gm_bot.engines.protocol import Block, Memory
from gm_bot.engines.registry import engine_class
from gm_bot.engines.setup import Detail, Sheet
from gm_bot.errors import UserError, choices
from gm_bot.files.battle import Battle
from gm_bot.files.source import Source

_VERSUS = ("vs", "vs.", "対")


def battle_from(words: list[str], config: Config) -> Battle:
    """A battle of the config by its name, or one written as `saber mage 令呪3 vs lancer totals`."""
    splits = [index for index, word in enumerate(words) if word.lower() in _VERSUS]
    if len(splits) != 1:
        for name in config.battle_names:
            if name_key(name) == name_key("".join(words)):
                return config.battle(name)
        wanted = " ".join(words)
        raise config.source.error(
            f"there is no battle called '{wanted}'. {choices(wanted, config.battle_names)}", ["battles"]
        )
    sides = {"ally": _side(words[: splits[0]], config), "enemy": _side(words[splits[0] + 1 :], config)}
    ruleset = config.library.sheet(sides["ally"]["main"])[0]
    return live_battle(
        Source({"ruleset": ruleset.name, "sides": sides}, config.folder / "(start command)", {}),
        config.library,
    )


def _side(words: list[str], config: Config) -> dict[str, Any]:
    side: dict[str, Any] = {}
    stems = []
    for word in filter(None, re.split("[ +,、]", " ".join(words))):
        if seals := re.fullmatch("(?:令呪|seals=)([0-9]+)画?", word):
            side["command_seals"] = seals[1]
        elif word in get_args(Detail):
            side["detail"] = word
        else:
            stems.append(config.library.find_sheet(word))
    if not stems:
        raise UserError("name at least one sheet on each side of vs: start saber mage vs lancer")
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

    def public_sheet(self, memory: Memory | None) -> Block:
        return engine_class(self.system).show_sheet(self.rules, self.sheet, memory)


def find_character(word: str, game: Game, config: Config) -> Found:
    """As it stands in the running battle; or else by its file; or else as it last fought."""

    def called(character: str, sheet: Sheet) -> bool:
        return name_key(word) in map(name_key, (character, sheet.name, sheet.cover_name))

    if game.fighting:
        engine = game.match.engine
        fighters = [
            Found(character, game.stored.system, engine.rules, sheet, memory, side)
            for side, carried in engine.remember(game.match.state).items()
            for character, sheet, memory in zip(
                game.battle.characters[side], engine.setup.sides[side].members, carried.members, strict=True
            )
            if called(character, sheet)
        ]
        if len(fighters) > 1:
            raise UserError(
                f"'{word}' could be any of {', '.join(found.id for found in fighters)}. Use the file's name."
            )
        if fighters:
            return fighters[0]
    book = game.state.ledger
    try:
        stem = config.library.find_sheet(word)
    except UserError:
        for character, entry in book.characters.items():
            rules, sheet = ledger.documents(game.store, entry)
            if called(character, sheet):
                return Found(
                    character, entry.system, rules, sheet, ledger.recall(book, character, entry.system)
                )
        raise
    ruleset, sheet = config.library.sheet(stem)
    return Found(stem, ruleset.system, ruleset.rules, sheet, ledger.recall(book, stem, ruleset.system))
