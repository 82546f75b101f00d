"""Whether two versions of an ability play alike, in the same seeded battles of the ranked system."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import Any

from gm_bot.authoring.drafts import unfiled
from gm_bot.files.library import Library
from gm_bot.plugin.abilities.model import Ability
from gm_bot.plugin.asks import Ask, Unread
from gm_bot.plugin.bots.playout import Unattended, throw
from gm_bot.plugin.guides.guide import Tree
from gm_bot.plugin.table import GM

LIBRARY = Library()
RULESET = LIBRARY.ruleset("ranked")
LINE_UPS, BATTLES, ROUNDS = 24, 2, 7
_RANKS = ("E", "D", "C", "B", "A", "EX")
_KINDS = ("宝具", "魔術", "異能", "体術", "技術", "礼装")
_PLACES = ("main", "main", "main", "sub", "main", "others")
_RETREATS = ("離脱", "離脱 令呪")
_OTHER_EFFECTS = (
    {"when": "base_rate", "do": "add", "amount": "7"},
    {"when": "base_rate", "target": "foe", "do": "add", "amount": "-6"},
    {"when": "bonus_rate", "target": "foe", "do": "add", "amount": "-4"},
    {"when": "final_rate", "target": "foe", "do": "add", "amount": "-3"},
    {"when": "rate_floor", "do": "at_least", "amount": "35"},
    {"when": "value", "target": "foe", "do": "add", "amount": "-2"},
    {"when": "rank", "target": "foe", "do": "add", "amount": "-1"},
    {"when": "hit", "do": "add", "amount": "2"},
    {"when": "hit_taken", "do": "add", "amount": "-1"},
    {"when": "round_end", "do": "heal", "amount": "2"},
    {"when": "round_end", "target": "foe", "do": "damage", "amount": "1"},
    {"when": "round_start", "if": "round == 2", "do": "seal", "match": {}, "lasts": "round"},
    {"when": "always", "if": "round == 3", "do": "ignore", "match": {}},
)


@dataclass(frozen=True)
class Version:
    ability: Tree
    counters: Tree


@dataclass
class _Table(Unattended):
    """A die shows one face all round, so it does not matter how often a version rolls it."""

    engine: Any
    state: Any
    name: str
    seed: str
    replies: int = 0

    def answer(self, ask: Ask) -> Any:
        self.replies += 1
        random = Random(f"{self.seed}/{self.replies}")
        if ask.side != GM:
            drawn = [self.engine.random_reply(self.state, ask, random, plain=True) for _ in range(3)]
            if random.random() < 0.1:
                drawn.insert(0, random.choice((*_RETREATS, f"離脱 {self.name}")))
            elif random.random() < 0.6:
                drawn.sort(key=lambda reply: self.name not in reply)
            for reply in drawn:
                if not isinstance(command := self.engine.read(self.state, ask, reply), Unread):
                    return command
        return self.engine.choose(self.state, ask, random)

    def roll(self, purpose: str, dice: int, sides: int) -> int:
        return throw(Random(f"{self.seed}/{purpose}"), dice, sides)


def play_alike(one: Version, other: Version) -> bool:
    words = json.dumps([one.ability, other.ability], ensure_ascii=False)
    pairs = zip_longest(_figures(one, words), _figures(other, words))
    return _between_battles(one) == _between_battles(other) and all(ours == theirs for ours, theirs in pairs)


def _between_battles(version: Version) -> object:
    """What one battle cannot show: whether uses and counters come back."""
    limit = Ability.model_validate(version.ability).limit
    refills = {name: counter.get("refill", "day") for name, counter in version.counters.items()}
    return limit.day, limit.battle, limit.ever, refills


def _figures(version: Version, words: str) -> Iterator[object]:
    """After each round of each battle."""
    for number in range(LINE_UPS):
        setup = unfiled(_line_up(version, words, number)).validate(RULESET.engine.setup_model, RULESET.rules)
        engine = RULESET.engine(RULESET.rules, setup)
        for battle in range(BATTLES):
            state = engine.opening({})
            for step in range(ROUNDS + 1):
                engine.step(
                    state, _Table(engine, state, version.ability["name"], f"{number}/{battle}/{step}")
                )
                members = [member for party in state.parties.values() for member in party.members]
                yield (
                    state.rounds[-1:],
                    state.winner,
                    [(m.damage, m.fallen, {**m.kit.counters}) for m in members],
                )
                if state.over:
                    break


def _line_up(version: Version, words: str, number: int) -> Tree:
    """`words` are those of both versions: the others have whatever either of them looks for."""
    random = Random(number)

    def some(pattern: str) -> list[str]:
        return [word for word in sorted(set(re.findall(pattern, words))) if random.random() < 0.55]

    def fighter(name: str, abilities: int) -> Tree:
        return {
            "name": name,
            "level": str(random.randrange(30, 95, 5)),
            "stats": {stat: random.choice(_RANKS[:5]) for stat in "筋耐敏魔運"},
            "traits": some(r"has\('(.+?)'\)"),
            "damage": str(random.choice((0, 0, 2))),
            "abilities": [_another(f"{name}の技{at}", random) for at in range(abilities)],
        }

    owner, foe, place = fighter("甲", 2), fighter("乙", 5), _PLACES[number % len(_PLACES)]
    owner["abilities"].append(version.ability)
    owner["counters"] = version.counters
    named = {"name": some(r'"match": \{[^}]*?"name": \[?"(.+?)"'), "tags": some(r'"tag": \[?"(.+?)"')}
    for at, name in enumerate(named["name"]):
        if name != version.ability["name"]:
            foe["abilities"][at]["name"] = name
    foe["abilities"][-1]["tags"] = named["tags"]
    ailments = ["病", *some(r"(?:name == |name in .|', )'(.+?)(?=')")]
    foe["abilities"] += [_ailment(name) for name in dict.fromkeys(ailments)]
    ours, theirs = {"main": fighter("丙", 1)}, {"main": foe}
    ours |= {"sub": fighter("丁", 1)} if number % 2 else {}
    ours[place] = [owner] if place == "others" else owner
    theirs |= {"sub": fighter("戊", 2)} if number % 4 > 1 else {}
    seals = {"command_seals": str(3 - number % 3), "detail": "full"}
    return {"sides": {"ally": ours | seals, "enemy": theirs | seals}, "field": some(r"field\('(.+?)'\)")}


def _another(name: str, random: Random) -> Tree:
    ability = {"name": name, "rank": random.choice(_RANKS), "kind": random.choice(_KINDS)}
    ability |= {"effects": [effect := random.choice(_OTHER_EFFECTS)]}
    is_declared = effect["when"] not in ("always", "round_start") and random.random() < 0.3
    return ability | ({"use": "declared", "limit": {"day": "2"}} if is_declared else {})


def _ailment(name: str) -> Tree:
    """A status that shows in the rate."""
    given = {"when": "round_end", "if": "round % 2 == 1", "target": "foe", "do": "status", "name": name}
    felt = {"when": "base_rate", "if": f"foe.status('{name}')", "do": "add", "amount": "3"}
    return {"name": f"{name}の種", "rank": "C", "effects": [given, felt]}
