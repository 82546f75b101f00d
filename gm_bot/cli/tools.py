"""Commands that need no campaign."""

from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gm_bot.analysis import rehearsal
from gm_bot.anka.text import name_key
from gm_bot.boards.address import parse_address
from gm_bot.boards.connect import connect
from gm_bot.boards.cursor import Cursor
from gm_bot.boards.post import Post
from gm_bot.boards.saved import MAX_BYTES, parse_saved
from gm_bot.boards.trips import nichan_trip, shitaraba_trip
from gm_bot.cli.campaign import AsJson
from gm_bot.cli.terminal import complain, emit, say
from gm_bot.engines.protocol import Unread
from gm_bot.errors import UserError, choices
from gm_bot.files.library import DEFAULT_RULESET, SHIPPED, Library


class TripRule(StrEnum):
    NICHAN = "2ch"
    SHITARABA = "shitaraba"


def read(source: str, as_json: AsJson = False) -> None:
    """Print a thread, from its URL or a file: a dat, a rawmode dump, a saved page or text copied from one."""
    for post in _posts(source):
        if as_json:
            fields = {
                key: getattr(post, key) for key in ("number", "name", "trip", "id", "time", "body", "deleted")
            }
            emit(fields | {"time": post.time and post.time.isoformat()})
        else:
            show_post(post)


def show_post(post: Post) -> None:
    heading = (
        post.name,
        post.trip and f"◆{post.trip}",
        f"{post.time:%Y/%m/%d %H:%M:%S}" if post.time else None,
        post.id and f"ID:{post.id}",
    )
    # The indent keeps a body from passing for another post's heading.
    say(
        f"{post.number} {' '.join(filter(None, heading))}",
        *(f"  {line}".rstrip() for line in post.body.split("\n")),
        "",
    )


def _posts(source: str) -> list[Post]:
    if "://" in source:
        with closing(connect(parse_address(source))) as client:
            return client.fetch(Cursor()).posts
    try:
        with Path(source).open("rb") as file:
            posts = parse_saved(file.read(MAX_BYTES + 1))
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    except OSError as error:
        raise UserError(
            f"{source}: cannot read the file ({error.strerror}). Give a saved thread or a URL."
        ) from None
    if not posts:
        raise UserError(
            f"{source}: no posts found. Give a dat file, a rawmode.cgi dump, a saved thread page, "
            "or text copied from one with each post's heading."
        )
    return posts


def trip(
    keys: Annotated[list[str], typer.Argument(help="What follows the first # in the name field.")],
    board: Annotated[TripRule, typer.Option(help="Whose rule to use.")] = TripRule.NICHAN,
) -> None:
    """Print each key's trip, without the ◆."""
    for key in keys:
        say(nichan_trip(key) if board is TripRule.NICHAN else shitaraba_trip(key) or "")


def parse(
    kind: Annotated[str, typer.Argument(help="The kind of prompt, such as hands or number.")],
    texts: list[str],
    ability: Annotated[
        list[str] | None, typer.Option(help="An ability that the side has. Repeatable.")
    ] = None,
    ruleset: Annotated[
        str | None, typer.Option(help="Whose prompt it is, where systems share a kind.")
    ] = None,
) -> None:
    """Show how each reply would be read, as JSON."""
    library = Library()
    # The last to have a kind keeps it, so that installing a plug-in changes no answer.
    shipped = sorted(
        Library(SHIPPED).files("rulesets", shipped=False), key=lambda name: name == DEFAULT_RULESET
    )
    names = [ruleset] if ruleset else [*(library.files("rulesets").keys() - set(shipped)), *shipped]
    rulesets = {kind: r for r in map(library.ruleset, names) for kind in r.engine.prompt_kinds}
    if kind not in rulesets:
        raise UserError(f"there is no kind of prompt called '{kind}'. {choices(kind, rulesets)}")
    for text in texts:
        reading = rulesets[kind].engine.parse(
            rulesets[kind].rules, kind, text, list(filter(name_key, ability or []))
        )
        emit({"command": None, "why": reading.why} if isinstance(reading, Unread) else reading)


def rehearse(cases: list[Path], as_json: AsJson = False) -> None:
    """Play scripted battles with no board, and compare them with what they expect."""
    failed = False
    for path in cases:
        result = rehearsal.rehearse(path)
        if as_json:
            emit(result.figures)
        else:
            say(f"== {path}", *("\n".join(block) + "\n" for block in result.transcript))
        for mismatch in result.mismatches:
            complain(f"{path}: {mismatch}")
            failed = True
    if failed:
        raise typer.Exit(1)
