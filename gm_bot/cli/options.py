"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gm_bot.language import Language, message

DEFAULT_CONFIG = Path("config.yaml")


class LanguageName(StrEnum):
    JA = "ja"
    EN = "en"

    @property
    def spoken(self) -> Language:
        return "ja" if self is LanguageName.JA else "en"


ConfigFile = Annotated[Path, typer.Option("-c", "--config", help=message("help.config"))]
AsJson = Annotated[bool, typer.Option("--json", help=message("help.json"))]
Folder = Annotated[Path, typer.Argument(metavar="DIR", help=message("help.folder"))]
PostLanguage = Annotated[LanguageName, typer.Option(help=message("help.language"))]
