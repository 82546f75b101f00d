"""The last part of a tick: getting at most one post out to each thread."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from gm_bot.boards.limits import Limits
from gm_bot.boards.verdict import Outcome
from gm_bot.campaign import notices, pacing
from gm_bot.campaign.asking import save_terms
from gm_bot.campaign.composing import compose
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.layout import lay_out
from gm_bot.campaign.outbox import Outbox, Outgoing
from gm_bot.campaign.pacing import Pacing
from gm_bot.campaign.store import Store
from gm_bot.campaign.watching import Watched

log = logging.getLogger(__name__)

_LOST_AFTER = timedelta(seconds=120)


class Sender:
    """For one channel. `neighbours` are the others on its host, which counts their posts together."""

    def __init__(self, config: Config, store: Store, watched: Watched, neighbours: Sequence[str]) -> None:
        self._config = config
        self._store = store
        self._watched = watched
        self._client = watched.client
        self._channel = watched.channel
        self._neighbours = neighbours
        self._outbox = Outbox(store.db, watched.channel)

    def send(self) -> None:
        """Call this straight after a fetch, so that any earlier try has had its chance to be seen."""
        settings, now = self._config.settings, self._client.board_time
        limits = self._watched.limits()
        if self._watched.address.host == self._config.address.host:
            limits = settings.limits.over(limits)
        with self._store.transaction():
            pace = pacing.load(self._store, self._channel)
            post = self._next_post(pace, limits, now)
            if post:
                post = replace(post, doubtful=post.doubtful or post.state == "sending")
                self._outbox.mark(post, "sending")
                pace.sending(now, settle_seconds=3 if self._watched.address.loopback else 30)
            pacing.save(self._store, self._channel, pace)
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
            pacing.save(self._store, self._channel, pace)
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
        interval = max(self._config.settings.post_interval_seconds, limits.interval_seconds or 0)
        others = (pacing.load(self._store, channel) for channel in self._neighbours)
        if not pace.due(now, interval) or not all(other.due(now, interval, own=False) for other in others):
            return None
        if post is None:
            self._freeze(limits, now)
        return self._outbox.in_hand()

    def _freeze(self, limits: Limits, now: datetime) -> None:
        game, waiting = Game(self._store), self._outbox.waiting()
        if not any(self._is_worth_a_post(game, notice, since, now) for notice, since in waiting):
            return
        message = compose(
            game, self._channel, [notice for notice, _ in waiting], self._config.settings.anka, now
        )
        texts = lay_out(message.pieces, message.stand_in, limits, self._outbox.next_tag())
        trips = self._config.bot_trips(self._watched.address)
        batch = self._outbox.freeze(texts, trips)
        for prompt in message.prompts:
            save_terms(game, prompt, batch)

    def _is_worth_a_post(
        self, game: Game, notice: notices.Notice, since: datetime | None, now: datetime
    ) -> bool:
        """What rides with the next post goes alone if two polls bring none; complaints, once a prompt."""
        if since is None:
            return True
        if game.state.paused or (now - since).total_seconds() < 2 * self._config.settings.poll_seconds:
            return False
        if isinstance(notice, notices.Complaint):
            return not game.prompts.get(notice.prompt).closed and not self._outbox.has_complained(
                notice.prompt
            )
        return bool(game.prompts.open())

    def _without_secrets(self, reason: str) -> str:
        mail, login = self._config.settings.bot.mail.get_secret_value(), self._watched.address.login
        for secret in filter(None, (self._config.trip_key(), mail.partition("#")[2], login and login[1])):
            reason = reason.replace(secret, "...")
        return reason
