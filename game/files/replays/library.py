"""The player's folder of replays.

Each replay that the game stores gets a marker file in `.marks/`, which holds the replay's checksum and
ends in `.kept` or `.unkept`. Only a replay with an unkept marker is ever pruned.
"""

import contextlib
import os
import re
import time
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.files.errors import BadFileError
from game.files.paths import user_folder
from game.files.replays.codec import MAX_BYTES, SUFFIX, encode, read_replay
from game.files.replays.replay import Replay
from game.files.storage import write_atomically
from game.files.text import read_bytes

MAX_UNKEPT = 50
MAX_OPENED = 1000
MAX_OPENED_STEPS = 10_000_000
"""One listing opens at most this many files and steps, the latest first. The rest are listed unopened."""


class Entry(Struct, frozen=True):
    """A file in the folder. It has either a `replay` or a `problem`."""

    path: Path
    time: int
    """When it was played or, for a bad file, last changed."""
    kept: bool
    recorded: bool
    """Whether this game stored it. Any other file is always kept."""
    replay: Replay | None = None
    problem: BadFileError | None = None


def replay_folder() -> Path:
    return user_folder() / "replays"


def new_name(replay: Replay) -> str:
    """A unique file name. The ship ids are sanitised, because they may come from someone else's replay."""
    first, second = (re.sub(r"[^a-z0-9-]", "", ship) for ship in replay.setup.ships)
    date = time.strftime("%Y-%m-%d_%H%M%S", time.localtime(replay.played_at))
    return f"{date}_{first}_vs_{second}_{os.urandom(3).hex()}"


def store(name: str, replay: Replay) -> Path | None:
    """Add a match that was played here, unkept, and prune. None if the disk refuses."""
    path, data = replay_folder() / f"{name}{SUFFIX}", encode(replay)
    try:
        write_atomically(path, data)
    except OSError:
        return None
    with contextlib.suppress(OSError):
        if not _marker(path, kept=True).exists():
            write_atomically(_marker(path, kept=False), data[-4:])
        _prune(path)
    return path


def list_replays() -> list[Entry]:
    """Every replay in the folder, newest first. A bad file is listed with its problem."""
    try:
        paths = [path for path in replay_folder().iterdir() if path.suffix.lower() == SUFFIX]
    except OSError:
        return []
    entries: list[Entry] = []
    steps = 0
    for path in sorted(paths, key=_changed_at, reverse=True):
        if not path.name.startswith("."):
            entry = _entry(path, opened=len(entries) < MAX_OPENED and steps < MAX_OPENED_STEPS)
            steps += entry.replay.length if entry.replay else 0
            entries.append(entry)
    return sorted(entries, key=lambda entry: entry.time, reverse=True)


def set_kept(entry: Entry, kept: bool) -> Entry:
    """The updated entry: unchanged if the replay was not recorded here, or if the write fails."""
    if entry.recorded:
        with contextlib.suppress(OSError):
            _marker(entry.path, kept=not kept).replace(_marker(entry.path, kept=kept))
            return replace(entry, kept=kept)
    return entry


def delete(entry: Entry) -> bool:
    try:
        entry.path.unlink(missing_ok=True)
    except OSError:
        return False
    with contextlib.suppress(OSError):
        for kept in (False, True):
            _marker(entry.path, kept=kept).unlink(missing_ok=True)
    return True


def _entry(path: Path, *, opened: bool) -> Entry:
    unkept = opened and _is_marked(path, kept=False)
    recorded = unkept or (opened and _is_marked(path, kept=True))
    entry = Entry(path, max(0, _changed_at(path) // 10**9), not unkept, recorded)
    if not opened:
        problem = "the folder holds more replays than the game opens at once. Move or delete some"
        return replace(entry, problem=BadFileError(path, "", problem))
    try:
        replay = read_replay(path)
    except BadFileError as error:
        # A new error, since the caught one's traceback would hold on to the file's content.
        return replace(entry, problem=BadFileError(path, error.key, error.problem))
    return replace(entry, time=replay.played_at, replay=replay)


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _marker(path: Path, *, kept: bool) -> Path:
    return path.parent / ".marks" / f"{path.name}.{'kept' if kept else 'unkept'}"


def _is_marked(path: Path, *, kept: bool) -> bool:
    """Whether the marker exists, and belongs to this file and not to an earlier one with its name."""
    try:
        return read_bytes(_marker(path, kept=kept), 4) == read_bytes(path, MAX_BYTES)[-4:]
    except BadFileError:
        return False


def _prune(newest: Path) -> None:
    marks = (newest.parent / ".marks").glob("*.unkept")
    others = []
    for mark in sorted(marks, key=lambda mark: (_changed_at(mark), mark.name), reverse=True):
        path = newest.parent / mark.stem
        if not _is_marked(path, kept=False):
            mark.unlink()
        elif path != newest:
            others.append(path)
    for path in others[MAX_UNKEPT - 1 :]:
        path.unlink()
        _marker(path, kept=False).unlink()
