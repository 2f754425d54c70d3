"""A set of matches between the same two pilots: its score, their streaks, and who has won it."""

import random

from msgspec import Struct
from msgspec.structs import replace

from game.config import load_config
from game.duel.listener import Listener, Tick
from game.duel.rules import Setup, Table
from game.files.settings import ENDLESS, NO_HANDICAP
from game.modes.scoring import decides_match
from game.modes.setup import new_seed, with_handicaps


class FinalBlowConfig(Table, frozen=True):
    lead_ticks: int
    slow_speed: float
    slow_before_ticks: int
    slow_after_ticks: int
    ko_ticks: int
    hit_ticks: int


class SetsConfig(Table, frozen=True):
    """`config/sets.toml`."""

    lengths: tuple[int, ...]
    hp_percents: tuple[int, ...]
    least_streak: int
    set_won_seconds: float
    final_blow: FinalBlowConfig


SETS = load_config("sets", SetsConfig)


class SetScore(Struct, frozen=True):
    first_to: int = ENDLESS
    winners: tuple[int | None, ...] = ()
    """Of each match of this set. None is a draw."""
    streaks: tuple[int, int] = (0, 0)
    """Each player's wins in a row. They run on from one set to the next, and a draw ends them."""
    sets: tuple[int, int] = (0, 0)
    """The sets that each player has won."""

    @property
    def wins(self) -> tuple[int, int]:
        return self.winners.count(0), self.winners.count(1)

    @property
    def winner(self) -> int | None:
        """Who has won the set, once somebody has."""
        if self.first_to == ENDLESS:
            return None
        return next((player for player, wins in enumerate(self.wins) if wins >= self.first_to), None)

    @property
    def is_blank(self) -> bool:
        return self == SetScore(self.first_to)

    def has_match_point(self, player: int) -> bool:
        return self.winner is None and self.wins[player] == self.first_to - 1

    def after(self, winner: int | None) -> "SetScore":
        """With one more match, which `winner` won."""
        first, second = (streak + 1 if n == winner else 0 for n, streak in enumerate(self.streaks))
        score = replace(self, winners=(*self.winners, winner), streaks=(first, second))
        first, second = (sets + (n == score.winner) for n, sets in enumerate(self.sets))
        return replace(score, sets=(first, second))

    def for_next_match(self, first_to: int) -> "SetScore":
        """A new set begins if this one is won, or if `first_to` is a length that somebody has reached."""
        score = replace(self, first_to=first_to)
        return score if self.winner is None and score.winner is None else replace(score, winners=())


class LocalSet(Listener):
    """The sets that are played at one machine. A match counts once its deciding round has ended."""

    def __init__(self, first_to: int) -> None:
        self.first_to = first_to
        self.hp_percents = NO_HANDICAP, NO_HANDICAP
        self.random_ships = False, False
        self.score = SetScore(first_to)
        self._pilots: tuple[str, str] | None = None

    def score_at_start(self, pilots: tuple[str, str], first_to: int) -> SetScore:
        """The score at which such a match would start. Other pilots than the last start from nothing."""
        return self.score.for_next_match(first_to) if pilots == self._pilots else SetScore(first_to)

    def start_match(self, pilots: tuple[str, str]) -> None:
        self.score, self._pilots = self.score_at_start(pilots, self.first_to), pilots

    def reset(self) -> None:
        self.score = SetScore(self.first_to)

    def rematch(self, setup: Setup) -> Setup:
        """With a new seed, and each random ship drawn again."""
        first, second = (
            random.choice(list(setup.rules.ships)) if is_random else ship
            for ship, is_random in zip(setup.ships, self.random_ships, strict=True)
        )
        return with_handicaps(Setup(setup.rules, (first, second), new_seed()), self.hp_percents)

    def on_confirmed(self, tick: Tick) -> None:
        if decides_match(tick):
            self.score = self.score.after(tick.state.leader)
