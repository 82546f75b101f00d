"""The choice that reads a sentence without the words that are not understood. The texts are invented."""

import pytest

from tests.authoring.test_compiling import answered, automatic, compiled
from tests.support.battles.sheets import effect


def test_words_that_are_not_understood_can_be_passed_over_by_an_answer():
    first = compiled("顔が売れすぎていて、離脱判定に－２０％。")
    assert automatic(first) == []
    (choice,) = [each for each in first.sentences[0].question.choices if "rest" in each.key]
    assert "顔が売れすぎていて" in choice.text and "離脱判定" not in choice.text.split("」")[0]
    assert answered(first, "rest").ability["effects"] == [effect("retreat_rate", "add", "-20")]


@pytest.mark.parametrize("text", ["満月の夜なら、基礎勝率＋２０％。", "腹が減ると基礎勝率－５％。"])
def test_no_answer_passes_over_a_condition(text):
    first = compiled(text)
    keys = [choice.key for choice in first.sentences[0].question.choices if choice.key != "flavour"]
    assert "switch" in keys and not any("rest" in key for key in keys)
