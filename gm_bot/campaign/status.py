"""What the GM sees of a campaign from the terminal, without touching the board."""

from contextlib import closing
from dataclasses import dataclass

from gm_bot.campaign import admin, pacing
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.campaign.store import Store
from gm_bot.campaign.tick import load_reading
from gm_bot.engines.protocol import Figures


@dataclass(frozen=True)
class Status:
    figures: Figures
    lines: list[str]


def campaign_status(config: Config) -> Status:
    with closing(Store(config.folder)) as store, store.transaction(writing=False):
        game = Game(store)
        reading = load_reading(store)
        problems = [problem for problem in (reading.problem, pacing.load(store).problem) if problem]
        prompt, unsent = game.prompts.current(), game.outbox.unsent()
        figures: Figures = {
            "battle": game.match.engine.figures(game.match.state) if game.state.battle else None,
            "prompts": [{"kind": prompt.kind, "side": prompt.side, "post": prompt.post}] if prompt else [],
            "unsent": unsent,
            "last_read": reading.cursor.number,
            "paused": game.state.paused,
            "day": game.state.ledger.day,
            "problems": list(problems),
        }
        lines = admin.situation(game)
        if game.fighting and game.match.waiting:
            lines += game.match.engine.word_prompt(game.match.waiting).for_gm
        lines.append(f"既読 {reading.cursor.number}レス／未送信 {unsent}件")
        return Status(figures, [*lines, *(f"Problem: {problem}" for problem in problems)])
