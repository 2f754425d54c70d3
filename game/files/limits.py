"""Brings a value that the game is about to write within the limits that its type declares for reading."""

import re
from typing import Any, TypeVar

from msgspec import Struct, inspect
from msgspec.structs import replace

from game.files.schema import CONTROL, type_info

T = TypeVar("T", bound=Struct)


def within_limits(value: T) -> T:
    """A copy with numbers clamped and texts cut. A table keeps its first entries, and a list its last."""
    limited: T = _limited(value, type_info(type(value)))
    return limited


def storable(text: str, length: int | None) -> str:
    """`text` with `?` for each control character. Names of files and devices can hold any."""
    return re.sub("[\t-\r]", "?", CONTROL.sub("?", text))[:length]


def _limited(value: Any, kind: inspect.Type) -> Any:
    match kind:
        case inspect.UnionType() if value is not None:  # Either an optional value or several lists of words.
            return _limited(value, kind.types[0])
        case inspect.StructType():
            fields = {each.name: _limited(getattr(value, each.name), each.type) for each in kind.fields}
            return replace(value, **fields)
        case inspect.DictType():
            items = list(value.items())[: kind.max_length]
            return {_limited(key, kind.key_type): _limited(item, kind.value_type) for key, item in items}
        case inspect.ListType():
            return [_limited(item, kind.item_type) for item in value[-(kind.max_length or 0) :]]
        case inspect.TupleType():
            return tuple(map(_limited, value, kind.item_types))
        case inspect.StrType():
            return storable(value, kind.max_length)
        case inspect.IntType(ge=int(least), le=int(most)):
            return max(least, min(most, value))
    return value
