"""Turning an engine's dataclasses into JSON and back."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import BaseModel, JsonValue, TypeAdapter


class Packed(BaseModel, frozen=True):
    """Stored under its class's name, so renaming a record or a field needs a migration."""

    type: str
    fields: JsonValue


@cache
def _adapter(record_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(record_type)


def pack(record: object) -> Packed:
    kind: type = type(record)
    return Packed(type=kind.__name__, fields=_adapter(kind).dump_python(record, mode="json"))


def unpack(packed: Packed, types: Iterable[type]) -> Any:
    record_type = {kind.__name__: kind for kind in types}[packed.type]
    return _adapter(record_type).validate_python(packed.fields)
