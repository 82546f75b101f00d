"""Seeded random play of every registered engine, with its shipped sheets."""

import json
import re
from random import Random

import pytest

from gm_bot.engines.match import Match, Opened, Progress
from gm_bot.engines.protocol import GM, Unread
from gm_bot.engines.records import pack, unpack
from gm_bot.engines.registry import engine_names
from gm_bot.fairness.dice import SeededDice
from gm_bot.files.library import Library
from tests.support.sheets import engine_for

MAX_ANSWERS = 600


def random_battle(system, random):
    library = Library()
    stems = [stem for stem in library.files("characters") if library.sheet(stem)[0].system == system]
    random.shuffle(stems)
    sides = {}
    for name in ("one", "two"):
        main, *rest = (stems.pop() for _ in range(random.randint(1, min(3, len(stems) - (name == "one")))))
        sides[name] = {
            "main": main,
            "command_seals": random.randrange(4),
            "played_by": random.choice(["thread", "bot"]),
        }
        sides[name] |= {"sub": rest[0], "others": rest[1:]} if rest else {}
    return engine_for({"ruleset": system, "sides": sides})


def check_invariants(engine, match):
    figures = json.loads(json.dumps(engine.figures(match.state)))
    assert figures["over"] == (match.waiting is None)
    assert figures["sides"].keys() == engine.setup.sides.keys()
    assert figures["winner"] in (None, *figures["sides"])
    assert not re.search(r'"(damage|cap|pending|command_seals)": -', json.dumps(figures))
    for held in re.findall(r'"(?:uses|counters|statuses)": ({.*?})', json.dumps(figures)):
        assert all(count >= 0 for count in json.loads(held).values())
    assert all(engine.summary(match.state))


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("system", engine_names())
def test_random_play_ends_and_survives_a_reload_after_every_input(system, seed):
    random, dice = Random(seed), SeededDice(f"seed{seed}")
    engine = random_battle(system, random)
    match = Match.begin(engine, dice)
    twin = Match.begin(engine, dice)
    secret = set()
    for _ in range(MAX_ANSWERS):
        news = match.news()
        assert twin.news() == news
        for item in news:
            if isinstance(item, Opened):
                secret.remove(item.number)
            else:
                assert unpack(pack(item.event), engine.records) == item.event
                assert all(engine.word(item.event))
        twin = Match(engine, dice, Progress.model_validate_json(twin.progress.model_dump_json()))
        assert (twin.state, twin.waiting, twin.news()) == (match.state, match.waiting, [])
        check_invariants(engine, match)
        if (ask := match.waiting) is None:
            return

        prompt = engine.word_prompt(ask)
        if ask.side != GM:
            assert ask.kind in engine.prompt_kinds
            pasted = engine.read(match.state, ask, "\n".join([prompt.title, prompt.brief, *prompt.details]))
            assert isinstance(pasted, Unread), "a pasted prompt must not be an order"
        command = engine.read(match.state, ask, engine.random_reply(match.state, ask, random))
        if isinstance(command, Unread):
            command = engine.choose(match.state, ask, random)
        assert re.fullmatch(r"[\w-]+", engine.code(ask.side, command), re.ASCII) and engine.echo(command)
        secret |= {match.number} if ask.hidden else set()
        match.answer(command)
        twin.answer(command)
    pytest.fail("the battle did not end")
