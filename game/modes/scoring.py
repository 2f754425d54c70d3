"""The points that the player earns in one arcade fight."""

from typing import Literal, NamedTuple

from game.duel.arena import TICK_RATE
from game.duel.events import RoundOver
from game.duel.listener import Listener, Tick
from game.duel.match import is_decided
from game.duel.rules import Table

Bonus = Literal["rounds", "hp", "time", "perfect", "victory", "boss", "no-continue"]


class Scoring(Table, frozen=True):
    """`[score]` in `config/arcade.toml`."""

    points: dict[Bonus, int]
    continue_keeps: int


class Line(NamedTuple):
    bonus: Bonus
    amount: int
    points: int


def decides_match(tick: Tick) -> bool:
    """Whether the match's last round ends on this tick, some seconds before the match is over."""
    return any(isinstance(event, RoundOver) for event in tick.events) and is_decided(tick.state)


class FightScore(Listener):
    """Counts what player 1 has left at the end of each round that they win."""

    def __init__(self, scoring: Scoring, multiplier: int) -> None:
        self.multiplier = multiplier
        self.counts: dict[Bonus, int] = {"rounds": 0, "hp": 0, "time": 0, "perfect": 0}
        """The tally's lines, in order. `hp` is in percent, and `time` in seconds."""
        self._points = scoring.points

    @property
    def lines(self) -> list[Line]:
        """The amount of `hp` is the average of the rounds."""
        rounds = max(1, self.counts["rounds"])
        return [
            Line(bonus, count // rounds if bonus == "hp" else count, count * self._points[bonus])
            for bonus, count in self.counts.items()
        ]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines) * self.multiplier

    def on_confirmed(self, tick: Tick) -> None:
        if any(isinstance(event, RoundOver) and event.winner == 0 for event in tick.events):
            ship, counts = tick.state.ships[0], self.counts
            counts["rounds"] += 1
            counts["hp"] += 100 * ship.hp // ship.spec.hp
            counts["time"] += tick.state.time_left // TICK_RATE
            counts["perfect"] += ship.hp == ship.spec.hp
