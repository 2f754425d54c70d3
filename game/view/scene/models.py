"""Finds and caches models, and tints them in the players' colours."""

import math
import re
from pathlib import Path
from typing import NamedTuple

from panda3d.core import LPoint3f, Material, NodePath, Shader

from game.duel.rules import Axis, ShipSpec, look_of
from game.language import tr
from game.view.assets import Assets
from game.view.gltf.errors import ModelError
from game.view.gltf.materials import Opacity
from game.view.gltf.reader import SHIP_LENGTH, read_hull
from game.view.render.passes import OVER
from game.view.scene.effects import PLAYER_COLOURS, saturated

STOCK_HULL = "spacex-2099"
BOSS_LENGTH = 230
BOSS_REACH = 124, 70
"""A boss hardly rolls or pitches, so its impostor needs less room than its size suggests."""
MAX_ENGINES = 8
SOLID_ALPHA = 0.98


class Engine(NamedTuple):
    at: LPoint3f
    radius: float


class Model(NamedTuple):
    """A hull in each player's colour, its nose along +X, and the points that effects start from."""

    hulls: tuple[NodePath, ...]
    muzzle: LPoint3f
    smoke: LPoint3f
    engines: tuple[Engine, ...]
    reach: tuple[float, float]
    """Its greatest extent from the centre, across and up, at any yaw and roll and a slight pitch."""


class Broken(NamedTuple):
    file: str
    problem: str


class ModelLibrary:
    """Caches models. `broken` lists the files that could not be used, each once."""

    def __init__(self, assets: Assets, textured: Shader, glow: float) -> None:
        self.broken: list[Broken] = []
        self._stock = assets.root / "models"
        self._own = assets.user_models
        self._textured = textured
        self._glow = glow
        self._ships: dict[tuple[str, Axis, str, float], Model] = {}
        self._files: dict[tuple[Path, Axis, float], Model] = {}
        """An online host can name any number of missing models, which must share their stand-in."""

    def ship(self, ship: ShipSpec | str, length: float = SHIP_LENGTH) -> Model:
        """The player's model of that name, or else the game's; a stock hull if it is missing or broken."""
        key: tuple[str, Axis, str, float] = (
            (ship, "+x", STOCK_HULL, length)
            if isinstance(ship, str)
            else (ship.model, ship.nose, look_of(ship), length)
        )
        if key not in self._ships:
            self._ships[key] = self._first_usable(*key)
        return self._ships[key]

    def boss(self, ship: ShipSpec) -> Model:
        return self.ship(ship, BOSS_LENGTH)._replace(reach=BOSS_REACH)

    def projectile(self, name: str, length: float) -> Model:
        model = self._load(self._stock / f"{name}.glb", "+x", length)
        return model._replace(reach=(model.reach[0], model.reach[0]))  # It may point straight up.

    def _first_usable(self, name: str, nose: Axis, look: str, length: float) -> Model:
        stock = _find(self._stock, name)
        if path := (self._own and _find(self._own, name)) or stock:
            try:
                return self._hull(path, nose, length)
            except ModelError as error:
                self.broken.append(Broken(path.name, str(error)))
        else:
            self.broken.append(Broken(f"{name}.glb", tr("it is missing. Put it in your models folder")))
        stand_in = stock if stock and stock != path else self._stock / f"{look}.glb"
        return self._hull(stand_in, "+x", length)

    def _hull(self, path: Path, nose: Axis, length: float) -> Model:
        if (key := (path, nose, length)) not in self._files:
            self._files[key] = self._load(*key)
        return self._files[key]

    def _load(self, path: Path, nose: Axis, length: float) -> Model:
        source = read_hull(path, nose, length)
        hull: NodePath = NodePath("hull")
        for opacity, part in source.parts.items():
            self._add_part(hull, part, opacity)

        long, wide, high = (max(abs(corner[axis]) for corner in source.bounds) for axis in range(3))

        def point(name: str, otherwise: float) -> LPoint3f:
            found = (marker.at for marker in source.markers if _without_number(marker.name) == name)
            return next(found, LPoint3f(otherwise, 0, 0))

        engines = tuple(
            Engine(marker.at, min(max(marker.scale, length / 60), length / 8))
            for marker in source.markers
            if marker.name.startswith("engine.")
        )
        return Model(
            tuple(self._tinted(hull, player) for player in range(len(PLAYER_COLOURS))),
            point("muzzle", length / 2),
            point("smoke", 0),
            engines[:MAX_ENGINES] or (Engine(LPoint3f(-length / 2, 0, 0), length / 16),),
            (math.hypot(long, wide) + 2, math.hypot(wide, high) + long / 4),
        )

    def _add_part(self, hull: NodePath, part: NodePath, opacity: Opacity) -> None:
        solid = part.copy_to(hull)
        if opacity != Opacity() or part.find_all_textures():
            solid.set_shader(self._textured)
            solid.set_shader_input("opacity", (SOLID_ALPHA if opacity.blends else opacity.cutoff, 0))
        if opacity.blends:
            # Whole hulls are often marked as blended, so what is solid in them has to hide what is behind.
            clear = solid.copy_to(hull)
            clear.set_shader_input("opacity", (0, 1))
            clear.set_attrib(OVER)
            clear.set_depth_write(False)
            clear.set_bin("transparent", 0)

    def _tinted(self, hull: NodePath, player: int) -> NodePath:
        tinted = hull.copy_to(NodePath())
        for shared in tinted.find_all_materials():
            material, name = Material(shared), _without_number(shared.name).lower()
            if name in ("team", "team_glow"):
                material.set_base_color((*saturated(PLAYER_COLOURS[player], 0.8), shared.get_base_color()[3]))
            if name == "team_glow":
                material.set_emission((*saturated(PLAYER_COLOURS[player], 1), 1))
            # Every glow is as strong as the stock ships', whatever the file's emissive strength.
            material.set_emission(material.get_emission() * self._glow)
            tinted.replace_material(shared, material)
        return tinted


def _without_number(name: str) -> str:
    """Blender calls a second `team` `team.001`."""
    return re.sub(r"\.\d+$", "", name)


def _find(folder: Path, name: str) -> Path | None:
    """The model directly in `folder`. The name may come from someone else's replay, so it is never a path."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.stem == name)
    except OSError:
        return None
    return next((path for path in paths if path.suffix.lower() in (".glb", ".gltf")), None)
