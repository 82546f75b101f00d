"""Tables of rewritings, which leave quoted names as they are."""

import re
from collections.abc import Callable, Mapping

Rewriting = str | Callable[[re.Match[str]], str]

END = r"(?![ぁ-んァ-ヶ一-龥\d「『【])"
"""No word follows."""
AFTER_A_NOUN = "(?<![ぁ-ん、。])"

_NAME = re.compile("[「『【《〈][^「『【《〈」』】》〉、。]{1,10}[」』】》〉]")


class Rewritings:
    def __init__(self, table: Mapping[str, Rewriting]) -> None:
        """They are made in the table's order."""
        self._table = [(re.compile(pattern), rewriting) for pattern, rewriting in table.items()]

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
