"""What every engine's reply parser shares."""

import re
from collections.abc import Iterable, Mapping, Sequence

from gm_bot.anka.phrases import CHAT, Clause
from gm_bot.anka.text import name_key, quote
from gm_bot.engines.fields import Misplaced

TWO_ANSWERS = "違う回答が２つ以上書かれています。１つだけにしてください"


class Refused(Exception):
    """A reply that is meant as an answer but cannot be taken. The text is for its poster."""


def refuse(why: str | None) -> None:
    if why:
        raise Refused(why)


def check_plain(clauses: Sequence[Clause], *kinds: str) -> None:
    """One word decides these, so amid other words it must be marked as an answer: `離脱、まだ早い` is not."""
    for clause in clauses:
        said = any(re.search("[ぁ-ん一-龠]", token.text) for token in clause.of(CHAT))
        if said and (words := clause.of(*kinds)) and not any(token.firm for token in clause.tokens):
            raise Refused(f"{quote(words[0].text)}が回答かどうか分かりません。回答だけの行に書いてください")


def check_one_meaning_each(meanings: Mapping[str, Iterable[str]]) -> None:
    """For a ruleset's `words`."""
    seen: dict[str, str] = {}
    for meaning, words in meanings.items():
        for word in words:
            if seen.setdefault(name_key(word), meaning) != meaning:
                raise Misplaced(f"'{word}' means both {seen[name_key(word)]} and {meaning}. Keep one")
