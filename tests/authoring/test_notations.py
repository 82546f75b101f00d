"""However a page sets an ability's fields apart, it is the same entry. Every page here is invented."""

import pytest

from gm_bot.authoring.guides import guide_for
from gm_bot.authoring.layout import read_page
from gm_bot.files.library import Library

FIELDS = guide_for(Library().ruleset("ranked")).fields
HEAD = "【名前】鋳掛屋の弥助\n【レベル】60\n【筋】C　【耐】B　【敏】C　【魔】D　【運】B\n\n"
RULE = "重傷なら、基礎勝率に＋５％。"


def entries(text):
    (character,) = read_page(HEAD + text, FIELDS)
    return [each.entry for each in character.entries]


@pytest.mark.parametrize(
    ("top", "layout"),
    [
        ("", "{name}　ランク【Ｂ】\n種別【体術】　タイプ【常時発動】\n{rule}"),
        ("", "【{name}】ランク「B」／種別「体術」\n{rule}"),
        ("", "{name}\nランク《B》\n効果《{rule}》"),
        ("", "名前「{name}」　ランク「B」　効果「{rule}」"),
        ("", "所見「{name}」（評価Ｂ）\n{rule}"),
        ("", "スキル名「{name}」でランクはBでお願いします\n{rule}"),
        ("", "スキル名は{name}、ランクはB、効果は{rule}"),
        ("", "私のスキルは「{name}」です。ランクはB。{rule}"),
        ("", "「{name}」（ランクB）は、{rule}"),
        ("", "Q. {name}（B）とは？\nA. {rule}"),
        ("", "{name}（Ｂ）について\n{rule}"),
        ("", "{name}\nＢランク宝具\n{rule}"),
        ("", "{name} B\n種別→体術\n条件：なし\n戦闘時の挙動：{rule}"),
        ("", "{name}　ＲＡＮＫ－Ｂ\nＥＦＦＥＣＴ：{rule}"),
        ("", "第３　{name}（ランクＢ）\n{rule}"),
        ("", "■{name}／宝具／等級Ｂ\n{rule}"),
        ("", "{name}　Ｂ（修正版）\n{rule}"),
        ("", "★スキル名★\n{name}\n★ランク★\nB\n★効果★\n{rule}"),
        ("", "{name}（B）→{rule}"),
        ("", "{name}：Ｂ　（作：名無し）\n{rule}"),
        ("", "{name}：Ｂ\n作成者：名無し\n{rule}"),
        ("", "{name}：Ｂ\nタグ：商売\n{rule}"),
        ("", "{name}：Ｂ\n≪常時≫≪体術≫\n{rule}"),
        ("", "{name}：Ｂランク相当\n{rule}"),
        ("", "#region({name}：B)\n{rule}\n#endregion"),
        ("", "<details><summary>{name}：B</summary>{rule}</details>"),
        ("", "{name} ～Keen Eye～ B\n{rule}"),
        ("", "スキル「{name}：B」を習得しました！\n{rule}"),
        ("", "Ｂ｜{name}｜{rule}"),
        ("", "常時｜{name}｜Ｂ｜{rule}"),
        ("", "1\t{name}\tB\t{rule}"),
        ("スキル名　　ランク　　効果\n", "{name}　　　Ｂ　　　{rule}"),
        ("", "{name}　ランクB　※第2版で調整\n{rule}"),
        ("", "所見1．{name}（ランクB）\n{rule}"),
        ("", "スキル案　{name}　B\n{rule}"),
        ("", "技能〇三　{name}　等級Ｂ\n{rule}"),
        ("", "固有スキル・{name}（Ｂ）\n{rule}"),
        ("", "{name}🌟 B\n{rule}"),
        ("", "Keen Eye／{name} - Rank B\n{rule}"),
        ("", "45 名無しさん 2024/01/02(火) 12:34:56.78 ID:a1+5bcd\n{name} B\n{rule}"),
        ("", "46: 名無しのマスター ID:ab3dEf\n{name} B\n{rule}"),
        ("", '{{"name": "{name}", "rank": "B", "effect": "{rule}"}}'),
        ("", '"{name}","B","{rule}"'),
        ("", "{name};B;{rule}"),
        ("", "<dt>{name}：B</dt><dd>{rule}</dd>"),
        ("", "<tr><td>{name}</td><td>B</td><td>{rule}</td></tr>"),
        ("名前,ランク,種別,効果\n", "{name},B,体術,{rule}"),
        ("スキル名、効果、ランク\n", "{name}、{rule}、B"),
        ("スキル名 / ランク / 効果\n", "{name} / B / {rule}"),
    ],
)
def test_two_abilities_in_one_layout(top, layout):
    names = ("目利き", "早足")
    found = entries(top + "\n\n".join(layout.format(name=name, rule=RULE) for name in names))
    assert [(each.name, each.rank, each.paragraphs) for each in found] == [
        (name, "B", (RULE,)) for name in names
    ]


def test_bracketed_fields_give_the_kind_and_the_type():
    (entry,) = entries(f"○灰は灰に　ランク【Ａ】\n種別【宝具（異能）】　タイプ【任意使用（３回）】\n{RULE}")
    assert (entry.name, entry.kind, entry.terms) == ("灰は灰に", "宝具(異能)", ("任意使用(3回)",))


def test_a_tag_in_the_brackets_of_the_name_above_begins_its_text():
    (entry,) = entries("[早足] Rank:C\n[第2セット] 敏の数値+6")
    assert entry.paragraphs == ("[第2セット] 敏の数値+6",)


@pytest.mark.parametrize(
    "heading", ["目利き（C）", "目利き（C）　1日3回まで", "目利き　ランクC　※文面整理のみ"]
)
@pytest.mark.parametrize("text", ["なんでも見抜く。", "使たら基礎勝率+5。"])
def test_a_name_with_a_rank_does_not_run_on_into_its_text(heading, text):
    (entry,) = entries(f"{heading}\n{text}")
    assert (entry.name, entry.rank, entry.paragraphs) == ("目利き", "C", (text,))


def test_an_item_needs_no_rank():
    found = entries(f"品目：鉄瓶（礼装）\n{RULE}\n品目：丸薬（消耗品）\n{RULE}")
    assert [(each.name, each.kind, each.terms) for each in found] == [
        ("鉄瓶", "礼装", ()),
        ("丸薬", None, ("消耗品",)),
    ]


@pytest.mark.parametrize(
    ("heading", "name"), [("☆へんしん☆（A）", "へんしん"), ("### トリミング (A)", "トリミング")]
)
def test_a_name_in_kana_among_marks_is_no_drawing(heading, name):
    assert [(each.name, each.rank) for each in entries(f"{heading}\n{RULE}")] == [(name, "A")]


@pytest.mark.parametrize(
    "text",
    [
        "種別「魔術」\nのスキルを無効にする。",
        "敵の種別「魔術」\nスキルを無効にする。",
        "「怪力」（ランクB）は、無効になる。",
        "次の１つにつき基礎勝率+7。\n(a)自分が重傷 (b)敵陣の方が人数が多い",
        "Ｑ．どんな効果？\nＡ．基礎勝率+5%です。\nＱ．いつでも使える？\nＡ．３ラウンド目からです。",
        "基礎勝率+5%。\n\nQ. 怪力（B）とは？\nA. 重複しません。",
    ],
)
def test_text_that_looks_like_a_field_or_a_heading_stays_in_its_entry(text):
    (entry,) = entries(f"No.1 目利き (Rank:C)\n{text}")
    assert (entry.rank, entry.kind, "".join(entry.paragraphs)) == ("C", None, text.replace("\n", ""))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("「筋」を１ランク\n高いものとして扱う。", 1),
        ("数値+5、1日2本まで\nさすがに強すぎたので下げました", 2),
        ("森の外では基礎勝率-5\n外に出たら負け", 2),
    ],
)
def test_a_line_that_ends_in_an_amount_goes_on_only_into_its_verb(text, count):
    (entry,) = entries(f"○目利き：B\n{text}")
    assert len(entry.paragraphs) == count
