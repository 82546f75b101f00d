"""What every engine's reply parser shares."""

import re
from collections.abc import Iterable, Mapping, Sequence

from gm_bot.anka.phrases import CHAT, Clause
from gm_bot.anka.text import name_key, quote
from gm_bot.engines.fields import Misplaced
from gm_bot.language import message, phrase


class Refused(Exception):
    """A reply that is meant as an answer but cannot be taken. The text is for its poster."""


def refuse(why: str | None) -> None:
    if why:
        raise Refused(why)


def two_answers() -> Refused:
    return Refused(phrase("anka.two_answers"))


def check_no_prose(clauses: Sequence[Clause]) -> None:
    """An answer that runs on into English may be misspelt, or only talked about."""
    for clause in clauses:
        if clause.prose and len(clause.tokens) > 1:
            raise unread_prose(clause)


def unread_prose(clause: Clause) -> Refused:
    return Refused(phrase("engines.unread_words", text=quote(clause.prose)))


def check_plain(clauses: Sequence[Clause], *kinds: str) -> None:
    """One word decides these, so amid other words it must be marked as an answer: `離脱、まだ早い` is not."""
    check_no_prose(clauses)
    for clause in clauses:
        said = any(re.search("[ぁ-ん一-龠]", token.text) for token in clause.of(CHAT))
        if said and (words := clause.of(*kinds)) and not any(token.firm for token in clause.tokens):
            raise Refused(phrase("engines.unclear_answer", text=quote(words[0].written)))


def check_one_meaning_each(meanings: Mapping[str, Iterable[str]]) -> None:
    """For a ruleset's `words`."""
    seen: dict[str, str] = {}
    for meaning, words in meanings.items():
        for word in words:
            if seen.setdefault(name_key(word), meaning) != meaning:
                raise Misplaced(
                    message("effects.two_meanings", word=word, one=seen[name_key(word)], other=meaning)
                )
