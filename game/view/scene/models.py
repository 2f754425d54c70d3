"""Loads models, scales them to the game's size, and tints them in the players' colours."""

import math
from pathlib import Path
from typing import NamedTuple, cast

from gltf._converter import Converter
from gltf.parseutils import parse_gltf_file
from panda3d.core import GeomNode, LPoint3f, Mat4, Material, NodePath, PandaNode, Shader

from game.view.assets import Assets, panda_path
from game.view.scene.effects import PLAYER_COLOURS, saturated

SHIP_LENGTH = 80.0
STOCK_HULL = "spacex-2099"
MAX_BYTES = 32 * 2**20
MAX_ENGINES = 8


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


class ModelLibrary:
    """Caches models. `broken` lists the files that could not be used, each once."""

    def __init__(self, assets: Assets, textured: Shader, glow: float) -> None:
        self.broken: list[Path] = []
        self._stock = assets.root / "models"
        self._own = assets.user_models
        self._textured = textured
        self._glow = glow
        self._ships: dict[str, Model] = {}

    def ship(self, name: str) -> Model:
        """The player's model called `name`, or else the game's; a stock hull if it is missing or broken."""
        if name not in self._ships:
            self._ships[name] = self._first_usable(name)
        return self._ships[name]

    def projectile(self, name: str, length: float) -> Model:
        model = self._load(self._stock / f"{name}.glb", length)
        return model._replace(reach=(model.reach[0], model.reach[0]))  # It may point straight up.

    def _first_usable(self, name: str) -> Model:
        file = f"{name}.glb"
        folders = [folder for folder in (self._own, self._stock) if folder]
        found = [folder / file for folder in folders if _contains(folder, file)]
        for path in found:
            try:
                return self._load(path, SHIP_LENGTH)
            # The importer checks nothing, so a damaged file can raise any error at all.
            except Exception:
                self.broken.append(path)
        if not found:
            self.broken.append(folders[0] / file)
        return self._load(self._stock / f"{STOCK_HULL}.glb", SHIP_LENGTH)

    def _load(self, path: Path, length: float) -> Model:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"{path} is larger than {MAX_BYTES} bytes")
        scene: NodePath = NodePath("fitted")
        source = scene.attach_new_node(_read(path))
        source.set_mat(source.get_mat() * _fit_transform(scene, length))
        hull: NodePath = NodePath("hull")
        for part in source.find_all_matches("**/+GeomNode"):
            geoms = GeomNode("part")
            geoms.add_geoms_from(cast(GeomNode, part.node()))
            copy = hull.attach_new_node(geoms)
            copy.set_transform(part.get_transform(scene))
        hull.flatten_strong()
        if hull.find_all_textures():
            hull.set_shader(self._textured)

        corners = hull.get_tight_bounds() or ()
        long, wide, high = (max(abs(corner[axis]) for corner in corners) for axis in range(3))

        def point(name: str, otherwise: float) -> LPoint3f:
            empty = source.find(f"**/{name}")
            return LPoint3f(otherwise, 0, 0) if empty.is_empty() else empty.get_pos(scene)

        engines = tuple(
            Engine(empty.get_pos(scene), min(max(empty.get_sx(scene), length / 60), length / 8))
            for empty in list(source.find_all_matches("**/engine.*"))[:MAX_ENGINES]
        )
        return Model(
            tuple(self._tinted(hull, player) for player in range(len(PLAYER_COLOURS))),
            point("muzzle", length / 2),
            point("smoke", 0),
            engines or (Engine(LPoint3f(-length / 2, 0, 0), length / 16),),
            (math.hypot(long, wide) + 2, math.hypot(wide, high) + long / 4),
        )

    def _tinted(self, hull: NodePath, player: int) -> NodePath:
        tinted = hull.copy_to(NodePath())
        for shared in tinted.find_all_materials():
            material = Material(shared)
            if shared.name in ("team", "team_glow"):
                material.set_base_color((*saturated(PLAYER_COLOURS[player], 0.8), 1))
            if shared.name == "team_glow":
                material.set_emission((*saturated(PLAYER_COLOURS[player], 1), 1))
            # panda3d-gltf drops a material's emissive strength.
            material.set_emission(material.get_emission() * self._glow)
            tinted.replace_material(shared, material)
        return tinted


def _read(path: Path) -> PandaNode:
    """As `gltf.load_model`, but without the data that no shader reads. It relies on the pinned version."""
    # The importer works out UVs and tangents one by one, which is most of the time that a model takes.
    document = parse_gltf_file(panda_path(path))
    if not document.get("textures"):
        for mesh in document.get("meshes", ()):
            for primitive in mesh["primitives"]:
                primitive["attributes"].pop("TEXCOORD_0", None)
    importer = Converter(panda_path(path))
    importer.calculate_tangents = lambda geom: None
    importer.update(document)
    return cast(PandaNode, importer.active_scene.node())


def _contains(folder: Path, file: str) -> bool:
    """Whether `file` is directly in `folder`. The name may come from someone else's replay."""
    try:
        return Path(file).name == file and (folder / file).is_file()
    except OSError:
        return False


def _fit_transform(scene: NodePath, length: float) -> Mat4:
    """Makes a model `length` long, and no taller. One that has the right length keeps its own centre."""
    bounds = scene.get_tight_bounds()
    if bounds is None:
        raise ValueError("the model has no mesh")
    low, high = bounds
    size, centre = high - low, (low + high) / 2
    longest = max(size.x, size.y / 2, size.z)
    if not (math.isfinite(size.length()) and longest > 0):
        raise ValueError("the model has no size")
    if math.isclose(longest, length, rel_tol=0.01) and centre.length() < length / 8:
        return Mat4.ident_mat()
    return Mat4.translate_mat(-centre) * Mat4.scale_mat(length / longest)
