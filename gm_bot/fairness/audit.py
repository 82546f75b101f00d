"""The audit line that ends every post: `〔gm1 TAG name=value …〕`. docs/fairness.md defines its marks."""

import re
from collections.abc import Sequence

VERSION = "gm1"
_LINE = re.compile(r"〔gm[0-9]+ ([0-9]{1,9})[ -~]*〕")


def audit_lines(tag: int, marks: Sequence[str], max_bytes: int) -> list[str]:
    """One line, or more where the board's lines are too short. Each carries the tag."""
    head = f"〔{VERSION} {tag}"
    lines = [head]
    for mark in marks:
        # The two brackets are two bytes each, and the rest is ASCII.
        if lines[-1] != head and len(lines[-1]) + len(mark) + 4 > max_bytes:
            lines.append(head)
        lines[-1] += f" {mark}"
    return [f"{line}〕" for line in lines]


def split_audit(body: str) -> tuple[list[str], list[str]]:
    """A post's other lines, and its marks."""
    lines, marks = [], []
    for line in body.split("\n"):
        if _LINE.fullmatch(line.strip()):
            marks += line.strip()[1:-1].split()[2:]
        else:
            lines.append(line)
    return lines, marks


def audit_tag(body: str) -> int | None:
    """The tag of a post's last audit line. Anyone can type one, so it proves nothing by itself."""
    tags = _LINE.findall(body)
    return int(tags[-1]) if tags else None
