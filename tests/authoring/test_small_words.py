"""A word that a rule can mostly do without, where it changes the rule. All the texts are invented."""

import pytest

from gm_bot.authoring.entries import Fate
from gm_bot.authoring.importing import import_page
from gm_bot.files.library import Library
from tests.authoring.test_compiling import BONUS, FIVE, automatic, compiled, fates
from tests.support.battles.sheets import effect

SHEET = "【名前】甲\n【レベル】60\n【筋】B 【耐】B 【敏】C 【魔】C 【運】B\n\n【スキル】\n"


@pytest.mark.parametrize(
    "text",
    [
        "どちらも重傷なら、基礎勝率＋１０。",
        "両方の筋に＋５。",
        "みんなの筋に＋５。",
        "引分の時、どちらも１点のダメージを受ける。",
        "どちらも離脱できない。",
        "優位なら他の味方のダメージを２点回復する。",
        "魔を含む全ステータス＋３。",
        "敵の魔術のうち宝具を無効化する。",
        "敵の魔術をほぼ無効化する。",
        "少しずつ基礎勝率が１０上がる。",
        "満月の夜には血が騒ぐので、基礎勝率＋１０。",
        "２ラウンドで４回以上優位を取ったら、最終勝率＋１０。",
        "酒が入ると気が大きくなるので、基礎勝率＋１０。",
        "２日１回投げられて、使ったら基礎勝率＋１０。",
        "今回だけ基礎勝率＋１０。",
        "重傷寸前なら基礎勝率＋１０。",
        "重傷になるまで基礎勝率＋１０。",
        "ダメージを受けるまで基礎勝率＋１０。",
        "重傷だったり「森」だったりすると基礎勝率＋１０。",
        "優位なら２点回復するか、敵に２点のダメージを与える。",
        "筋の数値が２割上がる。",
        "筋の数値が３分の１減る。",
        "筋の数値の低下を５減らす。",
        "筋の数値＋５/R。",
        "筋＋５のどちらかを選ぶ。",
        "最終勝率は５０を超える。",
        "受けるダメージを味方が肩代わりする。",
        "劣位なら令呪を１画奪われる。",
        "馬に乗っている時、基礎勝率＋１０。",
        "調子に乗っている間、基礎勝率＋１０。",
        "馬に乗って基礎勝率＋１０。",
        "敵の真名を見抜き、基礎勝率＋１０。",
        "女性に優しく、与えるダメージ－１。",
    ],
)
def test_a_sentence_is_not_read_without_it(text):
    made = compiled(text)
    assert fates(made) == [Fate.QUESTION] and automatic(made) == []


@pytest.mark.parametrize(
    "remark",
    [
        "未習得。",
        "３日目に解禁。",
        "使用済み。",
        "「狂化」とは排他。",
        "一度負けると失われる。",
        "真名がばれると効かなくなる。",
        "真名を知られるまで。",
        "マスターの許可が要る。",
        "準備に１日かかる。",
        "毎ラウンド累積する。",
        "敏はその逆。",
        "敏はその半分。",
        "重傷なら２回。",
        "重傷なら無制限。",
        "１日１回、初日のみ。",
        "or",
    ],
)
def test_a_remark_that_changes_the_rule_before_it_is_asked_about(remark):
    assert fates(compiled("筋の数値＋５。", remark)) == [Fate.RULE, Fate.QUESTION]


def test_a_case_in_which_it_works_too_is_no_limit():
    assert automatic(compiled(FIVE, "「獣」の敵にも効く。")) == [BONUS]


def test_a_figure_is_not_joined_to_the_one_that_begins_the_next_line():
    (page,) = import_page(
        f"{SHEET}○見取り：B\n後半は全ての手＋４\n１セット目は学習に使っている。\n", Library(), "ranked"
    )
    assert page.draft.sheet["abilities"][0]["effects"] == [effect("value", "add", "4") | {"if": "set == 2"}]


@pytest.mark.parametrize("how", ["宣言することで", "真名を解放することで", "使用することで", "宣言して"])
def test_a_count_of_uses_holds_however_it_is_used(how):
    made = compiled(f"１日１回、{how}敵メインに２点のダメージを与える。", terms="")
    assert made.ability["limit"] == {"day": "1"} and automatic(made) == [effect("declared", "damage", "2")]


@pytest.mark.parametrize(
    "story", ["生涯に十一度敗れた。", "生涯に三度敗れ、そのたびに戻ってきた男の在り方。"]
)
def test_a_count_in_a_story_does_not_make_it_declared(story):
    made = compiled(story, FIVE, terms="")
    assert "use" not in made.ability and made.ability["effects"] == [BONUS]


def test_speech_before_a_rule_is_flavour():
    made = compiled("――「顔を上げろ。まだ終わっていない」" + FIVE)
    assert fates(made) == [Fate.FLAVOUR, Fate.RULE] and made.ability["effects"] == [BONUS]
