"""The models that a ship can name: the game's own, and those in the player's folder."""

import re
from pathlib import Path

from msgspec.structs import replace

from game.config import data_folder
from game.duel.rules import ShipSpec
from game.files.errors import BadFileError
from game.files.names import advice, look_up, quoted
from game.files.paths import files_in, user_folder

SUFFIX = ".glb"
LONGEST_NAME = 32


def model_names() -> list[str]:
    paths = files_in(user_folder() / "models", SUFFIX) + files_in(data_folder() / "models", SUFFIX)
    return [path.stem for path in paths if len(path.stem) <= LONGEST_NAME and path.stem.isprintable()]


def with_exact_model(ship: ShipSpec, models: list[str]) -> ShipSpec:
    """The ship with its model spelled as the file is, if there is one: `My Hull.glb` finds `my-hull`."""
    found = look_up(re.sub(r"(?i)\.glb$", "", ship.model), models)
    return replace(ship, model=found) if found else ship


def check_model_exists(file: Path, key: str, model: str) -> None:
    """Refuse a model that has no file. A match does not call this: it draws a stock hull instead."""
    if model not in (models := model_names()):
        problem = f"there is no {model}{SUFFIX} in the game or in {user_folder() / 'models'}"
        raise BadFileError(file, key, f"{problem}. {advice(model, models)}")


def check_model_is_a_name(file: Path, key: str, model: str) -> None:
    """Refuse a `model` that could lead out of the models' folders."""
    if re.search(r"[/\\:]|^\.", model):
        problem = f"{quoted(model)} is a path. Put the file in {user_folder() / 'models'} and write its name"
        raise BadFileError(file, key, problem)
