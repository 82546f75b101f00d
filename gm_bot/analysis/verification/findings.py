"""What was found of one battle."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Finding:
    source: str
    """The file or URL, as it was given."""
    post: int
    what: str


@dataclass
class Findings:
    battle: int
    system: str | None = None
    replayed: bool = False
    """Its sheets were opened, and it was played again from them."""
    checked: dict[str, int] = field(
        default_factory=lambda: dict.fromkeys(("keys", "rolls", "replies", "results"), 0)
    )
    mismatches: list[Finding] = field(default_factory=list)
    unchecked: list[Finding] = field(default_factory=list)
    overrides: list[Finding] = field(default_factory=list)
