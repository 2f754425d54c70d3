"""Compares the two sides' confirmed states by their digests, and reports a difference."""

from collections import deque
from pathlib import Path

from game.duel.state import State, digest_of
from game.files.desync_reports import save_report
from game.files.replays.replay import Replay
from game.net.greetings import VERSION

KEPT_STEPS = 600
"""The report must still hold the step that differs when the other side's digest of it arrives."""


class DesyncDetector:
    def __init__(self) -> None:
        self.step = self.digest = 0
        """The latest confirmed step, and its digest."""
        self.agreed_step = 0
        self.differing_step: int | None = None
        self._snapshots: deque[bytes] = deque(maxlen=KEPT_STEPS)
        self._remote: dict[int, int] = {}
        """The other side's digests that have yet to be compared, by step."""

    def add_local(self, state: State) -> None:
        self._snapshots.append(state.snapshot())
        self.step, self.digest = self.step + 1, digest_of(self._snapshots[-1])

    def add_remote(self, step: int, digest: int) -> None:
        if step > self.agreed_step:
            self._remote[step] = digest

    def compare(self, *, over: bool) -> None:
        """`over` says that the match has ended here, so that a later step there is a difference too."""
        for step in sorted(self._remote):
            age = self.step - step
            if age < 0 and not over:
                return
            digest = self._remote.pop(step)
            if not 0 <= age < len(self._snapshots) or digest_of(self._snapshots[-1 - age]) != digest:
                self.differing_step = step
                return
            self.agreed_step = step

    def save_report(self, player: int, replay: Replay) -> Path | None:
        facts: dict[str, object] = {"game": VERSION.decode(), "player": player}
        facts |= {"agreed_step": self.agreed_step, "differing_step": self.differing_step}
        return save_report(
            facts, dict(enumerate(self._snapshots, self.step + 1 - len(self._snapshots))), replay
        )
