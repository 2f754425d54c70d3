"""Keeps a struct in a TOML file in the player's folder: the settings, and the records."""

from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import tomli_w

from game.files import schema
from game.files.errors import BadFileError
from game.files.paths import user_folder
from game.files.records import Records
from game.files.settings import Settings
from game.files.storage import back_up, write_atomically
from game.files.text import read_toml

VERSION = 1

T = TypeVar("T", Settings, Records)


def read_stored(path: Path, kind: type[T]) -> T:
    raw = read_toml(path)
    if not raw:  # The game always writes a version, so the content was lost.
        raise BadFileError(path, "", "it is empty. Delete it to start afresh")
    schema.take_version(path, raw, VERSION)
    return schema.convert(path, raw, kind, taken=("version",))


class Store(Generic[T]):
    """A file's value, or the defaults. A file that cannot be used is renamed, and never overwritten."""

    def __init__(self, name: str, kind: type[T]) -> None:
        self.path = user_folder() / name
        self.value: T = kind()
        self.problem: BadFileError | None = None
        """Why the defaults are used in place of the file."""
        self.backup: Path | None = None
        """The damaged file's new path. If it could not be renamed, nothing is ever saved."""
        self._kind: type[T] = kind
        try:
            if self.path.exists():
                self.value = read_stored(self.path, kind)
        except BadFileError as error:
            self.reject(error)
        except OSError as error:
            self.reject(BadFileError(self.path, "", f"it cannot be read ({error.strerror})"))
        self._saved = self._text()

    def reject(self, problem: BadFileError) -> None:
        self.value = self._kind()
        self._back_up(problem)

    def save(self) -> bool:
        """Write the value if it has changed. False if the write fails."""
        text = self._text()
        if text == self._saved:
            return True
        try:
            self._back_up_if_invalid()
            if self.problem and not self.backup:
                return False
            write_atomically(self.path, text.encode(errors="replace"))
        except OSError:
            return False
        self._saved = text
        return True

    def _back_up_if_invalid(self) -> None:
        """The file may have been edited, or written by a newer game, since it was read."""
        try:
            if self.path.exists():
                read_stored(self.path, self._kind)
        except BadFileError as error:
            self._back_up(error)

    def _back_up(self, problem: BadFileError) -> None:
        self.problem = problem
        try:
            self.backup = back_up(self.path)
        except OSError:
            self.backup = None

    def _text(self) -> str:
        return tomli_w.dumps({"version": VERSION} | _without_nones(msgspec.to_builtins(self.value)))


def _without_nones(table: dict[str, Any]) -> dict[str, Any]:
    """TOML has no null: a value that is not set is left out."""
    return {
        key: _without_nones(value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value is not None
    }
