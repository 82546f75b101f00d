"""A rule reads the same in any voice. What each voice says in standard Japanese is in texts/voices.yaml."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_bot.authoring.compiling.words.voices import in_standard_japanese
from gm_bot.authoring.compiling.words.voices.numerals import with_digits
from tests.authoring.test_compiling import automatic, compiled

VOICES = yaml.load((Path(__file__).parent / "texts/voices.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
LOANWORDS = ("ダメージ", "ラウンド")


def standard(sentence):
    return with_digits(in_standard_japanese(sentence, LOANWORDS))


@pytest.mark.parametrize("sentence", VOICES["rewritten"])
def test_a_voice_is_put_into_standard_japanese(sentence):
    assert standard(sentence) == VOICES["rewritten"][sentence]


@pytest.mark.parametrize("sentence", VOICES["left_alone"])
def test_standard_japanese_and_names_are_left_as_they_are(sentence):
    assert standard(sentence) == sentence


@pytest.mark.parametrize("sentence", VOICES["asked"])
def test_an_unclear_person_or_ending_makes_no_effect(sentence):
    made = compiled(sentence)
    assert not automatic(made)
    assert any(each.question for each in made.sentences)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("ましたるらばきいりお来見得出時手二十百割分ヲ「」", max_size=12))
def test_no_jumble_of_endings_upsets_a_rewriting_or_its_figure(jumble):
    assert standard(f"＋25％、{jumble}").startswith(("＋25％、", "+25%、"))
