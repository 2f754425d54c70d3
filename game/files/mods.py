"""Finds the problems in the player's own rulesets and ships, so that none is left out silently."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.duel.rules import Rules, ShipSpec
from game.files import rulesets
from game.files.errors import BadFileError
from game.files.models import check_model_exists
from game.files.names import look_up
from game.files.paths import files_in, user_folder
from game.files.rulesets import MAX_FILES, SUFFIX


def problems() -> list[BadFileError]:
    """One error for each file in the player's `rulesets` and `ships` that the game cannot use as written."""
    stock = rulesets.stock_rulesets()
    stock_ships = [ship for path in stock.values() for ship in rulesets.read_ruleset(path).ships]
    found = [
        *_folder_problems("rulesets", rulesets.user_rulesets(), stock, check_ruleset),
        *_folder_problems("ships", rulesets.user_ships(), stock_ships, check_ship),
    ]
    return list({str(error): error for error in found}.values())  # A broken base is reported only once.


def check_ruleset(path: Path) -> Rules:
    rules = rulesets.read_ruleset(path)
    for ship, spec in rules.ships.items():
        check_model_exists(path, f"ships.{ship}.model", spec.model)
    return rules


def check_ship(path: Path) -> ShipSpec:
    ship = rulesets.read_ship(path)
    check_model_exists(path, "model", ship.model)
    return ship


def _folder_problems(
    kind: str, used: dict[str, Path], stock: Iterable[str], check: Callable[[Path], object]
) -> Iterator[BadFileError]:
    folder = user_folder() / kind
    try:
        next(folder.iterdir(), None)
    except FileNotFoundError:
        return
    except OSError as error:
        yield BadFileError(folder, "", f"it cannot be read as a folder ({error.strerror})")
    # Notepad saves `mine.toml` as `mine.toml.txt`, and Windows hides the difference.
    for path in files_in(folder, ".txt")[:MAX_FILES]:
        if path.stem.lower().endswith(SUFFIX):
            yield BadFileError(path, "", f"its name does not end in {SUFFIX}. Rename it to {path.stem}")
    paths = files_in(folder, SUFFIX)
    for path in paths[:MAX_FILES]:
        if taken := look_up(path.stem, stock):
            yield BadFileError(path, "", f"'{taken}' is one of the game's own {kind}. Rename the file")
        elif (duplicate := look_up(path.stem, used)) and used[duplicate] != path:
            yield BadFileError(path, "", f"{used[duplicate].name} has the same name. Rename one of the two")
        else:
            try:
                check(path)
            except BadFileError as error:
                yield error
    if beyond := paths[MAX_FILES:]:
        problem = (
            f"the limit is {MAX_FILES} {kind}, so the files from this one on are left out ({len(beyond)})"
        )
        yield BadFileError(beyond[0], "", f"{problem}. Remove some")
