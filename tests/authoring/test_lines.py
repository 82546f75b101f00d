"""How an entry's paragraphs are cut into sentences. The texts are invented, and model-labelled."""

import pytest

from gm_bot.authoring.compiling import compile_ability
from gm_bot.authoring.compiling.sentences.lines import lines_of
from gm_bot.authoring.compiling.sentences.notes import Note
from gm_bot.authoring.compiling.words.lexicon import Lexicon
from gm_bot.authoring.entries import Entry
from gm_bot.authoring.guides import guide_for
from gm_bot.files.library import Library
from gm_bot.plugin.guides.guide import ABILITIES

RANKED = Library().ruleset("ranked")
LEXICON = Lexicon(guide_for(RANKED), {})
RATE = {"when": "base_rate", "do": "add", "amount": "8"}
BONUS = {"when": "bonus_rate", "do": "add", "amount": "2"}
WOUNDED = {"if": "self.wounds >= 2"}


def entry(text):
    return Entry("技", rank="B", terms=("常時発動",), paragraphs=tuple(text.split("\n")))


def compiled(text):
    return compile_ability(entry(text), RANKED, ABILITIES, {})


def lines(text):
    return [line for line in lines_of(entry(text), LEXICON) if not line.in_heading]


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("①：重傷の時に発動する。基礎勝率＋８％。\n②：勝率補正＋２。", [RATE | WOUNDED, BONUS]),
        ("重傷の時に発動する。基礎勝率＋８％。\n・勝率補正＋２", [RATE | WOUNDED, BONUS | WOUNDED]),
        ("【重傷時】基礎勝率＋８％。\n【常時】勝率補正＋２。", [RATE | WOUNDED, BONUS]),
        ("トリガー：重傷\n効果１：基礎勝率＋８％\n効果２：勝率補正＋２", [RATE | WOUNDED, BONUS | WOUNDED]),
        ("１　基礎勝率に８％を加える。\n２　勝率補正に２を加える。", [RATE, BONUS]),
        ("重傷なら基礎勝率が8上がる　勝率補正も2上がる", [RATE | WOUNDED, BONUS | WOUNDED]),
        ("Ｑ．どんな効果？\nＡ．基礎勝率が８％上がります。勝率補正も２上がります。", [RATE, BONUS]),
        ("基礎勝率＋８％。「基礎勝率８％アップだ！」", [RATE]),
        ("基礎勝率＋８％。\n※２日目に＋１５から下方修正しました", [RATE]),
        ("①基礎勝率+8　②勝率補正+2", [RATE, BONUS]),
        ("基礎勝率+8　気合だけは一人前", [RATE]),
        ("基礎勝率+8\t朝飯を抜いたことがない", [RATE]),
        ("基礎勝率が 8% 上がるんだってさ", [RATE]),
        ("「よく聞け。基礎勝率は８％上がる。\n勝率補正も２増える」", [RATE, BONUS]),
        ("「わたくしに任せなさいな」\n（基礎勝率＋８％。勝率補正＋２）", [RATE, BONUS]),
        ("概要：基礎勝率＋８\n重傷の間、基礎勝率に８％を加える。", [RATE | WOUNDED]),
        ("基礎勝率＋８％。\n「基礎勝率８％アップだ！」", [RATE]),
    ],
)
def test_each_effect_has_the_time_that_its_place_gives_it(text, effects):
    made = compiled(text)
    assert not any(each.question for each in made.sentences)
    assert made.ability["effects"] == effects


@pytest.mark.parametrize(
    "text",
    [
        "基礎勝率+8　夜しか効かない",
        "基礎勝率+8（晴れ）",
        "基礎勝率＋８％。\n「基礎勝率８％アップは夜だけだ！」",
        "基礎勝率+8（マスター）",
        "Ｑ．夜はどんな効果？\nＡ．基礎勝率が８％上がります。夜だけです。",
        "満月 ― 重傷であるかぎり、基礎勝率＋８。",
        "効果：基礎勝率＋８\n条件：敏で優位\nデメリット：受けるダメージ＋１",
        "夜「基礎勝率が８％上がるよ。すごいだろ」",
    ],
)
def test_what_may_be_a_condition_is_asked_about(text):
    assert any(each.question for each in compiled(text).sentences)


def test_an_interview_gives_the_effect_and_its_terms():
    text = "Ｑ．効果は？\nＡ．宣言すると敵メインに２ダメージ。\n"
    text += "Ｑ．いつ使える？\nＡ．２ラウンド目からです。１日２回。"
    made = compile_ability(Entry("技", paragraphs=tuple(text.split("\n"))), RANKED, ABILITIES, {})
    assert "".join(each.text for each in made.sentences) == text.replace("\n", "")
    assert (made.ability["limit"], made.ability["requires"]) == ({"day": "2"}, "round >= 2")
    assert made.ability["effects"] == [{"when": "declared", "do": "damage", "amount": "2"}]


@pytest.mark.parametrize(
    "text",
    [
        "敵の魔術によって無効にされる。",
        "敵は魔術を無効にする。",
        "敵に魔術が効かない。",
        "「竜」に属する敵のスキルを無効にする。",
        "敵の魔術を無効にする。ただしＡランク以上には容赦しない。",
        "敵の魔術を無効にする。ただしＡランク以上の敵には効かない。",
        "「毒」を付与できない。",
        "戦闘開始時、敵メインに２点のダメージを与え、「加護」を解除する。",
    ],
)
def test_it_is_asked_whose_ability_or_status_is_meant(text):
    assert any(each.question for each in compiled(text).sentences)


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("例：劣位が３回なら＋２４。引分は数えない。", [Note.EXAMPLE, Note.EXAMPLE]),
        ("Ｑ．サブでも働きますか？\nＡ．はい。働きます。", [Note.QUESTION, Note.ANSWER]),
        ("Q.サブでも働きますか？ A.働きます。", [Note.QUESTION, Note.ANSWER]),
        ("※以前は＋１２％でした", [Note.HISTORY]),
        ("※強すぎたので＋８％に下方修正しました", [Note.HISTORY]),
        ("※強すぎたので＋５％に下方修正しました", [Note.REVISION]),
        ("※強すぎたので半分に修正しました", [Note.REVISION]),
        ("※指摘があったので、サブでは効かないように修正しました", [Note.REVISION]),
        ("「それと、筋の数値も３上がるぞ」", [Note.REVISION]),
        ("敵の基礎勝率は５％の下方修正を受ける。", [None]),
    ],
)
def test_a_note_on_the_rules_is_marked(text, notes):
    assert [line.note for line in lines(f"基礎勝率＋８％。\n{text}")] == [None, *notes]


def test_an_answer_knows_its_question():
    assert lines("Ｑ．サブでも働きますか？\nＡ．働きます。")[1].asked == "サブでも働きますか?"


@pytest.mark.parametrize("piece", ["「", "(旧", "【時】", "ので修正", "→", "+1 ", "「a」", "―", "例：", "＆"])
def test_a_rule_is_found_before_the_longest_run_of_marks(piece):
    cut = lines("基礎勝率＋８％。\nあ" + piece * (3980 // len(piece)))
    assert cut[0].text == "基礎勝率＋８％。"
