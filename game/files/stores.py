"""Keeps a struct in a TOML file in the player's folder: the settings, and the records."""

from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import tomli_w

from game.files import schema
from game.files.errors import BadFileError
from game.files.places import user_folder
from game.files.records import Records
from game.files.settings import Settings
from game.files.storage import set_aside, write_atomically
from game.files.text import read_toml

VERSION = 1

T = TypeVar("T", Settings, Records)


def read_stored(path: Path, kind: type[T]) -> T:
    """The settings or records in a file."""
    raw = read_toml(path)
    if not raw:  # The game always writes a version, so the content was lost.
        raise BadFileError(path, "", "it is empty. Delete it to start afresh")
    schema.take_version(path, raw, VERSION)
    return schema.convert(path, raw, kind, taken=("version",))


class Store(Generic[T]):
    """A file's value, or the defaults. A file that cannot be used is set aside, and never written over."""

    def __init__(self, name: str, kind: type[T]) -> None:
        self.path = user_folder() / name
        self.value: T = kind()
        self.problem: BadFileError | None = None
        """Why the defaults stand in for the file."""
        self.aside: Path | None = None
        """Where the damaged file went. With a problem and no such place, nothing is ever saved."""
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
        """Give the file up as damaged, and go on with the defaults."""
        self.value = self._kind()
        self._set_aside(problem)

    def save(self) -> bool:
        """Write the value if it has changed. False if the disk will not take it: play goes on."""
        text = self._text()
        if text == self._saved:
            return True
        try:
            self._spare_a_bad_edit()
            if self.problem and not self.aside:
                return False
            write_atomically(self.path, text.encode(errors="replace"))
        except OSError:
            return False
        self._saved = text
        return True

    def _spare_a_bad_edit(self) -> None:
        """The file may have been edited, or written by a newer game, since it was read."""
        try:
            if self.path.exists():
                read_stored(self.path, self._kind)
        except BadFileError as error:
            self._set_aside(error)

    def _set_aside(self, problem: BadFileError) -> None:
        self.problem = problem
        try:
            self.aside = set_aside(self.path)
        except OSError:
            self.aside = None

    def _text(self) -> str:
        return tomli_w.dumps({"version": VERSION} | _without_blanks(msgspec.to_builtins(self.value)))


def _without_blanks(table: dict[str, Any]) -> dict[str, Any]:
    """TOML has no null: a value that is not set is left out."""
    return {
        key: _without_blanks(value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value is not None
    }
