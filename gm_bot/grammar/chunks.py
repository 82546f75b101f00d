"""Grouping words into chunks (文節): a word with a meaning of its own, and the small words that follow it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm_bot.grammar.predicates import Link, Predicate, is_potential, predicate_at
from gm_bot.grammar.words import Word

_COMPOUND_PARTICLES = {
    "に対しての": "に対する|に対しての",
    "に対して": "に対して?",
    "によっての": "による(?!と)",
    "によって": "によって|により",
    "においての": "における",
    "において": "において|に於いて",
    "": "について(?=[はもの])",
    "として": "として",
    "につき": "につき|に付き|あたり|当たり",
    "で": "を(?:もって|以て|以って)|にて",
    "だけ": "ばか[りし]|(?<=[0-9%点])ほど|(?<=[回度個枚本人])(?:こっ|ぽっ|っ)?きり",
    "のみ": "に限(?:り|って|定して|られる|られます|ります|る)",
}
"""Those that describe a noun end in の."""
_COMPOUND = re.compile("|".join(f"({pattern})" for pattern in _COMPOUND_PARTICLES.values()))
_QUOTING = re.compile(
    "言う|思う|為る|成る|呼ぶ|見做す|見る|扱う|考える|伝える|伝わる|信[じず]る|聞く|語る|決める|認める|誓う"
    "|感[じず]る|分かる|宣言|判断|同時|共|良い"
)
_MAKES_A_VERB = ("為る", "出来る", "致す")
_COURTESIES = ("頂く", "下さる", "為さる", "願う")
"""After a verb's stem or a noun, they only make it polite."""
_ASPECTS = ("合う", "続ける")
_HELPERS = (*_COURTESIES, "おる", "居る", "参る", "いらっしゃる", "差し上げる", "貰う", "呉れる", "あげる")
"""After て."""
_ONGOING = ("てる", "とる", "どる", "いる", "おる")
"""Other ways to say ている."""
_HONORIFIC = "御"
_FINAL_PARTICLES = ("ね", "よ", "ぞ", "わ", "ぜ", "さ")


@dataclass(frozen=True, slots=True)
class Chunk:
    head: Word
    lemma: str
    """Of a compound verb, the whole: 引き上げる."""
    end: int
    """Where its text ends."""
    case: str = ""
    """Its particles: を, には, に対して."""
    link: Link | None = None
    """Only a predicate has one."""
    auxiliaries: tuple[str, ...] = ()
    """The lemmas between a predicate's head and its end."""
    negated: bool = False
    past: bool = False
    marks: str = ""
    """The punctuation after it."""

    @property
    def passive(self) -> bool:
        return bool({"れる", "られる"} & set(self.auxiliaries))

    @property
    def causative(self) -> bool:
        return bool({"せる", "させる"} & set(self.auxiliaries))

    @property
    def potential(self) -> bool:
        return "出来る" in (self.lemma, *self.auxiliaries) or is_potential(self.head)


def chunks(text: str, words: Sequence[Word]) -> list[Chunk]:
    """`words` are those of `text`."""
    found: list[Chunk] = []
    at = 0
    while at < len(words):
        word = words[at]
        compound = _COMPOUND.match(text, word.start) if found and not word.term else None
        if compound:
            particle = list(_COMPOUND_PARTICLES)[(compound.lastindex or 1) - 1]
            found[-1] = replace(found[-1], case=found[-1].case + particle, end=compound.end())
            while at < len(words) and words[at].start < compound.end():
                at += 1
        elif word.is_mark:
            found[-1:] = [replace(each, marks=(each.marks + word.text)[:8]) for each in found[-1:]]
            at += 1
        elif word.lemma == _HONORIFIC and at + 1 < len(words):
            at += 1
        elif found and found[-1].case and not found[-1].link and _is_a_copula(word):  # 一人だけなら
            found[-1], at = _as_a_predicate(found[-1], words, at)
        elif found and word.text in _FINAL_PARTICLES and "終助詞" in word.details:
            at += 1
        elif found and word.part in ("助詞", "助動詞") and word.lemma not in ("ない", "ず"):
            found[-1] = replace(found[-1], case=(found[-1].case + word.text)[:16], end=word.end)
            at += 1
        else:
            chunk, at = _chunk_at(words, at)
            found.append(chunk)
    return found


def _chunk_at(words: Sequence[Word], at: int) -> tuple[Chunk, int]:
    """With the index of the word after it."""
    head, lemma = words[at], words[at].lemma
    if helper := _helper_after(words, at):
        at = helper
    elif _begins_a_compound(words, at):
        at += 1
        head, lemma = (
            replace(words[at], start=head.start, text=head.text + words[at].text),
            (head.text + words[at].lemma),
        )
    if not _is_predicate(words, at):
        return Chunk(head, lemma, head.end), at + 1
    return _as_a_predicate(Chunk(head, lemma, head.end), words, at)


def _as_a_predicate(chunk: Chunk, words: Sequence[Word], at: int) -> tuple[Chunk, int]:
    """With what follows the word at `at`, which conjugates."""
    predicate = _with_helpers(words, predicate_at(words, at))
    tail = words[at + 1 : predicate.end]
    chunk = replace(
        chunk,
        end=words[predicate.end - 1].end,
        link=_link(words, predicate),
        auxiliaries=tuple("居る" if word.lemma in _ONGOING else word.lemma for word in tail),
        negated=predicate.negated != (chunk.lemma in ("無い", "ない", "ず")),
        past=predicate.past,
    )
    return chunk, predicate.end


def _helper_after(words: Sequence[Word], at: int) -> int | None:
    """Where the verb of お使いいただく, ご使用になる or 比べ合う stands, which adds nothing."""
    following = [word.lemma for word in words[at + 1 : at + 3]]
    if following and (following[0] in _COURTESIES or (words[at].conjugates and following[0] in _ASPECTS)):
        return at + 1
    is_honoured = at > 0 and words[at - 1].lemma == _HONORIFIC
    return at + 2 if is_honoured and following == ["に", "成る"] else None


def _with_helpers(words: Sequence[Word], predicate: Predicate) -> Predicate:
    """なっております is one predicate."""
    at = predicate.end
    if at == len(words) or words[at - 1].lemma != "て" or words[at].lemma not in _HELPERS:
        return predicate
    helper = _with_helpers(words, predicate_at(words, at))
    return replace(helper, negated=helper.negated != predicate.negated)


def _link(words: Sequence[Word], predicate: Predicate) -> Link:
    """The dictionary often takes the と of 飲むと治る for that of 治ると言う."""
    following = words[predicate.end : predicate.end + 1]
    if predicate.link not in (Link.QUOTATION, Link.CONDITION) or words[predicate.end - 1].text != "と":
        return predicate.link
    if words[predicate.end - 2].form == "意志推量形":  # 腕が落ちようと
        return Link.CONTRAST
    quotes = any(_QUOTING.fullmatch(word.lemma) for word in following)
    goes_on = predicate.end < len(words) and not (
        quotes or predicate.past or words[predicate.end].is_particle()
    )
    return Link.CONDITION if goes_on and words[predicate.end - 2].conjugates else predicate.link


def _begins_a_compound(words: Sequence[Word], at: int) -> bool:
    first, second = words[at], words[min(at + 1, len(words) - 1)]
    verbs = first is not second and first.part == second.part == "動詞"
    return verbs and first.form == "連用形" and not {first.lemma, second.lemma} & set(_MAKES_A_VERB)


def _is_predicate(words: Sequence[Word], at: int) -> bool:
    if words[at].conjugates:
        return True
    if at + 1 == len(words) or words[at + 1].term:
        return False
    following = words[at + 1]
    return following.lemma in _MAKES_A_VERB or _is_a_copula(following)


def _is_a_copula(word: Word) -> bool:
    return word.part == "助動詞" and word.lemma in ("だ", "です") and word.text not in ("で", "に")
