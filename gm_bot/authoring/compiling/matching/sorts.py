"""The names, kinds, tags and ranks by which a phrase picks abilities out."""

import re
from collections.abc import Iterable
from itertools import pairwise

from pydantic import JsonValue

from gm_bot.authoring.compiling.clauses.amounts import literal
from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.matching.wording import NOBLE, is_a_foe, is_one_of
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import CLASSING, KINDS, KNOWN_SKILLS
from gm_bot.grammar.predicates import Link
from gm_bot.plugin.abilities.model import OWN, RANKS
from gm_bot.plugin.guides.guide import Tree

COMPARERS = ("以上", "以下", "未満", "高い", "低い")
LISTING = ("や", "と", "・", "か", "も", "とか", "なり", "やら", "だの", "")
_REACH = re.compile("対[人軍城界国星]")
_STEPS = {"未満": -1, "低い": -1, "高い": 1}
_LABELS = {"種別": "kind", "タグ": "tag", "名前": "name"}


def take_sorts(bag: Bag) -> tuple[Tree, str]:
    """Names, kinds and tags; and the general word that was used, if any."""
    general = "能力" if bag.has("能力") or (bag.has("効果") and bag.has("全て")) else ""
    general = "スキル" if bag.has("スキル") and not bag.has("能力") else general
    takes_in_nobles = _lists_skills_and_more(bag) or any(token.head.startswith("含") for token in bag)
    is_labelled, found = bag.has(*_LABELS), _take_words(bag)
    if takes_in_nobles:  # スキルや宝具, 宝具を含むスキル
        if NOBLE not in found["kind"] or found["name"] or not general:
            raise Unread
        found["kind"], general = [], "能力"
    if found["name"] and found["kind"] not in ([], [NOBLE]) and not is_labelled:
        raise Unread  # both at once, or either?
    return {key: listed(words) for key, words in found.items() if words}, general


def _take_words(bag: Bag) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {"name": [], "kind": [], "tag": []}
    label = ""
    for token in bag:
        after = bag.after(token)
        if token.means(*_LABELS):
            label = _LABELS[token.word]
        elif token.means(NOBLE, *KINDS):
            found["kind"].append(token.word)
        elif token.kind == "name" or _is_a_bare_name(token, label):
            for word in token.words if token.kind == "name" else [token.head]:
                key, value = _sorted_out(word, label or _later_label(token, after))
                found[key].append(value)
            bag.drop(after if after and _counts_them(token, after) else None)
        elif token.head in ("いう", "いっ") or (token.word == "言う" and token.link is Link.NOUN):
            bag.drop(after if after and after.head == "名" else None)
        elif not (token.means("スキル", "能力", "また", "または") or _classes(token)):
            continue
        bag.drop(token)
    return found


def _later_label(name: Token, after: Token | None) -> str:
    """「魔眼」タグ, 「加護」に属する"""
    if after is None:
        return ""
    if _classes(after) and name.word not in KNOWN_SKILLS:
        return "kind"
    return _LABELS.get(after.word, "") if name.case in ("", "の") else ""


def _classes(token: Token) -> bool:
    return is_one_of(token, CLASSING) and not token.negated


def _counts_them(names: Token, after: Token) -> bool:
    """「指揮」「軍略」の両スキル, …の2つ"""
    count = "2" if after.head == "両" else after.word if after.kind == "figure" else ""
    return bool(names.others) and names.case == "の" and count == str(len(names.words))


def take_ranks(scene: Scene, bag: Bag) -> Tree:
    bounds: Tree = {}
    for token in bag.take_kind("rank"):
        word = bag.after(token)
        sign = "以下" if "まで" in token.case else ""
        if word and word.means(*COMPARERS):
            sign = word.word
            bag.drop(word)
        at = RANKS.index(token.word) + _STEPS.get(sign, 0)
        keys = [_bound(sign)] if sign else ["rank_from", "rank_up_to"]
        if not 0 <= at < len(RANKS) or set(keys) & set(bounds):
            raise Unread
        bounds |= dict.fromkeys(keys, RANKS[at])
    if not bounds and bag.has("ランク", "この能力") and bag.has(*COMPARERS):
        bounds = _take_own_rank(scene, bag)
    if bounds:
        bag.take("ランク")
    return bounds


def _take_own_rank(scene: Scene, bag: Bag) -> Tree:
    """このスキルのランク以下, 自分よりランクの低い"""
    signs, same = [token.word for token in bag.take(*COMPARERS)], bag.take("同じ")
    has_a_standard = signs[0] not in ("高い", "低い") or any(t.case.startswith("より") for t in bag.all)
    is_a_foes = any(is_a_foe(a) and b.means("ランク") for a, b in pairwise(bag.all)) and not bag.has(
        "この能力"
    )
    if len(signs) > 1 or scene.reading.rank is None or is_a_foes or not has_a_standard:
        raise Unread
    step = 0 if same else _STEPS.get(signs[0], 0)
    return {_bound(signs[0]): f"{OWN}{step:+}" if step else OWN}


def listed(words: Iterable[str]) -> JsonValue:
    different = [*dict.fromkeys(words)]
    return different[0] if len(different) == 1 else [*different]


def as_list(value: JsonValue) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value])]


def take_all_but(bag: Bag) -> Tree:
    """宝具以外の, 宝具を除く"""
    excepting = bag.take("以外")
    if not excepting:
        return {}
    earlier = bag.all[: bag.all.index(excepting[0])]
    if any(token.kind == "rank" for token in earlier[-3:]):
        raise Unread  # the rank may be of what is left out
    start = max((at + 1 for at, token in enumerate(earlier[:-1]) if token.case in ("を", "は")), default=0)
    before = Bag(token for token in bag if token in earlier[start:])
    but = take_sorts(before)[0]
    bag.drop(*before.taken)
    if not but or len(excepting) > 1:
        raise Unread
    return but


def _lists_skills_and_more(bag: Bag) -> bool:
    """スキルや宝具, and not 魔術スキル."""
    sorts = [token for token in bag.all if not token.means("また", "または")]
    return any(
        first.case in LISTING and {first.word, last.word} == {"スキル", NOBLE}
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


def _bound(comparer: str) -> str:
    return "rank_from" if comparer in ("以上", "高い") else "rank_up_to"
