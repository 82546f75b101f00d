"""A character sheet as a wiki or a thread has it, turned into a draft."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from pydantic import JsonValue

from gm_bot.authoring.drafts import Draft
from gm_bot.authoring.guides import guide_for
from gm_bot.authoring.labels import RANK, Slot, has_words, labelled, slots, tidy
from gm_bot.authoring.phrases import LONGEST_TEXT, Phrasebook, postable
from gm_bot.engines.guide import Field, Guide, Tree
from gm_bot.errors import UserError
from gm_bot.files.library import DEFAULT_RULESET, Library, Ruleset
from gm_bot.language import message

LONGEST_PASTE = 50_000
_LONGEST_LINE = 1000
"""A longer one is no heading and has no labels."""
_NOBLE = "宝具"
_CIRCLES = str.maketrans("◯〇", "○○")
_SKILL = re.compile(
    r"(?P<mark>[○◯〇●◎]|[◆◇■□☆★・*]*) *(?P<name>[^:|]+?) *"
    rf"(?:[:|] *(?:ランク)?(?:(?P<rank>{RANK})|[-?―ー]+)? *(?P<rest>.*))?",
    re.IGNORECASE,
)
_LOOSE_RANK = re.compile(rf"(?:[ (]ランク:?| |\()({RANK})(?:\)|$|(?= ))")
"""`名前 A`, `名前(A)` and `名前 ランク:A`."""
_SECTION = re.compile(
    r"\W*((?:保有|固有|クラス別?|所持)?(?:スキル|技能)|宝具|ステータス|能力値?|備考|設定|解説|背景|人物|プロフィール)(?:一覧)?\W*"
)
_FACTS = [
    Slot((), Field("kind", pasted=["種別"])),
    Slot((), Field("type", pasted=["タイプ"])),
    Slot((), Field("rank", kind="rank", pasted=["ランク"])),
    Slot((), Field("uses", pasted=["使用回数", "回数"])),
    Slot((), Field("tags", pasted=["分類"])),
]


@dataclass(frozen=True)
class Imported:
    draft: Draft
    """Its notes hold the whole paste."""
    ruleset: Ruleset
    remarks: list[str]
    """What the GM should know, with every line that was not used."""


@dataclass
class _Skill:
    name: str
    mark: str
    section: tuple[str, ...]
    noble: bool
    facts: dict[str, str] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)


def import_sheet(text: str, library: Library, ruleset: str | None = None) -> Imported:
    """With no ruleset named, it is the one that has the most of the paste's figures."""
    if len(text) > LONGEST_PASTE:
        raise UserError(message("sheets.paste_too_long", most=LONGEST_PASTE))
    rulesets = [library.ruleset(ruleset)] if ruleset else usable_rulesets(library)
    pastes = [(_Paste(guide_for(each), text.splitlines()), each) for each in rulesets]
    paste, chosen = max(pastes, key=lambda pair: pair[0].figures)
    if not (paste.figures or paste.skills):
        raise UserError(message("sheets.nothing_found"))
    if paste.clash:
        raise UserError(paste.clash)
    sheet: Tree = {"ruleset": chosen.name, **paste.sheet()}
    notes = f"{message('sheets.pasted_text')}\n{text.rstrip()}"
    return Imported(Draft(sheet, "\n".join(notes.splitlines())), chosen, paste.remarks)


def usable_rulesets(library: Library) -> list[Ruleset]:
    """The default first. One with a mistake must not hide the others; `check` reports it."""
    found = []
    for name in sorted(library.files("rulesets"), key=lambda name: name != DEFAULT_RULESET):
        with suppress(UserError):
            found.append(library.ruleset(name))
    return found or [library.ruleset(DEFAULT_RULESET)]


class _Paste:
    def __init__(self, guide: Guide, lines: Sequence[str]) -> None:
        self._guide = guide
        self._slots = list(slots(guide.fields))
        self._extras = [
            Slot((), f) for s in self._slots if s.field.kind == "abilities" for f in s.field.fields
        ]
        self._values: dict[tuple[str, ...], JsonValue] = {}
        self._section: tuple[str, ...] = next(
            ((s.field.key,) for s in self._slots if s.field.kind == "group" and s.field.pasted), ()
        )
        self._skill: _Skill | None = None
        self._nobles = False
        self._unused: dict[int, str] = {}
        self.skills: list[_Skill] = []
        self.figures = 0
        self.clash = ""
        self.remarks: list[str] = []
        tidied = self._joined([tidy(line) for line in lines])
        for index, line in enumerate(tidied):
            if has_words(line):
                self._take(
                    index + 1, line, lines[index], next(filter(has_words, tidied[index + 1 : index + 4]), "")
                )

    def _joined(self, lines: list[str]) -> list[str]:
        """A row of labels over a row of values becomes one line of labelled values."""
        known = {label for slot in self._slots for label in slot.field.pasted}
        rows = [index for index, line in enumerate(lines) if has_words(line)]
        for top, bottom in pairwise(rows):
            labels, values = (re.findall(r"[^ |~【】]+", lines[row]) for row in (top, bottom))
            if len(labels) == len(values) and sum(label in known for label in labels) > max(
                2, len(labels) / 2
            ):
                lines[top], lines[bottom] = "", " ".join(map("【{}】{}".format, labels, values))
        return lines

    def _take(self, number: int, line: str, written: str, following: str) -> None:
        values, rest = labelled(line, self._nearest()) if len(line) < _LONGEST_LINE else ([], line)
        body = re.sub("^[\\s\u2500-\u257f|｜]+|[\\s\u2500-\u257f|｜]+$", "", written)
        if section := self._heading(line):
            self._skill, self._nobles = None, section == _NOBLE
            return
        if len(line) < _LONGEST_LINE and self._opens_skill(line, following, bool(values)):
            return
        if self._skill and self._add_facts(self._skill, line):
            return
        if values and not (self._skill and self._is_skill_text(values, rest)):
            if self._skill and any(slot.field.key == "name" and self._is_set(slot) for slot, _ in values):
                self.clash = self.clash or message("sheets.twice", number=number, label="名前")
            self._skill = None
            used = [self._set(number, *each) for each in values]
            if not all(used) or has_words(rest):
                self._unused[number] = message(
                    "sheets.line_partly_used", number=number, line=rest if all(used) else body
                )
        elif self._skill and not _is_art(line):
            self._skill.lines.append(body)
        elif not (self._values or self.skills or self._unused) and re.fullmatch(
            r"\W*(\w[\w・ =]{0,38})\W*", line
        ):
            self._values["title",] = re.sub(r"^\W+|\W+$", "", line)
            self._unused[number] = message("sheets.line_unused", number=number, line=body)
        else:
            self._unused[number] = message("sheets.line_unused", number=number, line=body)

    def _is_set(self, slot: Slot) -> bool:
        return (*slot.groups, slot.field.key) in self._values

    def _is_skill_text(self, values: Sequence[tuple[Slot, str]], rest: str) -> bool:
        """A skill's text can name figures too: `HP-10`, or the stats of a second form."""
        if any(slot.field.key == "name" for slot, _ in values):
            return False
        fresh = [
            slot
            for slot, text in values
            if not (text.startswith("-") or (slot.groups and self._is_set(slot)))
        ]
        return len(fresh) < 1 + has_words(rest)

    def _nearest(self) -> list[Slot]:
        return sorted(self._slots, key=lambda slot: slot.groups[:1] != self._section)

    def _heading(self, line: str) -> str | None:
        word = re.sub(r"^\W+|\W+$", "", line[:40])
        for slot in self._slots:
            if slot.field.kind == "group" and word in slot.field.pasted:
                self._section = (slot.field.key,)
                return word
        found = _SECTION.fullmatch(line[:40]) if len(line) <= 40 else None
        return found[1] if found else None

    def _opens_skill(self, line: str, following: str, has_values: bool) -> bool:
        found = _SKILL.fullmatch(line)
        if (found and not found["rank"]) or "ランク:" in line:
            found = _SKILL.fullmatch(_LOOSE_RANK.sub(r":\1 ", line, count=1).strip())
        if not found or self._guide.language is None or (labelled(line, _FACTS)[0] and not found["mark"]):
            return False
        described = bool(re.match(r"\W*(?:種別|タイプ) *[:】]", following))
        circled = bool(found["mark"]) and found["mark"] in "○◯〇●◎"
        ranked = bool(found["rank"] and found["mark"])
        if not (
            (circled or ranked or described) and (described or not has_values or found["name"][0] != "【")
        ):
            return False
        if has_values and not described and not has_words(labelled(line, self._slots)[1].strip("〇")):
            return False
        # A list of stats can have 宝具, and a skill's text can have bullets of another shape.
        bullet = (
            self._skill
            and self._skill.mark.translate(_CIRCLES) != found["mark"].translate(_CIRCLES)
            and not ranked
        )
        if not described and (bullet or found["name"] in (_NOBLE, "宝")):
            return False
        self._skill = skill = _Skill(found["name"], found["mark"], self._section, self._nobles)
        self.skills.append(skill)
        skill.facts |= {"rank": found["rank"].upper()} if found["rank"] else {}
        rest = (found["rest"] or "").strip(" |")
        if reach := re.match(r"\(?(対.)(?:宝具)?\)?(?: +|$)", rest):
            skill.facts["tags"], rest = reach[1], rest[reach.end() :]
        if has_words(rest) and not self._add_facts(skill, rest):
            skill.lines.append(rest)
        return True

    def _add_facts(self, skill: _Skill, line: str) -> bool:
        facts, rest = labelled(line[:_LONGEST_LINE], [*_FACTS, *self._extras])
        wordy = has_words(rest) and not re.match(r"\W*(?:種別|タイプ) *[:】]", line)
        if not facts or wordy or len(line) > _LONGEST_LINE:
            return False
        if any(skill.facts.get(slot.field.key, value) != value for slot, value in facts):
            return False
        if not self._list_for(skill, {s.field.key: v for s, v in facts}).field.fields and any(
            slot in self._extras for slot, _ in facts
        ):
            return False
        skill.facts |= {slot.field.key: value for slot, value in facts}
        skill.lines += [rest] * has_words(rest)
        return True

    def _set(self, number: int, slot: Slot, text: str) -> bool:
        """False if it was not used."""
        kind, path = slot.field.kind, (*slot.groups, slot.field.key)
        if kind == "group":
            self._section, self._nobles = path, False
            return not text or self._values.setdefault((*path, "name"), text) == text
        if kind in ("words", "list"):
            earlier = self._values.get(path)
            self._values[path] = [
                *(earlier if isinstance(earlier, list) else ()),
                *re.split(" *[、,/] *", text),
            ]
            return True
        value = "true" if kind == "flag" else text
        self.figures += kind in ("rank", "number") and path not in self._values
        if self._values.setdefault(path, value) != value and kind in ("rank", "number"):
            self.clash = self.clash or message("sheets.twice", number=number, label=slot.field.label)
        return self._values[path] == value

    def _list_for(self, skill: _Skill, more: dict[str, str] | None = None) -> Slot:
        kind = (skill.facts | (more or {})).get("kind") or _NOBLE * skill.noble
        lists = [s for s in self._slots if s.field.kind == "abilities" and s.groups == skill.section]
        return next(s for s in lists if not s.field.only or s.field.label in kind)

    def sheet(self) -> Tree:
        values = dict(self._values)
        title = values.pop(("title",), None)
        if title and ("name",) not in values:
            values["name",] = title
            del self._unused[min(self._unused)]
        self.remarks += self._unused.values()
        for skill in self.skills:
            slot = self._list_for(skill)
            listed = values.setdefault((*slot.groups, slot.field.key), [])
            assert isinstance(listed, list)
            listed.append(self._ability(skill, slot.field))
        return _nested(self._guide.fields, (), values)

    def _ability(self, skill: _Skill, holder: Field) -> Tree:
        facts, lines = skill.facts, list(skill.lines)
        kind = facts.get("kind") or _NOBLE * skill.noble
        typed = re.fullmatch(
            r"(?:(常時)(?:発動)?型?|(?:任意|宣言)(?:使用|発動)?型?) *(?:\((.*)\))?", facts.get("type", "")
        )
        declared = bool(holder.only) or (not typed[1] if typed else _NOBLE in kind or "type" in facts or None)
        terms = [facts.get("uses"), typed[2] if typed else None]
        # A bare count is a day's. A type that is not known goes first, where it holds back every effect.
        lines[:0] = [re.sub("^([0-9]+)回?$", r"1日\1回", term) for term in terms if term and term != "無制限"]
        lines[:0] = [f"タイプ：{facts['type']}"] if "type" in facts and not typed else []
        reading, declared = Phrasebook(self._guide).read(lines, declared)
        named = re.fullmatch(r"[「『【]?(.+?)[」』】]? *(?:[(《](.+)[)》])?", skill.name)
        assert named is not None
        name, text = named[1], postable(" ".join(skill.lines))
        if reading.withheld:
            self.remarks.append(message("sheets.withheld", name=name))
        elif reading.unread:
            self.remarks.append(message("sheets.manual", name=name, text=" ".join(reading.unread)))
        if not (reading.effects or holder.only):
            self.remarks.append(message("sheets.no_text", name=name))
            reading.effects += Phrasebook(self._guide).read([name], declared)[0].effects
        ability: Tree = {
            "name": name,
            "aliases": [named[2]] if named[2] else None,
            "rank": facts.get("rank"),
            "kind": kind,
            "tags": [facts["tags"]] if "tags" in facts else None,
            "text": text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…",
            "use": "declared" if declared else None,
            "limit": reading.limit,
            "effects": reading.effects,
        }
        kept: Tree = {
            key: value for key, value in ability.items() if value and key in (holder.only or ability)
        }
        return kept | {each.key: facts[each.key] for each in holder.fields if each.key in facts}


def _is_art(line: str) -> bool:
    return (
        len(line) >= 8
        and len(re.findall("[0-9A-Za-zぁ-んァ-ヶ一-龥]", line)) < len(line.replace(" ", "")) / 3
    )


def _nested(
    fields: Sequence[Field], groups: tuple[str, ...], values: dict[tuple[str, ...], JsonValue]
) -> Tree:
    """In the order of the fields."""
    tree: Tree = {}
    for each in fields:
        path = (*groups, each.key)
        if each.kind == "group":
            tree[each.key] = _nested(each.fields, path, values)
        elif path in values:
            tree[each.key] = values[path]
    return tree
