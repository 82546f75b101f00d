"""Which reply decides a prompt."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

RuleName = Literal["first", "timed"]


@dataclass(frozen=True)
class Rule:
    """`first`: the first valid reply. `timed` (時間指定): the first one stamped at or after a set time."""

    name: RuleName
    wait_seconds: int

    def opens_at(self, now: datetime) -> datetime | None:
        return None if self.name == "first" else announced(now, self.wait_seconds)


def announced(now: datetime, seconds: int) -> datetime:
    """The time to print for a wait: its end, or the next whole minute after a long one."""
    time = now.replace(microsecond=0) + timedelta(seconds=seconds)
    return time + timedelta(seconds=-time.second % 60) if seconds >= 60 else time


def in_time(opens_at: datetime | None, stamped: datetime) -> bool:
    """Earlier posts are discussion, however much they look like answers."""
    return opens_at is None or stamped >= opens_at
