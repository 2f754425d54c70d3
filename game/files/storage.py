"""Writes the player's files so that a crash, a full disk or a second copy of the game never damages one."""

import contextlib
import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeVar

from game.files.paths import user_folder

T = TypeVar("T")

RETRIES, RETRY_SECONDS = 50, 0.02

_HELD = PermissionError, BlockingIOError
"""What a file that another program has open or locked raises."""
_TEMPORARY = re.compile(r"\..+\.[0-9]+\.tmp")


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data` in one step. On an OSError the old file is untouched.

    In the user folder, call it inside `user_folder_lock`.
    """
    if path.exists() and not path.is_file():  # The rename would replace a device or a pipe.
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    path = Path(os.path.realpath(path))  # Follow a symbolic link, and do not replace it.
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name[:50]}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        rename(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def remove_temporaries(*folders: Path) -> None:
    """Remove what `write_atomically` left in these parts of the user folder, when a game was killed."""
    with contextlib.suppress(OSError):
        found = [path for folder in folders for path in folder.glob(".*.tmp")]
        if found := [path for path in found if _TEMPORARY.fullmatch(path.name)]:
            with user_folder_lock():  # A running game holds it for as long as its temporary file exists.
                for path in found:
                    path.unlink(missing_ok=True)


def back_up(path: Path) -> Path:
    """Rename a damaged file to an unused name, and return that."""
    number = 1
    while (backup := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    rename(path, backup)
    return backup


def rename(old: Path, new: Path) -> None:
    retry(lambda: old.replace(new))


def remove(path: Path) -> None:
    retry(lambda: path.unlink(missing_ok=True))


def retry(action: Callable[[], T]) -> T:
    """Try for a second while the file is held. On Windows, antiviruses and indexers open every new file."""
    for _ in range(RETRIES):
        with contextlib.suppress(*_HELD):
            return action()
        time.sleep(RETRY_SECONDS)
    return action()


@contextlib.contextmanager
def user_folder_lock() -> Iterator[None]:
    """Makes copies of the game write in turn. Raises OSError on a disk error, or if the lock stays taken."""
    user_folder().mkdir(parents=True, exist_ok=True)
    with (user_folder() / ".lock").open("ab") as file:
        try:
            retry(lambda: lock(file))
        except _HELD:
            raise
        except OSError:  # Some network drives have no locks.
            pass
        yield


def lock(file: BinaryIO) -> None:
    """Lock a file until it is closed, or the process ends. Raises OSError if it is already locked."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
