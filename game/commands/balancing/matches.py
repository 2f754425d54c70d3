"""Plays one match between two programs, and collects its statistics."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Protocol

from msgspec import Struct

from game.cpu.levels import Level
from game.cpu.player import CpuPlayer
from game.duel.arena import TICK_RATE
from game.duel.buttons import Buttons
from game.duel.listener import Listener, Tick
from game.duel.match import new_match
from game.duel.rules import Rules, Setup
from game.duel.state import State
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.tally import Tallies, Tally


class Player(Protocol):
    def buttons(self, state: State) -> Buttons: ...


class Entrant(Struct, frozen=True):
    """A ship and who flies it. `make` is called with the level, the player's number and a seed."""

    ship: str
    level: Level
    make: Callable[[Level, int, int], Player] = CpuPlayer


class Pairing(Struct, frozen=True):
    """The first entrant starts on the left, unless `swapped`."""

    rules: Rules
    entrants: tuple[Entrant, Entrant]
    swapped: bool
    seed: int


class Outcome(Struct, frozen=True):
    """`score` is the first entrant's, a draw counting half. `tallies` also start with the first entrant."""

    ships: tuple[str, str]
    swapped: bool
    score: float
    round_seconds: list[float]
    timeouts: int
    tallies: tuple[Tally, Tally]
    fought_ticks: int = 0
    empty_ticks: int = 0
    """Those with no projectile in flight and no live beam."""

    @property
    def left_score(self) -> float:
        return 1 - self.score if self.swapped else self.score


class _Timer(Listener):
    def __init__(self) -> None:
        self.round_seconds: list[float] = []
        self.fought_ticks = self.empty_ticks = 0

    def on_confirmed(self, tick: Tick) -> None:
        state = tick.state
        if state.tick == self.fought_ticks:
            return
        self.fought_ticks = state.tick
        if not (state.projectiles or any(ship.beam and ship.beam.live for ship in state.ships)):
            self.empty_ticks += 1
        if len(state.results) > len(self.round_seconds):
            self.round_seconds.append(state.rules.match.round_seconds - state.time_left / TICK_RATE)


def series(rules: Rules, first: Entrant, second: Entrant, matches: int, seed: int) -> Iterator[Pairing]:
    """Matches with sides alternating. Each has its own dice, whatever else is played beside it."""
    for number in range(matches):
        dice = Random(f"bout {seed} {first.ship} {second.ship} {number}").getrandbits(63)
        yield Pairing(rules, (first, second), number % 2 == 1, dice)


def play(pairing: Pairing) -> Outcome:
    left, right = pairing.entrants[::-1] if pairing.swapped else pairing.entrants
    state = new_match(Setup(pairing.rules, (left.ship, right.ship), pairing.seed))
    first, second = left.make(left.level, 0, pairing.seed), right.make(right.level, 1, pairing.seed)
    runner = MatchRunner(state, [lambda now, _: first.buttons(now), lambda now, _: second.buttons(now)])
    tallies, timer = Tallies(), _Timer()
    Mode(runner, ("cpu", "cpu")).run(tallies, timer)
    return Outcome(
        (pairing.entrants[0].ship, pairing.entrants[1].ship),
        pairing.swapped,
        0.5 if state.leader is None else float(state.leader == pairing.swapped),
        timer.round_seconds,
        sum(result.reason == "time" for result in state.results),
        tallies.players[::-1] if pairing.swapped else tallies.players,
        timer.fought_ticks,
        timer.empty_ticks,
    )
