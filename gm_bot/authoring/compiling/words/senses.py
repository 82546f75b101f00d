"""What a word means that is none of the game's terms: by its lemma, its sound or its part of speech."""

import re
from functools import cache

from gm_bot.authoring.compiling.words.vocabulary import LEMMAS
from gm_bot.authoring.compiling.words.vocabulary.filler import HEDGING
from gm_bot.grammar.chunks import Chunk
from gm_bot.grammar.words import in_kana

_BY_LEMMA = {lemma: word for word, lemmas in LEMMAS.items() for lemma in lemmas.split()}
_VANISHING = re.compile("(?:砕け|消え|壊れ|燃え|崩れ|朽ち)[散去失尽落果]|割れる|尽きる$")
_THINGS = ("其れ", "此れ", "彼れ", "そこ", "此方")
"""The pronouns that point back. One for a person, such as おぬし, may be either side."""
_MANNERS = {"副詞": ("", "と", "に"), "感動詞": ("",), "形状詞": ("に", "と", "ながら")}
"""With these particles, they say only how a thing is done."""


def sense_of(chunk: Chunk) -> str | None:
    """Its usual spelling in the vocabulary."""
    word = _BY_LEMMA.get(chunk.lemma) or _by_its_shape(chunk)
    if chunk.passive and chunk.lemma in ("追い込む", "追いやる"):
        return "成る"
    if word == "受ける" and chunk.causative:  # 負わせる
        return "与える"
    return "受ける" if word == "与える" and chunk.passive and chunk.past else word


def _by_its_shape(chunk: Chunk) -> str | None:
    part, last = chunk.head.part, _BY_LEMMA.get(chunk.head.lemma)
    if part == "代名詞":
        is_a_thing = chunk.lemma in _THINGS or (chunk.lemma, chunk.case) == ("其奴", "を")  # そいつを0にする
        return "その" if is_a_thing else None
    if part == "感動詞" and chunk.head.text.startswith(("ね", "な", "に", "ん")):  # 受けちゃねえ is a denial
        return None
    if chunk.case in _MANNERS.get(part, ()) and not (chunk.link or HEDGING.search(chunk.lemma)):
        return "一律"  # じんわり, 強引に
    if part != "動詞":
        return None
    if _VANISHING.match(chunk.lemma):
        return "失う"
    if last in ("上げる", "下げる"):  # 跳ね上がる goes by its last verb
        return last
    return _by_sound().get(in_kana(chunk.lemma)) if re.fullmatch("[ぁ-ん]+", chunk.lemma) else None


@cache
def _by_sound() -> dict[str, str]:
    """The dictionary does not say which verb つける is."""
    return {in_kana(lemma): word for lemma, word in _BY_LEMMA.items() if lemma[-1] in "うくぐすつぶむる"}
