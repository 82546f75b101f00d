"""Tables and crowded lines, written out with one thing to a line and a label on each value."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from gm_bot.authoring.labels import RANK, has_words, tidy
from gm_bot.authoring.layout.cues import may_be_name, may_be_rule
from gm_bot.authoring.layout.facts import LABELS, RANK_WORD, type_alone
from gm_bot.authoring.layout.lines import LONGEST_LINE, Line
from gm_bot.authoring.layout.records import as_fields
from gm_bot.authoring.layout.words import Role, label_of

_CELLS = re.compile("[|｜\t│┃║]")
_NEXT_ENTRY = re.compile(
    r"(?<=[。\s])(?=[○◯〇●◎◆◇■□][^\s。○◯〇●◎◆◇■□]{1,60}(?:\s\S{1,12})?\s+(?:種別|ランク|タイプ)[:：])"
    r"|(?<=。)\s*(?=[○◯〇●◎◆◇■□][^\s。:：]{1,40}[:：][A-EＡ-Ｅ])|(?<=。)\s*(?=種別[:：]\S{1,12}\s+タイプ[:：])"
)
_NAMES = ("名前", "名称", "品名", "項目名", "Name", "NAME", "name")
_NUMBERS = r"No\.?|#|番号|ID"
_HEADLESS_ROW = re.compile(
    rf'(?=.{{,{LONGEST_LINE}}}$)(?:"[^"]{{1,40}}"(?=,)|[^;。]{{1,40}}(?=;))([,;]) ?"?{RANK}"?\1'
)
_RANKED = rf"([^ :、,/|。]{{2,20}}?)(?: ?[: ] ?({RANK})|\(({RANK})\))(?:[ 、,/|]+|$)"


def spread(lines: Sequence[Line], figures: Collection[str]) -> list[Line]:
    """`figures` are the labels of the system's own."""
    spread_out: list[Line] = []
    columns: list[str] = []
    for line in _under_labels(as_fields(list(_with_tabs(lines))), figures):
        cells = [cell.strip() for cell in _CELLS.split(line.written)]
        if _is_header(cells):
            columns = [tidy(cell) for cell in cells]
        elif columns and len(cells) > 1 and len(cells) <= len(columns):
            spread_out += _entry_row(line, columns, cells)
        else:
            columns = columns if line.aside else []
            for part in _NEXT_ENTRY.split(_name_first(cells) or line.written):
                spread_out += _listed(line.saying(part.strip()), figures) if part.strip() else []
    return [each for line in spread_out for each in _broken(line)]


def _with_tabs(lines: Sequence[Line]) -> Iterator[Line]:
    """Of a table whose cells are set apart by commas or the like."""
    mark, columns = "", list[str]()
    for line in lines:
        if header := _delimited_header(line):
            mark, columns = header
            yield line.saying("\t".join(columns))
        elif columns and (cells := _delimited_row(line, mark, columns)):
            yield line.saying("\t".join(cells))
        elif found := _HEADLESS_ROW.match(line.written):
            yield line.saying("\t".join(filter(None, _delimited(line, found[1]))))
        else:
            yield line


def _delimited(line: Line, mark: str) -> list[str]:
    cells = next(csv.reader([line.written.replace("\n", " ")], delimiter=mark, skipinitialspace=True), [])
    return [cell.strip() for cell in cells if cell or not mark.isspace()]


def _delimited_header(line: Line) -> tuple[str, list[str]] | None:
    marks = [mark for mark in ",，、/／;　" if mark in line.written] if len(line.written) <= 100 else []
    rows = ((mark, _delimited(line, mark)) for mark in marks)
    return next(((mark, cells) for mark, cells in rows if _is_header(cells)), None)


def _delimited_row(line: Line, mark: str, columns: Sequence[str]) -> list[str]:
    """Any marks that are left over belong to the text."""
    cells = _delimited(line, mark) if len(line.written) <= LONGEST_LINE else []
    spare = len(cells) - len(columns)
    if spare < 0:
        return []
    texts = (at for at, each in enumerate(columns) if (label := label_of(each)) and label.role is Role.EFFECT)
    at = next(texts, len(columns) - 1)
    cells[at : at + spare + 1] = [mark.join(cells[at : at + spare + 1])]
    for column, cell in zip(map(tidy, columns), map(tidy, cells), strict=True):
        if re.fullmatch(RANK_WORD, column) and not re.fullmatch(rf"{RANK}|なし|\W*", cell):
            return []
    is_ranked = any(re.fullmatch(RANK, tidy(cell)) for cell in cells)
    return cells if is_ranked or may_be_name(tidy(cells[0])) else []


def _name_first(cells: Sequence[str]) -> str:
    """Of a row with no header that has its number, rank or type before its name."""
    words = [tidy(cell) for cell in cells]
    if len(cells) < 3 or not may_be_name(words[1]) or label_of(words[1]) or re.fullmatch(RANK, words[1]):
        return ""
    if not may_be_rule(words[-1]) and "。" not in words[-1]:
        return ""
    is_ranked = re.fullmatch(RANK, words[2])
    if words[0].isdecimal() and is_ranked:
        return "|".join(cells[1:])
    if re.fullmatch(RANK, words[0]) or (is_ranked and type_alone(words[0])):
        return "|".join((cells[1], cells[0], *cells[2:]))
    return ""


def _broken(line: Line) -> list[Line]:
    """A cell may have several lines."""
    first, *others = line.written.split("\n")
    under = replace(line, indent=line.indent + 2, after_gap=False)
    return (
        [line.saying(first), *(under.saying(each.strip()) for each in others if has_words(each))]
        if others
        else [line]
    )


def _under_labels(lines: Sequence[Line], figures: Collection[str]) -> Iterator[Line]:
    """A value that stands under its label, alone or in a row of them, is put beside it."""
    at = 0
    while at < len(lines):
        top, bottom = lines[at], lines[min(at + 1, len(lines) - 1)]
        labels, values = (
            re.findall(
                r"[^ |~【】:/]+" if top.text.count("/") > 2 else r"[^ |~【】:]+", each.text[:LONGEST_LINE]
            )
            for each in (top, bottom)
        )
        if "|" in top.text and "|" in bottom.text:
            labels, values = (
                [cell.strip(" ~【】") for cell in each.text.split("|")] for each in (top, bottom)
            )
        known = sum(_is_label(label, figures) for label in labels)
        is_row = len(labels) == len(values) > 1 and known > max(1, len(labels) / 2)
        is_pair = len(labels) == known == 1 and len(bottom.text) <= 20 and not label_of(top.text)
        is_pair = is_pair and not (
            re.search("[:【。]|^[+をがにのは-]", bottom.text) or may_be_rule(bottom.text)
        )
        has_values = bottom is not top and not any(
            _is_label(each, figures) for each in values if each != "マスター"
        )
        if has_values and (is_pair or (is_row and not _is_header(labels))):
            pairs = zip(labels, values if is_row else [bottom.text], strict=True)
            yield replace(bottom, indent=top.indent).saying(" ".join(f"【{a}】{b}" for a, b in pairs))
            at += 2
            while is_row and _is_another_row(labels, values, lines[at : at + 1]):
                cells = (cell.strip() for cell in lines[at].text.split("|"))
                yield lines[at].saying(" ".join(f"【{a}】{b}" for a, b in zip(labels, cells, strict=True)))
                at += 1
        else:
            yield top
            at += 1


def _is_another_row(labels: Sequence[str], first: Sequence[str], below: Sequence[Line]) -> bool:
    """Of a table with a character on each row."""
    cells = [cell.strip() for line in below for cell in line.text.split("|")]
    figures = sum(bool(re.fullmatch(f"[0-9]+|{RANK}|\\W+", cell)) for cell in cells)
    return len(cells) == len(first) and figures > len(cells) / 2 and any("名" in label for label in labels)


def _is_label(word: str, figures: Collection[str]) -> bool:
    return word in figures or bool(re.fullmatch(LABELS, word))


def _is_header(cells: Sequence[str]) -> bool:
    """Of a table with an ability on each row."""
    words = [tidy(cell) for cell in cells]
    others = [word for word in words if not _names_an_ability(word)]
    if not 0 < len(others) == len(words) - 1 or (len(words) == 2 and words[1] not in others):  # 種別|宝具
        return False
    unknown = [word for word in others if not _is_column(word)]
    return len(unknown) < len(others) / 2 and all(
        re.fullmatch("[一-龥ぁ-ヶー#]{0,6}", word) for word in unknown
    )


def _names_an_ability(word: str) -> bool:
    label = label_of(word)
    return word in _NAMES or bool(label and label.role is Role.ABILITIES and not label.rest)


def _is_column(word: str) -> bool:
    label = label_of(word)
    is_text = label and not label.rest and label.role in (Role.EFFECT, Role.REMARK, Role.PROVISO)
    return bool(is_text or re.fullmatch(f"{LABELS}|威力|{_NUMBERS}", word))


def _entry_row(line: Line, columns: Sequence[str], cells: Sequence[str]) -> Iterator[Line]:
    filled = [(column, cell) for column, cell in zip(columns, cells, strict=False) if has_words(cell)]
    for column, cell in sorted(filled, key=lambda pair: not _names_an_ability(pair[0])):
        if _names_an_ability(column):
            yield line.saying(f"【{'能力名' if column in _NAMES else column}】{cell}")
        elif not re.fullmatch(_NUMBERS, column):
            yield replace(line, indent=line.indent + 2, after_gap=False).saying(f"【{column}】{cell}")


def _listed(line: Line, figures: Collection[str]) -> list[Line]:
    """`【スキル】目利き：A、忍び足：B` is two entries."""
    label = label_of(line.text)
    text = label.rest if label and label.role is Role.ABILITIES else line.text
    found = list(re.finditer(_RANKED, text[:LONGEST_LINE]))
    if len(found) < 2 or "".join(each[0] for each in found) != text:
        return [line]
    if any(_is_label(each[1].strip("・【】"), figures) or label_of(each[1]) for each in found):
        return [line]
    head = line.text.removesuffix(text)
    return [line.saying(f"{head}{each[1]}:{each[2] or each[3]}") for each in found]
