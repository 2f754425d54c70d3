"""How each kind of weapon looks, one module each."""

from typing import assert_never

from game.duel.rules import ComboSpec, WeaponKind
from game.view.palette import Colour
from game.view.scene.weapons.base import WeaponView
from game.view.scene.weapons.beam import BeamView
from game.view.scene.weapons.shots import ShotView
from game.view.scene.weapons.torpedoes import TorpedoView
from game.view.ui.brush import Brush


def view_class(kind: WeaponKind) -> type[WeaponView]:
    match kind:
        case "shots" | "satellite" | "charge" | "guard" | "dash" | "shell":
            return ShotView
        case "torpedoes":
            return TorpedoView
        case "beam":
            return BeamView
    assert_never(kind)


def combo_icon(brush: Brush, spec: ComboSpec, x: float, y: float, size: float, colour: Colour) -> None:
    view_class("shots" if spec.weapon == "signature" else spec.weapon).paint_icon(
        brush, spec, x, y, size / 20, colour
    )
