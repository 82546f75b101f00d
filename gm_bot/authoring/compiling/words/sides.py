"""Whom a sentence speaks of: its pronouns, and the phrases that name one side, such as 敵陣のサブ."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary.sides import (
    CAMPS,
    CHARACTERS,
    COMPANY,
    EVERYONE,
    PERSONS,
    READERS,
    TITLES,
)
from gm_bot.grammar.predicates import Link

_TARGETS = {
    ("self", "main"): "ally",
    ("ally", "main"): "ally",
    ("self", "sub"): "sub",
    ("ally", "sub"): "sub",
    ("foe", "main"): "foe",
    ("foe", "sub"): "foe_sub",
    ("self", "every"): "allies",
    ("ally", "every"): "allies",
    ("foe", "every"): "foes",
    ("all", "every"): "all",
}
_BELONGING = ("属する", "所属", "有る", "参戦", "率いる")
_OF_THE_GAME = ("side", "figure", "stat", "action")
_NARRATED = ("彼", "彼女", "こいつ", "コイツ", "こやつ")
_SPOKEN_TO_A_FOE = re.compile(
    "(?:です|ます|ません)(?:わ|の(?![でに]))|差し上げ|さしあげ|いただきま|て(?:あげ|やる|やろ)"
)


def with_sides(tokens: Sequence[Token], roles: Mapping[str, str], sentence: str) -> list[Token]:
    """A pronoun is a side only beside something of the game. In a story it is nobody."""
    made: list[Token] = []
    for token in _with_the_reader(tokens, sentence):
        if _is_uchi(made, token):
            made.append(_as_a_person(token))
        elif len(made) > 1 and (whole := _described(made[-2], made[-1], token, roles)):
            made[-2:] = [whole]
        elif made and (whole := _pair(made, token, roles)):
            made[-1] = whole
        else:
            made.append(token)
    if not any(token.kind in _OF_THE_GAME for token in made):
        return made
    return [
        _as_its_owner(token, made[:at]) if _is_a_person(token) else token for at, token in enumerate(made)
    ]


def _pair(before: Sequence[Token], last: Token, roles: Mapping[str, str]) -> Token | None:
    first = before[-1]
    if not _is_bound(first):
        return _opposed(first, last)
    return (
        _person(first, last)
        or _camp(before, last)
        or _members(first, last, roles)
        or _members_first(first, last, roles)
        or _two_sides(first, last)
        or _character(first, last, roles)
    )


def _is_uchi(before: Sequence[Token], token: Token) -> bool:
    """うち and 手前 are "I" where nothing describes them, as 傷の and 無傷な would."""
    begins_a_phrase = not before or before[-1].comma or before[-1].case in ("が", "は", "を", "と", "に")
    return (
        token.head in ("うち", "手前") and token.case in ("が", "の", "より", "に", "も") and begins_a_phrase
    )


def _as_a_person(token: Token) -> Token:
    return replace(token, kind="term", word="その", unit="person")


def _is_a_person(token: Token) -> bool:
    return token.means("その") and token.unit == "person"


def _whose(token: Token) -> str:
    if _is_a_person(token):
        return "self"
    return token.word if token.kind == "side" else ""


def _with_the_reader(tokens: Sequence[Token], sentence: str) -> list[Token]:
    """あなた is the owner, as on a card. Where the owner is the one who speaks, it may be the foe."""
    if any(map(_is_a_person, tokens)) or _SPOKEN_TO_A_FOE.search(sentence):
        return list(tokens)
    return [_as_a_person(token) if token.head in READERS else token for token in tokens]


def _as_its_owner(person: Token, before: Sequence[Token]) -> Token:
    """In 敵が重傷なら、彼に…, 彼 may be either."""
    sides = [_whose(token) for token in before if _whose(token)]
    if person.head in _NARRATED and person.is_faced and sides and sides[-1].startswith("foe"):
        return replace(person, kind="unknown", word=person.head, unit="代名詞")
    return replace(person, kind="side", word="self", unit="")


def _as_one(first: Token, last: Token, kind: str, word: str, unit: str = "") -> Token:
    head, text = first.text + last.head, first.text + last.text
    return replace(last, kind=kind, word=word, unit=unit, head=head, text=text)


def _is_bound(first: Token) -> bool:
    """To the next word, directly or by の."""
    return first.case in ("", "の") and not (first.link or first.comma)


def _person(first: Token, last: Token) -> Token | None:
    """この子, 我が身, 私め, 敵さん, 俺たち"""
    if first.head in ("この", "うちの", "我が") and last.head in PERSONS:
        return _as_one(first, last, "term", "その", "person")
    if first.case or not _whose(first):
        return None
    if last.head in COMPANY and _whose(first) == "self":
        return None if first.head in _NARRATED else _as_one(first, last, "side", "self", "camp")
    if last.head in (*TITLES, *COMPANY):
        return _as_one(first, last, first.kind, first.word, first.unit)
    return None


def _camp(before: Sequence[Token], last: Token) -> Token | None:
    """保有者の陣営, 我が軍. その陣営 is that of whoever was named last."""
    first = before[-1]
    if last.head not in CAMPS:
        return None
    whose = "foe" if first.head == "対象" else _whose(first)
    if first.head in ("その", "当該", "同"):
        whose = next((_whose(token) for token in reversed(before) if _whose(token)), "")
    elif first.head == "この":
        whose = "self"
    if not whose:
        return None
    camp = "all" if whose == "all" else "foe" if whose.startswith("foe") else "self"
    return _as_one(first, last, "side", camp, "camp")


def _opposed(first: Token, last: Token) -> Token | None:
    """竜の敵が相手なら, 自分と対峙する敵, 自陣・敵陣"""
    is_listed = first.case == "・" or (
        first.comma and not first.case and (first.unit or last.case.startswith("と"))
    )
    if is_listed and first.unit == last.unit and {_whose(first), _whose(last)} == {"self", "foe"}:
        return _as_one(first, last, "side", "all", "camp")
    if (_whose(first), first.case, last.head) == ("foe", "が", "相手") and last.link is Link.CONDITION:
        return _as_one(first, last, "side", "foe", first.unit)
    is_faced = last.kind == "side" and last.head.startswith(("対峙", "相対", "敵対"))
    return last if is_faced and (_whose(first), first.case) == ("self", "と") else None


def _two_sides(first: Token, last: Token) -> Token | None:
    """彼自身, 敵自身, あなたの対戦相手, 自陣敵陣"""
    whose = _whose(first)
    if not whose or not _whose(last):
        return None
    if not first.case and last.head in ("自身", "本人"):
        return _as_one(first, last, "side", whose, first.unit if first.kind == "side" else "")
    if last.word == whose:
        return _as_one(first, last, "side", whose, first.unit if first.kind == "side" else last.unit)
    if (whose, first.case, last.word) == ("self", "", "foe") and first.unit == last.unit == "camp":
        return _as_one(first, last, "side", "all", "camp")
    is_its_owners = whose == "self" and (first.case == "の" or first.head == "我が")
    # Not in 自分の敵に与えるダメージ, where the damage is 自分's.
    if is_its_owners and last.kind == "side" and (_is_a_person(first) or not last.is_faced):
        return _as_one(first, last, "side", last.word, last.unit)
    return None


def _character(first: Token, last: Token, roles: Mapping[str, str]) -> Token | None:
    """メインの子, 敵キャラ"""
    if not (last.means("キャラクター") or last.head in CHARACTERS):
        return None
    if first.means(*roles):
        return _as_one(first, last, "term", first.word)
    return _as_one(first, last, "side", first.word, first.unit) if first.kind == "side" else None


def _members(first: Token, last: Token, roles: Mapping[str, str]) -> Token | None:
    """敵陣のサブ, 味方全員, お互いのメイン"""
    whose = _whose(first)
    role = roles.get(last.word, "") if last.kind == "term" else ""
    is_everyone = last.means("全員") or last.head in EVERYONE
    is_all = (last.means("全て") or last.head == "それぞれ") and not first.case
    if is_everyone or (is_all and (last.case or last.comma)):
        role = "" if last.head == "それぞれ" and whose in ("self", "all") else "every"
    if (whose, first.unit, role) == ("foe", "main", "every"):
        return _as_one(first, last, "side", "foe_mains")
    if (whose, role) == ("all", "main"):
        return _as_one(first, last, "side", "mains")
    target = _TARGETS.get((whose, role))
    return _as_one(first, last, "side", target, role) if target else None


def _members_first(first: Token, last: Token, roles: Mapping[str, str]) -> Token | None:
    """全ての敵, 各味方, サブの敵"""
    if last.kind != "side":
        return None
    if (first.means("全て") and first.case == "の") or first.head in ("全", "あらゆる"):
        role = "every"
    elif last.word not in ("ally", "foe") or last.unit:
        return None
    elif first.head == "各":
        role = "every"
    else:
        role = roles[first.word] if first.means(*roles) and first.case == "の" else ""
    target = _TARGETS.get((last.word, role))
    return _as_one(first, last, "side", target, role) if target else None


def _described(first: Token, verb: Token, last: Token, roles: Mapping[str, str]) -> Token | None:
    """自身が属する陣営, 自分と戦う相手, サブにいる味方"""
    whose = _whose(first)
    if verb.negated:
        return None
    if whose and verb.word in _BELONGING and last.head in CAMPS:
        return _as_one(first, last, "side", whose, "camp")
    if (whose, first.case) == ("self", "と") and verb.means("戦闘") and last.word in ("foe", "者", "陣営"):
        unit = "camp" if last.word == "陣営" else last.unit if last.kind == "side" else ""
        return _as_one(first, last, "side", "foe", unit)
    if first.means(*roles) and verb.means("有る", "参戦") and verb.link is Link.NOUN:
        return _members_first(replace(first, case="の", text=first.text + verb.text), last, roles)
    return None
