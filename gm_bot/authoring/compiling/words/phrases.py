"""Phrases that name one term: 撤退の判定, 命中判定の出目, 前哨戦で先攻を決めるダイス."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.grammar.predicates import Link

_ITS_FIGURE = words(
    "数値 判定 出目 ダイス ダイス目 ダイスロール ロール 2d6 1d100 d100 比較 コスト 合計値 確率"
)
"""After a quantity, these only name it again."""
_FILLERS = words("決める 決定 算出 扱う 使用 仕掛ける 前哨戦 出目 ダイス 判定 数値 2d6 比較 コスト")
"""They may stand inside a phrase."""
_LONGEST = 8


@dataclass(frozen=True)
class Phrases:
    terms: Mapping[str, Token]
    """By every spelling."""
    quantities: Collection[str]
    """Those that are figures, and not one of a few cases."""
    described: Sequence[tuple[frozenset[str], str]]
    """Words that, in any order, describe a quantity."""

    def joined(self, tokens: Sequence[Token]) -> list[Token]:
        made: list[Token] = []
        for token in tokens:
            if made and (word := self._compound(made[-1], token)):
                made[-1] = _as_term([made[-1], token], word)
            else:
                made.append(token)
            self._describe(made)
        return made

    def _compound(self, first: Token, last: Token) -> str:
        """Two words whose usual spellings make a third, or one word said twice."""
        is_a_figure = first.word in self.quantities
        is_bound = (first.case in ("", "の", "での") and not first.comma) or (
            first.case == "で" and is_a_figure
        )
        if first.kind != "term" or first.is_light or first.link or not is_bound:
            return ""
        whole = self.terms.get(f"{first.word}{last.word}".lower())
        if whole and whole.means(*self.quantities) and not last.link:
            return whole.word
        is_its_end = (
            is_a_figure and len(last.word) > 1 and first.word.endswith(last.word)
        )  # 行動順の判定の敏捷
        is_its_figure = last.word in _ITS_FIGURE and (
            is_a_figure or (first.word == "判定" and last.word != "比較")
        )
        is_its_figure |= (
            is_a_figure and first.word.endswith("コスト") and last.means("消費") and not last.link
        )
        return first.word if last.means(first.word) or is_its_end or is_its_figure else ""

    def _describe(self, made: list[Token]) -> None:
        """Joins the phrase that ends in the last token. A side that is named inside it goes before it."""
        if made[-1].link:
            return
        for needed, word in self.described:
            for start in range(len(made) - 1, max(-1, len(made) - 1 - _LONGEST), -1):
                inside = [token for token in made[start:] if token.kind != "side"]
                if made[-1].word not in needed or not all(_may_stand(token, needed) for token in inside):
                    break
                if needed <= {token.word for token in inside}:
                    while start and made[start - 1].word in ("前哨戦", "使用", *needed):
                        start -= 1
                    sides = [token for token in made[start:] if token.kind == "side"]
                    made[start:] = [*sides, _as_term([t for t in made[start:] if t not in sides], word)]
                    return


def _may_stand(token: Token, needed: frozenset[str]) -> bool:
    is_plain = not (token.negated or token.passive) or token.means("確定", "妨害")
    is_plain &= not (token.comma and token.link is Link.AND and token.passive)  # a rule of its own
    return is_plain and (token.word in needed or token.word in _FILLERS or token.is_light)


def _as_term(tokens: Sequence[Token], word: str) -> Token:
    before, last = "".join(token.text for token in tokens[:-1]), tokens[-1]
    return replace(last, kind="term", word=word, unit="", head=before + last.head, text=before + last.text)
