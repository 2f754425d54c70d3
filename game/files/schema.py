"""Checks a file's values against a struct, forgiving case and spacing, and says how to mend what is wrong.

msgspec does the conversion. This pass comes first because its messages offer no nearest choice.
"""

import functools
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import msgspec
from msgspec import inspect

from game.files.errors import BadFileError
from game.files.names import advice, as_id, folded, look_up, quoted

T = TypeVar("T")

# Not `isprintable`: its answer changes with Python's Unicode tables, and a replay must open in every release.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def convert(file: Path, raw: object, kind: type[T], key: str = "", *, taken: tuple[str, ...] = ()) -> T:
    """`raw` as a `kind`. `key` is where it stands in the file.

    `taken` are the top-level keys that the caller has read already: a misspelling may have meant one.
    """
    return msgspec.convert(_Checker(file, taken, partial=False).check(raw, _describe(kind), key), kind)


def tidy(
    file: Path, raw: object, kind: type, key: str = "", *, taken: tuple[str, ...] = ()
) -> dict[str, Any]:
    """`raw` checked and respelled as a part of a `kind`: keys may be missing."""
    tidied: dict[str, Any] = _Checker(file, taken, partial=True).check(raw, _describe(kind), key)
    return tidied


def choose(file: Path | str, key: str, name: object, choices: Iterable[str], what: str) -> str:
    """The one of `choices` that `name` spells. `what` names the kind of thing, for the error."""
    choices = list(choices)
    found = look_up(name, choices) if isinstance(name, str) else None
    if found is None:
        typed = name if isinstance(name, str) else ""
        raise BadFileError(file, key, f"{quoted(name)} is not a known {what}. {advice(typed, choices)}")
    return found


def take(file: Path, raw: dict[str, Any], key: str) -> Any:
    """Remove and return `key`'s value, however the key is spelled, or None."""
    spellings = [each for each in raw if folded(each) == folded(key)]
    if len(spellings) > 1:
        raise BadFileError(file, key, "it is given twice. Keep one")
    return raw.pop(spellings[0]) if spellings else None


def take_version(file: Path, raw: dict[str, Any], newest: int) -> int:
    """Remove and return the format version. A file without one is of the first version."""
    version = take(file, raw, "version")
    if version is None:
        return 1
    if type(version) is not int or version < 1:
        fix = f"Write {newest}" + (", without quotes" if isinstance(version, str) else "")
        raise BadFileError(file, "version", f"{quoted(version)} is not a format version. {fix}")
    if version > newest:
        problem = f"{quoted(version)} is from a newer game; this one reads up to {newest}. Update the game"
        raise BadFileError(file, "version", problem)
    return version


_describe: Callable[[type], inspect.Type] = functools.cache(inspect.type_info)


class _Checker:
    def __init__(self, file: Path, taken: tuple[str, ...], *, partial: bool) -> None:
        self.file, self.taken, self.partial = file, taken, partial

    def check(self, value: object, kind: inspect.Type, key: str) -> Any:
        match kind:
            case inspect.Metadata():
                return self.check(value, kind.type, key)
            case inspect.UnionType():
                return self._union(value, kind, key)
            case inspect.StructType():
                return self._struct(value, kind, key)
            case inspect.DictType():
                return self._mapping(value, kind, key)
            case inspect.TupleType():
                items = self._list(value, len(kind.item_types), len(kind.item_types), key)
                return [self.check(items[n], each, f"{key}[{n}]") for n, each in enumerate(kind.item_types)]
            case inspect.VarTupleType() | inspect.ListType():
                items = self._list(value, kind.min_length or 0, kind.max_length, key)
                return [self.check(item, kind.item_type, f"{key}[{n}]") for n, item in enumerate(items)]
            case inspect.LiteralType():
                return choose(self.file, key, value, map(str, kind.values), "value")
            case inspect.IntType() | inspect.FloatType():
                return self._number(value, kind, key)
            case inspect.BoolType():
                return value if isinstance(value, bool) else self._refuse(value, key, "true or false")
            case inspect.StrType():
                return self._text(value, kind, key)
        raise TypeError(f"no check for {kind}")

    def _refuse(self, value: object, key: str, wanted: str) -> NoReturn:
        raise BadFileError(self.file, key, f"{quoted(value)} is not allowed. Write {wanted}")

    def _union(self, value: object, kind: inspect.UnionType, key: str) -> Any:
        """Either an optional value or several lists of words: TOML has no null, and we use no other union."""
        kinds = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
        words = [word for each in kinds if isinstance(each, inspect.LiteralType) for word in each.values]
        return self.check(value, inspect.LiteralType(tuple(words)) if words else kinds[0], key)

    def _table(self, value: object, key: str) -> dict[str, object]:
        if not isinstance(value, dict):
            self._refuse(value, key, f"a table, under a line [{key}]")
        seen = set()
        for name in value:
            if folded(name) in seen:
                raise BadFileError(self.file, _within(key, name), "it is given twice. Keep one")
            seen.add(folded(name))
        return value

    def _struct(self, value: object, kind: inspect.StructType, key: str) -> dict[str, Any]:
        fields = {field.encode_name: field for field in kind.fields}
        allowed = [*fields, *(() if key else self.taken)]
        checked = {}
        for typed, item in self._table(value, key).items():
            name = choose(self.file, _within(key, typed), typed, allowed, "key")
            checked[name] = self.check(item, fields[name].type, _within(key, name))
        missing = [name for name, field in fields.items() if field.required and name not in checked]
        if missing and not self.partial:
            raise BadFileError(
                self.file, _within(key, missing[0]), f"it is missing. Add {', '.join(missing)}"
            )
        return checked

    def _mapping(self, value: object, kind: inspect.DictType, key: str) -> dict[str, Any]:
        table = self._table(value, key)
        least = 0 if self.partial else kind.min_length or 0
        self._count(len(table), least, kind.max_length, key)
        checked = {}
        for typed, item in table.items():
            name = self.check(as_id(typed), kind.key_type, _within(key, typed))
            checked[name] = self.check(item, kind.value_type, _within(key, name))
        return checked

    def _list(self, value: object, least: int, most: int | None, key: str) -> list[object]:
        if not isinstance(value, list | tuple):
            self._refuse(value, key, "a list in [square brackets]")
        self._count(len(value), least, most, key)
        return list(value)

    def _count(self, count: int, least: int, most: int | None, key: str) -> None:
        if count < least or (most is not None and count > most):
            wanted = f"exactly {least}" if least == most else f"{least} to {most}"
            raise BadFileError(self.file, key, f"the number of entries is {count}. Give {wanted}")

    def _number(self, value: object, kind: inspect.IntType | inspect.FloatType, key: str) -> float:
        whole = isinstance(kind, inspect.IntType)
        if kind.ge is None or kind.le is None:
            raise TypeError(f"{key} needs both limits")
        wanted = f"a {'whole ' if whole else ''}number from {kind.ge} to {kind.le}"
        if isinstance(value, bool) or not isinstance(value, int | float):
            self._refuse(value, key, wanted + (", without quotes" if isinstance(value, str) else ""))
        if not kind.ge <= value <= kind.le or (whole and value != int(value)):
            self._refuse(value, key, wanted)
        return int(value) if whole else value

    def _text(self, value: object, kind: inspect.StrType, key: str) -> str:
        if not isinstance(value, str):
            self._refuse(value, key, 'text in "quotes"')
        text = " ".join(value.split()) if kind.max_length and kind.min_length else value.strip()
        least, most = kind.min_length or 0, kind.max_length or len(text)
        if not least <= len(text) <= most:
            self._refuse(value, key, f"{least} to {most} characters")
        if found := _CONTROL.search(text):
            self._refuse(value, key, f"it without the control character U+{ord(found[0]):04X}")
        return text


def _within(key: str, name: str) -> str:
    name = name if name.isprintable() and len(name) <= 60 else quoted(name)
    return f"{key}.{name}" if key else name
