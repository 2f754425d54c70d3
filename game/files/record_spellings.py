"""Joins the entries of an edited `records.toml` whose names differ only in case or spacing."""

from pathlib import Path
from typing import Any

from msgspec import to_builtins

from game.files import schema
from game.files.limits import within_limits
from game.files.names import folded, look_up
from game.files.records import Record, SurvivalRecord
from game.files.trial_records import TrialRecord

_TABLES = {
    "arcade": (2, Record),
    "ladders": (3, Record),
    "survival": (2, SurvivalRecord),
    "trials": (1, TrialRecord),
}
"""How many names lead to a record in each, and its type."""
_Entries = list[tuple[tuple[str, ...], dict[str, Any]]]
"""The keys that lead to each record, and its values."""


def join_spellings(file: Path, raw: dict[str, Any]) -> None:
    """In a file's raw tables, add up the records whose names differ only in their spelling."""
    for name, (depth, kind) in _TABLES.items():
        key = look_up(name, raw)
        entries = _entries(raw[key], depth) if key else None
        if key and entries is not None:  # Otherwise the schema says what is wrong.
            raw[key] = _joined(file, name, entries, kind)


def _entries(table: object, depth: int) -> _Entries | None:
    """The tables that lie `depth` keys down. None if anything else is in the way."""
    if not isinstance(table, dict):
        return None
    if not depth:
        return [((), table)]
    entries: _Entries = []
    for key, value in table.items():
        if (inner := _entries(value, depth - 1)) is None:
            return None
        entries += [((key, *keys), values) for keys, values in inner]
    return entries


def _joined(file: Path, top: str, entries: _Entries, kind: type[Any]) -> dict[str, Any]:
    joined: dict[str, Any] = {}
    first_spellings: dict[tuple[str, ...], str] = {}
    for keys, values in entries:
        place = [
            first_spellings.setdefault(tuple(map(folded, keys[:length])), key)
            for length, key in enumerate(keys, 1)
        ]
        table = joined
        for key in place[:-1]:
            table = table.setdefault(key, {})
        if (earlier := table.get(place[-1])) is None:
            table[place[-1]] = values
        else:
            where = ".".join([top, *place])
            first, second = (schema.convert(file, each, kind, where) for each in (earlier, values))
            table[place[-1]] = to_builtins(within_limits(first.plus(second)))
    return joined
