"""Fields that are set apart by brackets, quotes or speech, rewritten with a colon after each label."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm_bot.authoring.labels import tidy
from gm_bot.authoring.layout.facts import LABELS, RANK_WORD
from gm_bot.authoring.layout.lines import LONGEST_LINE, Line

_NAME = "名前|名称|(?:スキル|能力|宝具|技)名"
_BRACKETED = re.compile(
    rf"({_NAME}|{LABELS}|効果)[ 　]?"
    r"(?:【([^【】]+)】|「((?:[^「」]|「[^「」]*」)+)」|《([^《》]+)》|〈([^〈〉]+)〉|［([^［］]+)］|（([^（）]+)）)"
    r"(?:[ 　／/、]+|$|(?=[一-龥ァ-ヶ]))"
)
_FIELD_BEGINS = re.compile(rf"(?:^|(?<=[ 　／/】》」〉・■◆]))(?={_NAME}|{LABELS}|効果)")
_JSON_PAIR = re.compile(r'"(\w{1,12})" ?: ?"([^"]*)"')
_SAID = re.compile(
    rf"(?:^|[、。 　]|で、?)({_NAME}|{RANK_WORD}|種別|タイプ|効果)は、?(?=[^、。])",
)
_GOES_ON = re.compile("[をがにのはもとやかで](?![ぁ-ん])|以[上下外]|未満|相当|または|および|及び|もしくは")


def with_colons(lines: Sequence[Line]) -> Iterator[Line]:
    for at, line in enumerate(lines):
        below = "".join(each.text for each in lines[at + 1 : at + 2])
        if line.aside or len(line.written) > LONGEST_LINE or _GOES_ON.match(below):
            yield line
            continue
        first, *others = (
            _json(line.written) or _bracketed(line.written) or _said(line.written) or [line.written]
        )
        yield line.saying(first) if first != line.written else line
        yield from (replace(line, after_gap=False).saying(each) for each in others)


def _field(label: str, value: str) -> str:
    """Beside a rank or an effect, 名前 is an ability's and not the character's."""
    return f"{'能力名' if label == '名前' else label}：{value}"


def _json(text: str) -> list[str]:
    """`{"name": "目利き", "rank": "B"}`"""
    if _JSON_PAIR.sub("", text).strip("[]{}, "):
        return []
    return [f"{label}：{value}" for label, value in _JSON_PAIR.findall(text)]


def _bracketed(text: str) -> list[str]:
    """`目利き　ランク【Ｂ】　種別【体術】`. They fill the rest of the line, as those of a sentence do not."""
    start = _FIELD_BEGINS.search(text[:60])
    if start is None:
        return []
    head, tail = text[: start.start()], text[start.start() :]
    found = list(_BRACKETED.finditer(tail))
    if "".join(each[0] for each in found) != tail or re.search("。|、[ 　]*$|[をがにの]$", head):
        return []
    if not head and len(found) == 1 and re.fullmatch(_NAME, found[0][1]):
        return []
    fields = [_field(each[1], "".join(filter(None, each.groups()[1:]))) for each in found]
    return [f"{head}　{fields[0]}" if head else fields[0], *fields[1:]]


def _said(text: str) -> list[str]:
    """`スキル名は目利き、ランクはＢ、効果は…`"""
    head, *parts = _SAID.split(text, maxsplit=4)
    labels, values = parts[::2], parts[1::2]
    if head or len(labels) < 2 or "効果" in labels[:-1]:
        return []
    fields = []
    for label, value in zip(labels, values, strict=True):
        if label != "効果":
            value = re.sub("(?:です|で(?:お願いします)?|だ)?[。！]?$", "", value, count=1).strip("「」")
            if re.search("[。、を]|以[上下]", tidy(value)):
                return []
        fields.append(_field(label, value))
    return fields
