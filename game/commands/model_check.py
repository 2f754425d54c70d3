"""What `check` says about a model. It runs the game's own reader, so the two cannot disagree."""

from pathlib import Path

from game.duel.rules import Axis, ShipSpec
from game.files.errors import BadFileError
from game.files.models import own_model

MUCH_LONGER = 1.25


def describe_model(path: Path) -> str:
    summary, notes = _inspect(path, "+x")
    return "\n".join([summary, *notes])


def ship_notes(file: Path, key: str, ship: ShipSpec) -> list[str]:
    """Look inside the ship's model, if it is one of the player's. Returns lines to print."""
    if not (path := own_model(ship.model)):
        return []
    try:
        return _inspect(path, ship.nose)[1]
    except BadFileError as error:
        raise BadFileError(file, key, str(error)) from error


def _inspect(path: Path, nose: Axis) -> tuple[str, list[str]]:
    # These load the engine, but open no window.
    from game.view.gltf.errors import ModelError
    from game.view.gltf.reader import read_hull

    try:
        hull = read_hull(path, nose)
    except ModelError as error:
        raise BadFileError(path, "", str(error)) from error
    notes = []
    longest = max(hull.size, key=hull.size.__getitem__)
    if hull.size[longest] > MUCH_LONGER * hull.size[nose[1]]:
        notes.append(
            f"{path.name} is much longer along {longest} than along {nose[1]}. If it flies sideways, write"
            f' nose = "+{longest}" in its ship; if it then flies backwards, nose = "-{longest}"'
        )
    if hull.left_out:
        notes.append(f"{path.name} is drawn without its {', '.join(hull.left_out)}")
    size = ", ".join(f"{axis} {extent:.3g}" for axis, extent in hull.size.items())
    return f"{hull.triangles} triangles; size {size}", [f"Note: {note}." for note in notes]
