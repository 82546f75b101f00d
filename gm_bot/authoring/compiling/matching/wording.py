"""One wording for the many ways to speak of abilities."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from gm_bot.authoring.compiling.words.folded import unfolded
from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary.abilities import (
    AILMENTS,
    EVERY_ONE,
    KINDS,
    KNOWN_SKILLS,
    SAID_OTHERWISE,
)
from gm_bot.grammar.predicates import Link
from gm_bot.plugin.abilities.model import RANKS

NOBLE = "宝具"


def is_one_of(token: Token, words: Collection[str]) -> bool:
    """By its lemma or as it is written, whether or not the vocabulary gives it a sense."""
    return token.kind != "name" and (token.word in words or token.head in words)


def is_a_sort(token: Token) -> bool:
    return token.kind == "name" or token.means(NOBLE, "スキル", "能力", *KINDS)


def is_a_foe(token: Token) -> bool:
    return token.kind == "side" and token.word.startswith("foe")


def is_of_ailments(tokens: Collection[Token]) -> bool:
    """It names 「毒」 or the like, and nothing says that this is an ability."""
    names = [word for token in tokens if token.kind == "name" for word in token.words]
    says_ability = any(token.means(NOBLE, "スキル", "能力", "種別", "タグ", *KINDS) for token in tokens)
    return bool(names) and set(names) <= set(AILMENTS) and not says_ability


def denies_twice(tokens: Iterable[Token]) -> bool:
    """Two denials in one clause are two statements that were not cut apart, and no affirmation."""
    return sum(token.negated or token.means("不可") for token in tokens) > 1


def plainly(tokens: Iterable[Token]) -> list[Token]:
    """Unfolded, and with the senses that words have only in a clause about abilities."""
    made: list[Token] = []
    for token in unfolded(tokens):
        if token.means("以下の効果") and made and (made[-1].kind == "rank" or made[-1].means("ランク")):
            made += [Token("term", "以下", "以下", case="の"), replace(token, word="効果")]
        elif made and (whole := _as_one(made[-1], token)):
            made[-1] = whole
        else:
            made.append(_in_its_sense(token))
    return made


def _as_one(first: Token, last: Token) -> Token | None:
    if not first.case and (name := first.head + last.head) in KNOWN_SKILLS:
        return replace(last, kind="name", word=name, head=name)  # 対魔力 has no 魔 in it
    if first.case == "に" and last.text.startswith(("つい", "関し")):
        return replace(first, case="は", comma=last.comma)
    if first.word == "all" and last.negated and last.head.startswith("問"):
        return first  # 敵味方を問わず
    if first.head in ("関係", "無関係") and last.text.startswith(("な", "無")):
        return Token("term", "全て", last.head, last.text)  # ランク関係なく
    return None


def _in_its_sense(token: Token) -> Token:
    if token.kind != "name" and token.text.startswith(EVERY_ONE):
        return Token("term", "全て", token.head, token.text)
    if token.kind == "unknown" and token.head.upper() in RANKS:
        return replace(token, kind="rank", word=token.head.upper())
    if is_a_sort(token) and token.text.endswith(("だろうが", "だろうと", "であれ", "であろうと")):
        return replace(token, link=None, case="や", comma=False)
    if token.means("成る") and token.case == "ん" and token.link is Link.END:  # 「毒」にもならん
        return replace(token, case="", negated=True)
    if token.negated and token.head.startswith("届"):
        return replace(token, kind="term", word="効く")
    word = next((word for word, others in SAID_OTHERWISE.items() if is_one_of(token, others)), None)
    return replace(token, kind="term", word=word) if word and token.kind == "unknown" else token
