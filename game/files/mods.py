"""Finds the problems in the player's own rulesets, ships and trials, so that none is left out silently."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.duel.rules import Rules, ShipSpec
from game.files import file_warnings, misplaced, rulesets
from game.files.errors import BadFileError, FileWarning
from game.files.kinds import FOLDERS, Kind, kind_of
from game.files.links import resolved
from game.files.models import check_model_exists
from game.files.names import look_up
from game.files.paths import files_in, user_folder
from game.files.rulesets import MAX_FILES, SUFFIX, Reader
from game.files.trial_library import is_meant_as_trial, trial_folder
from game.files.trial_reader import TrialReader

_Check = Callable[[Path], Iterable[FileWarning]]
"""Raises a file's error, or gives its warnings."""


def problems(first: Path | None = None) -> list[BadFileError]:
    """An error for each of the player's mods that the game cannot use as it is, and then the warnings.

    `first` is a file in the player's folder that the search for misplaced mods must not miss.
    """
    reader, stock = Reader(), rulesets.stock_rulesets()
    stock_ships = [ship for path in stock.values() for ship in reader.ruleset(path).ships]
    found = [
        *misplaced.Search(reader, _files_read(reader)).problems(first),
        *_folder_problems("ruleset", stock, partial(_ruleset_warnings, reader)),
        *_folder_problems("ship", stock_ships, partial(_ship_warnings, reader)),
        *_folder_problems("trial", (), partial(_trial_warnings, TrialReader(reader))),
    ]
    once = {str(error): error for error in found}.values()  # Several rulesets may share a base.
    return sorted(once, key=lambda error: isinstance(error, FileWarning))


def check_ruleset(reader: Reader, path: Path) -> Rules:
    rules = reader.ruleset(path)
    for ship, spec in rules.ships.items():
        if spec.model not in reader.models:
            check_model_exists(path, f"ships.{ship}.model", spec.model)
    return rules


def check_ship(reader: Reader, path: Path) -> ShipSpec:
    ship = reader.ship(path)
    if ship.model not in reader.models:
        check_model_exists(path, "model", ship.model)
    return ship


def _files_read(reader: Reader) -> set[Path]:
    """The resolved paths of the TOML files in the mods' folders, and of their bases."""
    files = set(files_in(user_folder() / "ships", SUFFIX) + files_in(user_folder() / "rulesets", SUFFIX))
    for path in reader.rulesets.values():
        with suppress(BadFileError):
            files.update(reader.chain(path))
    for path in filter(is_meant_as_trial, files_in(trial_folder(), SUFFIX)[:MAX_FILES]):
        files.update([path, *misplaced.rule_files(reader, path)])
    files.update(files_in(trial_folder(), SUFFIX)[MAX_FILES:])
    return {resolved(path) for path in files}


def _folder_problems(kind: Kind, stock: Iterable[str], check: _Check) -> Iterator[BadFileError]:
    folder = user_folder() / FOLDERS[kind]
    try:
        next(folder.iterdir(), None)
    except FileNotFoundError:
        return
    except OSError as error:
        yield BadFileError(folder, "", f"it cannot be read as a folder ({error.strerror})")
    paths, used = files_in(folder, SUFFIX), rulesets.files_by_id(folder)
    for path in paths[:MAX_FILES]:
        if taken := look_up(path.stem, stock):
            yield BadFileError(path, "", f"'{taken}' is one of the game's own {kind}s. Rename the file")
        elif (duplicate := look_up(path.stem, used)) and used[duplicate] != path:
            yield BadFileError(path, "", f"{used[duplicate].name} has the same name. Rename one of the two")
        else:
            yield from _file_problems(path, kind, check)
    if beyond := paths[MAX_FILES:]:
        problem = (
            f"the limit is {MAX_FILES} {kind}s, so the files from this one on are left out ({len(beyond)})"
        )
        yield BadFileError(beyond[0], "", f"{problem}. Remove some")


def _ruleset_warnings(reader: Reader, path: Path) -> Iterable[FileWarning]:
    return file_warnings.about_ruleset(reader, path, check_ruleset(reader, path))


def _ship_warnings(reader: Reader, path: Path) -> Iterable[FileWarning]:
    check_ship(reader, path)
    return file_warnings.about_numbers(path)


def _trial_warnings(reader: TrialReader, path: Path) -> Iterable[FileWarning]:
    """Any other kind of file is left to the search, which knows whether a trial names it."""
    return file_warnings.about_trial(path, reader.trial(path)) if is_meant_as_trial(path) else ()


def _file_problems(path: Path, kind: Kind, check: _Check) -> Iterator[BadFileError]:
    try:
        yield from check(path)
    except BadFileError as error:
        meant = kind
        with suppress(BadFileError):
            meant = kind_of(path)
        if meant != "scenario":  # It may lie beside the mod that it tries out.
            yield misplaced.belongs_elsewhere(path, meant) if meant in FOLDERS and meant != kind else error
