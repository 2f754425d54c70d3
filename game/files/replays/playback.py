"""Plays a replay forwards, jumps about in it, and checks it against what was recorded."""

from typing import NamedTuple

from game.duel.buttons import IDLE, Buttons
from game.duel.events import Event
from game.duel.match import new_match, step
from game.duel.state import State
from game.files.replays.fingerprint import fingerprint
from game.files.replays.replay import CHECKSUM_STEPS, MAX_STEPS, Replay, Result

KEY_FRAME_STEPS = 120


class Difference(NamedTuple):
    """Where a replay first plays differently from its recording."""

    position: int
    """In steps from the start."""
    tick: int
    """In ticks fought, as the trace counts them."""


def verify(replay: Replay) -> Difference | None:
    """Play a replay through. None if every step and the result are as recorded."""
    state = new_match(replay.setup)
    for position, buttons in enumerate(zip(*replay.buttons, strict=True), 1):
        step(state, *buttons)
        if not _agrees(replay, position, state):
            return Difference(position, state.tick)
    return None if replay.length or replay.result == Result() else Difference(0, 0)


def _agrees(replay: Replay, position: int, state: State) -> bool:
    period, since = divmod(position, CHECKSUM_STEPS)
    return (
        fingerprint(state) == replay.fingerprints[position - 1]
        and (since > 0 or state.checksum() == replay.checksums[period - 1])
        and (position < replay.length or Result.of(state) == replay.result)
    )


class Playback:
    """A place in a replay. `state` is the match after `position` steps; `seek` replaces that object."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = replay.length
        self.state = new_match(replay.setup)
        self.position = 0
        self.differs_at: int | None = None
        """The first position, of those played or indexed, where the state is not the recorded one."""
        self.indexed = 0
        """Up to this position, `seek` never plays more than `KEY_FRAME_STEPS` steps."""
        self._scout = self.state.copy()
        self._key_frames = [self.state.copy()]

    def buttons_at(self, position: int) -> tuple[Buttons, Buttons]:
        """Both players' buttons for the step that leaves `position`. Outside the replay they are idle."""
        if not 0 <= position < self.length:
            return IDLE, IDLE
        return self.replay.buttons[0][position], self.replay.buttons[1][position]

    def step(self) -> list[Event]:
        """Play one step. At the end, nothing happens."""
        if self.position == self.length:
            return []
        events = step(self.state, *self.buttons_at(self.position))
        self.position += 1
        self.prepare(self.position - self.indexed)
        return events

    def seek(self, position: int) -> None:
        """Go to a position, or to the nearer end if it lies outside."""
        position = max(0, min(position, self.length))
        self.prepare(position - self.indexed)
        frame = position // KEY_FRAME_STEPS
        self.state, self.position = self._key_frames[frame].copy(), frame * KEY_FRAME_STEPS
        while self.position < position:
            self.step()

    def prepare(self, steps: int = MAX_STEPS) -> bool:
        """Check and index this many more steps, without moving. True once the whole replay is indexed."""
        for _ in range(min(steps, self.length - self.indexed)):
            step(self._scout, *self.buttons_at(self.indexed))
            self.indexed += 1
            if self.differs_at is None and not _agrees(self.replay, self.indexed, self._scout):
                self.differs_at = self.indexed
            if self.indexed % KEY_FRAME_STEPS == 0:
                self._key_frames.append(self._scout.copy())
        return self.indexed == self.length
