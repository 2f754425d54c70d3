"""One run up the arcade ladder: who is next, how strong, the score, and when the run is saved or ends."""

import os
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.config import BOSS_PILOT, STEPS, load_config
from game.duel.listener import Listener, Tick
from game.duel.match import is_decided
from game.duel.rules import Rules, Setup, ShipSpec, Table
from game.duel.state import State
from game.files.names import look_up
from game.files.records import Difficulty
from game.files.run_store import RunStore
from game.files.saved_run import FIGHTS_BEFORE_BOSS, SavedRun, rules_checksum
from game.modes.boss import boss_setup
from game.modes.scoring import FightScore, Scoring, decides_match
from game.modes.setup import new_seed, stage_of_fight

BOSS = "boss"
OTHER = "other"
"""In the tables of texts, these stand for the boss, and for any ship from a mod."""


class Exchange(Table, frozen=True, array_like=True):
    taunt: str
    reply: str


Banter = dict[str, dict[str, Exchange]]
"""`config/banter.toml`: by the player's ship, then the opponent."""
StepOffsets = Annotated[tuple[int, ...], Meta(min_length=FIGHTS_BEFORE_BOSS, max_length=FIGHTS_BEFORE_BOSS)]


class ArcadeConfig(Table, frozen=True):
    """`config/arcade.toml`."""

    opponents: tuple[str, ...]
    difficulties: dict[Difficulty, StepOffsets]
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
    return SavedRun(ruleset, ship, difficulty, rules_checksum=checksum, id=os.urandom(4).hex())


def is_behind(state: State) -> bool:
    """Whether player 1 trails in rounds, or is level in rounds and has the smaller share of HP."""
    if state.leader is not None or is_decided(state):
        return state.leader != 0
    own, other = state.ships
    return state.phase == "fight" and own.hp * other.spec.hp < other.hp * own.spec.hp


class Ladder(Listener):
    """The player is player 1. `rules` must have the run's ship."""

    def __init__(self, run: SavedRun, rules: Rules, store: RunStore) -> None:
        self.run, self.rules, self.store = run, rules, store
        self.config = load_config("arcade", ArcadeConfig)
        self.ship = look_up(run.ship, rules.ships) or run.ship
        self.opponents = self._opponents()
        self.old_record = store.best_score(run)
        """The best score of the other runs with this ruleset, ship and difficulty."""
        self.fight_score = FightScore(self.config.score, self.opponent.multiplier)
        """Of the latest fight."""
        self._is_fighting = False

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
        return stage_of_fight(self.run.fights_won)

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

    def start_fight(self) -> Setup:
        """Add the ladder to the fight's listeners. Until the fight ends, the saved run has lost it."""
        self.store.save(replace(self.run, lost=True))
        self.old_record = self.store.best_score(self.run)  # The save may have ended another run.
        opponent, seed = self.opponent, new_seed()
        self.fight_score, self._is_fighting = FightScore(self.config.score, opponent.multiplier), True
        if opponent.id == BOSS:
            return boss_setup(self.rules, self.ship, opponent.step, seed)
        return Setup(self.rules, (self.ship, opponent.id), seed)

    def on_confirmed(self, tick: Tick) -> None:
        self.fight_score.on_confirmed(tick)
        if decides_match(tick):
            self.end_fight(tick.state)

    def end_fight(self, state: State) -> None:
        """Only the first call counts. An undecided fight earns nothing, and is lost if `is_behind`."""
        if not self._is_fighting:
            return
        run, score = self.run, self.fight_score
        run.lost, self._is_fighting = is_behind(state), False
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
        self.store.save(self.run)

    def end(self) -> None:
        """The run is cleared or given up. Only now does its score go into the records."""
        self.store.end(self.run, cleared=self.cleared)

    def _opponents(self) -> list[Opponent]:
        steps, difficulty = ladder_steps(self.run.difficulty), self.run.difficulty
        ships = [ship for ship in self.config.opponents if ship != self.ship][-len(steps) :]
        boss = boss_setup(self.rules, self.ship, difficulty, 0)
        return [
            *(Opponent(ship, self.rules.ships[ship], step) for ship, step in zip(ships, steps, strict=True)),
            Opponent(BOSS, boss.rules.ships[boss.ships[1]], difficulty),
        ]
