"""The `gm-bot` command. Exit status: 0 done, 1 a check failed, 2 bad input or usage."""

import sqlite3
import sys
from pathlib import Path

import typer

from gm_bot.campaign.store import FILE_NAME
from gm_bot.cli import authoring, campaign, figures, practice, records, tools, verifying, wording
from gm_bot.cli.terminal import complain, set_up
from gm_bot.errors import BoardError, UserError
from gm_bot.files.database import store_trouble

app = typer.Typer(
    help="A game-master bot for Japanese textboard games.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they print local variables, which can hold the trip key
)
for _command in (practice.demo, practice.board, practice.init, campaign.check, campaign.run):
    app.command()(_command)
# `answer -5` and a reply such as `-1` are words, not options.
app.command(context_settings={"ignore_unknown_options": True})(campaign.admin)
app.command(context_settings={"ignore_unknown_options": True})(tools.parse)
for _tool in (campaign.status, records.backup, records.export, tools.read, tools.trip, tools.rehearse):
    app.command()(_tool)
app.command()(figures.simulate)
app.command()(figures.odds)
app.command()(verifying.verify)
app.command()(wording.templates)
app.command("import")(authoring.import_sheet)


def main() -> None:
    set_up()
    try:
        app(prog_name="gm-bot")
    except (UserError, BoardError) as error:
        complain(str(error))
        sys.exit(2 if isinstance(error, UserError) else 1)
    except sqlite3.Error as error:
        complain(store_trouble(Path(FILE_NAME), error))
        sys.exit(2)
