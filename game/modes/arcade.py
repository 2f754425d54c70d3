"""One run up the arcade ladder: who is next, at what level, and the score."""

from dataclasses import dataclass, field

from game.config import LEVELS, load_config, stage_names
from game.duel.arena import TICK_RATE
from game.duel.events import MatchOver, RoundOver
from game.duel.listener import Listener, Tick
from game.duel.rules import Rules, Setup, Table
from game.files.records import Record, Records
from game.modes.setup import new_seed


class Scoring(Table, frozen=True):
    round_won: int
    full_hp: int
    second_left: int
    match_won: int
    continue_keeps: int
    level: dict[str, int]


class ArcadeConfig(Table, frozen=True):
    """`config/arcade.toml`."""

    opponents: tuple[str, ...]
    levels: tuple[str, ...]
    score: Scoring
    epilogues: dict[str, str]


@dataclass
class Ladder(Listener):
    """Add it to each fight's runner. The player is player 1."""

    ruleset: str
    rules: Rules
    ship: str
    records: Records
    config: ArcadeConfig = field(default_factory=lambda: load_config("arcade", ArcadeConfig))
    fights_won: int = 0
    score: int = 0
    continues: int = 0
    new_record: bool = False
    _retries: int = 0

    @property
    def opponents(self) -> list[str]:
        others = [ship for ship in self.config.opponents if ship != self.ship]
        return [*others[1 - len(self.config.levels) :], self.ship]

    @property
    def cleared(self) -> bool:
        return self.fights_won == len(self.opponents)

    def level(self, fight: int) -> str:
        """The CPU's level in a fight, counted from 0."""
        eased = self._retries if fight == self.fights_won else 0
        return LEVELS[max(0, LEVELS.index(self.config.levels[fight]) - eased)]

    @property
    def stage(self) -> str:
        stages = list(stage_names())
        return stages[self.fights_won % len(stages)]

    def next_setup(self) -> Setup:
        return Setup(self.rules, (self.ship, self.opponents[self.fights_won]), new_seed())

    def on_confirmed(self, tick: Tick) -> None:
        for event in tick.events:
            match event:
                case RoundOver(winner=0):
                    scoring, ship = self.config.score, tick.state.ships[0]
                    points = scoring.round_won + scoring.full_hp * ship.hp // ship.spec.hp
                    self._earn(points + scoring.second_left * (tick.state.time_left // TICK_RATE))
                case MatchOver(winner):
                    if winner == 0:
                        self.win()
                    self.update_record()

    def win(self) -> None:
        self._earn(self.config.score.match_won)
        self.fights_won, self._retries = self.fights_won + 1, 0

    def use_continue(self) -> None:
        self.score = self.score * self.config.score.continue_keeps // 100
        self.continues, self._retries = self.continues + 1, self._retries + 1

    def update_record(self) -> None:
        """This is done after each fight, so that an abandoned run still counts."""
        best = (self.records.find(self.ruleset, self.ship) or Record()).score
        self.new_record = self.score > best or (self.new_record and self.score == best)
        self.records.add(self.ruleset, self.ship, Record(self.score, self.fights_won, int(self.cleared)))

    def _earn(self, points: int) -> None:
        self.score += points * self.config.score.level[self.level(self.fights_won)]
