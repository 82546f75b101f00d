"""What a page says for the war to give away: a true name's other spellings, and the hints that lead to it."""

import re
from collections.abc import Sequence

from pydantic import TypeAdapter, ValidationError

from gm_bot.anka.text import name_key
from gm_bot.authoring.labels import RANK, has_words
from gm_bot.authoring.layout.fields import is_described
from gm_bot.authoring.layout.figures import Figures
from gm_bot.authoring.layout.headings import heading_of
from gm_bot.authoring.layout.lines import Line
from gm_bot.authoring.layout.words import label_of
from gm_bot.plugin.fields import Name, Sentence

_MOST = 10
_MODELS: dict[str, TypeAdapter[str]] = {"true_names": TypeAdapter(Name), "hints": TypeAdapter(Sentence)}
_NUMBER = " ?(?:その|Lv)?[0-9]{1,2}"
_NOTHING = re.compile(r"[-―ー—?]+|なし|無し|不明")
_BULLET = re.compile(r"[・*-] ?|\(?[0-9]{1,2}(?:[).:]| ) ?")
_WITH_A_READING = re.compile(r"(.+?) ?[(《]([ぁ-んァ-ヶー・= ]+)[)》]")


def _labelled(words: str) -> re.Pattern[str]:
    return re.compile(
        rf"[^\w【\[《〈<]*(?:[【\[《〈<] ?(?:{words}) ?[】\]》〉>][ :|]*|(?:{words}) ?(?:[:|][ :|]*|$))"
    )


_SPELLINGS = _labelled(
    "(?:真名の?)?(?:別名|別称|異名|別表記|読み(?:方|仮名)?|よみ(?:がな)?|ふりがな|フリガナ)"
)
_HINT = _labelled(
    f"(?:(?:真名|調査)の?)?ヒント(?:{_NUMBER})?|(?:調査(?:情報|結果))(?:{_NUMBER})?|情報{_NUMBER}"
)


class Secrets:
    """Keeps them among a character's values."""

    def __init__(self, figures: Figures) -> None:
        self._figures = figures
        self._is_listing = False
        self.unused: list[tuple[Line, str]] = []
        """Each line, with the part of it that a sheet cannot hold."""

    def take(self, lines: Sequence[Line], *, in_entry: bool) -> bool:
        """The first of them. Inside an entry, a 別名 is the ability's."""
        line, was_listing, self._is_listing = lines[0], self._is_listing, False
        hint = _HINT.match(line.text)
        if hint and not (re.fullmatch(RANK, line.text[hint.end() :]) or is_described(lines)):
            rest = line.text[hint.end() :]
            self._is_listing = not has_words(rest)
            self._keep("hints", [line.tail(rest).written] if has_words(rest) else [], line)
            return True
        if was_listing and self._is_an_item(lines):
            self._is_listing = True
            self._keep("hints", [_unnumbered(line)], line)
            return True
        if in_entry or self._figures.read(line)[0]:
            return False
        rest = self.take_spellings(line.text, line)
        if rest != line.text and has_words(rest):
            self.unused.append((line, rest))
        return rest != line.text

    def take_spellings(self, text: str, line: Line) -> str:
        """Those that `text` begins with, up to the next label. Gives the rest of it."""
        found = _SPELLINGS.match(text)
        if not found or self._figures.group == ("master",):
            return text
        names, *rest = re.split(r"(?=【| [^ :]{1,6}:)", text[found.end() :], maxsplit=1)
        if not names:
            return text
        self._keep("true_names", _spellings(names), line)
        return "".join(rest).strip()

    def take_true_name(self, text: str, line: Line, *, is_its_name: bool) -> None:
        """Of `【真名】甲（こう）`. Beside another 【名前】, all of it is another spelling."""
        if not is_its_name or _WITH_A_READING.fullmatch(text):
            self._keep("true_names", _spellings(text), line)

    def _is_an_item(self, lines: Sequence[Line]) -> bool:
        line, heading = lines[0], heading_of(lines[0])
        if label_of(line.text) or is_described(lines) or (heading and heading.facts.describes):
            return False
        if _unnumbered(line) != line.written:
            return True
        is_marked = heading is not None and heading.mark not in ("", "「")
        return not (is_marked or line.after_gap or self._figures.read(line)[0] or _SPELLINGS.match(line.text))

    def _keep(self, key: str, items: Sequence[str], line: Line) -> None:
        earlier = self._figures.values.get((key,))
        kept = [str(each) for each in earlier] if isinstance(earlier, list) else []
        for item in items:
            if _NOTHING.fullmatch(item or "-") or name_key(item) in map(name_key, kept):
                continue
            if len(kept) < _MOST and _fits(key, item):
                kept.append(item)
            else:
                self.unused.append((line, item))
        if kept:
            self._figures.values[key,] = [*kept]


def _unnumbered(line: Line) -> str:
    if re.match("[①-⑳]", line.written):
        return line.written[1:].strip()
    bullet = _BULLET.match(line.text)
    return line.tail(line.text[bullet.end() :]).written if bullet else line.written


def _spellings(text: str) -> list[str]:
    spellings: list[str] = []
    for name in (each.strip(" 「」『』") for each in re.split("[、,/|]|」「", text)):
        found = _WITH_A_READING.fullmatch(name)
        spellings += found.groups() if found else [name]
    return spellings


def _fits(key: str, item: str) -> bool:
    try:
        _MODELS[key].validate_python(item)
    except ValidationError:
        return False
    return True
