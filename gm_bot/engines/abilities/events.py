"""What abilities report, what they ask the GM, and the wording of both."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from gm_bot.engines.protocol import Block, PromptText

UNKNOWN = "？？？"


@dataclass(frozen=True)
class Fired:
    """One effect that took place."""

    side: str
    ability: str
    what: str
    figures: str = ""


@dataclass(frozen=True)
class Effects:
    """Abilities that fired outside any other event."""

    notes: tuple[Fired, ...]


@dataclass(frozen=True)
class Question:
    """A `manual` effect, or one that could not be worked out."""

    ability: str
    text: str
    public: bool
    label: str | None = None
    """The value in question; None at an event."""
    value: int = 0
    cases: tuple[tuple[int, str], ...] = ()
    acknowledge_only: bool = False


@dataclass(frozen=True)
class Ruling:
    """The GM's answer. With no operation, nothing happens."""

    operation: str | None = None
    amount: int = 0
    target: str | None = None
    name: str | None = None


def veil(notes: Sequence[Fired], disguised: Container[str]) -> tuple[Fired, ...]:
    """What the thread may know beside a disguised side: that its abilities fired, and nobody's figures.

    The other side's figures go too, because many are worked out from the disguised side's.
    """
    shown = (
        Fired(note.side, UNKNOWN, "効果が発動") if note.side in disguised else replace(note, figures="")
        for note in notes
    )
    return tuple(dict.fromkeys(shown))


def word_notes(notes: Sequence[Fired], indent: str = "") -> Block:
    """A line for each ability, so that one with many effects does not fill the post."""
    by_ability: dict[tuple[str, str], list[str]] = {}
    for note in notes:
        by_ability.setdefault((note.side, note.ability), []).append(f"{note.what} {note.figures}".strip())
    return [f"{indent}・{ability}：{'、'.join(effects)}" for (_, ability), effects in by_ability.items()]


def word_question(question: Question) -> PromptText:
    asked = [f"{question.ability}：{question.text}"]
    if question.acknowledge_only:
        how = "確認したら answer なし で続けます"
    elif question.label is None:
        how = "何もなければ answer なし、効果があれば answer damage foe 2 のように裁定します"
    else:
        cases = dict(question.cases)
        asked.append(f"いまの{question.label}：{cases.get(question.value, question.value)}")
        examples = "／".join(f"answer ={word}" for word in cases.values()) or "answer +10／answer =0"
        how = f"変えないなら answer なし、変えるなら {examples} のように裁定します"
    return PromptText(
        "■GMの裁定待ちです",
        "裁定が出るまでお待ちください",
        details=asked if question.public else [],
        for_gm=[*asked, how],
    )
