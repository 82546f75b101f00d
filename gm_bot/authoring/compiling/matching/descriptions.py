"""Which abilities a phrase means: 自陣に向けられた、敵の持つBランク以下の魔術の効果."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gm_bot.authoring.compiling.clauses.amounts import literal
from gm_bot.authoring.compiling.clauses.model import OF_A_STAT, Scene
from gm_bot.authoring.compiling.matching.sorts import (
    COMPARERS,
    LISTING,
    as_list,
    listed,
    take_all_but,
    take_ranks,
    take_sorts,
)
from gm_bot.authoring.compiling.matching.wording import NOBLE, is_a_foe, is_a_sort, is_one_of
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import AIMING, ALTERING, CLASSING, HARMFUL, HOLDING
from gm_bot.authoring.compiling.words.vocabulary.use import WAYS_OF_USING
from gm_bot.grammar.predicates import Link
from gm_bot.plugin.guides.guide import Tree

_OPERATIONS = {"封印": "seal", "複製": "copy", "回復": "heal"}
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


def take_description(scene: Scene, bag: Bag, *, suffered: bool = False) -> Description:
    """`suffered` says that the verb itself has them come at its owner: 受けない."""
    _check_it_is_one_thing(bag.all)
    owners, aimed = _take_sides(scene, bag)
    aimed |= suffered
    ranks, but = take_ranks(scene, bag), take_all_but(bag)
    effects = _take_moments(scene, bag, aimed=aimed) | _take_operation(bag, aimed=aimed)
    sorts, general = take_sorts(bag)
    if general == "スキル" and not sorts:  # a 宝具 is no スキル
        if set(but) - {"kind"}:
            raise Unread
        but = {"kind": listed([*as_list(but.get("kind", [])), NOBLE])}
    bag.take_if(_says_whose)
    bag.take("かつ", "ランク" if bag.has("全て") else "")
    match = sorts | ranks | effects | ({"except": but} if but else {})
    return Description(match, owners, aimed, names_any=bool(match or general))


def take_abilities(scene: Scene, bag: Bag, *, suffered: bool = False) -> Description:
    """Those that a verb acts on. A noun that nothing explains may be a tag, a kind or a name."""
    if concedes(bag):
        raise Unread
    described = take_description(scene, bag, suffered=suffered)
    nouns = [token for token in bag if (token.kind, token.unit, token.case) == ("unknown", "名詞", "を")]
    if len(nouns) != 1 or {"name", "kind", "tag"} & set(described.match) or len(bag.rest) > 1:
        return described
    bag.drop(*nouns)
    sort = {scene.forks.guess("sort", "tag", "kind", "name"): literal(nouns[0].head)[1:-1]}
    return replace(described, match=described.match | sort, names_any=True)


def _says_whose(token: Token) -> bool:
    """敵が持つ…, 敵が唱えた…"""
    return is_one_of(token, (*HOLDING, *WAYS_OF_USING)) and token.link is Link.NOUN and not token.negated


def concedes(bag: Bag) -> bool:
    """宝具でも, EXランクであっても: these are among those meant, and not all of them."""
    nouns = [token for token in bag if token.kind == "rank" or is_a_sort(token) or token.means(*COMPARERS)]
    return any(
        token.case.endswith(("でも", "さえ", "すら"))
        or ((more := bag.after(token)) and more.text == "あっても")
        for token in nouns
    )


def _check_it_is_one_thing(tokens: Sequence[Token]) -> None:
    """魔術とBランク以下の宝具 is two, and so are 魔術で敵の宝具を… and 「森」では敵のスキルを…"""
    joined = [token for token in tokens if not token.means("また", "または", "持つ")]
    for at, (token, following) in enumerate(pairwise(joined)):
        has_a_later_sort = any(map(is_a_sort, joined[at + 1 :]))
        is_of_a_foe = is_a_foe(following) and token.case in ("の", "を", "") and not token.comma
        if is_a_sort(token) and is_of_a_foe and (has_a_later_sort or following.case != "の"):
            raise Unread  # 「神性」を持つ敵
        if is_a_sort(token) and has_a_later_sort and not _goes_on(token, following):
            raise Unread
        is_of_a_person = following.kind == "side" or following.head.startswith(("キャラ", "者"))
        if is_of_a_person and is_one_of(token, CLASSING):
            raise Unread  # 「竜」に属する敵
        if token.means(*COMPARERS) and token.case == "の" and is_a_foe(following) and following.is_faced:
            raise Unread  # Aランク以上の敵には
        says_how_it_is_used = token.means("常時", "自動") and not token.comma and token.case in ("の", "")
        if says_how_it_is_used and has_a_later_sort and (at or following.kind != "side"):
            raise Unread  # which a match cannot tell


def _goes_on(sort: Token, following: Token) -> bool:
    """Whether a later word for abilities is part of the same phrase."""
    if sort.case in LISTING:
        return following.kind not in ("rank", "side")
    if sort.kind == "name":
        return sort.case in ("の", "って", "なる") or following.means("以外") or is_one_of(following, HOLDING)
    return sort.case not in ("で", "によって")


def _take_sides(scene: Scene, bag: Bag) -> tuple[list[Token], bool]:
    """Those who own the abilities, and whether they are aimed at this one's side."""
    owners, aimed = [], False
    for side in bag.take_kind("side"):
        following = bag.after(side)
        is_a_standard = side.case.startswith(("より", "と")) or (following and following.means("ランク"))
        of_a_figure = following and following.means("受ける", "ステータス", *scene.lexicon.quantities)
        if is_a_foe(side) or side.word == "all":
            owners.append(side)
        elif side.is_faced or side.case == "を" or of_a_figure:
            aimed = True
        elif not is_a_standard and (side.case in ("の", "") or (following and following.means("持つ"))):
            owners.append(side)
    comes_at_it = bag.take_if(lambda t: t.means("受ける", "ペナルティ") or t.head in HARMFUL)
    aimed |= any(side.case.startswith("から") for side in owners)
    aimed |= bag.has("下げる") and bool(owners) and any(t.case.startswith("によって") for t in bag.all)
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
    if (of_a_source or bag.has("効果")) and "rerolls" in lexicon.language.moments and bag.take("振り直す"):
        bag.take("判定")
        moments.append("rerolls")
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
