"""What somebody says: a remark beside the rules, or the rules themselves in a character's voice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm_bot.authoring.compiling.sentences.limits import SURROUNDINGS
from gm_bot.authoring.compiling.words.lexicon import Lexicon

_A_SPEECH = re.compile(
    r"\s*(?P<speaker>[^「」『』。、\s]{0,8}?)[:：]?"
    r"(?:「(?P<said>(?:[^「」]|「[^「」]*」)+)」|『(?P<quoted>[^『』]+)』)"
    r"(?:、?と[^「」。0-9０-９]{0,16}(?:言|笑|語|呟|答え|告げ|叫|囁)[ぁ-ん]{1,4}。?)?"
)
_A_QUOTATION = re.compile(r"(?:[―—─]{2,}|[>＞](?![>＞])).*|[“「][^「]*[”」]")
_TOLD_FIRST = re.compile("([^「」]+。)(「(?:[^。]*。.*|[^「」]*[！!])」)")
_SAID_FIRST = re.compile(r"(「(?=[^「」]*[、。！？!?])[^「」]{8,}」)\s*([^ぁ-ん「、。].*)")
_SHORTEST = 8
"""Less than this in brackets is a name."""


@dataclass(frozen=True)
class Speech:
    before: str
    """Its speaker and its opening mark."""
    said: str
    after: str


def with_whole_speeches(lines: Sequence[str]) -> list[str]:
    """A speech may run over several lines."""
    joined: list[str] = []
    for at, line in enumerate(lines):
        last = joined[-1] if joined else ""
        is_open = "「" in last[:9] and last.count("「") > last.count("」")
        if is_open and any(each.endswith("」") for each in lines[at:]):
            joined[-1] += line if last.endswith(("。", "！", "？")) else f"　{line}"
        else:
            joined.append(line)
    return joined


def narration_apart(line: str) -> list[str]:
    """彼は言った。「…。…」, and 「いざ、勝負！」筋+5"""
    found = _TOLD_FIRST.fullmatch(line) or _SAID_FIRST.fullmatch(line)
    return [found[1], found[2]] if found else [line]


def in_brackets(line: str) -> Speech | None:
    """（筋の数値+5）, as a stage direction gives what the words beside it do."""
    found = re.fullmatch("([(（])((?:[^()（）]|[(（][^()（）]*[)）])+)([)）])", line)
    return Speech(found[1], found[2], found[3]) if found else None


def speeches_in(line: str, lexicon: Lexicon) -> list[Speech]:
    """店主「…」客「…」. A line with anything else on it has none."""
    speeches, at = [], 0
    while (found := _A_SPEECH.match(line, at)) and _is_a_speaker(found["speaker"], lexicon):
        start, end = found.span("said" if found["said"] else "quoted")
        speeches.append(Speech(line[at:start], line[start:end], line[end : found.end()]))
        at = found.end()
    is_spoken = at == len(line) and any(len(speech.said) >= _SHORTEST for speech in speeches)
    return speeches if is_spoken else []


def _is_a_speaker(name: str, lexicon: Lexicon) -> bool:
    """重傷時「…」 has a condition, and 敵に「…」 is a sentence."""
    if SURROUNDINGS.search(name):
        return False
    return all(token.kind == "unknown" and not token.case for token in lexicon.tokens(name))


def said_in(line: str) -> list[str]:
    """Its quotations that end as speech does, and not as a name or an amount."""
    return re.findall(
        "「([^「」]*(?:[。！!][^「」]*|[ぞぜよわねさだ]|じゃ))」(?![をのと]?(?:状態|効果|付与|得))", line
    )


def is_quoted(line: str, lexicon: Lexicon) -> bool:
    return bool(_A_QUOTATION.fullmatch(line) or speeches_in(line, lexicon))
