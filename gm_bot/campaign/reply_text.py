"""What of a post is its poster's own answer, and which questions it points at."""

from gm_bot.anka.text import anchors, command_line, settle_condition
from gm_bot.campaign.game import Game
from gm_bot.campaign.outbox import Outbox
from gm_bot.campaign.prompts import Prompt


def own_text(game: Game, prompt: Prompt | None, body: str, number: int) -> str:
    """Lines pasted from the prompt are not the poster's own, even without a quotation mark."""
    pasted = Outbox(game.store.db, prompt.channel).lines_of(prompt.batch) if prompt else set()
    own = (line for line in body.split("\n") if line.strip() not in pasted and command_line(line) is None)
    return settle_condition("\n".join(own), number)


def anchored_questions(game: Game, outbox: Outbox, thread: str, body: str) -> set[tuple[int, int]]:
    """A question that was asked again is the same question, whichever copy is anchored."""
    batches = outbox.batches_at(thread, anchors(body))
    return {(p.battle, p.question) for batch in batches for p in game.prompts.in_batch(outbox.channel, batch)}
