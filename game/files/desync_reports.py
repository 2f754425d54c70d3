"""What a bug report needs when an online match differs between its two sides."""

import io
import os
import platform
import time
import zipfile
from collections.abc import Mapping
from pathlib import Path

from msgspec import Raw, json

from game.duel.state import State
from game.files.paths import user_folder
from game.files.replays import codec
from game.files.replays.replay import Replay
from game.files.storage import write_atomically

VERSION = 1


def save_report(facts: Mapping[str, object], snapshots: Mapping[int, bytes], replay: Replay) -> Path | None:
    """A zip in the user folder, with the states by their step. None if the write fails."""
    report = {
        "version": VERSION,
        "python": platform.python_version(),
        "system": platform.platform(),
        **facts,
        "fields": State.__struct_fields__[1:-1],  # Snapshots lack the set-up, and online there is no boss.
        "states": {step: Raw(snapshot) for step, snapshot in snapshots.items()},
    }
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("report.json", json.encode(report))
        archive.writestr(f"match{codec.SUFFIX}", codec.encode(replay))
    path = user_folder() / "desyncs" / f"{time.strftime('%Y-%m-%d_%H%M%S')}_{os.urandom(3).hex()}.zip"
    try:
        write_atomically(path, data.getvalue())
    except OSError:
        return None
    return path
