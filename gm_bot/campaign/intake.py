"""Telling whose each post is, and handing it on."""

import logging
from typing import Literal

from gm_bot.campaign import admin, notices
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.outbox import Outbox, Outgoing
from gm_bot.campaign.replies import Reply
from gm_bot.campaign.seats import PUBLIC
from gm_bot.campaign.timeline import Arrival, Timeline

log = logging.getLogger(__name__)

Author = Literal["bot", "gm", "reader"]


def take(game: Game, config: Config, timeline: Timeline, arrival: Arrival) -> Author:
    post, outbox = arrival.post, Outbox(game.store.db, arrival.watched.channel)
    if own := outbox.recognise(post):
        _read_back(game, outbox, own, arrival)
        return "bot"
    if config.settings.gm.wrote(post):
        _obey(game, config, outbox, arrival)
        return "gm"
    if outbox.has_bots_trip(post):
        log.warning("%s has the bot's trip, but is not a post of this campaign's", arrival)
        return "reader"
    if any(admin.command_line(line) is not None for line in post.body.split("\n")):
        log.warning("%s has a !gm line but not the GM's trip or cap, so it was not run", arrival)
    Reply(game, config, timeline, arrival).consider()
    return "reader"


def _read_back(game: Game, outbox: Outbox, own: Outgoing, arrival: Arrival) -> None:
    if own.state == "seen":
        return  # a late copy: the lowest number counts
    number = arrival.post.number
    outbox.mark_seen(own, arrival.watched.address.identity, number)
    if own.prompt is not None:
        game.prompts.set_post(own.prompt, number, arrival.time)
    if outbox.channel == PUBLIC:
        game.commitments.printed_in(own.text, number)
    log.info("%s is the bot's own post", arrival)


def _obey(game: Game, config: Config, outbox: Outbox, arrival: Arrival) -> None:
    """A GM's post is never an answer."""
    number = arrival.post.number
    for line in arrival.post.body.split("\n"):
        if (command := admin.command_line(line)) is None:
            continue
        try:
            log.info("%s: %s", arrival, admin.execute(game, config, command, outbox.channel, number))
        except admin.Refused as refusal:
            log.warning("%s: %s", arrival, refusal.detail or refusal)
            outbox.add(notices.CommandRefused(number, str(refusal)))
