"""The campaign inside one transaction: starting battles, giving answers, and queueing what follows."""

import logging
from functools import cached_property
from random import Random, SystemRandom

from gm_bot.campaign import ledger, notices
from gm_bot.campaign.outbox import Outbox
from gm_bot.campaign.prompts import Commitment, Commitments, Prompts
from gm_bot.campaign.state import CurrentBattle
from gm_bot.campaign.store import Store, StoredBattle
from gm_bot.engines.match import Match, Opened
from gm_bot.engines.protocol import EVERYONE, GM, Reveal
from gm_bot.engines.records import pack, unpack
from gm_bot.fairness import commitments
from gm_bot.fairness.dice import SeededDice
from gm_bot.files.battle import Battle

log = logging.getLogger(__name__)


class Game:
    """Changes `state` in memory; whoever accepts an input then records it."""

    def __init__(self, store: Store, random: Random | None = None) -> None:
        self.store = store
        self.state = store.state()
        self.outbox = Outbox(store.db)
        self.prompts = Prompts(store.db)
        self.commitments = Commitments(store.db)
        self._random = random or SystemRandom()

    @property
    def battle(self) -> CurrentBattle:
        assert self.state.battle is not None
        return self.state.battle

    @cached_property
    def stored(self) -> StoredBattle:
        return self.store.battle(self.battle.number)

    @cached_property
    def match(self) -> Match:
        return Match(self.stored.engine, SeededDice(self.stored.seed), self.battle.progress)

    @property
    def fighting(self) -> bool:
        return self.state.battle is not None and self.match.waiting is not None

    def start(self, battle: Battle) -> None:
        """Raises CannotStart, having changed nothing."""
        engine, system, seed = battle.engine(), battle.ruleset.system, commitments.new_seed()
        carried = ledger.carry_in(self.state.ledger, system, engine, battle.characters)
        self.match = Match.begin(engine, SeededDice(seed), carried)
        self.stored = StoredBattle(system, engine, seed)
        number = self.store.add_battle(system, engine, seed)
        self.state.battle = CurrentBattle(
            number=number, characters=battle.characters, progress=self.match.progress
        )
        self.outbox.add(notices.Started(number, system, commitments.digest(seed)))
        self._play_on()

    def answer(self, command: object, source: int | str) -> None:
        match, ask = self.match, self.match.waiting
        assert ask is not None
        # The GM's ruling shows in the working, where a disguise can hide it.
        echo = None if ask.side == GM else match.engine.echo(command)
        code = (
            "Ruling"
            if ask.side == GM and match.engine.disguised(match.state)
            else match.engine.code(ask.side, command)
        )
        self.outbox.add(notices.Taken(self.battle.number, match.number, source, code, echo))
        match.answer(command)
        self._play_on()

    def override(self, change: Reveal) -> None:
        """The open prompt stays open."""
        self.match.override(change)
        self._publish()

    def stop(self) -> None:
        self.match.stop()
        self._play_on()

    def ask_again(self) -> None:
        self.prompts.close()
        if ask := self.match.waiting:
            self.outbox.add(notices.Asking(self.prompts.add(self.battle.number, self.match.number, ask)))
            for line in self.match.engine.word_prompt(ask).for_gm:
                log.warning("GM: %s", line)

    def _play_on(self) -> None:
        """Make the bot's own moves until a person must answer."""
        match, sides = self.match, self.match.engine.setup.sides
        self._publish()
        while (ask := match.waiting) and ask.side != GM and sides[ask.side].played_by == "bot":
            command = match.engine.choose(match.state, ask, self._random)
            code = match.engine.code(ask.side, command)
            if ask.hidden:
                self.commitments.add(
                    self.battle.number, match.number, ask.side, pack(command), commitments.new_key(code)
                )
            else:
                self.outbox.add(notices.Taken(self.battle.number, match.number, "bot", code, None))
            match.answer(command)
            self._publish()
        self.ask_again()
        if match.waiting is None:
            self._finish()

    def _publish(self) -> None:
        self.battle.progress = self.match.progress
        for news in self.match.news():
            if isinstance(news, Opened):
                for commitment in self.commitments.sealed(self.battle.number):
                    if commitment.question == news.number:
                        self._open(commitment)
            elif news.audience == EVERYONE:
                self.outbox.add(notices.Happened(self.battle.number, pack(news.event)))
            else:
                for line in self.match.engine.word(news.event):
                    log.info("GM only: %s", line)

    def _open(self, commitment: Commitment) -> None:
        self.commitments.open(commitment)
        engine, number = self.match.engine, self.battle.number
        command = unpack(commitment.command, engine.records)
        if self.prompts.asked_after(number, commitment.question):
            echo = engine.echo_opened(self.match.state, commitment.side, command)
            self.outbox.add(
                notices.KeyOpened(number, commitment.question, commitment.key, echo, commitment.post)
            )
        else:  # shown before anyone had to answer against it, so there is nothing to prove
            code = engine.code(commitment.side, command)
            self.outbox.add(notices.Taken(number, commitment.question, "bot", code, None))

    def _finish(self) -> None:
        for commitment in self.commitments.sealed(self.battle.number):
            self._open(commitment)
        self.outbox.add(notices.Finished(self.battle.number, self.stored.seed))
        stored = self.stored
        ledger.carry_out(
            self.store,
            self.state.ledger,
            stored.system,
            stored.engine,
            self.battle.characters,
            self.match.state,
        )
        self.state.paused = False
