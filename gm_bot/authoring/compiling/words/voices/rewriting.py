"""Tables of rewritings, which leave quoted names as they are."""

import re
from collections.abc import Callable, Mapping

Rewriting = str | Callable[[re.Match[str]], str]

END = r"(?![ぁ-んァ-ヶ一-龥\d「『【])"
"""No word follows."""
LAST = r"[ーっッ〜~ぁぃぅぇぉァィゥェォ]*(?=\s*(?:[。．！!？?」』）)♪☆★♡ｗw～…]|$))"
"""The sentence ends here, however it is drawn out."""
AFTER_A_NOUN = "(?<![ぁ-ん、。])"

_A_FIGURE = "[+-]?[〇一二三四五六七八九十百]+(?:[%点倍回割]|ランク)?[」』】》〉]"
_NAME = re.compile(f"[「『【《〈](?!{_A_FIGURE})[^「『【《〈」』】》〉、。]{{1,10}}[」』】》〉]")


class Rewritings:
    def __init__(self, *tables: Mapping[str, Rewriting]) -> None:
        """They are made in the order in which they stand."""
        self._table = [(re.compile(pattern), table[pattern]) for table in tables for pattern in table]

    def __call__(self, text: str) -> str:
        for pattern, rewriting in self._table:
            text = outside_names(pattern, rewriting, text)
        return text


def outside_names(pattern: re.Pattern[str], rewriting: Rewriting, text: str) -> str:
    def rewritten(found: re.Match[str]) -> str:
        nearby = _NAME.finditer(text, max(0, found.start() - 11), found.start() + 12)
        if any(name.start() < found.start() < name.end() for name in nearby):
            return found[0]
        return found.expand(rewriting) if isinstance(rewriting, str) else rewriting(found)

    return pattern.sub(rewritten, text)
