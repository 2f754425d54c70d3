"""The models that a ship can name: the game's own, and those in the player's folder."""

import re
from pathlib import Path

from msgspec.structs import replace

from game.config import data_folder
from game.duel.rules import ShipSpec
from game.files.errors import BadFileError
from game.files.names import advice, look_up, quoted
from game.files.paths import files_in, user_folder

SUFFIXES = (".glb", ".gltf")
OTHER_FORMATS = (".3ds", ".blend", ".dae", ".fbx", ".obj", ".ply", ".stl", ".usdz")
LONGEST_NAME = 32


def model_names() -> list[str]:
    paths = models_in(user_folder()) + models_in(data_folder())
    return [path.stem for path in paths if len(path.stem) <= LONGEST_NAME and path.stem.isprintable()]


def own_model(name: str) -> Path | None:
    """The player's file for the model `name`, which goes before the game's."""
    return next((path for path in models_in(user_folder()) if path.stem == name), None)


def is_model(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def with_exact_model(ship: ShipSpec, models: list[str]) -> ShipSpec:
    """The ship with its model spelled as the file is, if there is one: `My Hull.glb` finds `my-hull`."""
    found = look_up(re.sub(r"(?i)\.(glb|gltf)$", "", ship.model), models)
    return replace(ship, model=found) if found else ship


def check_model_exists(file: Path, key: str, model: str) -> None:
    """Refuse a model that has no file. A match does not call this: it draws a stock hull instead."""
    if model not in (models := model_names()):
        problem = f"there is no {model}.glb in the game or in {user_folder() / 'models'}"
        raise BadFileError(file, key, f"{problem}. {_download_advice(model) or advice(model, models)}")


def check_model_is_a_name(file: Path, key: str, model: str) -> None:
    """Refuse a `model` that could lead out of the models' folders."""
    if re.search(r"[/\\:]|^\.", model):
        problem = f"{quoted(model)} is a path. Put the file in {user_folder() / 'models'} and write its name"
        raise BadFileError(file, key, problem)


def models_in(folder: Path) -> list[Path]:
    """Sorted, so that `a.glb` comes before `a.gltf`."""
    return [path for path in files_in(folder / "models") if is_model(path)]


def _download_advice(model: str) -> str | None:
    """What to do with something of that name that is not yet a model that the game can find."""
    for path in files_in(user_folder() / "models"):
        if look_up(model, (path.name, path.stem)):
            if path.is_dir() or path.suffix.lower() == ".zip":
                return (
                    f"Move what is in {path.name} into that folder, and write the name of its .glb or .gltf"
                )
            if path.suffix.lower() in OTHER_FORMATS:
                return f"Open {path.name} in Blender, and export it as .glb"
    return None
