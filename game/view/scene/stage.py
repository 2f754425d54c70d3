"""The landscape behind a fight: painted layers and props, which the shaders move from one clock."""

import math
import struct
from collections.abc import Sequence

import msgspec
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    SamplerState,
    Texture,
    TransparencyAttrib,
)

from game.config import load_config
from game.duel.arena import WIDTH
from game.view.assets import Assets
from game.view.render.passes import ADDED, OVER, STRAIGHT_ALPHA
from game.view.render.pipeline import STRIP_CAMERA
from game.view.scene.sprites import Quads, Triple
from game.view.scene.stage_config import Bounds, Cutout, Layer, Prop, StageConfig

CENTRE = WIDTH / 2
BLENDS = {"add": ADDED, "over": STRAIGHT_ALPHA}
SHADERS = {"none": "stage", "wave": "stage_wave", "flow": "stage_flow"}
TO_LINEAR, TO_SRGB = (0.25, 0, 0), (-0.1, 0.67, -0.035)
"""For `shaders/stage_curve.glsl`. The second is a fit."""
FIRST_PROP_ORDER = -100

TextureFiles = tuple[str, str | None]
"""A picture, and any picture of its opacity."""


class Stage:
    """One stage. Layers above `detail` are left out, and -1 leaves out everything.

    The layers hang from `cached`, which may be redrawn only a few times a second. The props have sharp
    edges, which would be seen to jump, so they hang from `live`. A `direct` stage is drawn in sRGB and
    has no parallax, so that a strip need redraw only the patches in which something moves.
    """

    def __init__(
        self, cached: NodePath, live: NodePath, assets: Assets, stage_id: str, detail: int, *, direct: bool
    ) -> None:
        config = load_config("stages", dict[str, StageConfig])[stage_id]
        self.light = config.light
        self._direct = direct
        self._assets, self._stage_id = assets, stage_id
        self.layers = cached.attach_new_node(f"stage {stage_id}")
        self.props = live.attach_new_node(f"props of {stage_id}")
        self.props.set_attrib(OVER)
        for root in (self.layers, self.props):
            root.set_depth_test(False, priority=1)
            root.set_depth_write(False)
            root.set_light_off()
            root.set_transparency(TransparencyAttrib.M_none)
            root.set_shader_input("curve", TO_SRGB if direct else TO_LINEAR)
        for order, layer in enumerate(config.layers):
            if layer.detail <= detail:
                self._add_layer(layer, order)
        for order, prop in enumerate(config.props if detail >= 0 else (), FIRST_PROP_ORDER):
            self._add_prop(prop, order)
        self.light_layers((0, 0, 0), 0)
        self.light_props((0, 0, 0), 1)
        self.update(0)

    def update(self, seconds: float, focus_x: float = CENTRE, *, blinks: bool = True) -> None:
        """Unless it `blinks`, things still move, but beacons stay lit and no wave changes the brightness."""
        offset = 0.0 if self._direct else max(-1.0, min(1.0, focus_x / CENTRE - 1))
        moment = seconds, offset, float(blinks)
        self.layers.set_shader_input("moment", moment)
        self.props.set_shader_input("moment", moment)

    def light_layers(self, glow: Triple, y: float) -> None:
        """`glow` is the linear light of a beam at height `y`."""
        self.layers.set_shader_input("beam_glow", (*glow, y))

    def light_props(self, glow: Triple, opacity: float) -> None:
        self.props.set_shader_input("prop_glow", (*glow, opacity))

    def destroy(self) -> None:
        """The textures stay in Panda3D's pool, so showing the stage again is quick."""
        self.layers.remove_node()
        self.props.remove_node()

    def _add_layer(self, layer: Layer, order: int) -> None:
        """Blending and motion are slow on software GL, so only the patches that need them get them."""
        texture, cutout = self._load(layer.painting)
        if layer.drift:
            texture.set_wrap_u(SamplerState.WM_repeat)
        node = self.layers.attach_new_node(layer.painting)
        node.set_bin("background", order)
        moves = layer.parallax, layer.drift, layer.wave, layer.sway
        node.set_shader_inputs(painting=texture, box=cutout.box, moves=moves, glow_share=layer.glow)
        for patches in cutout.patches:
            part = node.attach_new_node(_patches(patches.motion, patches.boxes))
            part.set_shader(self._assets.shader("stage", SHADERS[patches.motion]))
            if patches.motion != "none":
                part.set_shader_input(
                    "motion_map", self._texture(_motion_map(self._stage_id, layer.painting))
                )
            if not patches.solid:
                part.set_attrib(BLENDS[cutout.blend])
            if self._direct and patches.still:
                part.hide(STRIP_CAMERA)

    def _add_prop(self, prop: Prop, order: int) -> None:
        texture, cutout = self._load(prop.painting)
        quads = Quads(self.props, self._assets.shader("stage_prop", "stage_prop"), ("pose",), order)
        quads.upload(b"".join(struct.pack("4f", *copy) for copy in prop.copies))
        quads.node.set_shader_inputs(
            painting=texture,
            box=cutout.box,
            moves=(prop.parallax, prop.drift, prop.spin, prop.blink),
            slant=(prop.squash, math.radians(prop.lean)),
        )

    def _load(self, painting: str) -> tuple[Texture, Cutout]:
        files, cutout = _painting(self._assets, self._stage_id, painting)
        return self._texture(files), cutout

    def _texture(self, files: TextureFiles) -> Texture:
        texture = self._assets.texture(*files)
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        return texture


def texture_files(assets: Assets, stage_id: str, detail: int) -> list[TextureFiles]:
    """The textures of a stage's layers, which take long to decode. Those of its props are small."""
    found = []
    for layer in load_config("stages", dict[str, StageConfig])[stage_id].layers:
        if layer.detail <= detail:
            files, cutout = _painting(assets, stage_id, layer.painting)
            found.append(files)
            if any(patches.motion != "none" for patches in cutout.patches):
                found.append(_motion_map(stage_id, layer.painting))
    return found


def _painting(assets: Assets, stage_id: str, painting: str) -> tuple[TextureFiles, Cutout]:
    stem = f"stages/{stage_id}/{painting}"
    path = assets.root / "assets" / "textures" / f"{stem}.json"
    cutout = msgspec.json.decode(path.read_bytes(), type=Cutout)
    # JPEG is small and quick to load, but has no alpha channel.
    return (f"{stem}.jpg", f"{stem}.png" if cutout.blend == "over" else None), cutout


def _motion_map(stage_id: str, painting: str) -> TextureFiles:
    return f"stages/{stage_id}/{painting}_motion.png", None


def _patches(name: str, boxes: Sequence[Bounds]) -> GeomNode:
    vertices = GeomVertexData(name, GeomVertexFormat.get_v3(), Geom.UH_static)
    writer = GeomVertexWriter(vertices, "vertex")
    triangles = GeomTriangles(Geom.UH_static)
    for index, (left, bottom, right, top) in enumerate(boxes):
        for x, y in ((left, bottom), (right, bottom), (right, top), (left, top)):
            writer.add_data3(x, 0, y)
        first = 4 * index
        triangles.add_vertices(first, first + 1, first + 2)
        triangles.add_vertices(first, first + 2, first + 3)
    geom = Geom(vertices)
    geom.add_primitive(triangles)
    node = GeomNode(name)
    node.add_geom(geom)
    return node
