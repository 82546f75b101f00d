"""When the bot may post. All times are the board's, so the local clock plays no part."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from gm_bot.boards.verdict import Outcome, Verdict
from gm_bot.campaign.seats import PUBLIC
from gm_bot.campaign.store import Store

_RETRY_SECONDS = 60
_MAX_RETRY_SECONDS = 900
_BAN_SECONDS = 3600
_ADVICE = {
    Outcome.TOO_FAST: "The bot is slowing down. Raise post_interval_seconds if this recurs.",
    Outcome.BANNED: "The bot will wait the ban out.",
    Outcome.CONSECUTIVE: "This address wrote too many of the board's last posts, counting your own."
    " The bot goes on when someone else posts.",
    Outcome.DUPLICATE: "The bot will try again with a different length.",
    Outcome.TOO_LONG: "Lower `limits` in the config and restart.",
    Outcome.CLOSED: "Put the next thread's URL in the config and restart; the bot will ask again there.",
    Outcome.UNCERTAIN: "The bot will read the thread before it tries again.",
}


class Pacing(BaseModel):
    """One channel's."""

    last_try: datetime | None = None
    """The last post or refused try from this address, the GM's own posts included."""
    hold_seconds: int = 0
    """How long after `last_try` a refusal says to wait."""
    hold_is_shared: bool = False
    """The wait is on this address, so holds for the board's other threads too."""
    learned_interval: int = 0
    failures: int = 0
    padding: int = 0
    waiting_for_others: bool = False
    problem: str | None = None

    def due(self, now: datetime, interval: float, *, own: bool = True) -> bool:
        """Without `own`: whether another thread of the same board may be posted to."""
        if self.last_try is None:
            return True
        self.last_try = min(self.last_try, now)  # the board's clock was put back
        wait = max(interval, self.learned_interval, self.hold_seconds if own or self.hold_is_shared else 0)
        # A `Date` is cut to the second, and a board counts whole seconds of its own.
        return wait == 0 or now - self.last_try >= timedelta(seconds=wait + 1)

    def gm_posted(self, time: datetime) -> None:
        self.last_try = max(self.last_try or time, time)

    def someone_else_posted(self) -> None:
        if self.waiting_for_others:
            self.hold_seconds, self.waiting_for_others = 0, False

    def landed(self) -> None:
        """A post has appeared, whatever the board answered when it was sent."""
        self.hold_seconds = self.failures = self.padding = 0
        self.problem = None

    def moved(self) -> None:
        """The channel has a new thread. What the old one refused no longer matters, unless it was us."""
        if not self.hold_is_shared:
            self.landed()

    def sending(self, now: datetime, settle_seconds: int) -> None:
        """Stored before the request, so that after a crash the post has time to appear."""
        self.last_try, self.hold_seconds, self.hold_is_shared = now, settle_seconds, False

    def answered(self, verdict: Verdict, now: datetime) -> None:
        outcome = verdict.outcome
        self.last_try = now
        self.waiting_for_others = outcome is Outcome.CONSECUTIVE
        self.hold_is_shared = outcome in (Outcome.TOO_FAST, Outcome.BANNED)
        if outcome is Outcome.ACCEPTED:
            self.landed()
            return
        self.failures += 1
        what = (
            "it is not known whether the last post went through"
            if outcome is Outcome.UNCERTAIN
            else "the board refused a post"
        )
        self.problem = f"{what}: {verdict.reason} {_ADVICE.get(outcome, 'The bot will try again later.')}"
        if outcome is Outcome.TOO_FAST:
            # Each early try restarts the board's wait and counts toward a ban, so never try on the dot twice.
            self.learned_interval = max(self.learned_interval, verdict.wait_seconds or 0)
            self.hold_seconds = min((verdict.wait_seconds or _RETRY_SECONDS) * self.failures, _BAN_SECONDS)
        elif outcome is Outcome.BANNED:
            self.hold_seconds = (verdict.wait_seconds or _BAN_SECONDS) + _RETRY_SECONDS
        elif outcome is Outcome.DUPLICATE and self.padding < 3:
            self.padding, self.hold_seconds = self.padding + 1, 0
        elif outcome is not Outcome.UNCERTAIN:
            self.hold_seconds = min(_RETRY_SECONDS * self.failures, _MAX_RETRY_SECONDS)


def load(store: Store, channel: str = PUBLIC) -> Pacing:
    return store.slot(f"pacing {channel}".strip(), Pacing) or Pacing()


def save(store: Store, channel: str, pacing: Pacing) -> None:
    store.put_slot(f"pacing {channel}".strip(), pacing)
