"""Reading a user's YAML file so that every mistake can be reported with its line.

Scalars stay text until a model converts them: plain YAML would read `21:30` as 1290, `08` as text
but `010` as 8, and `on` as true. Values are never quoted back, because one may be a secret.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import yaml
from bs4.dammit import UnicodeDammit
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from gm_bot.engines.fields import Misplaced
from gm_bot.errors import UserError, choices

MAX_BYTES = 1 << 20
MAX_DEPTH = 20

Place = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)

_ENCODINGS = ("utf-8", "cp932", "utf-16le", "utf-16be")
_EXPECTED = {
    "int_parsing": "write a whole number",
    "int_type": "write a whole number",
    "float_parsing": "write a number",
    "bool_parsing": "write true or false",
    "string_type": "write text here, not a list or `key: value` lines. Quote it if it has [, { or `: ` in it",
    "dict_type": "write `key: value` lines under this, indented",
    "model_type": "write `key: value` lines under this, indented",
    "tuple_type": "write a list: [a, b], or lines that begin with `- `",
    "list_type": "write a list: [a, b], or lines that begin with `- `",
}


@dataclass(frozen=True)
class Source:
    """A part of a YAML file: its value, and where it stands."""

    value: Any = field(repr=False)
    file: Path
    lines: Mapping[Place, int]
    place: Place = ()

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            raise self.error(
                _EXPECTED["dict_type"] if self.place else "the file should hold `key: value` lines"
            )
        return self.value

    def child(self, key: str | int) -> "Source":
        value = self.value[key] if isinstance(key, int) else self.mapping().get(key)
        return Source(value, self.file, self.lines, (*self.place, key))

    def holding(self, value: Any) -> "Source":
        return replace(self, value=value)

    def without(self, *keys: str) -> "Source":
        return self.holding({key: value for key, value in self.mapping().items() if key not in keys})

    def error(self, cause: str, below: Iterable[str | int] = ()) -> UserError:
        place = (*self.place, *below)
        known = (place[:length] for length in range(len(place), -1, -1))
        line = next((self.lines[part] for part in known if part in self.lines), 1)
        path = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
        ending = "" if cause.endswith(("?", "？", ".")) else "."
        return UserError(f"{self.file}, line {line}: {path + ': ' if path else ''}{cause}{ending}")

    def validate(self, model: type[M], context: object = None) -> M:
        try:
            return model.model_validate(self.value, context=context, by_name=False)
        except ValidationError as failure:
            errors = failure.errors()
        # A misspelt key is also a missing one, and the misspelling is the cause.
        first = min(errors, key=lambda error: error["type"] != "extra_forbidden")
        cause = first.get("ctx", {}).get("error")
        below = (*self._own_keys(first), *(cause.path if isinstance(cause, Misplaced) else ()))
        raise self.error(_explain(first, model), below)

    def _own_keys(self, error: ErrorDetails) -> Place:
        """pydantic's path, without the names that it gives to the branches of a union."""
        path, value = [], self.value
        for part in error["loc"]:
            inside = (
                part in value
                if isinstance(value, dict)
                else isinstance(value, list) and part in range(len(value))
            )
            if inside:
                path.append(part)
                value = value[part]
        return tuple(path)


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    kind, key = error["type"], str(error["loc"][-1]) if error["loc"] else ""
    if kind == "missing":
        return f"`{key}` is missing. Add it" if not key.isdecimal() else "the list is too short"
    if kind == "extra_forbidden":
        if re.search("[：　]", key):
            return "this key has a full-width colon or space in it. Use half-width ones"
        fix = choices(key, _keys(model))
        near = fix.endswith("?") and repr(key) not in fix
        return f"there is no such key here. {fix if near else 'Check its spelling and indent'}"
    if error["input"] is None:
        return "this has no value. Add one; if it begins with #, put it in quotes"
    return _EXPECTED.get(kind) or error["msg"].removeprefix("Value error, ").replace(
        "Input should be", "write"
    )


def _keys(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", {})}


def load(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(
            f"{path}: cannot read the file ({error.strerror}). Check its name and folder."
        ) from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: the file is over {MAX_BYTES >> 20} MiB. Is it the right one?")
    decoded = UnicodeDammit(data or b"\n", user_encodings=["utf-8", "cp932"])
    if decoded.original_encoding not in _ENCODINGS or decoded.contains_replacement_characters:
        raise UserError(f"{path}: cannot tell how the text is encoded. Save the file as UTF-8.")
    text = decoded.unicode_markup or ""
    lines: dict[Place, int] = {}
    try:
        node = yaml.compose(text, yaml.BaseLoader)
        return Source(None if node is None else _build(node, (), lines, set()), path, lines)
    except yaml.MarkedYAMLError as error:
        raise UserError(_syntax_error(path, text, error)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise UserError(
            f"{path}, line {line}: there is a control character here. Retype the line, and save as UTF-8."
        ) from None
    except (ValueError, OverflowError):
        raise UserError(
            f"{path}: a \\U code or a %YAML version is out of range. Put a \\ in 'single quotes'."
        ) from None
    except RecursionError:
        raise UserError(f"{path}: the file is nested more than {MAX_DEPTH} levels deep.") from None


def _build(node: yaml.Node, place: Place, lines: dict[Place, int], seen: set[int]) -> Any:
    def refuse(problem: str, at: yaml.Node) -> yaml.MarkedYAMLError:
        return yaml.constructor.ConstructorError(problem=problem, problem_mark=at.start_mark)

    if id(node) in seen:
        raise refuse("this is repeated with *, which is not supported. Write it out each time", node)
    if len(place) > MAX_DEPTH:
        raise refuse(f"this is nested more than {MAX_DEPTH} levels deep", node)
    if not node.tag.startswith("tag:yaml.org"):
        raise refuse("a value that begins with ! must be in quotes", node)
    seen.add(id(node))
    lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.ScalarNode):
        if re.search("[\ud800-\udfff]", node.value):
            raise refuse("this has a \\u code for half a character. Write the character itself", node)
        if node.style is None and node.end_mark.line > node.start_mark.line:
            raise refuse("this value runs on into the next line. Check that line's indent and its `: `", node)
        return None if node.style is None and node.value in ("", "~", "null") else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_build(item, (*place, index), lines, seen) for index, item in enumerate(node.value)]
    built: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise refuse("a key must be plain text", key)
        if key.value.startswith(("　", "\xa0")):
            raise refuse(
                "this line is indented with a full-width or non-breaking space. Use plain spaces", key
            )
        if key.value in built:
            raise refuse(f"`{key.value}` is written twice. Keep one", key)
        lines[(*place, key.value)] = key.start_mark.line + 1
        built[key.value] = _build(value, (*place, key.value), lines, seen)
    return built


def _syntax_error(path: Path, text: str, error: yaml.MarkedYAMLError) -> str:
    marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark]
    if isinstance(error, yaml.constructor.ConstructorError):
        return f"{path}, line {marks[-1] + 1}: {error.problem}."
    rows = text.split("\n")
    causes = (
        ("^```", "this is a Markdown fence, not YAML. Remove the ``` lines"),
        ("\t", "there is a tab here. Use spaces"),
        ("^ *[　\xa0]|:[　\xa0]", "there is a full-width or non-breaking space here. Use plain spaces"),
        ("^[^#\"']*[：，｛｝［］]", "there is full-width punctuation here. Use : , { } [ ] in half-width"),
        (r"^ *[^\s#:]+:\S", "put a space after the colon"),
    )
    for number in (*reversed(marks), *range(marks[-1] - 1, max(marks[-1] - 4, -1), -1)):
        for pattern, cause in causes:
            if 0 <= number < len(rows) and re.search(pattern, rows[number]):
                return f"{path}, line {number + 1}: {cause}."
    fix = "Check the indent, and quote any value with `: ` or symbols in it"
    # An unclosed quote or bracket is noticed only lines later.
    unclosed = "quoted" in (error.context or "") or "flow" in (error.context or "")
    return f"{path}, line {marks[0 if unclosed else -1] + 1}: this is not valid YAML. {fix}."
