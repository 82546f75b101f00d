"""docs/importing-text.md: which sentences beside a rule change nothing, and which are asked about."""

from pathlib import Path

import pytest
import yaml

from gm_bot.authoring.compiling import compile_ability
from gm_bot.authoring.entries import Entry, Fate
from gm_bot.files.library import Library
from gm_bot.plugin.guides.guide import ABILITIES

TEXTS = Path(__file__).parent / "texts"
NOTES, UNSEEN = (yaml.safe_load((TEXTS / name).read_text("utf-8")) for name in ("notes.yaml", "unseen.yaml"))
RANKED = Library().ruleset("ranked")
FIVE = "基礎勝率＋５％。"


def compiled(*texts):
    paragraphs = tuple(line for text in texts for line in text.splitlines())
    return compile_ability(
        Entry("技", rank="B", terms=("常時発動",), paragraphs=paragraphs), RANKED, ABILITIES, {}
    )


def asks(*texts):
    return any(each.fate is Fate.QUESTION for each in compiled(*texts).sentences)


def effects(*texts):
    return compiled(*texts).ability["effects"]


@pytest.mark.parametrize(("rule", "note"), NOTES["idle"])
def test_a_note_that_changes_nothing_is_not_asked_about(rule, note):
    assert not asks(rule, note)
    assert [(e["when"], e["do"], e["amount"]) for e in effects(rule, note)] == [
        (e["when"], e["do"], e["amount"]) for e in effects(rule)
    ]


@pytest.mark.parametrize(("rule", "note"), NOTES["telling"])
def test_a_note_that_may_change_play_is_never_passed_over(rule, note):
    assert not asks(rule)
    assert compiled(rule, note).sentences[-1].fate is not Fate.FLAVOUR


def test_a_note_in_brackets_is_held_against_its_rule():
    spared, note = "引分の時、自身はダメージを受けない", "（敵側はいつも通り受ける）。"
    assert effects(spared + note) == [{"when": "hit_taken", "if": "drew", "do": "set", "amount": "0"}]
    assert asks(spared + "（敵側は余計に受ける）。")


def test_limits_that_were_never_seen_are_seldom_missed():
    missed = [text for text in UNSEEN["limits"] if not asks(FIVE, text)]
    assert len(missed) <= 1, missed


def test_flavour_that_was_never_seen_is_seldom_asked_about():
    asked = [text for text in UNSEEN["flavour"] if asks(FIVE, text)]
    assert len(asked) <= 2, asked


def test_a_rule_that_is_given_twice_is_asked_about_unless_it_says_that_it_is_more():
    assert asks(FIVE, "自陣の基礎勝率に５％を加える。")
    assert [each["amount"] for each in effects(FIVE, "さらに基礎勝率＋５％。")] == ["5", "5"]


@pytest.mark.parametrize(
    "text", ["振り直しはできない。", "引分は僕の勝ちということになる。", "どこが上がるかは後で考えます。"]
)
def test_an_abilitys_only_rule_is_never_taken_for_flavour(text):
    assert compiled(text).sentences[-1].fate is not Fate.FLAVOUR
