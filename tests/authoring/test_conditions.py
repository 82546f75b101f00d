"""Conditions that their words do not settle."""

import pytest

from gm_bot.authoring.entries import Fate
from tests.authoring.test_compiling import compiled


@pytest.mark.parametrize(
    "text",
    [
        "見覚えのある場所なら、基礎勝率＋１０％。",
        "味方が２人以上いるなら、基礎勝率＋１０％。",
        "敵が「王」と「竜」の特性を持つなら、基礎勝率＋１０％。",
        "敵陣に「竜」の特性を持つ者がいるなら、基礎勝率＋１０％。",
        "敵が【筋】を出し、優位を取った時、ダメージを１点回復する。",
        "お互いに重傷でないなら、基礎勝率＋１０％。",
        "数値＋４。その間は基礎勝率＋１０％。",
        "【筋】を温存した時、数値＋４。",
        "戦闘で最初に劣位になった時、受けるダメージを０にし、敵に１点のダメージを与える。",
        "勝っても負けても、敵に１点のダメージを与える。",
        "戦闘で初めて重傷になった時、基礎勝率＋１０％。",
        "直前の手で劣位だった場合、受けるダメージ－１。",
        "そのセットで２回以上優位を取ったら、最終勝率＋５％。",
    ],
)
def test_an_unclear_condition_is_asked_about(text):
    assert compiled(text).sentences[-1].fate is Fate.QUESTION
