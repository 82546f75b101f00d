"""One entry, while its lines are being gathered."""

import re
from dataclasses import dataclass, field, replace

from gm_bot.authoring.entries import Entry
from gm_bot.authoring.labels import has_words, tidy
from gm_bot.authoring.layout.cues import ends_as_condition, may_be_rule
from gm_bot.authoring.layout.facts import Facts
from gm_bot.authoring.layout.lines import Line
from gm_bot.authoring.layout.words import ANSWER, NOBLE, QUESTION, STORIES, SUMMARIES, Role, label_of
from gm_bot.authoring.layout.wrapping import paragraphs

_A_TERM = re.compile(
    r"\(([^()]*(?:[0-9]|[一二三][回度]|のみ|だけ|限|専用|常時|任意|宣言|自動|[時中](?=\)))[^()]*)\)"
)
"""Brackets after a kind may say more of it, as in 宝具(異能), or of its use: 宝具(1日1回), 魔術(夜のみ)."""


@dataclass
class Block:
    name: str
    mark: str
    start: Line
    group: tuple[str, ...]
    """Whose it is, on a sheet of several people."""
    usual_kind: str | None = None
    """What the section that it stands in is a list of."""
    facts: Facts = field(default_factory=Facts)
    lines: list[Line] = field(default_factory=list)
    usual_type: str | None = None
    """The タイプ that its section is headed with."""
    inline: bool = False
    """Its text began on the line of its name."""
    is_loose: bool = False
    """Its heading had no set form."""
    has_labels: bool = False
    """Its text stands under labels such as 【効果】."""
    _after_label: bool = False

    def add_facts(self, facts: Facts, line: Line) -> None:
        """A second タイプ is about the text under it alone, so it is put before that text as a condition."""
        if facts.type and self.lines and self.facts.type not in (None, facts.type):
            terms = "、".join((facts.type, *facts.terms))
            self.lines.append(replace(line.saying(f"{terms}の場合："), begins=True))
            facts = replace(facts, terms=[])
        elif facts.type and self.facts.type not in (None, facts.type):
            facts = replace(facts, terms=[facts.type, *facts.terms])
        self.facts.add(facts)
        self._after_label = True

    def add_text(self, line: Line) -> None:
        if not self.lines and QUESTION.match(self.start.text) and (answer := ANSWER.match(line.text)):
            line = line.tail(line.text[answer.end() :])  # to the question that is its heading
        label = label_of(line.text)
        if label and (label.role in (Role.EFFECT, Role.REMARK, Role.PROVISO) or label.word in STORIES):
            self.has_labels = self._after_label = True
            text = line.tail(label.rest).written if has_words(label.rest) else ""
            if re.fullmatch("(?:特に)?(?:なし|無し)。?", label.rest):
                return
            is_kept = label.role is Role.PROVISO or (label.word in (*STORIES, *SUMMARIES) and text)
            line = line.saying(f"{label.word}：{text}" if is_kept else text)
        for cell in _cells(line):
            self.lines.append(replace(cell, begins=cell.begins or self._after_label))
            self._after_label = False

    def add_beside_name(self, line: Line) -> None:
        """A noun such as `秘伝`, or a note, does not begin the sentence below it."""
        self.add_text(line)
        goes_on = re.search("[ぁ-ん0-9]", line.text) or ends_as_condition(line.text)
        self._after_label = not goes_on or (line.text.startswith("※") and not may_be_rule(line.text))

    @property
    def kind(self) -> str | None:
        """Of two 種別 lines, the fuller: 宝具(異能) says more than 対人宝具."""
        kinds = [_A_TERM.sub("", each) for each in self.facts.kinds]
        kinds = kinds or ([self.usual_kind] if self.usual_kind else [])
        is_noble = any(NOBLE in each for each in kinds) or self.usual_kind == NOBLE
        fuller = [each for each in kinds if each != NOBLE]
        if is_noble and not any(NOBLE in each for each in fuller):
            return f"{NOBLE}({'・'.join(fuller)})" if fuller else NOBLE
        return "・".join(dict.fromkeys(fuller)) or None

    def entry(self) -> Entry:
        facts = self.facts
        terms = [*facts.terms, *(term for kind in facts.kinds for term in _A_TERM.findall(kind))]
        return Entry(
            self.name,
            aliases=tuple(each for each in facts.aliases if each != self.name),
            rank=facts.rank,
            kind=self.kind,
            tags=tuple(dict.fromkeys(facts.tags)),
            terms=tuple(filter(None, (facts.type or self.usual_type, *terms))),
            paragraphs=paragraphs(_unquoted(self.lines)),
        )


def _unquoted(lines: list[Line]) -> list[Line]:
    """A `>` on every line sets none of them apart."""
    if not all(line.text.startswith(">") for line in lines):
        return lines
    return [line.saying(line.written.lstrip(">＞ 　")) for line in lines]


def _cells(line: Line) -> list[Line]:
    """Each cell of a row that has no header is a text of its own."""
    first, *others = re.split(r"[|｜\t]", line.written)
    if not others or not (may_be_rule(tidy(first)) and not ends_as_condition(tidy(first))):
        return [line] if line.text else []
    return [replace(line.saying(cell.strip()), begins=True) for cell in (first, *others) if has_words(cell)]
