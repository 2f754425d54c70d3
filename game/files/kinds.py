"""Works out what a file is meant to be, even when it has mistakes."""

from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import fields

from game.duel.rules import Rules, ShipSpec
from game.files.errors import BadFileError
from game.files.names import folded, look_up
from game.files.paths import user_folder
from game.files.records import Records
from game.files.replays import codec
from game.files.scenarios import ScenarioFile
from game.files.settings import Settings
from game.files.text import read_bytes, read_toml

Kind = Literal["ruleset", "ship", "scenario", "settings", "records", "replay"]

_STRUCTS: dict[Kind, type[Struct]] = {
    "ruleset": Rules,
    "ship": ShipSpec,
    "scenario": ScenarioFile,
    "settings": Settings,
    "records": Records,
}
_KIND_BY_PATH: dict[str, Kind] = {
    "rulesets": "ruleset",
    "ships": "ship",
    "settings.toml": "settings",
    "records.toml": "records",
}


def kind_of(path: Path) -> Kind:
    """In the player's folder, the path decides. Elsewhere, the kind that has most of the file's keys."""
    if path.suffix.lower() == codec.SUFFIX or read_bytes(path, codec.MAX_BYTES).startswith(codec.MAGIC):
        return "replay"
    raw = read_toml(path)
    if not raw:
        raise BadFileError(path, "", "it is empty: it has no line of the form key = value")
    for place, kind in _KIND_BY_PATH.items():
        if (user_folder() / place).resolve() in (path.resolve(), path.resolve().parent):
            return kind
    # Only a scenario lists its ships, and only a ruleset has a base.
    for key, value in raw.items():
        if folded(key) == "ships" and not isinstance(value, dict):
            return "scenario"
        if folded(key) == "base":
            return "ruleset"
    hint = _KIND_BY_PATH.get(path.name.lower()) or _KIND_BY_PATH.get(path.resolve().parent.name.lower())
    return max(_STRUCTS, key=lambda kind: (_known_keys(raw, _STRUCTS[kind]), kind == hint))


def _known_keys(table: object, struct: object) -> int:
    if not (isinstance(table, dict) and isinstance(struct, type) and issubclass(struct, Struct)):
        return 0
    types = {field.name: field.type for field in fields(struct)}
    return sum(1 + _known_keys(table[key], types[name]) for key in table if (name := look_up(key, types)))
