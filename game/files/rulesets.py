"""Finds and reads rulesets and ships: the game's own, and those in the player's folder."""

import functools
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import msgspec

from game.config import data_folder
from game.duel.rules import LOOKS, ComboSpec, Name, Rules, ShipSpec
from game.files import schema
from game.files.cache import until_changed
from game.files.errors import BadFileError
from game.files.links import resolved
from game.files.models import check_model_is_a_name, model_names, with_exact_model
from game.files.names import advice, as_id, composed, folded, look_up, quoted
from game.files.paths import files_in, user_folder
from game.files.rule_checks import check_rules
from game.files.text import read_toml

VERSION = 1
DEFAULT = "classic"
OVERDRIVE = "overdrive"
"""The first release left this name free, so a player's own ruleset may have it, and keeps it."""
STOCK = (DEFAULT, "tournament", OVERDRIVE)
STOCK_OVERDRIVE = f"stock/{OVERDRIVE}"
"""Always the game's own: no file can have this name."""
SUFFIX = ".toml"
MAX_BASES = 8
MAX_FILES = 90
"""Of rulesets, and of ships, in the player's folder."""


def find_rulesets() -> dict[str, Path]:
    """Every ruleset by name, the game's own first. A player's file cannot take the name of one of those."""
    found = stock_rulesets()
    return found | {name: path for name, path in user_rulesets().items() if not look_up(name, found)}


def stock_rulesets() -> dict[str, Path]:
    ids = {OVERDRIVE: STOCK_OVERDRIVE} if look_up(OVERDRIVE, user_rulesets()) else {}
    return {ids.get(name, name): stock_path(name) for name in STOCK}


def stock_path(name: str) -> Path:
    return data_folder() / "config" / "rulesets" / f"{name}{SUFFIX}"


def user_rulesets() -> dict[str, Path]:
    return files_by_id(user_folder() / "rulesets")


def user_ships() -> dict[str, Path]:
    return files_by_id(user_folder() / "ships")


def load_rules(name: str = DEFAULT, *, named_in: Path | str = "", key: str = "rules") -> Rules:
    """The ruleset with this name or at this path, with the player's ships that can be read.

    `named_in` is the file or the flag that asked for it; a path is taken from that file's folder.
    """
    reader = Reader()
    return reader.with_ships(reader.ruleset(reader.locate(name, named_in, key)))


def usable_rulesets() -> dict[str, Rules]:
    """Every ruleset that can be read. `mods.problems` reports the others."""
    reader, usable = Reader(), {}
    for name, path in reader.rulesets.items():
        with suppress(BadFileError):
            usable[name] = reader.with_ships(reader.ruleset(path))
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
        specs = {ship: _with_look(spec, ship) for ship, spec in values["ships"].items()}
        own_only = {"name": name, "description": own.get("description", "")}
        rules = schema.assemble(path, values | own_only | {"ships": specs}, Rules)
        check_rules(path, rules)
        ships = {ship: with_exact_model(spec, self.models) for ship, spec in rules.ships.items()}
        return msgspec.structs.replace(rules, ships=ships)

    def ship(self, path: Path) -> ShipSpec:
        ship = _read_ship_file(path)
        check_model_is_a_name(path, "model", ship.model)
        return with_exact_model(ship, self.models)

    def with_ships(self, rules: Rules) -> Rules:
        """`rules` joined by the player's ships that can be read."""
        taken = set(map(folded, rules.ships))
        joining = {ship: spec for ship, spec in self._usable_ships.items() if folded(ship) not in taken}
        return msgspec.structs.replace(rules, ships=rules.ships | joining)

    @functools.cached_property
    def _usable_ships(self) -> dict[str, ShipSpec]:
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
        typed = name.replace("\\", "/")
        beside = named_in.parent if isinstance(named_in, Path) else Path()
        named = self.rulesets | {STOCK_OVERDRIVE: stock_path(OVERDRIVE)}
        if found := look_up(name, named):
            if folded(found) == OVERDRIVE:
                return self._first_overdrive([named[found], beside / f"{typed}{SUFFIX}"], named_in)
            return named[found]
        # A file that comes from macOS may have its name's accents decomposed.
        for spelling in (typed, normalize("NFC", typed), normalize("NFD", typed)):
            for path in (beside / spelling, Path(spelling), beside / f"{spelling}{SUFFIX}"):
                with suppress(OSError, ValueError):
                    if path.is_file():
                        return path
        problem = f"{quoted(name)} is neither a ruleset nor a file"
        raise BadFileError(named_in, key, f"{problem}. {advice(name, self.rulesets)}, or a file's path")

    def _first_overdrive(self, paths: list[Path], named_in: Path | str) -> Path:
        """The first of `paths` that is a player's ruleset, and not the file that names it, or the game's."""
        stock = stock_path(OVERDRIVE)
        excluded = self._resolved(stock), self._resolved(Path(named_in))
        for path in paths:
            with suppress(OSError):
                if path.is_file() and self._resolved(path) not in excluded and not _is_scenario(path):
                    return path
        return stock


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


def files_by_id(folder: Path) -> dict[str, Path]:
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
    return schema.convert(path, _with_look(values), ShipSpec)


def _with_look(values: dict[str, Any], ship: str = "") -> dict[str, Any]:
    """A look brings its hull to a ship with no model, and a stock ship keeps its look in another model."""
    if "look" in values:
        return {"model": values["look"]} | values
    return values | {"look": ship} if ship in LOOKS and values["model"] != ship else values


def _is_scenario(path: Path) -> bool:
    return isinstance(schema.take(path, read_toml(path), "ships"), list)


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
