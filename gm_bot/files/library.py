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

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
"""Holds rulesets/, characters/ and config.example.yaml: inside a wheel, or at the top of a checkout."""
EXAMPLE_CONFIG = SHIPPED / "config.example.yaml"
DEFAULT_RULESET = "ranked"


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
        installed = [*map(Path, package_folders()), SHIPPED] if shipped else []
        roots = [*installed, *([self.folder] if self.folder else [])]
        paths = (path for root in roots for path in sorted((root / kind).glob("*")))
        return {
            path.stem: path
            for path in paths
            if path.suffix.lower() in (".yaml", ".yml") and path.stem[0] != "."
        }

    def ruleset(self, name: str) -> Ruleset:
        """A campaign's file holds only what differs from the shipped ruleset of its system."""
        files = self.files("rulesets")
        if name not in files:
            raise UserError(f"there is no ruleset called '{name}'. {choices(name, files)}")
        source = load(files[name])
        source = source.holding({}) if source.value is None else source
        system = fold(str(source.mapping().get("system") or name))
        try:
            engine = engine_class(system)
        except UserError as error:
            raise source.error(f"say which system these rules are for: {error}", ["system"]) from None
        base = Library().files("rulesets").get(system)
        if base and base != files[name]:
            source = source.holding(_merge(load(base).value, source.value))
        return Ruleset(name, system, source.without("system").validate(engine.rules_model))

    def ruleset_named_in(self, source: Source, loaded: Ruleset | None = None) -> Ruleset:
        """`loaded` is given back if it is the one named, so that it is not read again for each sheet."""
        name = source.mapping().get("ruleset")
        names = self.files("rulesets")
        if not isinstance(name, str):
            raise source.error("`ruleset` is missing. Add a line such as `ruleset: ranked`")
        if name not in names:
            name = next((known for known in names if name_key(known) == name_key(name)), name)
        if name not in names:
            raise source.error(f"there is no ruleset called '{name}'. {choices(name, names)}", ["ruleset"])
        return loaded if loaded and loaded.name == name else self.ruleset(name)

    def sheet(self, stem: str, ruleset: Ruleset | None = None) -> tuple[Ruleset, Sheet]:
        """Checked against `ruleset`, or else against the one that the sheet names."""
        source = load(self.files("characters")[stem])
        own = self.ruleset_named_in(source, ruleset)
        if ruleset and own.system != ruleset.system:
            raise source.error(
                f"this sheet is for {own.system}, and the battle is {ruleset.system}", ["ruleset"]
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
            raise UserError(f"'{word}' could be any of {', '.join(found)}. Use the file's name.")
        if not found:
            raise UserError(f"there is no sheet called '{word}' in characters/. {choices(word, files)}")
        return found[0]


def _names(path: Path) -> list[str]:
    try:
        sheet = load(path).mapping()
    except UserError:
        return []  # one broken sheet must not hide the others; `check` reports it
    return [name_key(str(sheet[key])) for key in ("name", "display_name") if sheet.get(key)]


def _merge(base: Any, changes: Any) -> Any:
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    return {**base, **{key: _merge(base.get(key), value) for key, value in changes.items()}}
