"""The last part of a tick: getting at most one post out."""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from gm_bot.boards.client import ThreadClient
from gm_bot.boards.limits import Limits
from gm_bot.boards.verdict import Outcome
from gm_bot.campaign import notices, pacing
from gm_bot.campaign.composing import compose
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.layout import lay_out
from gm_bot.campaign.outbox import Outbox, Outgoing
from gm_bot.campaign.pacing import Pacing
from gm_bot.campaign.store import Store
from gm_bot.errors import BoardError

log = logging.getLogger(__name__)

_LOST_AFTER = timedelta(seconds=120)


class Sender:
    def __init__(self, config: Config, store: Store, client: ThreadClient) -> None:
        self._config = config
        self._store = store
        self._client = client
        self._outbox = Outbox(store.db)
        self._published: Limits | None = None

    def send(self) -> None:
        """Call this straight after a fetch, so that any earlier try has had its chance to be seen."""
        if self._outbox.in_hand() is None and not self._outbox.waiting():
            return
        settings, now = self._config.settings, self._client.board_time
        with suppress(BoardError):  # the stock limits serve until the board's settings can be read
            self._published = self._published or self._client.limits()
        limits = settings.limits.over(self._published or Limits(self._client.charset))
        with self._store.transaction():
            pace = pacing.load(self._store)
            post = self._next_post(pace, limits, now)
            if post:
                post = replace(post, doubtful=post.doubtful or post.state == "sending")
                self._outbox.mark(post, "sending")
                pace.sending(now, settle_seconds=3 if self._config.address.loopback else 30)
            self._store.put_slot(pacing.SLOT, pace)
        if post is None:
            return

        first, newline, rest = post.text.partition("\n")
        text = first + "　　" * pace.padding + newline + rest
        name = f"{settings.bot.name}#{self._config.trip_key()}"
        verdict = self._client.post(name, settings.bot.mail.get_secret_value(), text)

        with self._store.transaction():
            pace.answered(
                replace(verdict, reason=self._without_secrets(verdict.reason)), self._client.board_time
            )
            self._store.put_slot(pacing.SLOT, pace)
            if verdict.outcome is Outcome.ACCEPTED:
                self._outbox.mark(post, "accepted")
            elif verdict.outcome is not Outcome.UNCERTAIN:
                self._outbox.mark(post, "ready")
                self._outbox.thaw(post)
        if pace.problem:
            log.warning("%s", pace.problem)

    def _next_post(self, pace: Pacing, limits: Limits, now: datetime) -> Outgoing | None:
        post = self._outbox.in_hand()
        if post and post.state == "accepted":
            if pace.last_try and now - pace.last_try > _LOST_AFTER:
                self._outbox.mark(post, "lost")
                pace.problem = (
                    "the board accepted a post, but it has not appeared under the bot's trip."
                    " If the thread shows it with another trip than `check` does,"
                    " use a key of 8 letters and digits."
                    " `resume` asks the open prompt again."
                )
                log.warning("%s", pace.problem)
            return None
        if not pace.due(now, max(self._config.settings.post_interval_seconds, limits.interval_seconds or 0)):
            return None
        if post is None:
            self._freeze(limits, now)
        return self._outbox.in_hand()

    def _freeze(self, limits: Limits, now: datetime) -> None:
        game, waiting = Game(self._store), self._outbox.waiting()
        if all(since is not None for _, since in waiting) and not self._complaints_are_due(
            game, waiting, now
        ):
            return
        message = compose(game, [notice for notice, _ in waiting], self._config.settings.anka, now)
        texts = lay_out(message.pieces, message.stand_in, limits, self._outbox.next_tag())
        self._outbox.freeze(texts, self._config.bot_trips(), message.prompt.id if message.prompt else None)
        if message.prompt:
            game.prompts.set_time(message.prompt.id, message.opens_at)

    def _complaints_are_due(
        self, game: Game, waiting: list[tuple[notices.Notice, datetime | None]], now: datetime
    ) -> bool:
        """They get a post of their own once a prompt, when two polls have brought no valid reply."""
        prompt, since = game.prompts.current(), waiting[0][1] if waiting else None
        if prompt is None or since is None or game.state.paused or self._outbox.has_complained(prompt.id):
            return False
        return (now - since).total_seconds() >= 2 * self._config.settings.poll_seconds

    def _without_secrets(self, reason: str) -> str:
        mail = self._config.settings.bot.mail.get_secret_value()
        for secret in filter(None, (self._config.trip_key(), mail.partition("#")[2])):
            reason = reason.replace(secret, "...")
        return reason
