"""Words that are carried as one token, so that cutting a sentence into parts does not come between them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gm_bot.authoring.compiling.words.tokens import Token


@dataclass(frozen=True, eq=False)
class Folded(Token):
    inner: tuple[Token, ...] = ()


def folded(tokens: Sequence[Token]) -> Folded:
    """To a reader that does not unfold it, it is a term that it does not know and cannot leave over."""
    text = "".join(token.text for token in tokens)
    return Folded("term", "一まとまり", "", text, inner=tuple(tokens))


def unfolded(tokens: Iterable[Token]) -> list[Token]:
    return [each for token in tokens for each in (token.inner if isinstance(token, Folded) else [token])]
