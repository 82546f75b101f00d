"""Making a sheet from pasted text."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gm_bot.authoring import importing, shelf
from gm_bot.authoring.guides import guide_for
from gm_bot.authoring.report import word_mistake, word_sheet
from gm_bot.cli.options import DEFAULT_CONFIG, ConfigFile
from gm_bot.cli.terminal import complain, say, write_new, write_utf8
from gm_bot.errors import UserError
from gm_bot.files.text import MAX_BYTES, decode, read_text
from gm_bot.language import message


def import_sheet(
    source: Annotated[Path | None, typer.Argument(help=message("help.import_source"))] = None,
    config_file: ConfigFile = DEFAULT_CONFIG,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", help=message("help.import_output")),
    ] = None,
    ruleset: Annotated[str | None, typer.Option(help=message("help.import_ruleset"))] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help=message("help.import_yes"))] = False,
) -> None:
    source = None if source == Path("-") else source
    name, characters = str(source or "stdin"), shelf.Shelf(config_file.parent)
    imported = importing.import_sheet(read_text(source) if source else _pasted(), characters.library, ruleset)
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


def _pasted() -> str:
    if sys.stdin.isatty():
        complain(message("sheets.paste_now"))
    return decode(sys.stdin.buffer.read(MAX_BYTES + 1), Path("stdin"))
