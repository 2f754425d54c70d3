"""Judges a trial from the events of an ordinary match."""

import math
from collections import Counter
from typing import Literal

from msgspec import Struct

from game.duel.events import ComboUsed, Deflected, Denied, Event, Fired, Hit, RoundOver
from game.duel.listener import Listener, Tick
from game.duel.rules import cost
from game.duel.state import State
from game.duel.weapons.guard import Parried
from game.duel.weapons.satellite import SatelliteDestroyed
from game.files.trial_records import NO_MEDAL
from game.files.trials import PLAIN_FIRE, Count, Measure, Trial

PLAYER, OPPONENT = 0, 1

Failure = Literal["knocked out", "time", "opponent knocked out", "weapon", "limit", "no medal"]


class Verdict(Struct, frozen=True):
    value: int
    """Of the trial's measure."""
    medal: int = NO_MEDAL
    failure: Failure | None = None
    weapon: str = ""
    """The one that was not allowed."""
    limit: Count | None = None
    """The one that was passed."""


class Judge(Listener):
    """It counts until it has a `verdict`. On one tick a failure outranks the goal, and the goal the clock."""

    def __init__(self, trial: Trial, ring_radius: int) -> None:
        self.counts: Counter[Measure] = Counter()
        """The `seconds` are in ticks."""
        self.verdict: Verdict | None = None
        self._trial, self._ring_radius = trial, ring_radius
        self._forbidden = ""

    @property
    def value(self) -> int:
        return self.counts[self._trial.medals.measure]

    def on_confirmed(self, tick: Tick) -> None:
        if self.verdict:
            return
        self._count_flight(tick.state)
        for event in tick.events:
            self._count(tick.state, event)
        self.verdict = self._decide(tick.state)

    def _count_flight(self, state: State) -> None:
        ship, counts = state.ships[PLAYER], self.counts
        counts["seconds"] = state.tick
        counts["distance"] += math.isqrt(ship.dx**2 + ship.dy**2)
        if counts["rings"] < len(self._trial.rings):
            x, y = self._trial.rings[counts["rings"]]
            counts["rings"] += (ship.x - x) ** 2 + (ship.y - y) ** 2 <= self._ring_radius**2

    def _count(self, state: State, event: Event) -> None:
        counts, (ship, opponent) = self.counts, state.ships
        match event:
            case Hit(target) | Deflected(target) if target == PLAYER:
                counts["hits_taken"] += 1
            case Hit() | Deflected():
                counts["hits"] += 1
                counts["back_hits"] += (ship.x - opponent.x) * opponent.facing < 0
                counts["damage"] += event.damage if isinstance(event, Hit) else 0
            case Fired(player) if player == PLAYER:
                counts.update({"shots": 1, "energy": ship.spec.attack})
                self._note_weapon(PLAIN_FIRE)
            case ComboUsed(player, combo) if player == PLAYER:
                counts.update({"combos": 1, "energy": cost(state.rules.combos[combo], ship.spec)})
                self._note_weapon(combo)
            case ComboUsed():
                counts["opponent_combos"] += 1
            case Denied(player) if player == OPPONENT:
                counts["denials"] += 1
            case Parried(player) if player == PLAYER:
                counts["parries"] += 1
            case SatelliteDestroyed(player) if player == OPPONENT:
                counts["satellites"] += 1
            case RoundOver():
                counts["knockouts"] += not opponent.hp

    def _note_weapon(self, weapon: str) -> None:
        if self._trial.weapons is not None and weapon not in self._trial.weapons:
            self._forbidden = weapon

    def _decide(self, state: State) -> Verdict | None:
        trial, counts, value = self._trial, self.counts, self.value
        round_over = state.phase != "fight"
        if not state.ships[PLAYER].hp:
            return Verdict(value, failure="knocked out")
        if self._forbidden:
            return Verdict(value, failure="weapon", weapon=self._forbidden)
        for count, most in trial.limits.items():
            if counts[count] > most:
                return Verdict(value, failure="limit", limit=count)
        reached = all(counts[count] >= needed for count, needed in trial.goal.items())
        if reached and (trial.goal or round_over):  # With no goal, the player must outlast the round.
            medal = trial.medals.earned(value)
            return Verdict(value, medal, None if medal else "no medal")
        if round_over:
            return Verdict(value, failure="opponent knocked out" if counts["knockouts"] else "time")
        return None
