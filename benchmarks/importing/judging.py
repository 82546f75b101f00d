"""One pasted ability, held against its label."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from benchmarks.importing.sparring import LIBRARY, Version, play_alike
from gm_bot.authoring.entries import Question
from gm_bot.authoring.importing import Imported, import_page
from gm_bot.errors import UserError
from gm_bot.plugin.guides.guide import Tree

_ABOVE = "【名前】甲\n【レベル】60\n【筋】B 【耐】B 【敏】C 【魔】C 【運】B\n\n【スキル】\n"
_DESCRIBING = ("name", "aliases", "rank", "kind", "tags")


class Verdict(StrEnum):
    PLAYS = "play"
    ASKS = "ask"
    WRONG = "wrong"
    DROPPED = "dropped"


@dataclass(frozen=True)
class Sample:
    name: str
    page: str
    means: tuple[Tree, ...] = ()
    """Each way in which it may play. One that its text cannot settle has none."""
    counters: Tree | None = None


def imported(sample: Sample, answers: Mapping[str, str] = {}) -> Imported:
    """`answers` are by question."""
    names = [ability.name for ability in imported(sample).abilities] if answers else []
    return import_page(_ABOVE + sample.page, LIBRARY, "ranked", {"甲": dict.fromkeys(names, answers)})[0]


def judge(sample: Sample) -> Verdict:
    try:
        page = imported(sample)
    except UserError:
        return Verdict.DROPPED
    return Verdict.ASKS if _open_questions(page) else _as_played(sample, page)


def can_be_answered(sample: Sample, answers: Mapping[str, str] = {}) -> bool:
    """Whether the GM can make it play as its label does by picking among the questions' choices."""
    page = imported(sample, answers)
    questions = _open_questions(page)
    if not questions:
        return _as_played(sample, page) is Verdict.PLAYS
    keys = [choice.key for choice in questions[0].choices if not re.search("manual|switch", choice.key)]
    return any(can_be_answered(sample, {**answers, questions[0].key: key}) for key in keys)


def _open_questions(page: Imported) -> list[Question]:
    asked = (each.question for ability in page.abilities for each in ability.sentences)
    return [question for question in asked if question and not question.answer]


def _as_played(sample: Sample, page: Imported) -> Verdict:
    abilities = page.draft.sheet.get("abilities", [])
    if not any(each.get("effects") for each in abilities):
        return Verdict.DROPPED
    if len(abilities) > 1:
        return Verdict.WRONG
    made = Version(abilities[0], page.draft.sheet.get("counters", {}))
    heading = {key: made.ability[key] for key in _DESCRIBING if key in made.ability}
    labels = (Version(heading | meant, sample.counters or {}) for meant in sample.means)
    return Verdict.PLAYS if any(play_alike(made, label) for label in labels) else Verdict.WRONG
