"""Choosing the language of the terminal, before anything is said in it."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from gm_bot.anka.text import fold
from gm_bot.errors import UserError
from gm_bot.files.text import read_text
from gm_bot.language import Language, message, terminal

VARIABLE = "GM_BOT_LANGUAGE"

_SETTING = re.compile(r"^terminal_language *:\s*[\"'“”]?(ja|en)\b", re.MULTILINE)
_WINDOWS_JAPANESE = 0x11


def choose_language(arguments: Sequence[str]) -> None:
    given = fold(os.environ.get(VARIABLE, "")).strip()
    if re.match("(ja|en)(?![a-z])", given):
        terminal.language = _language(given)
        return
    terminal.language = _language(_setting(_config_in(arguments)) or _locale())
    if given:
        raise UserError(message("start.bad_language", variable=VARIABLE))


def _language(name: str) -> Language:
    return "ja" if re.match("ja(panese)?(?![a-z])", name.lower()) else "en"


def _config_in(arguments: Sequence[str]) -> Path:
    """Found without parsing the arguments, since their help and their errors need the language."""
    for before, word in pairwise(["", *arguments]):
        if before in ("-c", "--config"):
            return Path(word)
        if attached := re.fullmatch("(?:-c|--config=)(.+)", word):
            return Path(attached[1])
    words = [word for word in arguments if not word.startswith("-")]
    return Path(*words[1:2] if words[:1] == ["console"] else (), "config.yaml")


def _setting(config: Path) -> str | None:
    """Found in the text, so that it holds for a report of a mistake elsewhere in the file."""
    with suppress(UserError, OSError):
        if config.is_file() and (found := _SETTING.search(fold(read_text(config)))):
            return found[1]
    return None


def _locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return (
            "ja" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_JAPANESE else "en"
        )
    return "en"
