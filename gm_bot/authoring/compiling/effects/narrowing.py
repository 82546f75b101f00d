"""A clause that takes some abilities out of the match before it, or keeps only some: ただし宝具は別."""

from dataclasses import replace
from typing import Literal

from gm_bot.authoring.compiling.clauses.model import Rule, Scene
from gm_bot.authoring.compiling.effects.descriptions import (
    as_list,
    concedes,
    is_one_of,
    listed,
    take_description,
)
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import GETTING_THROUGH, LEFT_OUT, REACHING
from gm_bot.plugin.abilities.model import OWN, RANKS
from gm_bot.plugin.guides.guide import Tree

Way = Literal["but", "only", "also"]
_VERBS = {"ignore": "無効", "seal": "封印", "copy": "複製"}
_NEXT_BELOW = dict(zip(RANKS[1:], RANKS, strict=False)) | {f"{OWN}+1": OWN, OWN: f"{OWN}-1"}
_SORTS, _RANKS = {"name", "kind", "tag"}, {"rank_from", "rank_up_to"}
_REFERRING = (
    "前項",
    "規定",
    "上記",
    "前述",
    "対象",
    "話",
    "場合",
    "相手",
    "さすが",
    "流石",
    "たとえ",
    "例え",
)


def read_narrowing(scene: Scene, bag: Bag) -> None:
    rules = scene.reading.rules
    said = [do for do, verb in _VERBS.items() if bag.has(verb)]
    last = next((rule for rule in reversed(rules) if rule.do in said), rules[-1] if rules else None)
    if last is None or last.match is None or not set(scene.tests) <= set(last.tests):
        raise Unread
    way, match = take_narrowing(scene, bag)
    if said not in ([], [last.do]):
        raise Unread
    scene.reading.rules = [_narrowed(rule, way, match) if rule is last else rule for rule in rules]


def take_narrowing(scene: Scene, bag: Bag) -> tuple[Way, Tree]:
    """Which way it goes, and for which abilities. It takes the whole clause."""
    bag.take_if(lambda token: token.head in _REFERRING and (token.kind != "side" or token.head == "対象"))
    way = _take_way(scene, bag)
    described = take_description(scene, bag)
    is_any_rank = way == "also" and any(token.means("ランク") or "ランク" in token.head for token in bag.all)
    bag.finish("ランク" if is_any_rank else "")
    if any(not side.word.startswith("foe") or side.word == "foe_sub" for side in described.owners):
        raise Unread
    match = described.match | ({"hostile": "true"} if described.aimed and way == "only" else {})
    if not (match or is_any_rank) or (described.aimed and way != "only"):
        raise Unread
    return way, match


def _take_way(scene: Scene, bag: Bag) -> Way:
    last = next((token for token in reversed(bag.all) if token in bag.rest), None)
    is_a_proviso = bag.has("ただし") or "ただし" in scene.opening or scene.in_aside
    nouns = [token for token in bag.all if token is not last and token.head not in ("普通", "通常")]
    is_faced = any(token.is_faced or "まで" in token.case for token in nouns)
    is_only = any(word in token.case for token in bag.all for word in ("のみ", "だけ", "しか", "まで"))
    if last and is_one_of(last, LEFT_OUT):
        bag.drop(last)
        return "also" if bag.negated else "but"
    if bag.take_if(lambda token: token.head.startswith("含")):
        return "but" if bag.negated else "also"
    if _is_regardless(bag):
        return "also"
    stopping = bag.take(*_VERBS.values(), "軽減")
    reaching = bag.take_if(lambda token: is_one_of(token, REACHING))
    if bag.negated and (
        stopping or is_faced or (is_a_proviso and not any(t.means("効く") for t in reaching))
    ):
        return "but"
    if concedes(bag) and (stopping or reaching):
        return "also"
    passes = bag.take_if(lambda token: is_one_of(token, GETTING_THROUGH)) or reaching
    if bag.negated:
        raise Unread
    if passes and is_a_proviso and not (stopping or is_faced or any(t.means("働く") for t in passes)):
        return "but"  # ただし宝具は普通に通る
    is_the_topic = not stopping or any(token.case == "のは" or "しか" in token.case for token in bag.all)
    is_a_bare_rank = any(token.kind == "rank" for token in bag) and not (stopping or passes)
    if (is_only and (is_the_topic or is_a_proviso)) or (is_a_bare_rank and (is_a_proviso or bag.taken)):
        return "only"
    raise Unread


def _is_regardless(bag: Bag) -> bool:
    """ランクは問わない, ランクがいくつでも関係なし"""

    def says_so(token: Token) -> bool:
        return token.head in ("不問", "いくつ") or (token.means("全て") and token is bag.all[-1])

    return any("ランク" in token.head for token in bag.all) and bool(bag.take_if(says_so))


def _narrowed(rule: Rule, way: Way, these: Tree) -> Rule:
    match = dict(rule.match or {})
    new = {key: each for key, each in these.items() if match.get(key) != each}
    if way == "but":
        return replace(rule, match=without(match, new))
    if way == "only":
        if set(new) & set(match):
            raise Unread
        return replace(rule, match=match | new)
    if match.get("except") == new:  # 宝具も含む, after スキル
        del match["except"]
    if any(set(new) & keys and set(match) & keys for keys in (_SORTS, _RANKS)):
        raise Unread  # they were not among those that it covers
    return replace(rule, match=match)


def without(match: Tree, but: Tree) -> Tree:
    """A match has room for one exception, so a second is joined to it, or cuts the highest ranks off."""
    earlier = match.get("except")
    if not but:
        raise Unread
    if not isinstance(earlier, dict) or earlier == but:
        return match | {"except": but}
    if len(but) == 1 and set(but) == set(earlier) and set(but) <= _SORTS:
        return match | {"except": {key: listed([*as_list(earlier[key]), *as_list(but[key])]) for key in but}}
    for ranks, other in ((but, earlier), (earlier, but)):
        lowest = str(ranks.get("rank_from"))
        is_the_top = set(ranks) <= _RANKS and ranks.get("rank_up_to", "EX") == "EX"
        if is_the_top and lowest in _NEXT_BELOW and "rank_up_to" not in match:
            return match | {"except": other, "rank_up_to": _NEXT_BELOW[lowest]}
    raise Unread
