"""Taking accepted inputs back."""

from gm_bot.campaign.game import Game
from gm_bot.campaign.history import Row
from gm_bot.campaign.outbox import Outbox, busy_channels
from gm_bot.campaign.seats import PUBLIC
from gm_bot.language import phrase


def steps_back(game: Game, count: int, *, as_posted: bool) -> list[Row] | None:
    """From the latest row to the one that undoing `count` inputs returns to; None if there are too few.

    With `as_posted`, a reply whose result the thread has not seen goes too, without being counted.
    """
    rows = [game.history.head()]
    while count:
        if (node := rows[-1].node).base is None:
            return None
        count -= node.by_gm or not as_posted or bool(game.outbox.posts_with(node.told))
        rows.append(game.history.get(node.base))
    return rows


def undo(game: Game, rows: list[Row]) -> list[str]:
    """`rows` is from `steps_back`. Gives what cannot be taken back. The caller then plays on afresh."""
    *undone, target = rows
    for trip in dict.fromkeys(row.node.trip for row in undone if row.node.trip):
        game.tell(trip, phrase("campaign.undo.errand"))
    before = (
        (game.battle.number, game.match.unplayed, game.battle.progress.answers) if game.state.battle else None
    )
    was_over = game.state.battle is not None and not game.fighting
    for channel in busy_channels(game.store.db):
        Outbox(game.store.db, channel).cancel_results_after(target.mark)
    game.load(target.state)
    warnings = []
    if game.fighting and before:
        number, unplayed, answers = before
        same = number == game.battle.number
        # What was still sealed has not been seen, and can stand.
        standing = {n for n in unplayed if same and answers[n] == game.battle.progress.answers.get(n)}
        warnings = resume_sealed(game, standing, reopened=was_over or not same)
    return warnings


def resume_sealed(game: Game, standing: set[int], *, reopened: bool) -> list[str]:
    """Hidden moves that may have been shown are asked for again. Gives what cannot be taken back."""
    match = game.match
    # The readers answered in the open, so they have nothing to seal again.
    in_the_open = {n for n, side in match.secret_sides.items() if game.channel(side) == PUBLIC}
    shown = match.unplayed - standing - in_the_open
    warnings = [phrase("campaign.undo.rechosen")] * bool(shown)
    if match.secret - match.unplayed:
        warnings.append(phrase("campaign.undo.seen"))
    if reopened and not match.engine.secret_rolls:
        warnings.append(phrase("campaign.undo.seed"))
    match.withdraw(shown)
    game.battle.progress = match.progress
    kept = {number: match.progress.answers[number] for number in match.secret}
    game.commitments.keep_only(game.battle.number, match.progress.asked, kept)
    return warnings
