"""One match between two programs, from its set-up to what is worth counting."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Protocol

from game.cpu.levels import Level
from game.cpu.pilot import Pilot
from game.duel.arena import TICK_RATE
from game.duel.buttons import Buttons
from game.duel.events import RoundOver
from game.duel.match import new_match, step
from game.duel.rules import Rules, Setup
from game.duel.state import State
from game.duel.tally import Tally, add_events


class Player(Protocol):
    def buttons(self, state: State) -> Buttons: ...


@dataclass(frozen=True)
class Entrant:
    """A ship and who flies it. `make` is called with the level, the player's number and a seed."""

    ship: str
    level: Level
    make: Callable[[Level, int, int], Player] = Pilot


@dataclass(frozen=True)
class Bout:
    """A match to be played. The first entrant starts on the left, unless `swapped`."""

    rules: Rules
    entrants: tuple[Entrant, Entrant]
    swapped: bool
    seed: int


@dataclass(frozen=True)
class Outcome:
    """How a bout went. `score` is the first entrant's, a draw counting half; `tallies` start with it too."""

    ships: tuple[str, str]
    swapped: bool
    score: float
    round_seconds: list[float]
    timeouts: int
    tallies: tuple[Tally, Tally]

    @property
    def left_score(self) -> float:
        return 1 - self.score if self.swapped else self.score


def series(rules: Rules, first: Entrant, second: Entrant, matches: int, seed: int) -> Iterator[Bout]:
    """Matches with sides alternating. Each has its own dice, whatever else is played beside it."""
    for number in range(matches):
        dice = Random(f"bout {seed} {first.ship} {second.ship} {number}").getrandbits(63)
        yield Bout(rules, (first, second), number % 2 == 1, dice)


def play(bout: Bout) -> Outcome:
    left, right = bout.entrants[::-1] if bout.swapped else bout.entrants
    state = new_match(Setup(bout.rules, (left.ship, right.ship), bout.seed))
    first, second = left.make(left.level, 0, bout.seed), right.make(right.level, 1, bout.seed)
    tallies = Tally(), Tally()
    round_seconds = []
    while state.phase != "over":
        if events := step(state, first.buttons(state), second.buttons(state)):
            add_events(tallies, bout.rules, events)
            if any(isinstance(event, RoundOver) for event in events):
                round_seconds.append(bout.rules.match.round_seconds - state.time_left / TICK_RATE)
    return Outcome(
        (bout.entrants[0].ship, bout.entrants[1].ship),
        bout.swapped,
        0.5 if state.leader is None else float(state.leader == bout.swapped),
        round_seconds,
        sum(result.reason == "time" for result in state.results),
        tallies[::-1] if bout.swapped else tallies,
    )
