"""A sentence in any voice, put into standard written Japanese, so that a rule reads the same in all."""

from collections.abc import Iterable

from gm_bot.authoring.compiling.words.voices.classical import modernised
from gm_bot.authoring.compiling.words.voices.kana import with_hiragana, with_kanji
from gm_bot.authoring.compiling.words.voices.spoken import as_written


def in_standard_japanese(sentence: str, loanwords: Iterable[str]) -> str:
    """`loanwords` are the game's words that are written in katakana, the longest first."""
    return as_written(modernised(with_kanji(with_hiragana(sentence, loanwords))))
