"""One run of survival: single rounds against ever harder opponents, with the player's HP carried over."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from game.config import STEPS, load_config
from game.duel.rules import MAX_POINTS, Rules, Setup, ShipSpec, Table
from game.duel.state import State
from game.files.records import Records
from game.modes.setup import new_seed, percent_of, stage_of_fight


class Upgrade(Table, frozen=True):
    """A stat gains 1 for every `ranks`, until it is `most`."""

    ranks: int
    most: int


class SurvivalConfig(Table, frozen=True):
    """`config/survival.toml`."""

    opponents: tuple[str, ...]
    fights_per_step: int
    first_hp_percent: int
    hp_percent_per_fight: int
    repair_percent: int
    repair_lost_per_rank: int
    hp_percent_per_rank: int
    upgrades: dict[str, Upgrade]


class Challenger(NamedTuple):
    ship: str
    spec: ShipSpec
    """With the upgrades of its rank."""
    hp: int
    step: str
    rank: int
    """How many fights past the CPU's top step it comes."""


@dataclass
class Survival:
    """The player is player 1."""

    ruleset: str
    rules: Rules
    ship: str
    records: Records
    config: SurvivalConfig = field(default_factory=lambda: load_config("survival", SurvivalConfig))
    fights_won: int = 0
    repaired: int = 0
    """How much of `hp` the last repair gave."""
    ticks_fought: int = 0
    is_over: bool = False

    def __post_init__(self) -> None:
        self.hp = self.spec.hp
        self.old_record = self.records.best_survival(self.ruleset, self.ship)

    @property
    def spec(self) -> ShipSpec:
        return self.rules.ships[self.ship]

    @property
    def is_record(self) -> bool:
        return self.fights_won > self.old_record

    @property
    def stage(self) -> str:
        return stage_of_fight(self.fights_won)

    @property
    def next_challenger(self) -> Challenger:
        return self.challenger(self.fights_won)

    def challenger(self, fight: int) -> Challenger:
        """`fight` counts from 0."""
        config, top = self.config, len(STEPS) - 1
        others = [ship for ship in config.opponents if ship != self.ship]
        ship, rank = others[fight % len(others)], max(0, fight - top * config.fights_per_step)
        spec = self._upgraded(self.rules.ships[ship], rank)
        hp = percent_of(spec.hp, min(100, config.first_hp_percent + fight * config.hp_percent_per_fight))
        return Challenger(ship, spec, hp, STEPS[min(fight // config.fights_per_step, top)], rank)

    def next_setup(self) -> Setup:
        challenger = self.next_challenger
        rules = replace(
            self.rules,
            match=replace(self.rules.match, rounds_to_win=1, max_rounds=1),
            ships=self.rules.ships | {challenger.ship: challenger.spec},
        )
        return Setup(rules, (self.ship, challenger.ship), new_seed(), start_hp=(self.hp, challenger.hp))

    def end_fight(self, state: State) -> None:
        """Anything but a win ends the run. A win goes into the records at once: nothing takes it back."""
        self.ticks_fought += state.tick
        if state.leader != 0:
            self.is_over = True
            return
        self.fights_won += 1
        self.records.add_survival(self.ruleset, self.ship, self.fights_won)
        lost = self.next_challenger.rank * self.config.repair_lost_per_rank
        percent = max(0, self.config.repair_percent - lost)
        left = state.ships[0].hp
        self.repaired = min(self.spec.hp - left, percent_of(self.spec.hp, percent))
        self.hp = left + self.repaired

    def _upgraded(self, spec: ShipSpec, rank: int) -> ShipSpec:
        stats = {"hp": min(MAX_POINTS, percent_of(spec.hp, 100 + rank * self.config.hp_percent_per_rank))}
        for stat, upgrade in self.config.upgrades.items():
            own = getattr(spec, stat)
            stats[stat] = max(own, min(upgrade.most, own + rank // upgrade.ranks))
        return replace(spec, **stats)
