"""The moments of a replay that its timeline marks, and where a jump to one lands."""

from bisect import bisect_left, bisect_right
from typing import Literal, NamedTuple

from game.duel.boss.events import PhaseBegan
from game.duel.events import Hit, NextRound, RoundOver
from game.duel.listener import Listener, Tick

LEAD_STEPS = 45
"""A jump lands this long before a hit or a round's end, so that it is seen to happen."""

Unit = Literal["hit", "round"]


class Mark(NamedTuple):
    step: int
    kind: Literal["round", "hit", "ko", "time", "phase"]
    """A round's start, a hit, either end of a round, or the start of a boss's next phase."""
    player: int | None = None
    """Who landed the hit, or won the round."""
    share: float = 0.0
    """A hit's damage, as a share of its target's full HP."""


class Marks(Listener):
    """Collects the marks of a match that is played from its start."""

    def __init__(self) -> None:
        self.all = [Mark(0, "round")]
        self._landings: dict[Unit, list[int]] = {"hit": [0], "round": [0]}
        """Where jumps land, in order. A jump by hits also stops at every other mark."""
        self._round_start = 0

    def on_confirmed(self, tick: Tick) -> None:
        for event in tick.events:
            if isinstance(event, Hit):
                share = event.damage / tick.state.ships[event.target].spec.hp
                self._add(Mark(tick.step, "hit", 1 - event.target, share))
            elif isinstance(event, RoundOver):
                self._add(Mark(tick.step, event.reason, event.winner))
            elif isinstance(event, PhaseBegan):
                self._add(Mark(tick.step, "phase"))
            elif isinstance(event, NextRound):
                self._round_start = tick.step
                self._add(Mark(tick.step, "round"))

    def after(self, step: int, unit: Unit) -> int | None:
        """The first landing after `step`, if one is known."""
        landings = self._landings[unit]
        index = bisect_right(landings, step)
        return landings[index] if index < len(landings) else None

    def before(self, step: int, unit: Unit) -> int:
        """The last landing before `step`, or else the start."""
        landings = self._landings[unit]
        return landings[max(0, bisect_left(landings, step) - 1)]

    def _add(self, mark: Mark) -> None:
        self.all.append(mark)
        landing, hits = max(self._round_start, lead_in(mark)), self._landings["hit"]
        if mark.kind != "hit":
            for landings in self._landings.values():
                if landing > landings[-1]:
                    landings.append(landing)
        elif landing - hits[-1] >= LEAD_STEPS:  # Hits in quick succession share one landing.
            hits.append(landing)


def lead_in(mark: Mark) -> int:
    """The step from which to watch a mark."""
    return mark.step if mark.kind == "round" else max(0, mark.step - LEAD_STEPS)
