"""A post with a sealed letter in it: whose it is, whether it is fresh, and what its poster is told."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gm_bot.campaign import notices
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.outbox import Outbox
from gm_bot.campaign.replies import Reply
from gm_bot.campaign.timeline import Arrival, Timeline
from gm_bot.fairness import letters

log = logging.getLogger(__name__)


def receive(game: Game, config: Config, timeline: Timeline, arrival: Arrival, sealed: Sequence[str]) -> None:
    number, trip, keys = arrival.post.number, arrival.post.trip or "", game.keyring.keys
    if trip not in keys:
        _unsigned(game, number, sealed[0])
        return
    try:
        letter = letters.open_order(keys[trip], sealed[0])
    except letters.Damaged:
        _in_the_open(
            game,
            number,
            "開けませんでした。途中が欠けているか、鍵が違います。封をし直して、全体を書き込んでください",
        )
        return
    if len(sealed) > 1:
        _in_the_open(game, number, "１つのレスに２通以上あるため、開けていません。１通ずつ書き込んでください")
    elif game.keyring.is_used(letter.nonce):
        _in_the_open(game, number, "前に届いたものと同じため、採用していません。封をし直してください")
    else:
        game.keyring.use(letter.nonce)
        outbox = Outbox(game.store.db, trip)
        told = len(outbox.waiting())
        opened = replace(arrival, post=replace(arrival.post, body=letter.text))
        Reply(game, config, timeline, opened, sealed_for=letter.prompt).consider()
        if len(outbox.waiting()) == told:  # silence would tell everyone that it was no order
            game.tell(
                trip,
                f">>{number} の封書は届きました。回答としては読んでいません",
                "本スレの安価には、封をせずに答えてください",
            )


def _in_the_open(game: Game, number: int, why: str) -> None:
    """Its poster may have no key that works, and the reason is no secret."""
    log.warning(">>%d is a letter that could not be taken", number)
    game.seen.mark(number, "refused", why)
    game.outbox.add(notices.Said((f"※>>{number} の封書は、{why}",)))


def _unsigned(game: Game, number: int, symbols: str) -> None:
    """A seat that forgot its trip is told once. Anyone else's copy is not worth a post."""
    game.seen.mark(number, "skipped", "封書の席のトリップが付いていません")
    for key in game.keyring.keys.values():
        with suppress(letters.Damaged):
            if not game.keyring.is_used(nonce := letters.open_order(key, symbols).nonce):
                game.keyring.use(nonce)
                _in_the_open(
                    game, number, "席のトリップが付いていないため、採用していません。封をし直してください"
                )
