"""The campaign as it stands after an accepted input. One is stored with each."""

from pydantic import BaseModel, Field

from gm_bot.engines.match import Progress
from gm_bot.engines.records import Packed


class Character(BaseModel):
    """A ledger entry. `rules` and `sheet` are the hashes of those that it last fought under."""

    system: str
    rules: str
    sheet: str
    memory: Packed


class Proposal(BaseModel):
    """A player's words about their character, waiting for the GM."""

    trip: str
    text: str


class Ledger(BaseModel):
    day: int = 1
    characters: dict[str, Character] = Field(default_factory=dict)
    command_seals: dict[str, int] = Field(default_factory=dict)
    """By the character who holds them: the Master, or a メイン who has never fought beside one."""
    masters: dict[str, str] = Field(default_factory=dict)
    """Each メイン's Master, whose 令呪 it has even when it fights alone."""
    proposals: dict[str, Proposal] = Field(default_factory=dict)
    """By character."""


class CurrentBattle(BaseModel):
    number: int
    characters: dict[str, list[str]]
    progress: Progress
    silences: int = 0
    """Deadlines missed since a person last answered."""


class CampaignState(BaseModel):
    paused: bool = False
    battle: CurrentBattle | None = None
    """The latest one, over or not."""
    ledger: Ledger = Field(default_factory=Ledger)
