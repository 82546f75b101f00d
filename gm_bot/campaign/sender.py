"""The last part of a tick: getting at most one post out to each thread."""

import logging
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from gm_bot.boards.limits import Limits
from gm_bot.boards.verdict import Outcome, Verdict
from gm_bot.campaign import mailing, notices, pacing
from gm_bot.campaign.asking import save_terms
from gm_bot.campaign.composing import compose
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.layout import Piece, as_pieces, lay_out, masked
from gm_bot.campaign.outbox import Outbox, Outgoing
from gm_bot.campaign.pacing import Pacing
from gm_bot.campaign.seats import PUBLIC
from gm_bot.campaign.seen import Seen
from gm_bot.campaign.signatures import signatures
from gm_bot.campaign.store import Store
from gm_bot.campaign.watching import Watched
from gm_bot.fairness.audit import audit_tag
from gm_bot.language import message

log = logging.getLogger(__name__)

_LOST_AFTER = timedelta(seconds=120)
_POSTS_SEARCHED = 200
FILTERED = "魔翌力"
"""What VIP Service's word filter makes of 魔力, unless the mail field says `saga`."""


def deliver(config: Config, watched: Watched, pace: Pacing, text: str, title: str | None = None) -> Verdict:
    """One try under the bot's name. The verdict's reason holds no secret."""
    bot, address = config.settings.bot, watched.address
    mail = bot.mail.get_secret_value()
    password = re.split("[#＃]", mail, maxsplit=1)[1:]
    if (pace.saga or address.host.endswith(".vip2ch.com")) and "saga" not in mail:
        mail = f"saga {mail}".strip()
    verdict = watched.client.post(f"{config.bot_name}#{config.trip_key()}", mail, text, title=title)
    reason = verdict.reason
    for secret in filter(None, (config.trip_key(), *password, address.login and address.login[1])):
        reason = reason.replace(unicodedata.normalize("NFKC", secret), "...")
    return replace(verdict, reason=reason)


class Sender:
    """For one channel. `neighbours` are the others on its host, which counts their posts together."""

    def __init__(self, config: Config, store: Store, watched: Watched, neighbours: Sequence[str]) -> None:
        self._config = config
        self._store = store
        self._watched = watched
        self._channel = watched.channel
        self._neighbours = neighbours
        self._outbox = Outbox(store.db, watched.channel)

    def send(self, *, sure: bool) -> None:
        """Call this straight after a fetch. Unless that is `sure` to be whole, nothing is sent again."""
        watched, last = self._watched, self._outbox.in_hand()
        if not sure and last and (last.state != "ready" or last.doubtful):
            return
        with self._store.transaction():
            pace = pacing.load(self._store, self._channel)
            pace.reconsider(self._config.digest)
            post = self._next_post(pace, pace.within(watched.limits()), watched.now)
            if post:
                post = replace(post, doubtful=post.doubtful or post.state != "ready")
                self._outbox.mark(post, "sending")
                pace.sending(watched.now, settle_seconds=3 if watched.address.loopback else 30)
            pacing.save(self._store, self._channel, pace)
        if post is None:
            return

        first, newline, rest = post.text.partition("\n")
        verdict = deliver(self._config, watched, pace, first + "　　" * pace.padding + newline + rest)

        with self._store.transaction():
            pace.answered(verdict, watched.now)
            if verdict.outcome is Outcome.TOO_LONG and verdict.limit:
                pace.too_long(verdict.limit, watched.limits().measure(post.text)[verdict.limit])
            pacing.save(self._store, self._channel, pace)
            if verdict.outcome is Outcome.ACCEPTED:
                self._outbox.mark(post, "accepted")
            elif pace.refused:
                self._outbox.mark(post, "ready")
                self._outbox.thaw(post)
        if pace.problem:
            log.warning("%s", pace.problem)

    def _next_post(self, pace: Pacing, limits: Limits, now: datetime) -> Outgoing | None:
        post = self._outbox.in_hand()
        if post and post.state == "accepted":
            if pace.last_try and now - pace.last_try > _LOST_AFTER:
                self._missing(post, pace)
            return None
        relay, interval = self._watched.relay, self._watched.interval()
        if not (relay or pacing.may_post(self._store, pace, self._neighbours, now, interval)):
            return None
        if post is None:
            self._freeze(limits, now)
        elif post.state == "ready":
            self._refit(post, limits)
        if relay:
            self._relay(pace)
            return None
        last = Seen(self._store.db, self._channel).last_marked("bot")
        pace.saga |= bool(last and FILTERED in last.body)
        return self._outbox.in_hand()

    def _relay(self, pace: Pacing) -> None:
        pace.problem = None
        for post in (post for post in self._outbox.frozen() if post.state != "relayed"):
            self._outbox.mark(post, "relayed")
            log.warning("%s", message("bot.relay_ready", url=self._watched.address.url))

    def _missing(self, post: Outgoing, pace: Pacing) -> None:
        """The board accepted it, but it has not been read back."""
        copies = Seen(self._store.db, self._channel).latest(_POSTS_SEARCHED)
        shown = next(
            (each for each in copies if audit_tag(each.body) == post.tag and post.is_copied_in(each.body)),
            None,
        )
        if shown is None and pace.sent_again != post.tag:
            pace.sent_again = post.tag
            self._outbox.mark(replace(post, doubtful=True), "ready")
            return
        self._outbox.mark(post, "lost")
        cause = message("bot.unsigned", number=shown.number) if shown else message("bot.vanished")
        pace.problem = message("bot.lost", cause=cause)
        log.warning("%s", pace.problem)

    def _freeze(self, limits: Limits, now: datetime) -> None:
        game = Game(self._store)
        if self._channel == PUBLIC:
            mailing.seal_waiting(game, self._config.settings.anka, now, limits)
        waiting = self._outbox.waiting()
        if not any(self._is_worth_a_post(game, notice, since, now) for notice, since in waiting):
            return
        message = compose(
            game, self._channel, [notice for notice, _ in waiting], self._config.settings.anka, now
        )
        *pieces, stand_in = self._masked([*message.pieces, message.stand_in])
        texts = lay_out(pieces, stand_in, limits, self._outbox.next_tag())
        batch = self._outbox.freeze(texts, signatures(self._config, self._watched.address))
        for prompt in message.prompts:
            save_terms(game, prompt, batch)
        for mail in (notice for notice, _ in waiting if isinstance(notice, notices.Mail)):
            for number in mail.prompts:
                game.prompts.update(number, batch=batch)

    def _refit(self, post: Outgoing, limits: Limits) -> None:
        """A message that has begun to go out cannot be worded afresh, but its rest can be laid out again."""
        pieces = as_pieces([each.text for each in self._outbox.frozen()])
        clean, signed = self._masked(pieces), signatures(self._config, self._watched.address)
        stands = limits.fits(post.text) and clean == pieces and post.trips.split() == signed
        if not stands and post.tag + len(pieces) == self._outbox.next_tag():
            self._outbox.refreeze(post, lay_out(clean, Piece(), limits, post.tag) or [post.text], signed)

    def _masked(self, pieces: Sequence[Piece]) -> list[Piece]:
        return [masked(piece, self._watched.own_limits.ng_words) for piece in pieces]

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
