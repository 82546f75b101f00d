"""Commands that copy a campaign out: whole for safekeeping, or a battle for publishing."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gm_bot.boards.http import system_clock
from gm_bot.campaign.backup import back_up
from gm_bot.campaign.config import load_config
from gm_bot.campaign.record import battle_record
from gm_bot.cli.campaign import DEFAULT_CONFIG, ConfigFile
from gm_bot.cli.terminal import emit, say, write_new, write_utf8
from gm_bot.web.record_page import as_html, as_text


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


def backup(
    target: Annotated[Path | None, typer.Argument(help="A new file, or a folder. Default: backups/.")] = None,
    config_file: ConfigFile = DEFAULT_CONFIG,
) -> None:
    """Copy the campaign store, whether or not the bot is running."""
    made = back_up(load_config(config_file).folder, target, system_clock().astimezone())
    say(f"Saved {made}. It holds every secret, so keep it from the players.")


def export(
    battle: Annotated[int | None, typer.Argument(help="Its number. Default: the latest.")] = None,
    config_file: ConfigFile = DEFAULT_CONFIG,
    form: Annotated[
        Format | None, typer.Option("--format", help="Default: by the file's ending, or text.")
    ] = None,
    output: Annotated[Path | None, typer.Option("-o", "--output", help="A new file to write.")] = None,
) -> None:
    """Write a battle's public record as text, JSON or one HTML page."""
    record = battle_record(load_config(config_file).folder, battle)
    by_ending = {".json": Format.JSON, ".html": Format.HTML, ".htm": Format.HTML}
    form = form or by_ending.get(output.suffix.lower() if output else "", Format.TEXT)
    if output:
        writers = {Format.TEXT: as_text, Format.HTML: as_html}
        text = (
            writers[form](record)
            if form in writers
            else json.dumps(asdict(record), ensure_ascii=False) + "\n"
        )
        write_new(output, text)
        say(f"Saved {output}")
    elif form is Format.JSON:
        emit(asdict(record))
    elif form is Format.HTML:
        write_utf8(as_html(record))
    else:
        say(as_text(record))
