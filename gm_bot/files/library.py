"""Finding rulesets and sheets: a campaign's own first, then the shipped ones, then plug-ins'."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gm_bot.anka.text import fold, name_key
from gm_bot.engines.fields import Model
from gm_bot.engines.protocol import Engine
from gm_bot.engines.registry import engine_class, package_folders
from gm_bot.engines.setup import Sheet
from gm_bot.errors import UserError, choices
from gm_bot.files.source import Source, load
from gm_bot.language import message

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
"""Holds rulesets/, characters/ and config.example.yaml: inside a wheel, or at the top of a checkout."""
EXAMPLE_CONFIG = SHIPPED / "config.example.yaml"
DEFAULT_RULESET = "ranked"
ENDINGS = (".yaml", ".yml")


@dataclass(frozen=True)
class Ruleset:
    name: str
    system: str
    rules: Model

    @property
    def engine(self) -> type[Engine[Any]]:
        return engine_class(self.system)


@dataclass(frozen=True)
class Library:
    folder: Path | None = None

    def files(self, kind: str, *, shipped: bool = True) -> dict[str, Path]:
        """`rulesets` or `characters`, by file stem."""
        own = [self.folder] if self.folder else []
        roots = [*map(Path, package_folders()), SHIPPED, *own]
        paths = (path for root in roots for path in sorted((root / kind).glob("*")))
        usable = (path for path in paths if path.suffix.lower() in ENDINGS and path.stem[0] != ".")
        # `Saber.yaml` stands in for the shipped `saber.yaml`, as it would on Windows's own disk.
        stems: dict[str, str] = {}
        found = {stems.setdefault(fold(path.stem), path.stem): path for path in usable}
        return {stem: path for stem, path in found.items() if shipped or path.parent.parent in own}

    def ruleset(self, name: str) -> Ruleset:
        """A campaign's file holds only what differs from the shipped ruleset of its system."""
        files = self.files("rulesets")
        if name not in files:
            raise UserError(message("files.no_ruleset", name=name, fix=choices(name, files)))
        source = load(files[name])
        source = source.holding({}) if source.value is None else source
        system = fold(str(source.mapping().get("system") or name))
        try:
            engine = engine_class(system)
        except UserError as error:
            raise source.error(message("files.which_system", error=error), ["system"]) from None
        base = Library().files("rulesets").get(system)
        if base and base != files[name]:
            source = source.holding(_merge(load(base).value, source.value))
        return Ruleset(name, system, source.without("system").validate(engine.rules_model))

    def ruleset_named_in(self, source: Source, loaded: Ruleset | None = None) -> Ruleset:
        """`loaded` is given back if it is the one named, so that it is not read again for each sheet."""
        name = source.mapping().get("ruleset")
        names = self.files("rulesets")
        if not isinstance(name, str):
            raise source.error(message("files.ruleset_missing"))
        name = known_stem(name, names) or name
        if name not in names:
            raise source.error(message("files.no_ruleset", name=name, fix=choices(name, names)), ["ruleset"])
        return loaded if loaded and loaded.name == name else self.ruleset(name)

    def sheet(self, stem: str, ruleset: Ruleset | None = None) -> tuple[Ruleset, Sheet]:
        """Checked against `ruleset`, or else against the one that the sheet names."""
        source = load(self.files("characters")[stem])
        own = self.ruleset_named_in(source, ruleset)
        if ruleset and own.system != ruleset.system:
            raise source.error(
                message("files.other_system", own=own.system, wanted=ruleset.system), ["ruleset"]
            )
        ruleset = ruleset or own
        return ruleset, source.without("ruleset").validate(ruleset.engine.sheet_model, ruleset.rules)

    def find_sheet(self, word: str) -> str:
        """The stem of the sheet with this file name or, failing that, this character name."""
        files = self.files("characters")
        found = [stem for stem in files if stem == word] or [
            s for s in files if name_key(s) == name_key(word)
        ]
        for pool in (self.files("characters", shipped=False), files):
            found = found or [stem for stem, path in pool.items() if name_key(word) in _names(path)]
        if len(found) > 1:
            raise UserError(message("files.ambiguous_sheet", word=word, names=", ".join(found)))
        if not found:
            raise UserError(message("files.no_sheet", word=word, fix=choices(word, files)))
        return found[0]


def known_stem(written: str, files: Mapping[str, Path]) -> str | None:
    """The one file that a name means, in any width or case, and with or without its ending."""
    if written in files:
        return written
    wanted = name_key(written).removesuffix(".yaml").removesuffix(".yml")
    found = [stem for stem in files if name_key(stem) == wanted]
    return found[0] if len(found) == 1 else None


def _names(path: Path) -> list[str]:
    try:
        sheet = load(path).mapping()
    except UserError:
        return []  # one broken sheet must not hide the others; `check` reports it
    return [name_key(str(sheet[key])) for key in ("name", "display_name") if sheet.get(key)]


def _merge(base: Any, changes: Any) -> Any:
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    spellings = {fold(key): key for key in base}
    merged = dict(base)
    for written, value in changes.items():
        key = spellings.get(fold(written), written)
        merged[key] = _merge(base.get(key), value)
    return merged
