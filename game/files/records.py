"""The records of the solo modes."""

from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, field

from game.files.limits import storable
from game.files.names import look_up
from game.files.rival import RivalRecord
from game.files.trial_records import TrialRecord

NAME_LENGTH = 200

T = TypeVar("T")
Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
ByName = Annotated[dict[Name, T], Meta(max_length=1000)]
Difficulty = Literal["easy", "normal", "hard", "expert"]
LadderName = Literal[Difficulty, "release-1"]
FIRST_RELEASE: LadderName = "release-1"
"""The first release had one ladder, with no difficulty and another way of scoring."""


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


class SurvivalRecord(Struct, frozen=True):
    fights_won: Count = 0

    def plus(self, other: "SurvivalRecord") -> "SurvivalRecord":
        return SurvivalRecord(max(self.fights_won, other.fights_won))


class Records(Struct):
    """As in every file, a name's case and spacing do not matter: a renamed mod keeps its records."""

    arcade: ByName[ByName[Record]] = {}
    """By ruleset and ship: all the ladders together."""
    ladders: ByName[ByName[dict[LadderName, Record]]] = {}
    """By ruleset, ship and ladder."""
    survival: ByName[ByName[SurvivalRecord]] = {}
    """By ruleset and ship."""
    trials: ByName[TrialRecord] = {}
    rival: RivalRecord = field(default_factory=RivalRecord)

    def by_ladder(self, ruleset: str, ship: str) -> dict[LadderName, Record]:
        """A ship's arcade records. If it has only a total, the first release wrote that."""
        total = _find(self.arcade, ruleset, ship)
        return _find(self.ladders, ruleset, ship) or ({FIRST_RELEASE: total} if total else {})

    def add(self, ruleset: str, ship: str, ladder: LadderName, record: Record) -> None:
        """Count an arcade run, on its ladder and in the total."""
        ladders = dict(self.by_ladder(ruleset, ship))
        ladders[ladder] = ladders.get(ladder, Record()).plus(record)
        _put(self.ladders, ruleset, ship, ladders)
        _put(self.arcade, ruleset, ship, (_find(self.arcade, ruleset, ship) or Record()).plus(record))

    def best_survival(self, ruleset: str, ship: str) -> int:
        return (_find(self.survival, ruleset, ship) or SurvivalRecord()).fights_won

    def add_survival(self, ruleset: str, ship: str, fights_won: int) -> None:
        if fights_won > self.best_survival(ruleset, ship):
            _put(self.survival, ruleset, ship, SurvivalRecord(fights_won))


def stored_name(name: str) -> str:
    """A ruleset's or ship's id as the settings and the records hold it."""
    return storable(name, NAME_LENGTH)


def _find(table: dict[str, dict[str, T]], ruleset: str, ship: str) -> T | None:
    ships = table.get(_key(ruleset, table), {})
    return ships.get(_key(ship, ships))


def _put(table: dict[str, dict[str, T]], ruleset: str, ship: str, value: T) -> None:
    ships = table.setdefault(_key(ruleset, table), {})
    ships[_key(ship, ships)] = value


def _key(name: str, table: dict[str, Any]) -> str:
    return look_up(stored_name(name), table) or stored_name(name)
