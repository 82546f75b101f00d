"""Making a sheet from pasted text."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gm_bot.cli.options import DEFAULT_CONFIG, ConfigFile
from gm_bot.cli.terminal import complain, say, write_new, write_utf8
from gm_bot.errors import UserError
from gm_bot.files.source import MAX_BYTES
from gm_bot.language import message


def import_sheet(
    source: Annotated[Path | None, typer.Argument(help="A text file. Standard input if left out.")] = None,
    config_file: ConfigFile = DEFAULT_CONFIG,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", help="A new file to write instead, or - to print the YAML."),
    ] = None,
    ruleset: Annotated[str | None, typer.Option(help="By default, the one that the figures suit.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")] = False,
) -> None:
    """Turn a character sheet as a wiki writes it into a new file in characters/. Never overwrites."""
    from gm_bot.authoring import importing, shelf
    from gm_bot.authoring.guides import guide_for
    from gm_bot.authoring.report import word_mistake, word_sheet

    source = None if source == Path("-") else source
    name, characters = str(source or "stdin"), shelf.Shelf(config_file.parent)
    imported = importing.import_sheet(shelf.decode(_read(source), name), characters.library, ruleset)
    draft, guide, printing = imported.draft, guide_for(imported.ruleset), output == Path("-")
    (complain if printing else say)("\n".join([*word_sheet(guide, draft.sheet), *imported.remarks]))
    if mistakes := draft.mistakes(imported.ruleset):
        lines = (word_mistake(guide, draft.sheet, mistake) for mistake in mistakes)
        raise UserError("\n".join([message("sheets.incomplete", name=name), *lines]))
    if printing:
        write_utf8(draft.yaml.rstrip("\n"))
        return
    if source and sys.stdin.isatty() and not yes:
        typer.confirm(message("sheets.confirm"), default=True, abort=True)
    if output:
        write_new(output, draft.yaml)
    else:
        output = characters.save(characters.free_stem(str(draft.sheet["name"])), draft, None).path
    say(message("sheets.saved", path=output))


def _read(source: Path | None) -> bytes:
    if source is None:
        if sys.stdin.isatty():
            complain(message("sheets.paste_now"))
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with source.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(message("sheets.unreadable", name=source, why=error.strerror)) from None
