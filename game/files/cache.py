"""Remembers what was made of a file for as long as its bytes stay the same."""

import functools
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.files.errors import BadFileError
from game.files.text import MAX_BYTES, read_bytes

T = TypeVar("T")


def until_changed(read: Callable[[Path], T], limit: int = MAX_BYTES) -> Callable[[Path], T]:
    """Caches the result of `read`, or its error. Callers share the result, so they must not change it.

    The bytes are compared, because a file's time of modification is too coarse to show every edit.
    """
    known: dict[Path, tuple[bytes, T | BadFileError]] = {}

    @functools.wraps(read)
    def cached(path: Path) -> T:
        digest = hashlib.sha256(read_bytes(path, limit)).digest()
        if path not in known or known[path][0] != digest:
            try:
                known[path] = digest, read(path)
            except BadFileError as error:
                known[path] = digest, error
        result = known[path][1]
        if isinstance(result, BadFileError):
            raise BadFileError(result.file, result.key, result.problem)
        return result

    return cached
