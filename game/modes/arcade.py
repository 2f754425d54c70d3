"""One run up the arcade ladder: who is next, how strong, the score, and what is saved and recorded."""

import secrets
from typing import NamedTuple

from msgspec.structs import replace

from game.config import BOSS_PILOT, STEPS, load_config, stage_names
from game.duel.match import is_decided
from game.duel.rules import Rules, Setup, ShipSpec, Table
from game.duel.state import State
from game.files.names import look_up
from game.files.profile import Profile
from game.files.records import Difficulty, Record, Records
from game.files.saved_run import SavedRun, remove_run, rules_checksum, save_run
from game.modes.boss import boss_setup
from game.modes.scoring import FightScore, Scoring
from game.modes.setup import new_seed

BOSS = "boss"
OTHER = "other"
"""In the tables of texts, these stand for the boss, and for any ship from a mod."""


class Exchange(Table, frozen=True, array_like=True):
    taunt: str
    reply: str


Banter = dict[str, dict[str, Exchange]]
"""`config/banter.toml`: by the player's ship, then the opponent."""


class ArcadeConfig(Table, frozen=True):
    """`config/arcade.toml`."""

    opponents: tuple[str, ...]
    difficulties: dict[Difficulty, tuple[int, ...]]
    score: Scoring
    epilogues: dict[str, str]


class Opponent(NamedTuple):
    id: str
    spec: ShipSpec
    step: str
    """One of `STEPS`. The boss's is the run's difficulty."""

    @property
    def pilot(self) -> str:
        return BOSS_PILOT if self.id == BOSS else self.step

    @property
    def multiplier(self) -> int:
        return STEPS.index(self.step) + 1


def ladder_steps(difficulty: Difficulty) -> list[str]:
    """The CPU's strength in each fight before the boss."""
    offsets = load_config("arcade", ArcadeConfig).difficulties[difficulty]
    return [STEPS[STEPS.index(difficulty) + offset] for offset in offsets]


def new_run(ruleset: str, rules: Rules, ship: str, difficulty: Difficulty) -> SavedRun:
    checksum = rules_checksum(rules, ship)
    return SavedRun(ruleset, ship, difficulty, rules_checksum=checksum, id=secrets.token_hex(4))


def is_behind(state: State) -> bool:
    """Whether player 1 trails in rounds, or is level in rounds and has the smaller share of HP."""
    if state.leader is not None or is_decided(state):
        return state.leader != 0
    own, other = state.ships
    return state.phase == "fight" and own.hp * other.spec.hp < other.hp * own.spec.hp


class Ladder:
    """The player is player 1. `rules` must have the run's ship."""

    def __init__(self, run: SavedRun, rules: Rules, profile: Profile) -> None:
        self.run, self.rules, self._profile = run, rules, profile
        self.config = load_config("arcade", ArcadeConfig)
        self.ship = look_up(run.ship, rules.ships) or run.ship
        self.opponents = self._opponents()
        self.old_record = _best_score(profile.records, run)
        """The best score of the other runs with this ruleset, ship and difficulty."""
        self.is_saved = False
        """Whether the file holds the run as it stands."""

    @property
    def spec(self) -> ShipSpec:
        return self.rules.ships[self.ship]

    @property
    def cleared(self) -> bool:
        return self.run.fights_won == len(self.opponents)

    @property
    def opponent(self) -> Opponent:
        return self.opponents[self.run.fights_won]

    @property
    def stage(self) -> str:
        stages = list(stage_names())
        return stages[self.run.fights_won % len(stages)]

    @property
    def banter(self) -> Exchange:
        banter = load_config("banter", Banter)
        return banter.get(self.ship, banter[OTHER])[self.opponent.id]

    @property
    def epilogue(self) -> str:
        return self.config.epilogues.get(self.ship, self.config.epilogues[OTHER])

    @property
    def has_begun(self) -> bool:
        run = self.run
        return bool(run.fights_won or run.score or run.continues or run.lost)

    @property
    def score_after_continue(self) -> int:
        return self.run.score * self.config.score.continue_keeps // 100

    def accept_rules(self) -> bool:
        """Go on under the rules as they are now. Returns whether they have changed since the last save."""
        old, self.run.rules_checksum = self.run.rules_checksum, rules_checksum(self.rules, self.ship)
        return old != self.run.rules_checksum

    def start_fight(self) -> tuple[Setup, FightScore]:
        """Add the score to the fight's runner. Until `end_fight`, the saved run has lost this fight."""
        self._save(replace(self.run, lost=True))
        opponent, seed = self.opponent, new_seed()
        if opponent.id == BOSS:
            setup = boss_setup(self.rules, self.ship, opponent.step, seed)
        else:
            setup = Setup(self.rules, (self.ship, opponent.id), seed)
        return setup, FightScore(self.config.score, opponent.multiplier)

    def end_fight(self, state: State, score: FightScore) -> None:
        """A fight that is not decided earns nothing, and is lost if the player is behind."""
        run = self.run
        run.lost = is_behind(state)
        if is_decided(state):
            if not run.lost:
                score.counts["boss" if self.opponent.id == BOSS else "victory"] = 1
                run.fights_won += 1
            if self.cleared and not run.continues:
                score.counts["no-continue"] = 1
            run.score += score.total
        if self.cleared or not self.has_begun:
            self.end()
        else:
            self.save()

    def use_continue(self) -> None:
        run = self.run
        run.score, run.continues, run.lost = self.score_after_continue, run.continues + 1, False
        self.save()

    def save(self) -> None:
        self._save(self.run)

    def end(self) -> None:
        """The run is cleared or given up. Only now does its score go into the records."""
        self.is_saved = False
        _add_record(self._profile, self.run, cleared=self.cleared)
        try:
            remove_run(self.run)
        except OSError:
            self._profile.report_disk_error()

    def _save(self, run: SavedRun) -> None:
        """Any other run in the file ends here, so its score is recorded."""
        try:
            replaced, self.is_saved = save_run(run), True
        except OSError:
            replaced, self.is_saved = None, False
            self._profile.report_disk_error()
        if replaced:
            _add_record(self._profile, replaced, cleared=False)
            self.old_record = _best_score(self._profile.records, run)

    def _opponents(self) -> list[Opponent]:
        steps, difficulty = ladder_steps(self.run.difficulty), self.run.difficulty
        ships = [ship for ship in self.config.opponents if ship != self.ship][-len(steps) :]
        boss = boss_setup(self.rules, self.ship, difficulty, 0)
        return [
            *(Opponent(ship, self.rules.ships[ship], step) for ship, step in zip(ships, steps, strict=True)),
            Opponent(BOSS, boss.rules.ships[boss.ships[1]], difficulty),
        ]


def _best_score(records: Records, run: SavedRun) -> int:
    return records.by_ladder(run.ruleset, run.ship).get(run.difficulty, Record()).score


def _add_record(profile: Profile, run: SavedRun, *, cleared: bool) -> None:
    if run.score or run.fights_won:
        record = Record(run.score, run.fights_won, int(cleared))
        profile.records.add(run.ruleset, run.ship, run.difficulty, record)
        profile.save()
