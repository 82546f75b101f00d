"""Handling the thread's posts, one at a time and in order."""

import logging
from datetime import datetime
from typing import Literal

from gm_bot.anka import rules
from gm_bot.anka.text import anchors, settle_condition
from gm_bot.boards.post import Post
from gm_bot.campaign import admin, notices
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.outbox import Outgoing
from gm_bot.campaign.prompts import Prompt
from gm_bot.engines.protocol import GM, Unread

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, game: Game, config: Config, board_time: datetime) -> None:
        self._game = game
        self._config = config
        self._board_time = board_time
        self._thread = config.address.identity

    def take(self, post: Post, time: datetime) -> Literal["bot", "gm", "reader"]:
        """Gives whose post it is. `time` is the latest stamp so far, since stamps can run backwards."""
        if own := self._game.outbox.recognise(post):
            self._read_back(own, post)
            return "bot"
        if self._config.settings.gm.wrote(post):
            self._obey(post)
            return "gm"
        if self._game.outbox.has_bots_trip(post):
            log.warning(">>%d has the bot's trip, but is not a post of this campaign's", post.number)
            return "reader"
        if any(admin.command_line(line) is not None for line in post.body.split("\n")):
            log.warning(">>%d has a !gm line but not the GM's trip or cap, so it was not run", post.number)
        if (prompt := self._game.prompts.current()) and self._counts(prompt, time):
            self._consider(prompt, post)
        return "reader"

    def _read_back(self, own: Outgoing, post: Post) -> None:
        game = self._game
        if own.state == "seen":
            return  # a late copy: the lowest number counts
        game.outbox.mark_seen(own, self._thread, post.number)
        if own.prompt is not None:
            game.prompts.set_post(own.prompt, post.number)
            game.commitments.set_post(game.prompts.get(own.prompt), post.number)
        log.info(">>%d is the bot's own post", post.number)

    def _obey(self, post: Post) -> None:
        """A GM's post is never an answer."""
        for line in post.body.split("\n"):
            if (command := admin.command_line(line)) is None:
                continue
            try:
                reply = admin.execute(self._game, self._config, command, post.number)
                log.info(">>%d: %s", post.number, reply)
            except admin.Refused as refusal:
                log.warning(">>%d: %s", post.number, refusal.detail or refusal)
                self._game.outbox.add(notices.CommandRefused(post.number, str(refusal)))

    def _counts(self, prompt: Prompt, time: datetime) -> bool:
        is_open = prompt.post is not None and prompt.side != GM and not self._game.state.paused
        return is_open and rules.in_time(prompt.opens_at, time)

    def _consider(self, prompt: Prompt, post: Post) -> None:
        game, match = self._game, self._game.match
        assert match.waiting is not None
        # Lines pasted from the prompt are not the poster's own, even without a quotation mark.
        pasted = game.outbox.lines_of(prompt.id)
        lines = (
            line
            for line in post.body.split("\n")
            if line.strip() not in pasted and admin.command_line(line) is None
        )
        command = match.engine.read(
            match.state, match.waiting, settle_condition("\n".join(lines), post.number)
        )
        if isinstance(command, Unread) and command.chat:
            return
        if self._answers_older_prompt(prompt, post):
            command = Unread(f"前の安価へのレスです。いまの安価は >>{prompt.post} です")
        if isinstance(command, Unread):
            log.info(">>%d was not taken: %s", post.number, command.why)
            game.outbox.add(
                notices.Complaint(prompt.id, post.number, command.why), rides_since=self._board_time
            )
            return
        log.info(">>%d decides: %s", post.number, match.engine.echo(command))
        game.answer(command, post.number)
        game.store.record("reply", self._thread, post.number, post.body, game.state)

    def _answers_older_prompt(self, prompt: Prompt, post: Post) -> bool:
        """A question that was asked again is the same question, whichever copy is anchored."""
        anchored = map(self._game.prompts.get, self._game.outbox.prompts_in(self._thread, anchors(post.body)))
        questions = {(other.battle, other.question) for other in anchored}
        return bool(questions) and (prompt.battle, prompt.question) not in questions
