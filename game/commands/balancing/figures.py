"""Adds outcomes up into win rates, round lengths and shares of damage."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import fsum, sqrt
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.commands.balancing.matches import Outcome
from game.config import LEVELS
from game.duel.rules import Rules, weapon_of
from game.modes.tally import damage_keys

Z_95 = 1.959964
SHORT_ROUND_SECONDS = 8


class Record(Struct):
    """Matches played and points won, a draw counting half."""

    matches: int = 0
    points: float = 0.0

    def add(self, score: float) -> None:
        self.matches += 1
        self.points += score

    @property
    def rate(self) -> float:
        return self.points / self.matches

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval, which is also valid near 0 and 1."""
        correction = Z_95 * Z_95 / self.matches
        middle = (self.rate + correction / 2) / (1 + correction)
        half = sqrt(correction * self.rate * (1 - self.rate) + correction * correction / 4) / (1 + correction)
        return max(0.0, middle - half), min(1.0, middle + half)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({100 * low:.0f}-{100 * high:.0f})"


class SignatureFigures(Struct):
    weapon: str
    uses_per_round: float
    win_rate: float
    win_rate_without: float
    """When this ship never fires its signature, and its opponents still fire theirs."""


def signature_combos(rules: Rules) -> list[str]:
    return [combo for combo, spec in rules.combos.items() if spec.weapon == "signature"]


class Figures:
    """In each of the outcomes `without`, the first ship left its signature unused."""

    def __init__(
        self,
        rules: Rules,
        seed: int,
        outcomes: Iterable[Outcome],
        without: Iterable[Outcome] = (),
        cpu: str = LEVELS[-1],
    ) -> None:
        self.rules, self.seed, self.cpu = rules, seed, cpu
        self.records: defaultdict[tuple[str, str], Record] = defaultdict(Record)
        """By ship and opponent."""
        self.left = Record()
        self.round_seconds: list[float] = []
        self.timeouts = self.fought_ticks = self.empty_ticks = 0
        self.rounds_played = Counter[str]()
        self.uses = {ship: Counter[str]() for ship in rules.ships}
        self.damage = {ship: Counter[str]() for ship in rules.ships}
        for outcome in outcomes:
            first, second = outcome.ships
            self.records[first, second].add(outcome.score)
            self.records[second, first].add(1 - outcome.score)
            self.left.add(outcome.left_score)
            self.round_seconds += outcome.round_seconds
            self.timeouts += outcome.timeouts
            self.fought_ticks += outcome.fought_ticks
            self.empty_ticks += outcome.empty_ticks
            for ship, tally in zip(outcome.ships, outcome.tallies, strict=True):
                self.damage[ship].update(tally.damage)
                self.uses[ship].update(tally.combos)
                self.rounds_played[ship] += len(outcome.round_seconds)
        self.round_seconds.sort()
        self.without: defaultdict[str, Record] = defaultdict(Record)
        for outcome in without:
            self.without[outcome.ships[0]].add(outcome.score)

    @property
    def matches(self) -> int:
        """How many each pair played."""
        return next(iter(self.records.values())).matches

    @property
    def weapons(self) -> list[str]:
        return damage_keys(self.rules)

    @property
    def timeout_share(self) -> float:
        return self.timeouts / len(self.round_seconds)

    @property
    def short_round_share(self) -> float:
        return sum(seconds < SHORT_ROUND_SECONDS for seconds in self.round_seconds) / len(self.round_seconds)

    @property
    def empty_share(self) -> float:
        return self.empty_ticks / (self.fought_ticks or 1)

    @property
    def signatures(self) -> dict[str, SignatureFigures]:
        """By ship. It is empty if no combo fires a signature."""
        combos, found = signature_combos(self.rules), {}
        for ship, without in self.without.items():
            rates = [record.rate for (own, _), record in self.records.items() if own == ship]
            found[ship] = SignatureFigures(
                weapon_of(self.rules.combos[combos[0]], self.rules.ships[ship]),
                sum(self.uses[ship][combo] for combo in combos) / self.rounds_played[ship],
                fsum(rates) / len(rates),
                without.rate,
            )
        return found

    def round_length(self, share: float) -> float:
        """The seconds within which this share of the rounds ended."""
        return self.round_seconds[min(int(share * len(self.round_seconds)), len(self.round_seconds) - 1)]

    def damage_share(self, ships: Iterable[str]) -> dict[str, float]:
        dealt = sum((self.damage[ship] for ship in ships), Counter[str]())
        return {weapon: dealt[weapon] / (dealt.total() or 1) for weapon in self.weapons}

    def as_json(self) -> dict[str, Any]:
        ships = self.rules.ships
        rows = {ship: {foe: self.records[ship, foe] for foe in ships if foe != ship} for ship in ships}
        return {
            "rules": self.rules.name,
            "matches": self.matches,
            "seed": self.seed,
            "cpu": self.cpu,
            "win_rate": {ship: {foe: each.rate for foe, each in row.items()} for ship, row in rows.items()},
            "interval_95": {
                ship: {foe: [round(end, 4) for end in each.interval] for foe, each in row.items()}
                for ship, row in rows.items()
            },
            "left_win_rate": self.left.rate,
            "rounds": {
                "count": len(self.round_seconds),
                "median_seconds": round(self.round_length(0.5), 2),
                "p10_seconds": round(self.round_length(0.1), 2),
                "p90_seconds": round(self.round_length(0.9), 2),
                "timeout_share": self.timeout_share,
                "short_share": self.short_round_share,
            },
            "empty_tick_share": self.empty_share,
            "signatures": {ship: asdict(each) for ship, each in self.signatures.items()},
            "damage_share": self.damage_share(ships),
            "damage_share_by_ship": {ship: self.damage_share([ship]) for ship in ships},
        }
