"""The training room's opponent."""

from game.duel.arena import TICK_RATE
from game.duel.buttons import DOWN, FIRE, IDLE, UP, Buttons, mirrored
from game.duel.state import State
from game.screens import pilots
from game.view.language import later

HABITS = {
    "stand": later("Stands"),
    "move": later("Moves"),
    "fire": later("Fires"),
    "repeat": later("Repeats"),
}
LONGEST_RECORDING = 15 * TICK_RATE
SWEEP_TICKS = 50


class Dummy:
    """`habit` is one of `HABITS`, or a CPU level."""

    def __init__(self) -> None:
        self.habit = "stand"
        self.recording: list[Buttons] = []
        """As if it faced right, so that its motions work from either side."""
        self._ticks = 0
        self._cpu: pilots.Source | None = None

    def set_habit(self, habit: str, seed: int) -> None:
        """Start a habit from its beginning."""
        self.habit, self._ticks = habit, 0
        self._cpu = None if habit in HABITS else pilots.cpu(habit, 1, seed)

    def record(self, buttons: Buttons, state: State) -> bool:
        """Add a tick, from the first press on. False once the recording is full."""
        if buttons or self.recording:
            self.recording.append(_as_facing(buttons, state))
        return len(self.recording) < LONGEST_RECORDING

    def buttons(self, state: State) -> Buttons:
        tick, self._ticks = self._ticks, self._ticks + 1
        if self._cpu:
            return self._cpu(state, 0)
        if self.habit == "move":
            return DOWN if (tick + SWEEP_TICKS // 2) // SWEEP_TICKS % 2 else UP
        if self.habit == "repeat" and self.recording:
            return _as_facing(self.recording[tick % len(self.recording)], state)
        return FIRE if self.habit == "fire" else IDLE


def _as_facing(buttons: Buttons, state: State) -> Buttons:
    return buttons if state.ships[1].facing > 0 else mirrored(buttons)
