"""Writes the player's files so that a crash or a full disk never leaves half of one."""

import errno
import os
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data` in one step. On an OSError the old file is untouched."""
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
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def back_up(path: Path) -> Path:
    """Rename a damaged file to an unused name, and return that."""
    number = 1
    while (backup := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    return path.rename(backup)
