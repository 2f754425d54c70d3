"""Compares paths through symbolic links. Unlike `Path.resolve`, it never raises: reading the file does."""

import os
from contextlib import suppress
from pathlib import Path


def resolved(path: Path | str) -> Path:
    with suppress(OSError, ValueError):
        return Path(os.path.realpath(path))
    return Path(path)


def is_within(path: Path, folder: Path) -> bool:
    """Either as it is written, or where it leads."""
    written = Path(os.path.normpath(path.absolute()))
    return written.is_relative_to(folder.absolute()) or resolved(path).is_relative_to(resolved(folder))


def is_same(first: Path, second: Path) -> bool:
    """Also where the file system ignores case."""
    with suppress(OSError):
        return first.samefile(second)
    return False
