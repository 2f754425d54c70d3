"""Works out what a file is meant to be, even when it has mistakes."""

import re
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from game.duel.rules import Rules, ShipSpec
from game.files import saved_run
from game.files.controller_db import is_controller_db
from game.files.errors import BadFileError
from game.files.links import is_same, resolved
from game.files.models import is_model
from game.files.names import folded, look_up
from game.files.paths import user_folder
from game.files.records import Records
from game.files.replays import codec
from game.files.scenarios import ScenarioFile
from game.files.schema import fields_of
from game.files.settings import Settings
from game.files.text import parse_toml, read_bytes, read_toml
from game.files.trial_reader import TrialFile

Kind = Literal[
    "ruleset",
    "ship",
    "scenario",
    "trial",
    "settings",
    "records",
    "saved run",
    "replay",
    "model",
    "controller database",
]

_STRUCTS: dict[Kind, type[Struct]] = {
    "ruleset": Rules,
    "ship": ShipSpec,
    "scenario": ScenarioFile,
    "settings": Settings,
    "records": Records,
    "saved run": saved_run.SavedRun,
    "trial": TrialFile,
}
FOLDERS: dict[Kind, str] = {"ruleset": "rulesets", "ship": "ships", "model": "models", "trial": "trials"}
"""Where each kind of mod goes, in the player's folder."""
KIND_BY_NAME: dict[str, Kind] = {
    "settings.toml": "settings",
    "records.toml": "records",
    saved_run.FILE_NAME: "saved run",
}
KIND_BY_FOLDER = {folder: kind for kind, folder in FOLDERS.items() if kind in _STRUCTS}


def kind_of(path: Path) -> Kind:
    """The kind that has most of the file's keys. Its name or its folder settles a tie."""
    if is_model(path):
        return "model"
    if is_controller_db(path):
        return "controller database"
    if path.suffix.lower() == codec.SUFFIX or read_bytes(path, codec.MAX_BYTES).startswith(codec.MAGIC):
        return "replay"
    raw = read_toml(path)
    if not raw:
        raise BadFileError(path, "", "it is empty: it has no line of the form key = value")
    for name, kind in KIND_BY_NAME.items():
        if is_same(user_folder() / name, path):
            return kind
    for folder, kind in KIND_BY_FOLDER.items():
        if is_same(user_folder() / folder, resolved(path).parent):
            return _most_keys(raw, ("ruleset", "ship", "scenario", "trial"), kind)
    hint = KIND_BY_NAME.get(path.name.lower()) or KIND_BY_FOLDER.get(resolved(path).parent.name.lower())
    return _by_content(raw, hint)


def kind_of_text(text: str) -> Kind | None:
    """None for text that is none of the game's kinds, such as a readme or another program's TOML."""
    try:
        raw = parse_toml(Path(), text)
    except BadFileError:
        raw = _outline(text)
    kind = _by_content(raw, None)
    keys = [key for key in raw if folded(key) not in ("name", "description", "version")]
    known = ["base", "cpu", "cpu1", "cpu2", *_STRUCTS[kind].__struct_fields__]
    return kind if keys and 2 * sum(bool(look_up(key, known)) for key in keys) >= len(keys) else None


def _outline(text: str) -> dict[str, Any]:
    """The top-level keys of text that is TOML but for a few mistakes. Empty for prose."""
    lines = [line for line in map(str.strip, text.split("\n")) if line and not line.startswith(("#", "```"))]
    marks = [found for line in lines if (found := re.match(r"(\[?)([\w-]+)(\.\w|]| *=)", line))]
    if len(marks) < 0.8 * len(lines):
        return {}
    outline: dict[str, Any] = {found[2]: {} for found in marks if found[1]}
    for found in takewhile(lambda found: not found[1], marks):
        outline[found[2]] = "" if found[3].endswith("=") else {}
    return outline


def _by_content(raw: dict[str, Any], hint: Kind | None) -> Kind:
    # Only a scenario or a trial lists its ships, and only a ruleset has a base.
    for key, value in raw.items():
        if folded(key) == "ships" and not isinstance(value, dict):
            return _most_keys(raw, ("scenario", "trial"), hint)
        if folded(key) == "base":
            return "ruleset"
    return _most_keys(raw, _STRUCTS, hint)


def _most_keys(raw: dict[str, Any], kinds: Iterable[Kind], hint: Kind | None) -> Kind:
    return max(kinds, key=lambda kind: (_known_keys(raw, _STRUCTS[kind]), kind == hint))


def _known_keys(table: object, struct: object) -> int:
    if not (isinstance(table, dict) and isinstance(struct, type) and issubclass(struct, Struct)):
        return 0
    types = {field.name: field.type for field in fields_of(struct)}
    return sum(1 + _known_keys(table[key], types[name]) for key in table if (name := look_up(key, types)))
