"""Says what was wrong with an attempt at a motion. It only watches, and decides nothing in the duel."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.duel.buttons import Buttons
from game.duel.motions import STEPS, Press, Reader, breaker, counted_length, is_cancelled
from game.duel.rules import ComboSpec, MotionRules

MEMORY_TICKS = 120


class Fault(NamedTuple):
    """`step` is the press that it concerns, from 0."""

    kind: Literal["missing", "too long", "too short", "too slow", "broken", "cancelled", "late"]
    step: int


class Coach:
    """Remembers presses for longer than the duel does, so that it can tell when special came too late."""

    def __init__(self, timing: MotionRules) -> None:
        self._timing = timing
        self._memory = replace(timing, gap_ticks=MEMORY_TICKS + timing.gap_ticks)
        self._reader = Reader()

    def watch(self, buttons: Buttons, facing: int, tick: int) -> None:
        """Take in a tick's buttons. `facing` is the ship's before that tick."""
        self._reader.record(buttons, facing, tick, self._memory)

    def judge(self, spec: ComboSpec, tick: int) -> Fault | None:
        """The first fault in the attempt that ended with special on `tick`. The attempt is then forgotten."""
        presses = self._reader.presses
        fault = self._first_fault(spec, presses, tick)
        presses[:] = [press for press in presses if press.held]
        return fault

    def _first_fault(self, spec: ComboSpec, presses: Sequence[Press], tick: int) -> Fault | None:
        steps, timing = [STEPS[step] for step in spec.motion], self._timing
        directions = [direction for direction, _ in steps]
        attempt = next(
            found
            for count in range(len(steps), -1, -1)
            if (found := _latest(presses, directions[:count])) is not None
        )
        if len(attempt) < len(steps):
            return Fault("missing", len(attempt))
        for step, (press, following) in enumerate(zip(attempt, [*attempt[1:], None], strict=True)):
            long = steps[step][1]
            if (counted_length(press, following) >= timing.long_ticks) != long:
                return Fault("too short" if long else "too long", step)
            if following and following.start - press.end > timing.gap_ticks:
                return Fault("too slow", step + 1)
            if following and breaker(presses, press, following):
                return Fault("broken", step + 1)
        if is_cancelled(spec, presses, attempt[-1]):
            return Fault("cancelled", len(steps) - 1)
        return Fault("late", len(steps) - 1) if tick - attempt[-1].end > timing.gap_ticks else None


def _latest(presses: Sequence[Press], directions: Sequence[str]) -> list[Press] | None:
    """The latest presses with these directions in this order, whatever their timing."""
    found: list[Press] = []
    for direction in reversed(directions):
        earlier = [
            press
            for press in presses
            if press.direction == direction and (not found or press.start < found[0].start)
        ]
        if not earlier:
            return None
        found.insert(0, earlier[-1])
    return found
