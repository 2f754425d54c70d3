"""Keeps a struct in a TOML file in the player's folder: the settings, and the records."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import tomli_w

from game.files import schema
from game.files.errors import BadFileError
from game.files.limits import within_limits
from game.files.merging import merge, settle_bindings
from game.files.paths import user_folder
from game.files.record_spellings import join_spellings
from game.files.records import Records
from game.files.settings import Settings
from game.files.storage import back_up, retry, user_folder_lock, write_atomically
from game.files.text import MAX_BYTES, read_toml

VERSION = 1

S = TypeVar("S", bound=msgspec.Struct)
T = TypeVar("T", Settings, Records)


def read_stored(path: Path, kind: type[S]) -> S:
    raw = read_toml(path)
    if not raw:  # The game always writes a version, so the content was lost.
        raise BadFileError(path, "", "it is empty. Delete it to start afresh")
    schema.take_version(path, raw, VERSION)
    if kind is Records:
        join_spellings(path, raw)
    return schema.convert(path, raw, kind, taken=("version",))


def read_if_there(path: Path, kind: type[S]) -> S | None:
    """None if there is no file. One that cannot be opened is not damaged, and raises OSError."""
    try:
        return read_stored(path, kind) if path.exists() else None
    except BadFileError as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        raise


class Store(Generic[T]):
    """A file's value, or the defaults. A damaged file is renamed, and never overwritten.

    `value` does not follow the file: what others write there is kept, and applies at the next launch.
    """

    def __init__(self, name: str, kind: type[T]) -> None:
        self.path = user_folder() / name
        self.value: T = kind()
        self.problem: BadFileError | None = None
        """Why the file was not used."""
        self.backup: Path | None = None
        """The damaged file's new path."""
        self._kind: type[T] = kind
        self._check: Callable[[T], None] = lambda value: None
        try:
            self.value = retry(self._read) or kind()
        except BadFileError as error:
            self.reject(error)
        except OSError as error:
            self.problem = BadFileError(self.path, "", f"it cannot be read ({error.strerror})")
        self._saved: T = deepcopy(self.value)

    @property
    def is_saved(self) -> bool:
        return self.value == self._saved

    def require(self, check: Callable[[T], None]) -> None:
        """Apply a further check, now and at each save. A file for which it raises counts as damaged."""
        self._check = check
        try:
            check(self.value)
        except BadFileError as error:
            self.reject(error)

    def reject(self, problem: BadFileError) -> None:
        self.value, self._saved, self.problem = self._kind(), self._kind(), problem
        with suppress(OSError):
            self.backup = back_up(self.path)

    def save(self) -> bool:
        """Merge the changes since the last save into the file's present content. False if that fails."""
        if self.is_saved:
            return True
        try:
            with user_folder_lock():
                data = encode(self._merged(self._read_or_back_up()))
                if len(data) > MAX_BYTES:
                    return False
                write_atomically(self.path, data)
        except OSError:
            return False
        self._saved = deepcopy(self.value)
        return True

    def _read(self) -> T | None:
        value = read_if_there(self.path, self._kind)
        if value:
            self._check(value)
        return value

    def _read_or_back_up(self) -> T:
        """If the file is gone or damaged, the value that it last had here."""
        try:
            return retry(self._read) or self._saved
        except BadFileError as error:
            self.problem, self.backup = error, back_up(self.path)
            return self._saved

    def _merged(self, theirs: T) -> T:
        merged: T = deepcopy(merge(self._saved, self.value, theirs))
        if isinstance(merged, Settings) and isinstance(self.value, Settings) and not self._passes(merged):
            settle_bindings(merged.controls, self.value.controls, lambda: self._passes(merged))
        return within_limits(merged)

    def _passes(self, value: T) -> bool:
        try:
            self._check(value)
        except BadFileError:
            return False
        return True


def encode(value: msgspec.Struct) -> bytes:
    return tomli_w.dumps({"version": VERSION} | _without_nones(msgspec.to_builtins(value))).encode()


def _without_nones(table: dict[str, Any]) -> dict[str, Any]:
    """TOML has no null: a value that is not set is left out."""
    return {
        key: _without_nones(value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value is not None
    }
