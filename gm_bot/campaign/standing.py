"""Where the campaign stands, in words that everyone may read."""

from gm_bot.campaign.game import Game
from gm_bot.campaign.seats import PUBLIC
from gm_bot.engines.protocol import GM
from gm_bot.language import phrase


def recap(game: Game) -> list[str]:
    """Where the campaign stands, as everyone may know it."""
    lines = [phrase("admin.status.title", day=game.state.ledger.day)]
    lines += (
        game.match.engine.summary(game.match.state)
        if game.state.battle
        else [phrase("admin.status.no_battle")]
    )
    return lines + [
        phrase("admin.status.open_story", number=number, question=story.question)
        for number, story in game.state.stories.items()
    ]


def situation(game: Game) -> list[str]:
    lines = recap(game)
    if game.state.paused:
        return [*lines, phrase("admin.status.paused")]
    for prompt in game.prompts.unanswered():
        if prompt.channel != PUBLIC:
            who = (
                phrase("admin.status.someone")
                if game.match.open[prompt.question].quiet
                else game.title(prompt.side)
            )
            lines.append(phrase("admin.status.waiting_for", who=who))
        elif prompt.post:
            lines.append(
                phrase("admin.status.ruling" if prompt.side == GM else "admin.status.reply", post=prompt.post)
            )
    return list(dict.fromkeys(lines))
