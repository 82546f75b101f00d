"""docs/importing-text.md. The expected abilities are written from what each text says."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_bot.authoring.compiling import compile_ability, entry_of
from gm_bot.authoring.entries import Entry, Fate
from gm_bot.authoring.guides import guide_for, is_playable
from gm_bot.errors import UserError
from gm_bot.files.dossier import hash_rules, house_rules
from gm_bot.files.library import Library
from gm_bot.plugin.guides.guide import ABILITIES
from tests.support.battles.sheets import DRAW, LOSE, WIN, effect, play, sheet, write

TEXTS = Path(__file__).parent / "texts"


def written(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


FATES = written(TEXTS / "fates.yaml")
RULES = {}
for path in sorted(TEXTS.glob("rules/*.yaml")):
    for system, texts in written(path).items():
        RULES.setdefault(system, {}).update(texts)
RULESETS = {name: Library().ruleset(name) for name in RULES}
FIVE = "基礎勝率＋５％。"
BONUS = effect("base_rate", "add", "5")


def compiled(*paragraphs, terms="常時発動", ruleset=RULESETS["ranked"], answers=None, counters=()):
    entry = Entry("技", rank="B", terms=(terms,) if terms else (), paragraphs=paragraphs)
    return compile_ability(entry, ruleset, ABILITIES, answers or {}, counters)


def answered(first, choice):
    """As the console does it: from the saved ability alone."""
    (question,) = [each.question for each in first.sentences if each.question]
    (key,) = [each.key for each in question.choices if choice in each.key.split("+")]
    return compile_ability(entry_of(first.ability), RULESETS["ranked"], ABILITIES, {question.key: key})


def fates(made):
    return [each.fate for each in made.sentences]


def automatic(made):
    return [each for each in made.ability.get("effects", ()) if each["do"] != "manual"]


def in_any_order(ability):
    """`A and B` is `B and A`."""
    effects = [each | {"if": sorted(each.get("if", "").split(" and "))} for each in ability["effects"]]
    return ability | {"effects": effects}


@pytest.mark.parametrize(("system", "text"), [(system, text) for system in RULES for text in RULES[system]])
def test_a_rule_is_read_as_it_is_written(system, text):
    meant = {"terms": "常時発動", **RULES[system][text]}
    made = compiled(text, terms=meant.pop("terms"), ruleset=RULESETS[system])
    ability = {key: value for key, value in made.ability.items() if key != "terms"}
    assert in_any_order(ability) == in_any_order({"name": "技", "rank": "B", "text": text, **meant})
    assert "".join(each.text for each in made.sentences) == text
    assert all(each.reading for each in made.sentences if each.fate is not Fate.FLAVOUR)


@pytest.mark.parametrize("text", FATES["flavour"])
def test_flavour_is_kept_and_changes_nothing(text):
    made = compiled(FIVE, text)
    assert fates(made) == [Fate.RULE, Fate.FLAVOUR]
    assert made.ability["effects"] == [BONUS] and made.ability["text"] == f"{FIVE}\n{text}"


def test_with_no_rule_beside_it_what_is_done_to_a_foe_is_asked_about():
    assert "effects" not in compiled("乗り物を乗りこなす才能。").ability
    assert fates(compiled("敵の動きを先読みし、紙一重でかわす。")) == [Fate.QUESTION]


@pytest.mark.parametrize("text", FATES["narrowing"])
def test_what_may_narrow_an_effect_holds_it_back_until_it_is_answered(text):
    made = compiled(FIVE, text)
    assert fates(made) == [Fate.RULE, Fate.QUESTION]
    (asked,) = made.ability["effects"]
    assert (asked["when"], asked["do"]) == ("base_rate", "manual") and text in asked["text"]
    assert answered(made, "flavour").ability["effects"] == [BONUS]


@pytest.mark.parametrize("text", FATES["asked"])
def test_what_is_unclear_is_asked_and_makes_no_effect(text):
    made = compiled(FIVE, text)
    assert fates(made) == [Fate.RULE, Fate.QUESTION] and automatic(made) in ([], [BONUS])
    assert any(text in each.get("text", "") for each in made.ability["effects"])


@pytest.mark.parametrize(
    "text", ["相手が【耐】を選ぶと不利な修正を課す呪い。", "敵のステータスにペナルティを与える呪い"]
)
def test_a_rule_that_ends_in_a_noun_is_no_flavour(text):
    assert fates(compiled(text)) == [Fate.QUESTION]


@pytest.mark.parametrize(
    "purpose",
    [
        "村を救うための戦いでは",
        "主君を逃がすために戦う場合、",
        "友を助けるため、戦う時に",
        "仇を討つために、",
    ],
)
def test_what_it_fights_for_is_a_condition(purpose):
    made = compiled(purpose + FIVE)
    assert fates(made) == [Fate.QUESTION] and automatic(made) == []


def test_a_proviso_after_a_story_is_flavour_only_if_it_remarks_on_the_story():
    story = "祖父から継いだ古い錨。"
    assert fates(compiled(FIVE, story, "ただし鎖は借り物である。"))[-1] is Fate.FLAVOUR
    assert automatic(compiled(FIVE, story, "ただし錨を下ろした船に風は吹かない。")) == []


def test_a_story_may_retell_the_condition_that_its_rule_states_but_not_add_one():
    story, rule = "日が沈めば、狼は目を覚ます。", "重傷の間、基礎勝率＋５％。"
    assert fates(compiled(rule, story)) == [Fate.RULE, Fate.FLAVOUR]
    assert automatic(compiled(FIVE, story)) == []
    assert automatic(compiled(rule, "この牙は夜にしか生えない。")) == []


@pytest.mark.parametrize(
    ("declaration", "counter"),
    [
        ("「火薬」を５点持つ。", {"start": "5", "max": "5"}),
        (
            "「火薬」カウンター（初期値２、最大６、毎日全回復）を持つ。",
            {"start": "2", "max": "6", "refill": "day"},
        ),
        ("「火薬」を５点持つ。火薬は戦闘ごとに全回復する。", {"start": "5", "max": "5", "refill": "battle"}),
        ("「火薬」を５点持つ。火薬は補充されない。", {"start": "5", "max": "5", "refill": "never"}),
    ],
)
def test_a_counter_that_the_text_declares_pays_its_cost(declaration, counter):
    made = compiled(declaration, "火薬を２点使うと、基礎勝率＋５％。", terms="任意使用")
    assert made.counters == {"火薬": counter}
    assert (made.ability["cost"], made.ability["effects"]) == ({"火薬": "2"}, [BONUS])


def test_a_counter_that_comes_back_bit_by_bit_is_asked_about():
    made = compiled(
        "「火薬」を５点持つ。火薬は毎日１点回復する。火薬を２点消費し、基礎勝率＋５％。", terms="任意使用"
    )
    assert fates(made)[1] is Fate.QUESTION


def test_always_alone_in_a_declared_ability_is_asked_about_with_both_readings():
    made = compiled("常に基礎勝率＋５％。", terms="任意使用")
    assert answered(made, "undeclared").ability["effects"] == [BONUS | {"always": "true"}]
    assert answered(made, "declared").ability["effects"] == [BONUS]


def test_a_declared_ability_with_no_plain_rule_is_asked_about():
    assert fates(compiled("じわじわと弱らせていく。", terms="任意使用")) == [Fate.QUESTION]


def test_a_belief_after_a_story_is_flavour_unless_it_names_a_case():
    story = "祖父から継いだ古い錨。"
    assert automatic(compiled(FIVE, story, "ただし、売るくらいなら沈めた方がよいと考えている。")) == [BONUS]
    assert automatic(compiled(FIVE, story, "ただし、陸の上では重いだけだと考えている。")) == []


@pytest.mark.parametrize(
    ("heading", "text", "uses"),
    [
        ("常時発動", "任意発動。", ("declared", None)),
        ("任意使用", "このスキルは常時発動する。", (None, "declared")),
    ],
)
def test_a_type_that_contradicts_the_heading_is_asked_about(heading, text, uses):
    made = compiled(text, FIVE, terms=heading)
    assert fates(made) == [Fate.QUESTION, Fate.RULE] and automatic(made) == []
    for choice, use in zip(("as_text", "flavour"), uses, strict=True):
        ability = answered(made, choice).ability
        assert (ability.get("use"), ability["effects"], [*ability["answers"].values()]) == (
            use,
            [BONUS],
            [choice],
        )


@pytest.mark.parametrize(
    "text",
    [
        "雨の日は令呪を１画支払う。",
        "重傷の時は令呪を１画支払う。",
        "サブの場合、使用回数は１回。",
        "重傷の時は同時に３枚まで使える。",
        "重傷の時は使用後２ラウンド使えない。",
        "３０％の確率で壊れる。",
    ],
)
def test_a_price_with_a_condition_of_its_own_holds_the_effect_back(text):
    made = compiled(FIVE, text, terms="任意使用")
    assert fates(made) == [Fate.RULE, Fate.QUESTION] and automatic(made) == []


def test_an_effect_before_the_true_name_may_need_no_declaring_and_is_asked_about():
    made = compiled(FIVE, "真名を解放すると、最終勝率＋３０％。", terms="")
    assert fates(made) == [Fate.RULE, Fate.QUESTION] and automatic(made) == []


def test_effects_to_pick_one_from_do_not_all_work():
    made = compiled("以下から一つを得る。", FIVE, "最終勝率＋５％。")
    assert automatic(made) == [] and fates(made)[1:] == [Fate.QUESTION] * 2


def test_being_beyond_nullifying_is_read_back_without_the_effect_again():
    first, second = compiled(FIVE, "この効果は無効化されない。").sentences
    assert len(first.reading) == 1 and second.reading == ("常時発動／封印も無効化もされない",)


@pytest.mark.parametrize("before", [(), (FIVE,)])
def test_no_two_choices_of_a_question_read_alike(before):
    texts = [*FATES["narrowing"], *FATES["asked"], "勝利した時、以下の効果を得る。"]
    asked = [
        each.question for text in texts for each in compiled(*before, text, FIVE).sentences if each.question
    ]
    assert len(asked) >= len(texts)
    assert all(len({choice.text for choice in each.choices}) == len(each.choices) for each in asked)


def test_past_twenty_open_questions_a_sentence_waits_for_its_readings():
    texts = [f"{chr(ord('亜') + number)}の夜なら、最終勝率＋５％。" for number in range(21)]
    first, *_, last = (each.question for each in compiled(*texts).sentences)
    assert [choice.key for choice in last.choices] == ["flavour", "manual"]
    later = compiled(*texts, answers={first.key: "flavour"}).sentences[-1].question
    assert later.choices[0].key == "switch"


def test_a_condition_that_only_the_gm_can_judge_becomes_a_switch():
    made = answered(compiled("満月の夜なら、基礎勝率に+20%。"), "switch")
    assert fates(made) == [Fate.RULE] and list(made.ability["answers"].values()) == ["switch"]
    fighter = sheet(abilities=[made.ability])
    assert play(fighter, switches={"満月の夜": True}).rates == [50 + 20]
    assert play(fighter, switches={"満月の夜": False}).rates == [50]


@pytest.mark.parametrize(
    ("choice", "condition"), [("only", "switch('満月の夜')"), ("unless", "not switch('満月の夜')")]
)
def test_a_narrowing_sentence_can_go_either_way(choice, condition):
    made = answered(compiled(FIVE, "満月の夜にこそ、この刃は冴え渡る。"), choice)
    assert made.ability["effects"] == [BONUS | {"if": condition}]


def test_whose_damage_is_asked_and_neither_answer_is_an_effect_that_cannot_fire():
    first = compiled("劣位の時、ダメージを+1する。")
    assert automatic(first) == []
    losing = {"hands": ("敏敏敏", "敏敏敏"), "numbers": (99,)}  # 耐 halves 敏, and guards 1 for each win
    taken, dealt = (sheet(abilities=[answered(first, each).ability]) for each in ("taken", "dealt"))
    assert play(taken, **losing).damage == (6 * 2, 0)
    assert automatic(answered(first, "dealt")) == [effect("compared", "damage", "1", "lost")]
    assert play(dealt, **losing).damage[0] == 6


def test_a_cost_is_asked_about_only_if_the_sheet_has_no_such_counter():
    text, hit = "魔力を１５消費し、与えるダメージを+1d4する。", effect("hit", "add", "1d4")
    first = compiled(text, terms="任意使用")
    assert fates(first) == [Fate.QUESTION] and automatic(first) == [hit]
    free, counted = answered(first, "free"), answered(first, "count_3")
    assert (free.ability["effects"], free.ability.get("cost"), free.counters) == ([hit], None, {})
    assert (counted.ability["cost"], counted.counters) == (
        {"魔力": "15"},
        {"魔力": {"start": "45", "max": "45"}},
    )
    known = compiled(text, terms="任意使用", counters=["魔力"])
    assert (fates(known), known.ability["cost"]) == ([Fate.RULE], {"魔力": "15"})


def test_an_answer_outlives_a_change_to_another_sentence_but_not_to_its_own():
    answers = answered(compiled(FIVE, "屋外専用。"), "flavour").ability["answers"]
    assert fates(compiled("基礎勝率＋９％。", "屋外専用。", answers=answers)) == [Fate.RULE, Fate.FLAVOUR]
    changed = compiled(FIVE, "屋内専用。", answers=answers)
    assert fates(changed) == [Fate.RULE, Fate.QUESTION] and "answers" not in changed.ability


def test_asking_in_battle_settles_the_question_and_is_played():
    made = answered(compiled("口上の出来に応じて基礎勝率が変わる。"), "manual")
    assert fates(made) == [Fate.RULE]
    assert play(sheet(abilities=[made.ability]), gm=["+7"]).rates == [50 + 7]


@pytest.mark.parametrize(("choice", "bonus"), [("each_time", 3 * 4), ("once", 4)])
def test_a_hands_result_can_change_the_rounds_rate(choice, bonus):
    made = answered(compiled("【魔】で勝利した時、基礎勝率に+4%。"), choice)
    hands = ("魔魔魔", DRAW)
    assert play(sheet(abilities=[made.ability]), hands=hands).rates[0] == play(hands=hands).rates[0] + bonus


@pytest.mark.parametrize(
    ("text", "rates"),
    [
        ("戦闘結果の判定に敗北した場合、次のラウンドの基礎勝率に＋１％の補正を得る。", [0, 1, 1, 0]),
        ("ラウンドに敗北するたびに、戦闘終了まで基礎勝率＋１％。", [0, 1, 2, 2]),
    ],
)
def test_a_rounds_result_can_change_later_rounds(text, rates):
    tough = {"name": "頑健", "effects": [effect("cap", "add", "200")]}
    ally, enemy = sheet(abilities=[tough, compiled(text).ability]), sheet("乙", abilities=[tough])
    played = play(ally, enemy, hands=[DRAW] * 8, numbers=(LOSE, LOSE, WIN, WIN))
    assert played.rates == [50 + each for each in rates]


@pytest.mark.parametrize("system", ["ranked", "showdown", "cycle"])
@pytest.mark.parametrize(
    ("terms", "text"),
    [
        ("任意発動", "戦闘終了時、自身は２点のダメージを受ける。"),
        ("任意発動／持続：２ラウンド", "戦闘終了時、自身は２点のダメージを受ける。"),
        ("任意発動", "２ラウンドの間、与えるダメージを＋１し、戦闘終了時に自身は２点のダメージを受ける。"),
    ],
)
def test_what_is_declared_for_the_battles_end_waits_for_it(system, terms, text):
    lap = guide_for(RULESETS[system]).language.round_word
    terms, text = (each.replace("ラウンド", lap) for each in (terms, text))
    last = compiled(text, terms=terms, ruleset=RULESETS[system]).ability["effects"][-1]
    assert (last["when"], last["do"], last["lasts"]) == ("battle_end", "damage", "battle")


def test_a_price_at_the_battles_end_is_paid_rounds_after_its_declaration():
    made = compiled("戦闘終了時、自身は２点のダメージを受ける。", terms="任意発動")
    ally, hands = sheet(abilities=[made.ability]), [DRAW, DRAW, "令呪で離脱"]
    used, unused = (
        play({"main": ally, "command_seals": 3}, hands=[first, *hands], against=[DRAW] * 4)
        for first in (f"{DRAW} 技", DRAW)
    )
    assert used.damage[0] == unused.damage[0] + 2


def test_a_house_term_is_one_line_and_no_part_of_the_rules(tmp_path):
    write(tmp_path / "rulesets" / "ranked.yaml", {"terms": {"先制率": "基礎勝率", "ターン": "ラウンド"}})
    house, text = Library(tmp_path).ruleset("ranked"), "２ターン目以降、先制率＋５％。"
    assert compiled(text, ruleset=house).ability["effects"] == [BONUS | {"if": "round >= 2"}]
    assert compiled(FIVE, ruleset=house).ability["effects"] == [BONUS]
    assert fates(compiled(text)) == [Fate.QUESTION]
    assert hash_rules(house.rules) == hash_rules(RULESETS["ranked"].rules)
    assert house_rules("ranked", house.rules) == {}


def test_a_mistake_in_the_terms_names_its_place(tmp_path):
    write(tmp_path / "rulesets" / "ranked.yaml", {"terms": {"先制率": ["基礎勝率"]}})
    with pytest.raises(UserError, match=r"terms\.先制率"):
        Library(tmp_path).ruleset("ranked")


def test_a_text_that_no_sheet_could_keep_is_refused():
    with pytest.raises(UserError, match="4000"):
        compiled("あ" * 4001)


def test_effects_past_an_abilitys_twenty_are_asked_about():
    made = compiled(*(f"第{number}ラウンドは基礎勝率＋５％。" for number in range(1, 31)))
    assert fates(made) == [Fate.RULE] * 19 + [Fate.QUESTION] * 11 and len(made.ability["effects"]) == 20


TEXTS = [text for texts in (*RULES.values(), *FATES.values()) for text in texts]
PIECES = sorted(
    {text[at : at + size] for text in TEXTS for size in (3, 8) for at in range(0, len(text), size)}
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES) | st.sampled_from(TEXTS) | st.text(max_size=3), min_size=1, max_size=6),
    st.sampled_from(["常時発動", "任意使用", "", "謎（0回）"]),
    st.sampled_from(list(RULESETS)),
)
def test_any_text_makes_an_ability_that_loads_under_every_answer(pieces, terms, system):
    ruleset = RULESETS[system]
    first = compiled("".join(pieces), terms=terms, ruleset=ruleset)
    questions = [each.question for each in first.sentences if each.question]
    answers = [{question.key: choice.key} for question in questions[:1] for choice in question.choices]
    for made in (
        first,
        *(compiled("".join(pieces), terms=terms, ruleset=ruleset, answers=a) for a in answers),
    ):
        assert is_playable(guide_for(ruleset).language, made.ability, list(made.counters)), made.ability
