"""Files that were meant to be read and are not: in the wrong folder, or with the wrong ending."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gm_bot.anka.text import fold
from gm_bot.errors import UserError
from gm_bot.files.library import ENDINGS
from gm_bot.files.source import load
from gm_bot.language import message

_KINDS = ("characters", "rulesets")
_TEXT_ENDINGS = re.compile(r"(?:\.(?:ya?ml|ymal|txt|text|rtf|json))+$", re.IGNORECASE)


def refuse_misnamed(config: Path) -> None:
    """For a config that is not there. Notepad adds `.txt`, and Explorer hides it."""
    for found in _files(config.parent):
        if _TEXT_ENDINGS.search(fold(found.name)) and _stem(fold(found.name)) == fold(config.stem):
            raise UserError(message("check.misnamed_config", path=config, found=found.name, name=config.name))


def clashing_files(folder: Path) -> Iterator[str]:
    for kind in _KINDS:
        first: dict[str, Path] = {}
        for path in _files(folder / kind):
            if path.suffix.lower() in ENDINGS and first.setdefault(fold(path.stem), path) != path:
                yield message("check.clash", one=first[fold(path.stem)], other=path.name)


def stray_files(folder: Path) -> list[str]:
    homes = [folder / kind for kind in _KINDS]
    others = [path for parent in (folder, *homes) for path in parent.glob("[!.]*") if path.is_dir()]
    warnings = []
    for parent in dict.fromkeys((folder, *homes, *sorted(others))):
        for path in _files(parent):
            if parent in homes and path.suffix.lower() in ENDINGS:
                continue
            if (path.suffix and not _TEXT_ENDINGS.search(path.name)) or not (kind := _kind(path)):
                continue
            place = folder / kind / f"{_stem(path.name)}.yaml"
            # Away from the folders that are read, a namesake of a file in use is a copy kept on purpose.
            if parent in (folder, *homes) or not place.exists():
                warnings.append(message("check.misplaced", path=path, place=place))
    return warnings


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.is_file())


def _stem(name: str) -> str:
    return _TEXT_ENDINGS.sub("", name)


def _kind(path: Path) -> str | None:
    """The folder that a file belongs in, by what it holds."""
    with suppress(UserError):
        keys = load(path).mapping().keys()
        if "system" in keys or path.parent.name == "rulesets":
            return "rulesets"
        return "characters" if {"ruleset", "name"} <= keys else None
    return path.parent.name if path.parent.name in _KINDS and ".y" in path.name.lower() else None
