"""A sentence in any voice, put into standard written Japanese, so that a rule reads the same in all."""

from collections.abc import Iterable

from gm_bot.authoring.compiling.words.voices.classical import modernised
from gm_bot.authoring.compiling.words.voices.courtesy import without_courtesy
from gm_bot.authoring.compiling.words.voices.dialects import without_dialect
from gm_bot.authoring.compiling.words.voices.endings import with_plain_endings
from gm_bot.authoring.compiling.words.voices.kana import with_hiragana, with_kanji


def in_standard_japanese(sentence: str, loanwords: Iterable[str]) -> str:
    """`loanwords` are the game's words that are written in katakana, the longest first."""
    modern = modernised(with_kanji(with_hiragana(sentence, loanwords)))
    return with_plain_endings(without_dialect(without_courtesy(modern)))
