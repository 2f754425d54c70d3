"""Checks a file's values against a struct, ignoring case and spacing, and says how to fix each mistake.

msgspec checks the values. This module walks the tables, to respell the keys and to word the messages.
"""

import functools
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar, get_args, get_origin

import msgspec
from msgspec import inspect

from game.files import separators
from game.files.errors import BadFileError
from game.files.names import advice, as_id, composed, folded, look_up, quoted, signed

T = TypeVar("T")

# Not `isprintable`: its answer changes with Python's Unicode tables, and a replay must open in every release.
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def convert(file: Path, raw: object, kind: type[T], key: str = "", *, taken: tuple[str, ...] = ()) -> T:
    """`raw` as a `kind`. `key` is its place in the file.

    `taken` are the top-level keys that the caller has already removed, which a typo may have meant.
    """
    return msgspec.convert(_Walker(file, taken, partial=False).check(raw, kind, key), kind)


def check_partial(file: Path, raw: object, kind: type, *, taken: tuple[str, ...]) -> dict[str, Any]:
    """`raw` checked and respelled as a part of a `kind`: keys may be missing."""
    return dict(_Walker(file, taken, partial=True).check(raw, kind, ""))


def assemble(file: Path, checked: dict[str, Any], kind: type[T]) -> T:
    """As `convert`, but quicker, for a table that is merged from results of `check_partial`."""
    try:
        return msgspec.convert(checked, kind)
    except msgspec.ValidationError:
        return convert(file, checked, kind)  # This words the error.


def choose(file: Path | str, key: str, name: object, choices: Iterable[str], what: str) -> str:
    """The one of `choices` that `name` spells. `what` names the kind of thing, for the error."""
    choices = list(choices)
    found = look_up(name, choices) if isinstance(name, str) else None
    if found is None:
        typed = name if isinstance(name, str) else ""
        raise BadFileError(file, key, f"{quoted(name)} is not a known {what}. {advice(typed, choices)}")
    return found


def missing_keys(table: dict[str, Any], kind: type) -> list[str]:
    return [field.name for field in fields_of(kind) if field.required and field.name not in table]


def take(file: Path, raw: dict[str, Any], key: str) -> Any:
    """Remove and return `key`'s value, however the key is spelled, or None."""
    spellings = [each for each in raw if folded(each) == folded(key)]
    if len(spellings) > 1:
        raise BadFileError(file, key, "it is given twice. Keep one")
    return raw.pop(spellings[0]) if spellings else None


def take_version(file: Path, raw: dict[str, Any], newest: int) -> None:
    """Remove the format version, and check it. A file without one is of the first version."""
    version = take(file, raw, "version")
    if version is not None and (type(version) is not int or version < 1):
        fix = f"Write {newest}" + (", without quotes" if isinstance(version, str) else "")
        raise BadFileError(file, "version", f"{quoted(version)} is not a format version. {fix}")
    if (version or 1) > newest:
        problem = f"{quoted(version)} is from a newer game; this one reads up to {newest}. Update the game"
        raise BadFileError(file, "version", problem)


type_info: Callable[[Any], inspect.Type] = functools.cache(inspect.type_info)
fields_of = functools.cache(msgspec.structs.fields)


class _Walker:
    def __init__(self, file: Path, taken: tuple[str, ...], *, partial: bool) -> None:
        self.file, self.taken, self.partial = file, taken, partial

    def check(self, value: object, kind: Any, key: str) -> Any:
        parts = get_args(get_args(kind)[0] if get_origin(kind) is Annotated else kind)
        match info := type_info(kind):
            case inspect.UnionType():  # Either an optional value or several lists of words.
                words = [
                    w for each in info.types if isinstance(each, inspect.LiteralType) for w in each.values
                ]
                if not words:
                    return self.check(value, parts[0], key)
                return choose(self.file, key, value, map(str, words), "value")
            case inspect.LiteralType():
                if isinstance(value, str) and all(str(word)[0] in "+-" for word in info.values):
                    value = signed(value)
                return choose(self.file, key, value, map(str, info.values), "value")
            case inspect.StructType():
                return self._struct(value, kind, key)
            case inspect.DictType():
                table = self._table(value, key)
                self._count(len(table), 0 if self.partial else info.min_length or 0, info.max_length, key)
                ids = {typed: self.check(as_id(typed), parts[0], _within(key, typed)) for typed in table}
                return {
                    name: self.check(table[typed], parts[1], _within(key, name))
                    for typed, name in ids.items()
                }
            case inspect.TupleType():
                items = self._list(value, len(parts), len(parts), key)
                return [self.check(item, parts[n], f"{key}[{n}]") for n, item in enumerate(items)]
            case inspect.VarTupleType() | inspect.ListType():
                items = self._list(value, info.min_length or 0, info.max_length, key)
                return [self.check(item, parts[0], f"{key}[{n}]") for n, item in enumerate(items)]
        try:
            return msgspec.convert(self._normalised(value, info, key), kind)
        except msgspec.ValidationError:
            self._refuse(value, key, _wanted(value, info))

    def _refuse(self, value: object, key: str, wanted: str) -> NoReturn:
        raise BadFileError(self.file, key, f"{quoted(value)} is not allowed. Write {wanted}")

    def _normalised(self, value: object, info: inspect.Type, key: str) -> object:
        if isinstance(value, str) and isinstance(info, inspect.StrType):
            text = composed(" ".join(value.split())) if info.min_length is not None else value.strip()
            if found := CONTROL.search(text):
                self._refuse(value, key, f"it without the control character U+{ord(found[0]):04X}")
            return text
        if isinstance(value, float):
            return int(value) if value.is_integer() else float(value)
        return value

    def _table(self, value: object, key: str) -> dict[str, object]:
        if not isinstance(value, dict):
            self._refuse(value, key, f"a table, under a line [{key}]")
        seen: dict[str, str] = {}
        for name in value:
            if seen.setdefault(folded(name), name) != name:
                raise BadFileError(self.file, _within(key, name), "it is given twice. Keep one")
        return value

    def _struct(self, value: object, kind: type, key: str) -> dict[str, Any]:
        fields, checked = {field.name: field for field in fields_of(kind)}, {}
        known = [*fields, *(() if key else self.taken)]
        for typed, item in self._table(value, key).items():
            name = choose(self.file, _within(key, typed), typed, known, "key")
            checked[name] = self.check(item, fields[name].type, _within(key, name))
        if not self.partial and (missing := missing_keys(checked, kind)):
            raise BadFileError(
                self.file, _within(key, missing[0]), f"it is missing. Add {', '.join(missing)}"
            )
        return checked

    def _list(self, value: object, least: int, most: int | None, key: str) -> list[object]:
        if not isinstance(value, list | tuple):
            self._refuse(value, key, "a list in [square brackets]")
        self._count(len(value), least, most, key)
        return list(value)

    def _count(self, count: int, least: int, most: int | None, key: str) -> None:
        """Checked before the entries, so that a huge list is refused quickly."""
        if count < least or (most is not None and count > most):
            wanted = f"exactly {least}" if least == most else f"{least} to {most}"
            raise BadFileError(self.file, key, f"the number of entries is {count}. Give {wanted}")


def _wanted(value: object, info: inspect.Type) -> str:
    if isinstance(info, inspect.IntType | inspect.FloatType):
        number = "whole number" if isinstance(info, inspect.IntType) else "number"
        wanted = f"a {number} from {info.ge} to {info.le}"
        if isinstance(value, str):
            wanted += ", without quotes"
        respelling = separators.advice(value.strip() if isinstance(value, str) else quoted(value))
        return f"{wanted}. {respelling}" if respelling else wanted
    if isinstance(info, inspect.StrType):
        length = f"{info.min_length or 0} to {info.max_length} characters"
        return length if isinstance(value, str) else 'text in "quotes"'
    return "true or false"


def _within(key: str, name: str) -> str:
    name = name if name.isprintable() and len(name) <= 60 else quoted(name)
    return f"{key}.{name}" if key else name
