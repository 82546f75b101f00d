"""What でも and ても do to a sentence: 重傷でも, 負けても引き分けても, 1回でも."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary.conditions import WHEN
from gm_bot.grammar.predicates import Link


def concedes(token: Token) -> bool:
    return (
        token.case.endswith("でも")
        or token.auxiliaries[-2:] in (("て", "も"), ("で", "も"))
        or (token.head in WHEN and "も" in token.case)
    )


def with_even_once(tokens: Sequence[Token]) -> list[Token]:
    """1回でも優位を取れば counts the round's results. In 1点でも受けていれば the figure says nothing."""
    is_counted = any(token.means("優位", "劣位", "引分") for token in tokens)
    made: list[Token] = []
    for token in tokens:
        if (token.word, token.case) != ("1", "でも"):
            made.append(token)
        elif is_counted and token.unit in ("回", "個"):
            made += [replace(token, case=""), Token("term", "以上")]
    return made


def as_one_list(tokens: Sequence[Token]) -> list[Token]:
    """軽傷でも重傷でも is one case, and so is 軽傷でも重傷でもない."""
    made = list(tokens)
    for at, (first, second) in enumerate(pairwise(tokens)):
        is_alike = first.kind == second.kind and first.kind in ("term", "name")
        if is_alike and concedes(first) and concedes(second):
            made[at] = replace(first, case="か", link=None, auxiliaries=())
            if any(token.negated and token.is_light for token in tokens[at + 2 : at + 3]):
                made[at + 1] = replace(second, case="で")
            elif "引分" in (first.word, second.word):  # two results of the three are a real case
                made[at + 1] = replace(second, case="", auxiliaries=(), link=Link.CONDITION)
    return made
