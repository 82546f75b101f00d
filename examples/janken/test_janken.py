import pytest

from gm_bot.plugin import check_engine

BATTLE = {"ruleset": "janken", "sides": {"one": {"main": "crab"}, "two": {"main": "monkey"}}}


@pytest.mark.parametrize("seed", range(10))
def test_it_behaves_as_every_engine_must(seed):
    figures = check_engine(BATTLE, seed)
    assert figures["sides"][figures["winner"]]["hp"] > 0
