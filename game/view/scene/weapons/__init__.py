"""How each kind of weapon looks, one module each."""

from typing import assert_never

from game.duel.rules import ComboSpec, WeaponKind
from game.view.palette import Colour
from game.view.scene.weapons.base import WeaponView
from game.view.scene.weapons.beam import BeamView
from game.view.scene.weapons.charge import ChargeView
from game.view.scene.weapons.dash import DashView
from game.view.scene.weapons.guard import GuardView
from game.view.scene.weapons.satellite import SatelliteView
from game.view.scene.weapons.shell import ShellView
from game.view.scene.weapons.shots import ShotView
from game.view.scene.weapons.torpedoes import TorpedoView
from game.view.ui.brush import Brush


def view_class(kind: WeaponKind) -> type[WeaponView]:
    match kind:
        case "shots":
            return ShotView
        case "torpedoes":
            return TorpedoView
        case "beam":
            return BeamView
        case "satellite":
            return SatelliteView
        case "charge":
            return ChargeView
        case "guard":
            return GuardView
        case "dash":
            return DashView
        case "shell":
            return ShellView
    assert_never(kind)


def combo_icon(brush: Brush, spec: ComboSpec, x: float, y: float, size: float, colour: Colour) -> None:
    """A signature whose ship is not known is drawn as a star."""
    if spec.weapon == "signature":
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            brush.wedge(x, y, x + dx * size / 2, y + dy * size / 2, size / 3, colour)
    else:
        view_class(spec.weapon).paint_icon(brush, spec, x, y, size / 20, colour)
