"""Counters, uses and declaring, as docs/importing-text.md has them. The texts are invented."""

import pytest

from gm_bot.authoring.compiling import compile_ability
from gm_bot.authoring.entries import Entry
from gm_bot.files.library import Library
from gm_bot.plugin.guides.guide import ABILITIES

RANKED = Library().ruleset("ranked")
BONUS = {"when": "base_rate", "do": "add", "amount": "5"}
SIX = {"start": "6", "max": "6"}


def compiled(text, *terms, kind=None):
    entry = Entry("技", rank="B", kind=kind, terms=terms, paragraphs=tuple(text.splitlines()))
    return compile_ability(entry, RANKED, ABILITIES, {})


def asked(made):
    return [each.text for each in made.sentences if each.question]


@pytest.mark.parametrize(
    ("text", "counter"),
    [
        ("「香」を６本持つ（最大６）。香を２本焚くと、基礎勝率＋５％。", SIX),
        (
            "香を２本消費する。基礎勝率＋５％。香は六本を所持し、朝になると補充される。",
            SIX | {"refill": "day"},
        ),
        (
            "香トークンを６個受け取る（上限８、補充なし）。２個取り除いて発動。基礎勝率＋５％。",
            SIX | {"max": "8", "refill": "never"},
        ),
        (
            "【香】は６本。上限も６で、戦闘のたびに詰め直す。使うと２本減り、基礎勝率＋５％。",
            SIX | {"refill": "battle"},
        ),
        ("「香」（初期値６／最大６／戦闘ごとに全快）を２消費。基礎勝率＋５％。", SIX | {"refill": "battle"}),
        (
            "「香」を６点持つ。香２点と引き換えに、基礎勝率＋５％。使った分は戻ってこない。",
            SIX | {"refill": "never"},
        ),
    ],
)
def test_a_counter_is_declared_and_spent_in_any_order_and_wording(text, counter):
    made = compiled(text)
    assert not asked(made) and made.counters == {"香": counter}
    assert (made.ability["use"], made.ability["cost"]) == ("declared", {"香": "2"})
    assert made.ability["effects"] == [BONUS]


def test_a_headings_cost_is_paid_from_the_texts_counter():
    made = compiled("「香」カウンター：６／６。基礎勝率＋５％。", "コスト：香２")
    assert not asked(made) and (made.counters, made.ability["cost"]) == ({"香": SIX}, {"香": "2"})


def test_a_gauge_starts_empty_and_is_gained():
    made = compiled(
        "熱気ゲージ（０から開始、上限４、戦闘終了時に０に戻る）を持つ。劣位になるたびにひとつ灯る。"
    )
    assert made.counters == {"熱気": {"start": "0", "max": "4", "refill": "battle"}}
    assert made.ability["effects"] == [
        {"when": "compared", "if": "lost", "do": "count", "name": "熱気", "amount": "1"}
    ]


@pytest.mark.parametrize(
    "refill", ["毎朝２本ずつ届く。", "満月の夜に補充される。", "休めば戻る。", "戦闘が終わっても回復しない。"]
)
def test_a_refill_that_the_language_cannot_say_is_asked_about(refill):
    assert asked(compiled(f"「香」を６本持つ（最大６）。{refill}香を１本消費し、基礎勝率＋５％。")) == [
        refill
    ]


def test_a_counter_that_nothing_spends_is_asked_about():
    assert asked(compiled("「香」を６本持つ（最大６）。使うと基礎勝率＋５％。")) == [
        "「香」を６本持つ（最大６）。"
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "１日１回、雨の日だけ舞える。",
        "１日１回、月に祈らなければならない。",
        "使った次のラウンドは盾を使えない。",
        "３ラウンド続けては使えない。",
    ],
)
def test_what_only_looks_like_its_uses_is_asked_about(sentence):
    assert asked(compiled(f"基礎勝率＋５％。{sentence}", "任意")) == [sentence]


def test_with_no_other_effect_the_verb_after_its_uses_is_asked_about():
    assert asked(compiled("１日１回だけ、星を落とせる。")) == ["１日１回だけ、星を落とせる。"]


def test_what_its_owner_carries_is_no_item():
    assert "limit" not in compiled("背に槍を２本持つ。使うと基礎勝率＋５％。").ability


def test_a_mode_governs_the_rest_of_its_paragraph():
    made = compiled(
        "以下から１つを選んで使う。\n・攻撃：基礎勝率＋５％。さらに勝率補正＋５％。\n・回復：自身のダメージを２点回復する。"
    )
    conditions = [each["if"] for each in made.ability["effects"]]
    assert conditions == ["choice == '攻撃'", "choice == '攻撃'", "choice == '回復'"]


@pytest.mark.parametrize(
    ("text", "use"),
    [
        ("重傷の間、基礎勝率＋５％。", None),
        ("ダメージ上限値＋２。", None),
        ("基礎勝率＋５％。", "declared"),
        ("重傷なら、そのラウンドの基礎勝率＋５％。", "declared"),
    ],
)
def test_a_noble_phantasm_with_no_type_is_declared_unless_it_works_by_itself(text, use):
    assert compiled(text, kind="宝具").ability.get("use") == use


def test_what_fills_a_gauge_does_not_wait_for_the_declaration_that_spends_it():
    made = compiled(
        "「熱」を持つ（初期値０、最大５）。熱を３消費して使用。基礎勝率＋５％。優位を取るたびに熱を１得る。"
    )
    assert [each.get("always") for each in made.ability["effects"]] == [None, "true"]


@pytest.mark.parametrize(
    "text", ["敵が使った次のラウンドは基礎勝率＋５％。", "使うたびに資金を２消費する。基礎勝率＋５％。"]
)
def test_anothers_use_and_a_price_from_outside_the_battle_are_asked_about(text):
    assert asked(compiled(text, "任意"))


def test_a_hand_that_it_is_used_on_shows_that_it_is_declared():
    assert compiled("使った手は数値＋５。").ability["use"] == "declared"
