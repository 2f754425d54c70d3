"""Compares the two sides' confirmed states by their digests, and reports a difference."""

import io
import os
import platform
import time
import zipfile
import zlib
from collections import deque
from pathlib import Path

from msgspec import Raw, json

from game.duel.state import State
from game.files.paths import user_folder
from game.files.replays import codec
from game.files.replays.replay import Replay
from game.files.storage import write_atomically
from game.net.greetings import VERSION

KEPT_STEPS = 600
"""The report must still hold the step that differs when the other side's word of it arrives."""
REPORT_VERSION = 1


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
        self.step, self.digest = self.step + 1, zlib.crc32(self._snapshots[-1])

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
            if not 0 <= age < len(self._snapshots) or zlib.crc32(self._snapshots[-1 - age]) != digest:
                self.differing_step = step
                return
            self.agreed_step = step

    def save_report(self, player: int, replay: Replay) -> Path | None:
        """A zip of the replay and the latest states, in the user folder. None if the disk refuses."""
        facts = {
            "version": REPORT_VERSION,
            "game": VERSION.decode(),
            "python": platform.python_version(),
            "system": platform.platform(),
            "player": player,
            "agreed_step": self.agreed_step,
            "differing_step": self.differing_step,
            "fields": State.__struct_fields__[1:],
            "states": dict(enumerate(map(Raw, self._snapshots), self.step + 1 - len(self._snapshots))),
        }
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("report.json", json.encode(facts))
            archive.writestr(f"match{codec.SUFFIX}", codec.encode(replay))
        path = user_folder() / "desyncs" / f"{time.strftime('%Y-%m-%d_%H%M%S')}_{os.urandom(3).hex()}.zip"
        try:
            write_atomically(path, data.getvalue())
        except OSError:
            return None
        return path
