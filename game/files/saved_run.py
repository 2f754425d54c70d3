"""The arcade run that can be resumed, in `arcade-run.toml` in the player's folder."""

import zlib
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.duel.rules import LOOKS, Rules
from game.files.errors import BadFileError
from game.files.limits import within_limits
from game.files.paths import user_folder
from game.files.records import Count, Difficulty, Name
from game.files.storage import back_up, remove, retry, user_folder_lock, write_atomically
from game.files.stores import encode, read_if_there, read_stored

FILE_NAME = "arcade-run.toml"
FIGHTS_BEFORE_BOSS = 4


class SavedRun(Struct):
    """A run as it stands between two fights."""

    ruleset: Name
    ship: Name
    difficulty: Difficulty
    fights_won: Annotated[int, Meta(ge=0, le=FIGHTS_BEFORE_BOSS)] = 0
    score: Count = 0
    continues: Count = 0
    lost: bool = False
    """Whether it takes a continue to go on. It is set in the file during a fight, in case of a kill."""
    rules_checksum: Annotated[int, Meta(ge=0, le=2**32 - 1)] = 0
    id: Name = ""
    """Tells it from a run that another copy of the game has started."""


def rules_checksum(rules: Rules, ship: str) -> int:
    """Of the rules with the stock ships and `ship`, so that adding a mod's ship does not change it."""
    ships = {name: spec for name, spec in rules.ships.items() if name in (*LOOKS, ship)}
    return zlib.crc32(msgspec.json.encode(replace(rules, ships=ships)))


def run_path() -> Path:
    return user_folder() / FILE_NAME


def read_run(path: Path) -> SavedRun:
    return read_stored(path, SavedRun)


def load_run() -> SavedRun | None:
    """Raises BadFileError if the file is damaged, and OSError if it cannot be opened."""
    return retry(lambda: read_if_there(run_path(), SavedRun))


def save_run(run: SavedRun) -> SavedRun | None:
    """Returns the other run that it replaces, if there is one. Raises OSError if the write fails."""
    with user_folder_lock():
        old = _load_or_back_up()
        write_atomically(run_path(), encode(within_limits(run)))
    return old if old and old.id != run.id else None


def remove_run(run: SavedRun) -> None:
    """Any other run is left. Raises OSError if the write fails."""
    with user_folder_lock():
        if (saved := _load_or_back_up()) and saved.id == run.id:
            remove(run_path())


def _load_or_back_up() -> SavedRun | None:
    try:
        return load_run()
    except BadFileError:
        back_up(run_path())
        return None
