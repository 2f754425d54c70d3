"""Finds and reads rulesets and ships: the game's own, and those in the player's folder."""

import functools
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import msgspec

from game.config import data_folder
from game.duel.rules import ComboSpec, Name, Rules, ShipSpec, Start
from game.files import schema
from game.files.cache import until_changed
from game.files.errors import BadFileError
from game.files.links import resolved
from game.files.models import check_model_is_a_name, model_names, with_exact_model
from game.files.names import advice, as_id, composed, folded, look_up, quoted
from game.files.paths import files_in, user_folder
from game.files.projectile_limit import MAX_PROJECTILES, max_projectiles
from game.files.text import read_toml

VERSION = 1
DEFAULT = "classic"
SUFFIX = ".toml"
MAX_BASES = 8
MAX_FILES = 90
"""Of rulesets, and of ships, in the player's folder."""


def find_rulesets() -> dict[str, Path]:
    """Every ruleset by name, the game's own first. A player's file cannot take the name of one of those."""
    found = stock_rulesets()
    return found | {name: path for name, path in user_rulesets().items() if not look_up(name, found)}


def stock_rulesets() -> dict[str, Path]:
    return _files_by_id(data_folder() / "config" / "rulesets")


def user_rulesets() -> dict[str, Path]:
    return _files_by_id(user_folder() / "rulesets")


def user_ships() -> dict[str, Path]:
    return _files_by_id(user_folder() / "ships")


def load_rules(name: str = DEFAULT, *, named_in: Path | str = "", key: str = "rules") -> Rules:
    """The ruleset with this name or at this path, with the player's ships that can be read.

    `named_in` is the file or the flag that asked for it; a path is taken from that file's folder.
    """
    reader = Reader()
    return _with_ships(reader.ruleset(reader.locate(name, named_in, key)), reader.usable_ships())


def usable_rulesets() -> dict[str, Rules]:
    """Every ruleset that can be read. `mods.problems` reports the others."""
    reader, usable = Reader(), {}
    ships = reader.usable_ships()
    for name, path in reader.rulesets.items():
        with suppress(BadFileError):
            usable[name] = _with_ships(reader.ruleset(path), ships)
    return usable


def read_ruleset(path: Path) -> Rules:
    return Reader().ruleset(path)


def read_ship(path: Path) -> ShipSpec:
    return Reader().ship(path)


class Reader:
    """Reads any number of rulesets and ships against one listing of the folders. It misses later edits."""

    def __init__(self) -> None:
        self.rulesets = find_rulesets()
        self.models = model_names()
        self._resolved = functools.cache(resolved)
        self._file = functools.cache(_read_ruleset_file)

    def ruleset(self, path: Path) -> Rules:
        values: dict[str, Any] = {}
        for file in reversed(list(self.chain(path))):
            own = self._file(file).values
            if values:
                _check_new_entries(file, "ship", ShipSpec, own.get("ships", {}), values["ships"])
                _check_new_entries(file, "combo", ComboSpec, own.get("combos", {}), values["combos"])
            values = _merge(values, own) if values else own
        name = schema.convert(path, own.get("name", composed(path.stem)[:32]), Name, "name")
        rules = schema.assemble(
            path, values | {"name": name, "description": own.get("description", "")}, Rules
        )
        check_rules(path, rules)
        ships = {ship: with_exact_model(spec, self.models) for ship, spec in rules.ships.items()}
        return msgspec.structs.replace(rules, ships=ships)

    def ship(self, path: Path) -> ShipSpec:
        ship = _read_ship_file(path)
        check_model_is_a_name(path, "model", ship.model)
        return with_exact_model(ship, self.models)

    def usable_ships(self) -> dict[str, ShipSpec]:
        ships = {}
        for ship, path in user_ships().items():
            with suppress(BadFileError):  # `mods.problems` reports it. One broken ship must not stop a match.
                ships[ship] = self.ship(path)
        return ships

    def chain(self, path: Path) -> Iterator[Path]:
        """A ruleset's file, then its base's, and so on down to Classic."""
        seen = [self._resolved(path)]
        yield path
        while seen[-1] != self._resolved(self.rulesets[DEFAULT]):
            below = self.locate(self._file(path).base, path, "base")
            if self._resolved(below) in seen or len(seen) > MAX_BASES:
                problem = f"the bases go round in a circle, or past the limit of {MAX_BASES}"
                raise BadFileError(path, "base", f"{problem}. Name '{DEFAULT}'")
            seen.append(self._resolved(below))
            yield (path := below)

    def locate(self, name: str, named_in: Path | str, key: str) -> Path:
        """The file of the ruleset with this name or at this path."""
        if found := look_up(name, self.rulesets):
            return self.rulesets[found]
        typed = name.replace("\\", "/")
        beside = named_in.parent if isinstance(named_in, Path) else Path()
        # A file that comes from macOS may have its name's accents decomposed.
        for spelling in (typed, normalize("NFC", typed), normalize("NFD", typed)):
            for path in (beside / spelling, Path(spelling), beside / f"{spelling}{SUFFIX}"):
                with suppress(OSError, ValueError):
                    if path.is_file():
                        return path
        problem = f"{quoted(name)} is neither a ruleset nor a file"
        raise BadFileError(named_in, key, f"{problem}. {advice(name, self.rulesets)}, or a file's path")


def own_values(path: Path) -> dict[str, Any]:
    """What a ruleset's file itself gives, checked and respelled. The result is shared: do not change it."""
    return _read_ruleset_file(path).values


def choose_ship(file: Path | str, key: str, name: str, rules: Rules) -> str:
    ids = {spec.name: ship for ship, spec in rules.ships.items()}
    if not look_up(name, rules.ships):
        if shown := look_up(name, ids):
            return ids[shown]
        if broken := look_up(name, user_ships()):
            read_ship(user_ships()[broken])  # It was left out of the rules: this raises the reason.
    return schema.choose(file, key, name, rules.ships, "ship")


def check_rules(file: Path, rules: Rules) -> None:
    """Refuse values that are each in range but do not work together."""
    arena = rules.arena
    for low, high in (("left", "right"), ("bottom", "top")):
        if getattr(arena, low) >= getattr(arena, high):
            raise BadFileError(file, f"arena.{low}", f"it must be less than arena.{high}")
    check_start(file, "arena.start", arena.start, rules)
    if rules.match.max_rounds < rules.match.rounds_to_win:
        problem = f"nobody could win. Write at least {rules.match.rounds_to_win}, which is rounds_to_win"
        raise BadFileError(file, "match.max_rounds", problem)
    motions: dict[tuple[str, ...], str] = {}
    for combo, spec in rules.combos.items():
        if (first := motions.setdefault(spec.motion, combo)) != combo:
            raise BadFileError(file, f"combos.{combo}.motion", f"'{first}' has this motion. Choose another")
    for ship, stats in rules.ships.items():
        check_model_is_a_name(file, f"ships.{ship}.model", stats.model)
    if (count := max_projectiles(rules)) > MAX_PROJECTILES:
        problem = f"{count} projectiles could be in flight at once, and the limit is {MAX_PROJECTILES}"
        fix = "Raise shot.speed, torpedo.speed, shot.interval_ticks or a combo's cooldown_ticks"
        raise BadFileError(file, "", f"{problem}. {fix}")


def check_start(file: Path, key: str, start: Start, rules: Rules) -> None:
    arena = rules.arena
    for player, (x, y) in enumerate(start):
        if not (arena.left <= x <= arena.right and arena.bottom <= y <= arena.top):
            allowed = f"x from {arena.left} to {arena.right} and y from {arena.bottom} to {arena.top}"
            raise BadFileError(file, f"{key}[{player}]", f"[{x}, {y}] is out of reach. Write {allowed}")


def _files_by_id(folder: Path) -> dict[str, Path]:
    """Of files whose names differ only in case or spacing, the first is used."""
    firsts: dict[str, Path] = {}
    for path in files_in(folder, SUFFIX)[:MAX_FILES]:
        firsts.setdefault(folded(path.stem), path)
    return {as_id(path.stem): path for path in firsts.values()}


class _RulesetFile(NamedTuple):
    base: str
    values: dict[str, Any]


@until_changed
def _read_ruleset_file(path: Path) -> _RulesetFile:
    raw = read_toml(path)
    schema.take_version(path, raw, VERSION)
    base = schema.take(path, raw, "base")
    values = schema.check_partial(path, raw, Rules, taken=("version", "base"))
    return _RulesetFile(DEFAULT if base is None else schema.convert(path, base, str, "base"), values)


@until_changed
def _read_ship_file(path: Path) -> ShipSpec:
    raw = read_toml(path)
    schema.take_version(path, raw, VERSION)
    schema.convert(path, as_id(path.stem), Name, "the file's name")
    values = {"name": path.stem} | schema.check_partial(path, raw, ShipSpec, taken=("version",))
    return schema.convert(path, values, ShipSpec)


def _with_ships(rules: Rules, ships: dict[str, ShipSpec]) -> Rules:
    taken = set(map(folded, rules.ships))
    joining = {ship: spec for ship, spec in ships.items() if folded(ship) not in taken}
    return msgspec.structs.replace(rules, ships=rules.ships | joining)


def _check_new_entries(path: Path, kind: str, spec: type, own: dict[str, Any], known: dict[str, Any]) -> None:
    """An entry that is new but incomplete is most often a misspelling of a known one."""
    for entry, values in own.items():
        if not look_up(entry, known) and (missing := schema.missing_keys(values, spec)):
            problem = f"a new {kind} also needs {', '.join(missing)}. {advice(entry, known)}"
            raise BadFileError(path, f"{kind}s.{entry}", problem)


def _merge(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for typed, value in over.items():
        key = look_up(typed, under) or typed
        merged[key] = _merge(under[key], value) if isinstance(under.get(key), dict) else value
    return merged
