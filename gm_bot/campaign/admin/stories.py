"""Admin commands for the rest of the evening: 安価 outside battle, and dice."""

import logging
import re
from datetime import datetime

from gm_bot.anka.rules import parse_rule, split_rule
from gm_bot.anka.stories import Story, parse_story
from gm_bot.anka.text import inert
from gm_bot.boards.post import Post
from gm_bot.campaign import asking, notices
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.config import Config
from gm_bot.campaign.customs import STORY
from gm_bot.campaign.game import Game
from gm_bot.campaign.history import Node
from gm_bot.campaign.seats import PUBLIC
from gm_bot.engines import expressions
from gm_bot.engines.formulas import calculate
from gm_bot.language import message, phrase

log = logging.getLogger(__name__)

_MOST_OPEN = 5
_DICE_SHOWN = 20


def _add(game: Game, text: str) -> tuple[int, Story]:
    """Raises Refused."""
    head, _, last = text.rstrip().rpartition("\n")
    last, rule = split_rule(last)
    try:
        story = parse_story(f"{head}\n{last}", rule)
    except ValueError as error:
        raise Refused(str(error)) from None
    state, latest = game.state, game.seen.last()
    if story.kind == "comma" and (latest is None or latest.comma is None):
        raise Refused(phrase("admin.roll.no_comma"))
    if len(state.stories) >= _MOST_OPEN:
        raise Refused(phrase("admin.ask.too_many", most=_MOST_OPEN))
    if state.paused:
        raise Refused(phrase("admin.ask.paused"))
    state.stories_asked += 1
    state.stories[state.stories_asked] = story
    return state.stories_asked, story


def ask(order: Order) -> str:
    number, story = _add(order.game, order.text)
    if not story.question:
        raise Refused(phrase("admin.ask.no_question"))
    order.announce()
    order.game.ask_again(lambda prompt: False)
    return phrase("admin.ask.done", number=number)


def open_by_story_post(game: Game, config: Config, post: Post, time: datetime) -> str:
    """A GM's post that ends in a rule is itself the prompt, so the bot posts only its result."""
    rule = split_rule(post.body.rstrip().rpartition("\n")[2])[1]
    # A bare anchor at the end of a post is a reference, not an 安価.
    if rule is None or re.fullmatch(r"\s*>>[0-9]+\s*", expressions.plain(rule)) or not parse_rule(rule):
        return ""
    try:
        number, _ = _add(game, post.body)
    except Refused as refusal:
        game.outbox.add(notices.CommandRefused(post.number, str(refusal)))
        return str(refusal)
    prompt = game.prompts.get(game.prompts.add(0, number, "", STORY, PUBLIC))
    prompt = asking.with_terms(game, prompt, config.settings.anka, time)
    asking.save_terms(game, prompt, None)
    game.prompts.set_post(prompt, post.number, time)
    game.record(
        "command",
        game.seen.thread,
        post.number,
        post.body,
        Node(label=phrase("admin.ask.label", number=post.number), by_gm=True),
    )
    log.info("%s", message("bot.story_opened", post=post.number, number=number))
    return phrase("admin.ask.by_post", number=number)


def roll(order: Order) -> str:
    formula, note = order.words[0].lower(), inert(order.rest, 40)
    line = _comma(order) if formula in ("コンマ", "hundredths") else _dice(order, formula)
    order.announce(
        phrase("admin.roll.post", cause=order.cause.rstrip(), note=f"{note}\u3000" if note else "", line=line)
    )
    return line


def _comma(order: Order) -> str:
    post = order.game.seen.get(order.post) if order.post else None
    if post is None:
        raise Refused(phrase("admin.roll.comma_in_thread"))
    if post.comma is None:
        raise Refused(phrase("admin.roll.no_comma"))
    return phrase("admin.roll.comma", comma=format(post.comma, "02"))


def _dice(order: Order, formula: str) -> str:
    thrown: list[int] = []

    def throw(dice: int, sides: int) -> int:
        faces = [order.game.random.randint(1, sides) for _ in range(dice)]
        thrown.extend(faces)
        return sum(faces)

    formula = re.sub("(?<![0-9])d", "1d", formula)
    try:
        if not re.fullmatch(r"[-+*/×÷()0-9d]{1,60}", formula) or "d" not in formula:
            raise expressions.ExpressionError
        expressions.check(formula, {}, random=True)
        total = calculate(formula, {}, throw)
    except expressions.ExpressionError:
        most = f"{expressions.MAX_DICE}d{expressions.MAX_SIDES}"
        raise Refused(phrase("admin.roll.usage", most=most)) from None
    faces = f"［{','.join(map(str, thrown))}］" if len(thrown) <= _DICE_SHOWN else ""
    return f"{formula} → {faces}{total}"
