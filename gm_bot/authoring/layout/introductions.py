"""A short line that names an ability and its rank in no set form: `お次は「目利き」！　ランクはＢですわ`.

The rank is found first. Whatever marks and chat stand round it and the name only set them apart.
"""

import re
from dataclasses import dataclass, replace

from gm_bot.authoring.labels import RANK, has_words
from gm_bot.authoring.layout.cues import ends_as_condition, may_be_name, may_be_rule, may_narrow
from gm_bot.authoring.layout.facts import RANK_WORD, Facts, take_attributes
from gm_bot.authoring.layout.words import NOBLE, Role, label_of

_LONGEST = 60
_RANK = re.compile(
    rf"(?:{RANK_WORD}[ :.=→は]{{0,3}}|Lv\.?|(?<![A-Za-z]))({RANK})(?![0-9])(?:ランク|級| rank|相当(?=\)))?"
)
_QUOTED = re.compile(r"[「『《〈【≪〖“〝«‹]([^「『《〈【≪〖“〝«‹]{1,40}?)[」』》〉】≫〗”〟»›]")
_WORDS = re.compile(r"[\w'&]+(?:(?:[・=]|(?<=[A-Za-z]) (?=[A-Za-z]))[\w'&]+)*")
_CHAT = re.compile(
    "(?:お?次|つぎ|続いて|つづいて|まず|最初|最後|[0-9一二三四五]つ目|こちら|これ|名付けて|その名[もは])は?|は|GM"
    "|じゃあ|では|それでは|(?:私|俺|僕|うち|自分)の(?:スキル|宝具|能力)は|(?:スキル|宝具|能力|技)[名案]は?"
    "|とは(?:何|なん|なに|どんな)?(?:ですか|スキル)?|について(?:教えて[ぁ-ん]{0,4})?|って何(?:ですか)?"
    "|の(?:効果|説明|詳細|性能)(?:は|について|を教えて[ぁ-ん]{0,4})?"
    "|を(?:(?:持って|習得して)い(?:る|ます)|(?:(?:習得|獲得|取得)し|覚え)(?:まし)?た)|新?スキル(?:追加|獲得|習得)"
    f"|の?(?:スキル|{NOBLE}|技|能力)?"
    "(?:(?:で|っす|だ|じゃ|や|にゃ|なり|とな|にな|とい|って)[ぁ-んー]{0,8}|でお願い[ぁ-ん]{0,6}|w+)?"
)
_BEFORE_ITS_TEXT = re.compile(
    rf"([^「『]{{0,12}}[「『][^」』]{{1,30}}[」』].{{0,6}}{RANK_WORD}[:は]?{RANK}\)?)(?:(?:です|だ)?。|は、)"
)
"""`「目利き」(ランクB)は、…`"""
_SERIAL = re.compile(
    "[A-Za-z]{0,8}[0-9]*|.{0,8}(?:[0-9]|[0-9一二三四五六七八九十][号番])|第?[一二三四五六七八九十](?:の.)?"
)


@dataclass(frozen=True)
class Introduction:
    name: str
    facts: Facts
    others: tuple[str, ...]
    """The words that are neither chat nor known, such as `秘伝`. They may matter."""
    text: str = ""
    """What the line goes on to say of it."""


def introduction_of(text: str) -> Introduction | None:
    """Of a tidy line."""
    first = _BEFORE_ITS_TEXT.match(text)
    found = _introduction(first[1].replace("。", " ")) if first else None
    return replace(found, text=text[first.end() :]) if first and found else _introduction(text)


def _introduction(text: str) -> Introduction | None:
    text = re.sub(rf"([「『][^「『」』:(]{{1,30}})[:(]({RANK})\)?([」』])", r"\1\3\2 ", text[: 2 * _LONGEST])
    ranks = list(_RANK.finditer(text)) if len(text) <= _LONGEST and "。" not in text[:-1] else []
    if len(ranks) != 1 or re.match("[A-E][.)]", text) or may_be_rule(re.sub("-(?=[0-9]{3})", "", text)):
        return None
    facts = Facts(rank=ranks[0][1])
    before, after = (_unknown(part, facts) for part in (text[: ranks[0].start()], text[ranks[0].end() :]))
    quoted = [each for each in _QUOTED.findall(text) if each in (*before, *after)]
    outside = _unknown(
        re.sub(r"(?<=.)[(\[][^)\]]*$", "", text[: ranks[0].start()]), Facts()
    )  # 目利き(武芸・B)
    name = _name(outside, after, quoted)
    others = [each for each in (*before, *after) if each != name and not _SERIAL.fullmatch(each)]
    if name in quoted:  # 所見「目利き」(評価B)
        others = [
            each for each in others if not (_is_over_text(each) and re.match(rf"\W*{each}[「『]", text))
        ]
    name = re.sub("^(?:お?次|続いて|まず|最後)は(?=..)", "", name)
    if not may_be_name(name) or _is_a_label(name) or not all(map(_is_a_tag, others)):
        return None
    return Introduction(name, facts, tuple(others))


def _unknown(text: str, facts: Facts) -> list[str]:
    """Its words, but for chat and for those that go into `facts`. A quoted name is one word."""
    words: list[str] = []
    for at, part in enumerate(_QUOTED.split(text)):
        is_quoted = at % 2 == 1
        for word in [part] if is_quoted else _WORDS.findall(part.strip("・")):
            known = Facts()
            if not has_words(take_attributes(word, known)):
                facts.add(known)
            elif is_quoted or not _CHAT.fullmatch(word):
                words.append(word)
            elif NOBLE in word:
                facts.kinds.append(NOBLE)
    return words


def _name(before: list[str], after: list[str], quoted: list[str]) -> str:
    """Of `奥義「目利き」B` and of `【秘伝】目利き B`, 目利き."""
    if quoted and not (before[1:] and quoted == before[:1]):
        return quoted[0] if not before or quoted[0] in before else before[-1]
    return before[-1] if before else "".join(after[:1])


def _is_over_text(word: str) -> bool:
    label = label_of(word)
    return label is not None and label.role in (Role.EFFECT, Role.REMARK)


def _is_a_label(word: str) -> bool:
    """`対象：Ｂランク` is about other abilities."""
    label = label_of(word)
    is_known = label is not None and label.role is not Role.PROFILE
    return is_known or ends_as_condition(word) or bool(re.fullmatch("対象|上限|下限|[QA]", word))


def _is_a_tag(word: str) -> bool:
    """A noun, and no part of a sentence."""
    is_noun = re.fullmatch("[一-龥ァ-ヶーA-Za-z]{1,8}", word)
    return bool(is_noun) and not (
        may_narrow(word) or _is_a_label(word) or re.match("以[上下]|未満|相当", word)
    )
