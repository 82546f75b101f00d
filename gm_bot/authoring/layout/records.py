"""An ability written as a record, with each field put as `【label】value`, whatever stood between them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm_bot.authoring.labels import RANK, tidy
from gm_bot.authoring.layout.cues import may_be_name
from gm_bot.authoring.layout.facts import RANK_WORD
from gm_bot.authoring.layout.lines import Line
from gm_bot.authoring.layout.notations import with_colons
from gm_bot.authoring.layout.words import Role, label_of

_NAME = "名称|(?:スキル|能力|宝具|技|項目|品)名|(?i:name)"
_FIELD = re.compile(
    r"[^\w【\[《〈<≪〔「『(]{0,4}(?:[【\[《〈<≪〔](?P<boxed>\w{1,10})[】\]》〉>≫〕] ?"
    r"|(?P<bare>\w{1,10}?)(?:その[0-9])?(?: ?(?:[=→⇒):]|\.{3,}) ?| |[★☆■□◆◇●○*]*$))"
)
_NEXT_FIELD = re.compile(r"[／/、　 ]+(?=効果[:：])")
_BESIDE_A_NAME = re.compile(rf"[／/、　 ]+(?=[〔《＜]?(?:{RANK_WORD}|位)[:：〕》＞])")


def as_fields(lines: Sequence[Line]) -> list[Line]:
    fields = [each for line in with_colons(lines) for each in _apart(line)]
    return [_boxed(line) for line in _values_beside(fields)]


def _parted(line: Line) -> tuple[str, str]:
    """What may be a label, and the rest."""
    found = None if line.aside else _FIELD.match(line.text)
    return (found["boxed"] or found["bare"], line.text[found.end() :]) if found else ("", "")


def _apart(line: Line) -> list[Line]:
    """`名称：目利き／ランク：B／効果：…` is three lines."""
    if not re.fullmatch(_NAME, _parted(line)[0]) or "|" in line.text:
        return [line]
    head, *effect = _NEXT_FIELD.split(line.written, maxsplit=1)
    first, *others = (*_BESIDE_A_NAME.split(head, maxsplit=1), *effect)
    return [line.saying(first), *(replace(line, after_gap=False).saying(each) for each in others)]


def _values_beside(lines: Sequence[Line]) -> Iterator[Line]:
    """`■名称` over `目利き`, and `■ランク` over `B`."""
    at = 0
    while at < len(lines):
        label, rest = _parted(lines[at])
        below = lines[min(at + 1, len(lines) - 1)]
        is_name = re.fullmatch(_NAME, label) and may_be_name(below.text) and not _is_a_label(below)
        if not rest and (is_name or _is_a_rank(label, below.text)):
            yield lines[at].saying(f"【{label}】{below.written}")
            at += 2
        else:
            yield lines[at]
            at += 1


def _is_a_label(line: Line) -> bool:
    return bool(re.fullmatch(f"{_NAME}|{RANK_WORD}", _parted(line)[0]) or label_of(line.text))


def _is_a_rank(label: str, value: str) -> bool:
    return bool(re.fullmatch(f"{RANK_WORD}|位", label) and re.fullmatch(RANK, value))


def _boxed(line: Line) -> Line:
    label, value = _parted(line)
    if not value or "|" in line.text or re.match("[をがにのはもと、](?![ぁ-ん])", value):
        return line
    known = label_of(label)
    is_over_text = known is not None and known.role in (Role.EFFECT, Role.REMARK) and not label_of(line.text)
    written = re.sub('^"(.*)"$', r"\1", line.tail(value).written)
    if is_over_text or re.fullmatch(_NAME, label) or _is_a_rank(label, tidy(written)):
        return line.saying(f"【{label}】{written}")
    return line
