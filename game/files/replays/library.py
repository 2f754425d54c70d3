"""The player's folder of replays.

Each replay that the game stores gets a marker file in `.marks/`, whose name ends in `.kept` or `.unkept`.
It holds the replay's checksum, and a serial number that grows even if the clock goes back. Only a replay
with an unkept marker is ever pruned.
"""

import contextlib
import os
import re
import time
from functools import cached_property
from pathlib import Path

from game.files.errors import BadFileError
from game.files.paths import user_folder
from game.files.replays.codec import SUFFIX, encode, read_outline, read_replay
from game.files.replays.replay import LATEST_TIME, Outline, Replay
from game.files.storage import remove, rename, user_folder_lock, write_atomically

MAX_UNKEPT = 50

_DATE_FORMAT = "%Y-%m-%d_%H%M%S"
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}_[0-9]{6}")
_CHECKSUM_BYTES = 4
_SERIAL_BYTES = 8


class Entry:
    """A file in the folder. It is not opened until something is asked of it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        """Why `outline` or `replay` was None."""

    @cached_property
    def outline(self) -> Outline | None:
        try:
            return read_outline(self.path)
        except BadFileError as error:
            self.problem = str(error)
            return None

    @property
    def replay(self) -> Replay | None:
        try:
            return read_replay(self.path)
        except BadFileError as error:
            self.problem = str(error)
            return None

    @property
    def broken(self) -> bool:
        """Whether it is known not to play. Only forged steps get past `outline`, until `replay` is read."""
        return self.outline is None or self.problem is not None

    @property
    def time(self) -> int:
        """When it was played or, for a bad file, last changed."""
        return self.outline.header.played_at if self.outline else _changed_at(self.path)

    @cached_property
    def kept(self) -> bool:
        return not _is_marked(self.path, kept=False)

    @cached_property
    def recorded(self) -> bool:
        """Whether this game stored it. Any other file is always kept."""
        return any(_is_marked(self.path, kept=kept) for kept in (False, True))


def replay_folder() -> Path:
    return user_folder() / "replays"


def marker_folder() -> Path:
    return replay_folder() / ".marks"


def folder_changed_at() -> int:
    """It changes when a file is added, renamed or removed."""
    try:
        return replay_folder().stat().st_mtime_ns
    except OSError:
        return 0


def new_name(replay: Replay, label: str = "") -> str:
    """A unique file name, with `label` or else the ships' ids. A stranger's replay may set those."""
    first, second = (re.sub(r"[^a-z0-9-]", "", ship) for ship in replay.setup.ships)
    return f"{_date(replay.played_at)}_{label or f'{first}_vs_{second}'}_{os.urandom(3).hex()}"


def store(name: str, replay: Replay) -> Path | None:
    """Add a match that was played here, unkept, and prune. None if the write fails."""
    path, data = replay_folder() / f"{name}{SUFFIX}", encode(replay)
    stored = None
    with contextlib.suppress(OSError), user_folder_lock():
        write_atomically(path, data)
        stored = path
        others = [(serial, other) for serial, other in _unkept() if other != path]
        if not _marker(path, kept=True).exists():
            serial = max([time.time_ns(), *(serial + 1 for serial, _ in others[:1])])
            mark = data[-_CHECKSUM_BYTES:] + (serial % 256**_SERIAL_BYTES).to_bytes(_SERIAL_BYTES, "little")
            write_atomically(_marker(path, kept=False), mark)
        for _, other in others[MAX_UNKEPT - 1 :]:
            delete(Entry(other))
    return stored


def list_replays() -> list[Entry]:
    """Every replay in the folder, newest first: by the date that begins its name, or else the file's."""
    try:
        with os.scandir(replay_folder()) as found:
            paths = [Path(each) for each in found if not each.is_dir(follow_symlinks=False)]
    except OSError:
        return []
    paths = [path for path in paths if path.suffix.lower() == SUFFIX]
    paths.sort(key=lambda path: path.name if _DATE.match(path.name) else _date(_changed_at(path)) + path.name)
    return [Entry(path) for path in reversed(paths) if not path.name.startswith(".")]


def set_kept(entry: Entry, kept: bool) -> Entry:
    """The entry as it then is: unchanged if the replay was not recorded here, or if the write fails."""
    if _is_marked(entry.path, kept=not kept):
        with contextlib.suppress(OSError), user_folder_lock():
            rename(_marker(entry.path, kept=not kept), _marker(entry.path, kept=kept))
    return Entry(entry.path)


def delete(entry: Entry) -> bool:
    try:
        remove(entry.path)
    except OSError:
        return False
    with contextlib.suppress(OSError):
        for kept in (False, True):
            remove(_marker(entry.path, kept=kept))
    return True


def _date(seconds: int) -> str:
    return time.strftime(_DATE_FORMAT, time.localtime(seconds))


def _changed_at(path: Path) -> int:
    try:
        return max(0, min(int(path.stat().st_mtime), LATEST_TIME))
    except OSError:
        return 0


def _marker(path: Path, *, kept: bool) -> Path:
    return marker_folder() / f"{path.name}.{'kept' if kept else 'unkept'}"


def _is_marked(path: Path, *, kept: bool) -> bool:
    try:
        return _serial(path, kept=kept) is not None
    except OSError:
        return False


def _serial(path: Path, *, kept: bool) -> int | None:
    """None if there is no such marker, or if it belongs to an earlier file with this name."""
    marker = _marker(path, kept=kept)
    if not (marker.is_file() and path.is_file()):
        return None
    with marker.open("rb") as mark, path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _CHECKSUM_BYTES))
        if mark.read(_CHECKSUM_BYTES) != file.read():
            return None
        # The first release's markers end after the checksum.
        return int.from_bytes(mark.read(_SERIAL_BYTES), "little") or marker.stat().st_mtime_ns


def _unkept() -> list[tuple[int, Path]]:
    """The unkept replays with their serial numbers, the last recorded first. Stale markers are removed."""
    found = []
    for marker in marker_folder().glob("*.unkept"):
        path = replay_folder() / marker.stem
        with contextlib.suppress(OSError):  # A file that is held now is pruned another time.
            if (serial := _serial(path, kept=False)) is None:
                marker.unlink()
            else:
                found.append((serial, path))
    return sorted(found, reverse=True)
