"""安価 outside a battle: a question with options, a number, free text or コンマ, and the replies to it."""

import re
from dataclasses import dataclass
from typing import Literal

from gm_bot.anka.phrases import CHAT, Vocabulary, any_of, scan
from gm_bot.anka.text import fold, inert, name_key, own_lines, passes_on, strip_anchors
from gm_bot.language import phrase

MOST_OPTIONS = 12
_MARKER = re.compile(
    r"(?:^|(?<=\s))(?:([0-9０-９]{1,2})[.．:：)）、](?![0-9０-９])|([①-⑳]))\s*", re.MULTILINE
)
_RANGE = re.compile(
    r"(?:^|\s)(?:([0-9０-９]{1,9})[-~～〜－]([0-9０-９]{1,9})|"
    r"(数字|\(number\))|(コンマ|hundredths))\s*$"
)
_FILLER = re.compile(r"(?:kskst|ksk|加速|支援|しえん|bump|\W)*")
_ANSWER_WIDTH = 100


@dataclass(frozen=True)
class Story:
    question: str
    kind: Literal["options", "number", "text", "comma"]
    options: tuple[str, ...] = ()
    least: int = 0
    most: int = 0
    rule: str | None = None

    @property
    def takes_anything(self) -> bool:
        return self.kind in ("text", "comma")


@dataclass(frozen=True)
class Rejected:
    """A reply that is meant as an answer, and why it is none."""

    why: str


def parse_story(text: str, rule: str | None) -> Story:
    """Options are numbered from 1, in order. Raises ValueError, in words for the GM."""
    markers: list[re.Match[str]] = []
    for marker in _MARKER.finditer(text):
        if _numbered(marker) == 1:
            markers.clear()
        markers.append(marker)
    if len(markers) >= 2:
        numbers = list(map(_numbered, markers))
        ends = [found.start() for found in markers[1:]] + [len(text)]
        options = tuple(
            inert(text[f.end() : end].strip().split("\n")[0], 60)
            for f, end in zip(markers, ends, strict=True)
        )
        if numbers != list(range(1, len(numbers) + 1)) or len(options) > MOST_OPTIONS or not all(options):
            raise ValueError(phrase("anka.story.bad_options", most=MOST_OPTIONS))
        return Story(_question(text[: markers[0].start()]), "options", options, rule=rule)
    if (found := _RANGE.search(text)) is None:
        return Story(_question(text), "text", rule=rule)
    least, most = int(found[1] or 0), int(found[2] or 99)
    if least >= most:
        raise ValueError(phrase("anka.story.bad_range"))
    return Story(_question(text[: found.start()]), "comma" if found[4] else "number", (), least, most, rule)


def _numbered(marker: re.Match[str]) -> int:
    return int(marker[1] or ord(marker[2]) - ord("①") + 1)


def _question(text: str) -> str:
    """Of a long story post, the last line."""
    return inert(text.strip().split("\n")[-1].strip(), 100)


def read_story(story: Story, text: str, comma: int | None) -> str | Rejected | None:
    """The answer as it would be announced, or None for chat."""
    if story.kind in ("options", "number"):
        return _choice(story, text)
    if story.kind == "comma":
        return None if comma is None else f"{comma:02}"
    lines = [
        line.strip() for line in strip_anchors(text).split("\n") if not fold(line).lstrip().startswith(">")
    ]
    answer = "　".join(line for line in lines if not _FILLER.fullmatch(fold(line)))
    if not answer or passes_on(["".join(own_lines(text)), *own_lines(text)]):
        return None
    return inert(re.sub("^安価なら[、,　 ]*", "", answer), _ANSWER_WIDTH)


def _choice(story: Story, text: str) -> str | Rejected | None:
    names = {f"option{n}": any_of([option]) for n, option in enumerate(story.options, 1) if name_key(option)}
    words = {
        "number": r"[-+]?[0-9]{1,12}+(?:\.[0-9]+)?(?![:/~+\-][0-9])[)番.]?",
        "or": "か(?![なら])|または",
        "vote": "に(?:一|1)票",
    }
    picked = set()
    for clause in scan(text, Vocabulary(names | words, {"option|number": ""})):
        answers = [] if clause.prose else clause.of("number", *names)
        stands_out = (
            not clause.of(CHAT) or any(token.firm for token in answers) or clause.tokens[0] in answers
        )
        if stands_out and clause.tokens[-1].kind != "or":
            picked |= {
                token.text.rstrip(")番.") if token.kind == "number" else token.kind[6:] for token in answers
            }
    numbers = {int(each) if each.isdecimal() else -1 for each in picked}
    least, most = (1, len(story.options)) if story.options else (story.least, story.most)
    if len(numbers) > 1:
        return Rejected(phrase("anka.two_answers"))
    for number in numbers:
        if not least <= number <= most:
            return Rejected(phrase("anka.story.out_of_range", least=least, most=most))
        return f"{number}.{story.options[number - 1]}" if story.options else str(number)
    return None
