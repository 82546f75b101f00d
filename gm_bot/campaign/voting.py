"""Prompts that anyone may answer: keeping their valid replies, and acting on the one that decides."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from gm_bot.anka import stories
from gm_bot.anka.deciding import Ballot, Contest, Decision, decide
from gm_bot.anka.rules import Rule, parse_rule
from gm_bot.anka.text import inert
from gm_bot.campaign import notices
from gm_bot.campaign.customs import Anka
from gm_bot.campaign.game import Game
from gm_bot.campaign.history import Node
from gm_bot.campaign.prompts import Prompt
from gm_bot.campaign.seats import PUBLIC
from gm_bot.campaign.seen import SeenPost
from gm_bot.engines.protocol import CHAT, Unread
from gm_bot.language import message, phrase

log = logging.getLogger(__name__)

_TALLY_SHOWN = 8


@dataclass(frozen=True)
class Reading:
    answer: str
    """Two replies with one answer are votes for the same thing."""
    command: object = None


def read(game: Game, prompt: Prompt, text: str, comma: int | None = None) -> Reading | Unread:
    if not prompt.battle:
        answer = stories.read_story(game.state.stories[prompt.question], text, comma)
        return (
            Unread(answer.why)
            if isinstance(answer, stories.Rejected)
            else Reading(answer)
            if answer
            else CHAT
        )
    match = game.match
    command = match.engine.read(match.state, match.open[prompt.question], text)
    return (
        command
        if isinstance(command, Unread)
        else Reading(match.engine.echo(command).replace("\n", "　"), command)
    )


def contest(game: Game, prompt: Prompt, campaign: Anka) -> Contest:
    anka, (poster, wins) = game.customs(campaign, prompt), game.state.streak
    return Contest(
        rule=parse_rule(prompt.rule or "first") or Rule("post"),
        prompt=prompt.post or 0,
        time=prompt.opens_at or prompt.closes_at,
        grace=timedelta(seconds=anka.grace_seconds),
        tie=anka.tie,
        barred=poster if anka.streak_limit and wins >= anka.streak_limit else None,
    )


def cast(
    game: Game, prompt: Prompt, post: SeenPost, answer: str | None, text: str, source: int | None = None
) -> None:
    game.store.db.execute(
        "REPLACE INTO ballots VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            prompt.id,
            post.number,
            post.poster,
            post.trip,
            post.time.isoformat(),
            answer,
            source or post.number,
            text,
        ),
    )


def ballots(game: Game, prompt: Prompt) -> dict[int, tuple[Ballot, str]]:
    """By post, each with its words."""
    rows = game.store.db.execute("SELECT * FROM ballots WHERE prompt = ? ORDER BY post", (prompt.id,))
    return {
        post: (Ballot(post, poster, datetime.fromisoformat(time), answer, source), text)
        for _, post, poster, trip, time, answer, source, text in rows
        if not is_ignored(game, poster, trip)
    }


def strike_out(game: Game, prompt: Prompt, post: int) -> None:
    game.store.db.execute("DELETE FROM ballots WHERE prompt = ? AND post = ?", (prompt.id, post))


def renumber(game: Game, prompt: Prompt, moves: Mapping[int, int | None]) -> None:
    """A reply that is deleted before it has decided anything no longer counts."""
    rows = game.store.db.execute(
        "SELECT post, source FROM ballots WHERE prompt = ? ORDER BY post", (prompt.id,)
    )
    for post, source in rows.fetchall():
        if (new := moves.get(post, post)) is None:
            strike_out(game, prompt, post)
        else:
            game.store.db.execute(
                "UPDATE ballots SET post = ?, source = ? WHERE prompt = ? AND post = ?",
                (new, moves.get(source, source) or new, prompt.id, post),
            )
    if prompt.pending:
        game.prompts.update(prompt.id, pending=moves.get(prompt.pending, prompt.pending))


def is_ignored(game: Game, poster: str | None, trip: str | None) -> bool:
    return bool({f"ID:{poster}", f"◆{trip}"} & set(game.state.ignored))


def settle(
    game: Game, prompt: Prompt, campaign: Anka, now: datetime, *, closing: bool = False
) -> Node | None:
    """Decide it if its replies so far do. Gives what there is to record."""
    last, rules = game.seen.last(), contest(game, prompt, campaign)
    while prompt.post and last and not prompt.pending:
        held = ballots(game, prompt)
        found = decide(rules, [ballot for ballot, _ in held.values()], last.number, now, closing=closing)
        if not isinstance(found, Decision):
            if found != prompt.settles_at:
                game.prompts.update(prompt.id, settles_at=found)
            return None
        ballot, text = held[found.ballot.post]
        reading = read(game, prompt, text) if prompt.battle else Reading(ballot.answer or "")
        if isinstance(reading, Unread):  # an override since has made it illegal
            strike_out(game, prompt, ballot.post)
            complain(game, prompt, ballot.post, reading.why)
        elif _needs_approval(game, prompt, campaign, reading):
            game.prompts.update(prompt.id, pending=ballot.post, settles_at=None)
            game.tell(
                PUBLIC,
                phrase("campaign.needs_approval", post=ballot.post, answer=reading.answer),
            )
            log.warning("%s", message("bot.needs_approval", post=ballot.post))
            return None
        else:
            if not found.tally:
                poster, wins = game.state.streak
                game.state.streak = (ballot.poster, wins + 1 if poster == ballot.poster else 1)
            return take(game, prompt, ballot.post, reading, found.tally)
    return None


def settle_all(game: Game, campaign: Anka, now: datetime) -> None:
    """After any post of the thread, since even the bot's own can be the last of a range."""
    for prompt in [] if game.state.paused else filter(game.is_open_to_all, game.prompts.awaited()):
        if node := settle(game, prompt, campaign, now):
            post = game.seen.get(node.post or 0)
            game.record("reply", game.seen.thread, node.post, post.body if post else "", node)


def take(
    game: Game, prompt: Prompt, post: int, reading: Reading, tally: tuple[tuple[str, int], ...] = ()
) -> Node:
    log.info(">>%d decides: %s", post, reading.answer)
    game.seen.mark(post, "taken", reading.answer)
    shown = "／".join(
        phrase("campaign.tally.entry", answer=inert(answer, 30), votes=votes)
        for answer, votes in tally[:_TALLY_SHOWN]
    )
    counted = (
        [
            phrase("campaign.tally.line", shown=shown)
            + phrase("campaign.tally.more") * (len(tally) > _TALLY_SHOWN)
        ]
        if tally
        else []
    )
    node = Node(
        label=phrase("campaign.label.reply", number=post),
        post=post,
        key=game.answers_key() if prompt.battle else None,
    )
    if prompt.battle:
        if counted:
            game.outbox.add(notices.Outcome(tuple(counted)))
        game.answer(prompt.question, reading.command, post)
    else:
        _end_story(
            game, prompt, post, *counted, phrase("campaign.story.decided", post=post, answer=reading.answer)
        )
    return node


def lapse(game: Game, prompt: Prompt, campaign: Anka, now: datetime) -> Node | None:
    """Its time is up: the replies so far decide, or else its default. None if it has neither."""
    if game.is_open_to_all(prompt) and (node := settle(game, prompt, campaign, now, closing=True)):
        return node
    if game.prompts.get(prompt.id).pending:
        return None
    if not prompt.battle:
        _end_story(game, prompt, "timeout", phrase("campaign.story.lapsed"))
        return Node(label=phrase("campaign.label.story_closed", number=prompt.question))
    if (default := game.match.open[prompt.question].default) is None:
        return None
    node = Node(label=phrase("campaign.label.timeout"), key=game.answers_key())
    game.answer(prompt.question, default, "timeout")
    return node


def complain(game: Game, prompt: Prompt, post: int, why: str) -> None:
    log.info("%s", message("bot.passed_over", post=post, why=why))
    game.seen.mark(post, "refused", why)
    seen = game.seen.get(post)
    game.outbox.add(notices.Complaint(prompt.id, post, why), rides_since=seen.time if seen else game.now)


def _needs_approval(game: Game, prompt: Prompt, campaign: Anka, reading: Reading) -> bool:
    wanted = bool(prompt.battle) and game.customs(campaign, prompt).approve_seals
    return wanted and game.match.engine.is_costly(game.match.state, prompt.side, reading.command)


def _end_story(game: Game, prompt: Prompt, source: int | str, *lines: str) -> None:
    story = game.state.stories.pop(prompt.question)
    game.prompts.close(prompt)
    title = phrase("campaign.story.result", number=prompt.question, question=story.question)
    game.outbox.add(notices.Outcome((title, *lines), (f"took=0.{prompt.question}:{source}:Story",)))
