"""Texts about other abilities and statuses that only look readable. The readable are in texts/rules."""

import pytest

from gm_bot.authoring.entries import Fate
from tests.authoring.test_compiling import compiled, fates


@pytest.mark.parametrize(
    "text",
    [
        "敵がＡランク以上の宝具を持つ場合、このスキルは無効になる。",
        "基礎勝率＋５％。敵の宝具がＡランク以上なら無効。",
        "敵が宝具を使用した場合、敵の魔術を無効にする。",
        "敵の魔術はＡランクでも無効にする。",
        "名前に「眼」を含むスキルを無効にする。",
        "敵の能力を無効にする。ただし「飛燕」とＥＸランクの宝具は除く。",
        "自身の宝具は封印されない。",
        "戦闘開始時、敵メインの宝具を１つ封印する。",
        "戦闘開始時、敵メインのスキルを１つ選んで複製する。",
        "戦闘開始時、敵メインの最もランクの低いスキルを複製する。",
        "戦闘開始時、敵メインの宝具を複製し、１日１回使用できる。",
        "戦場が「聖域」の間、魔術は使用回数を消費しない。",
        "優位を取った時、敵に「毒」か「麻痺」を付与する。",
        "優位を取った時、敵の「毒」を３つにする。",
        "精神系の状態異常を受けない。",
        "「酩酊」は効かない。",
        "戦闘開始時、敵メインが使用した宝具を複製する。",
        "敵のランク以下の魔術を無効にする。",
        "宝具を持つ敵のスキルを無効にする。",
    ],
)
def test_what_a_match_or_a_status_cannot_say_is_asked_about(text):
    assert fates(compiled(text))[-1] is Fate.QUESTION
