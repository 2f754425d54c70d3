"""The arcade's records."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field, to_builtins

from game.files import schema
from game.files.limits import storable, within_limits
from game.files.names import folded, look_up
from game.files.rival import RivalRecord
from game.files.trial_records import TrialRecord

NAME_LENGTH = 200

Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class Record(Struct, frozen=True):
    score: Count = 0
    fights_won: Count = 0
    """The most fights won in one run."""
    clears: Count = 0

    def plus(self, other: "Record") -> "Record":
        best = max(self.score, other.score), max(self.fights_won, other.fights_won)
        return Record(*best, self.clears + other.clears)

    def since(self, earlier: "Record | None") -> "Record":
        """What was added to `earlier` to give this."""
        return Record(self.score, self.fights_won, self.clears - (earlier.clears if earlier else 0))


class Records(Struct):
    """As in every file, a name's case and spacing do not matter: a renamed mod keeps its records."""

    arcade: Annotated[
        dict[Name, Annotated[dict[Name, Record], Meta(max_length=1000)]], Meta(max_length=1000)
    ] = {}
    """Ruleset, then ship."""
    trials: Annotated[dict[Name, TrialRecord], Meta(max_length=1000)] = {}
    rival: RivalRecord = field(default_factory=RivalRecord)

    def find(self, ruleset: str, ship: str) -> Record | None:
        ships = self.arcade.get(_key(ruleset, self.arcade), {})
        return ships.get(_key(ship, ships))

    def add(self, ruleset: str, ship: str, record: Record) -> None:
        ships = self.arcade.setdefault(_key(ruleset, self.arcade), {})
        key = _key(ship, ships)
        ships[key] = ships.get(key, Record()).plus(record)


def join_spellings(file: Path, raw: dict[str, Any]) -> None:
    """In a file's raw tables, add up the records that name the same ruleset and ship in two ways."""
    key = look_up("arcade", raw)
    if not (key and _holds_tables(raw[key]) and all(map(_holds_tables, raw[key].values()))):
        return  # The schema says what is wrong.
    joined: dict[str, dict[str, Any]] = {}
    firsts: dict[tuple[str, ...], str] = {}
    for typed_ruleset, ships in raw[key].items():
        ruleset = firsts.setdefault((folded(typed_ruleset),), typed_ruleset)
        table = joined.setdefault(ruleset, {})
        for typed_ship, values in ships.items():
            ship = firsts.setdefault((ruleset, folded(typed_ship)), typed_ship)
            if ship in table:
                place = f"arcade.{ruleset}.{ship}"
                first, second = (schema.convert(file, each, Record, place) for each in (table[ship], values))
                table[ship] = to_builtins(within_limits(first.plus(second)))
            else:
                table[ship] = values
    raw[key] = joined


def stored_name(name: str) -> str:
    """A ruleset's or ship's id as the settings and the records hold it."""
    return storable(name, NAME_LENGTH)


def _key(name: str, table: dict[str, Any]) -> str:
    return look_up(stored_name(name), table) or stored_name(name)


def _holds_tables(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(item, dict) for item in value.values())
