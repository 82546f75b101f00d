"""Which abilities a phrase means: 自陣に向けられた、敵の持つBランク以下の魔術の効果."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from pydantic import JsonValue

from gm_bot.authoring.compiling.clauses.amounts import literal
from gm_bot.authoring.compiling.clauses.model import OF_A_STAT, Scene
from gm_bot.authoring.compiling.words.folded import unfolded
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import (
    AIMING,
    ALTERING,
    EVERY_ONE,
    HOLDING,
    KINDS,
    KNOWN_SKILLS,
    POTENCY,
)
from gm_bot.grammar.predicates import Link
from gm_bot.plugin.abilities.model import OWN, RANKS
from gm_bot.plugin.guides.guide import Tree

NOBLE = "宝具"
_REACH = re.compile("対[人軍城界国星]")
_COMPARERS = ("以上", "以下", "未満", "高い", "低い")
_STEPS = {"未満": -1, "低い": -1, "高い": 1}
_LABELS = {"種別": "kind", "タグ": "tag", "名前": "name"}
_OPERATIONS = {"封印": "seal", "複製": "copy", "回復": "heal"}
_OF_THAT_SORT = ("系", "系統", "いう", "名")
_LISTING = ("や", "と", "・", "か", "も", "")
_ONLY_A_GAIN = ("rate_floor", "rerolls")
"""Nobody aims these at a foe, so they need no word for whom they are aimed at."""


@dataclass(frozen=True)
class Description:
    match: Tree
    owners: Sequence[Token]
    """The sides whose abilities they are."""
    aimed: bool
    """It means only what they do to its owner's side."""
    names_any: bool
    """It has at least a word such as 能力."""


def is_one_of(token: Token, words: Collection[str]) -> bool:
    """By its lemma or as it is written, whether or not the vocabulary gives it a sense."""
    return token.kind != "name" and (token.word in words or token.head in words)


def is_a_sort(token: Token) -> bool:
    return token.kind == "name" or token.means(NOBLE, "スキル", "能力", *KINDS)


def plainly(tokens: Iterable[Token]) -> list[Token]:
    """Unfolded, with one word for each way of saying 効果 or "all of them"."""
    made: list[Token] = []
    for token in unfolded(tokens):
        if token.means("以下の効果") and made and (made[-1].kind == "rank" or made[-1].means("ランク")):
            made += [Token("term", "以下", "以下", case="の"), replace(token, word="効果")]
        elif is_one_of(token, POTENCY):
            made.append(replace(token, kind="term", word="効果"))
        elif token.text.rstrip("、").startswith(EVERY_ONE):
            made.append(Token("term", "全て", token.head, token.text))
        elif made and not made[-1].case and (name := made[-1].head + token.head) in KNOWN_SKILLS:
            made[-1] = replace(token, kind="name", word=name, head=name)  # 対魔力 is no 魔
        elif token.text.startswith(("について", "ついて", "関して")) and made and made[-1].case == "に":
            made[-1] = replace(made[-1], case="は", comma=token.comma)
        elif made and made[-1].word == "all" and token.negated and token.head.startswith("問"):
            continue  # 敵味方を問わず
        elif made and made[-1].head in ("関係", "無関係") and token.text.startswith(("な", "無")):
            made[-1] = Token("term", "全て", token.head, token.text)  # ランク関係なく
        else:
            made.append(replace(token, kind="term") if token.word == "スキル" != token.kind else token)
    return made


def take_description(scene: Scene, bag: Bag, *, suffered: bool = False) -> Description:
    """`suffered` says that the verb itself has them come at its owner: 受けない."""
    _check_it_is_one_thing(bag.all)
    owners, aimed = _take_sides(scene, bag)
    aimed |= suffered
    ranks, but = _take_ranks(scene, bag), _take_all_but(bag)
    effects = _take_moments(scene, bag, aimed=aimed) | _take_operation(bag, aimed=aimed)
    sorts, general = _take_sorts(bag)
    if general == "スキル" and not sorts:  # a 宝具 is no スキル
        if set(but) - {"kind"}:
            raise Unread
        but = {"kind": listed([*as_list(but.get("kind", [])), NOBLE])}
    bag.take_if(lambda token: is_one_of(token, HOLDING) and token.link is Link.NOUN and not token.negated)
    bag.take("かつ", "ランク" if bag.has("全て") else "")
    match = sorts | ranks | effects | ({"except": but} if but else {})
    return Description(match, owners, aimed, names_any=bool(match or general))


def concedes(bag: Bag) -> bool:
    """宝具でも, EXランクであっても: these are among those meant, and not all of them."""
    nouns = [token for token in bag if token.kind == "rank" or is_a_sort(token) or token.means(*_COMPARERS)]
    return any(
        token.case.endswith(("でも", "さえ", "すら"))
        or ((more := bag.after(token)) and more.text == "あっても")
        for token in nouns
    )


def listed(words: Iterable[str]) -> JsonValue:
    different = [*dict.fromkeys(words)]
    return different[0] if len(different) == 1 else [*different]


def as_list(value: JsonValue) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value])]


def _check_it_is_one_thing(tokens: Sequence[Token]) -> None:
    """魔術とBランク以下の宝具 is two, and so is 魔術で敵の宝具を…"""
    joined = [token for token in tokens if not token.means("また", "または")]
    for at, (token, following) in enumerate(pairwise(joined)):
        later = [each for each in joined[at + 1 :] if is_a_sort(each)]
        starts_another = token.case in _LISTING and following.kind in ("rank", "side")
        if is_a_sort(token) and later and (starts_another or token.case in ("で", "によって")):
            raise Unread
        says_how_it_is_used = token.means("常時", "自動") and not token.comma and token.case in ("の", "")
        if says_how_it_is_used and later and (at or following.kind != "side"):
            raise Unread  # which a match cannot tell


def _take_sides(scene: Scene, bag: Bag) -> tuple[list[Token], bool]:
    """Those who own the abilities, and whether they are aimed at this one's side."""
    owners, aimed = [], False
    for side in bag.take_kind("side"):
        following = bag.after(side)
        is_a_standard = side.case.startswith(("より", "と")) or (following and following.means("ランク"))
        of_a_figure = following and following.means("受ける", "ステータス", *scene.lexicon.quantities)
        if side.word.startswith("foe") or side.word == "all":
            owners.append(side)
        elif side.is_faced or side.case == "を" or of_a_figure:
            aimed = True
        elif not is_a_standard and (side.case in ("の", "") or (following and following.means("持つ"))):
            owners.append(side)
    comes_at_it = bag.take_if(lambda t: t.means("受ける", "ペナルティ") or t.head == "不利")
    aimed |= bag.has("下げる") and any(side.case.startswith(("によって", "から")) for side in owners)
    if aimed or comes_at_it:
        bag.take_if(lambda token: is_one_of(token, AIMING) and not token.negated)
    return owners, aimed or bool(comes_at_it)


def _take_moments(scene: Scene, bag: Bag, *, aimed: bool) -> Tree:
    """基礎勝率へのペナルティ, 基礎勝率を変動させる効果"""
    lexicon, glossary = scene.lexicon, scene.lexicon.glossary
    of_a_source = any(is_a_sort(token) and token.case.startswith("によって") for token in bag)
    is_either_way = of_a_source and any(token.head in ("補正", "修正") for token in bag)  # 宝具による勝率補正
    figures = bag.take_if(
        lambda token: (
            token.means(*lexicon.quantities)
            and (
                aimed
                or is_either_way
                or (of_a_source and lexicon.quantities[token.word].when in _ONLY_A_GAIN)
            )
        )
    )
    moments = [lexicon.quantities[token.word].when for token in figures]
    if any(token.word == "勝率" for token in figures):
        moments += [each.when for word, each in lexicon.quantities.items() if word.endswith("勝率")]
    if not aimed and bag.has("ダメージ") and bag.has("軽減") and bag.has("効果", "スキル", "能力"):
        bag.take("ダメージ", "軽減")
        moments += [when for when in ("hit_taken", "round_damage") if when in lexicon.language.moments]
    if aimed and glossary.ranks and bag.has("下げる") and bag.take("ランク"):
        bag.take("ステータス")
        moments.append(glossary.ranks.when)
    if aimed and glossary.stats and bag.take("ステータス"):
        moments += [glossary.stats["{stat}"].when, *([glossary.ranks.when] if glossary.ranks else [])]
        moments += ["value"] if glossary.picks else []
    if aimed and glossary.ranks and bag.has("比較") and bag.has("数値"):
        bag.take("比較", "数値")
        moments.append("value")
    moments += OF_A_STAT if glossary.picks and "value" in moments else ()
    if aimed:
        bag.take_if(lambda token: is_one_of(token, ALTERING))
    return {"when": listed(moments)} if moments else {}


def _take_operation(bag: Bag, *, aimed: bool) -> Tree:
    """封印の効果, 敵の効果によるダメージ"""
    is_an_effects = any(token.means("効果") or token.head == "直接" for token in bag)
    if aimed and is_an_effects and bag.take("ダメージ"):  # and not a hand's
        bag.take_if(lambda token: token.head == "直接")
        return {"do": ["damage", "wound"]}
    named = bag.take_if(lambda token: token.means(*_OPERATIONS) and token.link in (None, Link.NOUN))
    return {"do": listed(_OPERATIONS[token.word] for token in named)} if named else {}


def _take_all_but(bag: Bag) -> Tree:
    """宝具以外の, 宝具を除く"""
    excepting = bag.take("以外")
    if not excepting:
        return {}
    before = Bag(token for token in bag if bag.all.index(token) < bag.all.index(excepting[0]))
    if any(token.kind == "rank" for token in bag.all[: bag.all.index(excepting[0])][-3:]):
        raise Unread  # the rank may be of what is left out
    but = _take_sorts(before)[0]
    bag.drop(*before.taken)
    if not but or len(excepting) > 1:
        raise Unread
    return but


def _take_sorts(bag: Bag) -> tuple[Tree, str]:
    """Names, kinds and tags; and the general word that was used, if any."""
    found: dict[str, list[str]] = {"name": [], "kind": [], "tag": []}
    general = "能力" if bag.has("能力") or (bag.has("効果") and bag.has("全て")) else ""
    general = "スキル" if bag.has("スキル") and not bag.has("能力") else general
    skills_and_more = _lists_skills_and_more(bag)
    label = ""
    for token in bag:
        if token.means(*_LABELS):
            label = _LABELS[token.word]
        elif token.means(NOBLE, *KINDS):
            found["kind"].append(token.word)
        elif token.kind == "name" or _is_a_bare_name(token, label):
            after = bag.after(token) if token.case in ("", "の") else None  # 「魔眼」タグ
            for word in token.words if token.kind == "name" else [token.head]:
                key, value = _sorted_out(word, label or (_LABELS.get(after.word, "") if after else ""))
                found[key].append(value)
        elif not (token.means("スキル", "能力", "また", "または") or token.head in _OF_THAT_SORT):
            continue
        bag.drop(token)
    if any(token.head.startswith("含") for token in bag):  # 宝具を含む敵のスキル
        skills_and_more = True
    if skills_and_more:
        if NOBLE not in found["kind"] or found["name"] or not general:
            raise Unread
        found["kind"], general = [], "能力"
    if found["name"] and found["kind"] and not label and found["kind"] != [NOBLE]:
        raise Unread  # both at once, or either?
    return {key: listed(words) for key, words in found.items() if words}, general


def _lists_skills_and_more(bag: Bag) -> bool:
    """スキルや宝具, and not 魔術スキル."""
    sorts = [token for token in bag.all if not token.means("また", "または")]
    return any(
        first.case in _LISTING and {first.word, last.word} == {"スキル", NOBLE}
        for first, last in pairwise(sorts)
    )


def _is_a_bare_name(token: Token, label: str) -> bool:
    is_a_noun = token.kind == "unknown" and not token.conjugates
    return is_a_noun and bool(label or token.head in KNOWN_SKILLS or _REACH.fullmatch(token.head))


def _sorted_out(word: str, label: str) -> tuple[str, str]:
    if reach := _REACH.fullmatch(word.removesuffix(NOBLE)):
        return "tag", reach[0]
    key = "kind" if word.startswith("種別:") else label or "name"
    return key, literal(word.removeprefix("種別:"))[1:-1]


def _take_ranks(scene: Scene, bag: Bag) -> Tree:
    bounds: Tree = {}
    for token in bag.take_kind("rank"):
        word = bag.after(token)
        sign = "以下" if "まで" in token.case else ""
        if word and word.means(*_COMPARERS):
            sign = word.word
            bag.drop(word)
        at = RANKS.index(token.word) + _STEPS.get(sign, 0)
        keys = [_bound(sign)] if sign else ["rank_from", "rank_up_to"]
        if not 0 <= at < len(RANKS) or set(keys) & set(bounds):
            raise Unread
        bounds |= dict.fromkeys(keys, RANKS[at])
    if not bounds and bag.has("ランク", "この能力") and bag.has(*_COMPARERS):
        signs, same = [token.word for token in bag.take(*_COMPARERS)], bag.take("同じ")
        if len(signs) > 1 or scene.reading.rank is None:
            raise Unread
        step = 0 if same else _STEPS.get(signs[0], 0)
        bounds = {_bound(signs[0]): f"{OWN}{step:+}" if step else OWN}
    if bounds:
        bag.take("ランク")
    return bounds


def _bound(comparer: str) -> str:
    return "rank_from" if comparer in ("以上", "高い") else "rank_up_to"
