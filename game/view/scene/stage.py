"""The landscape behind a fight: painted layers that drift, and the light that they cast on the ships."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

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
    TransparencyAttrib,
)

from game.config import load_config
from game.duel.arena import WIDTH
from game.duel.rules import Table
from game.view.assets import Assets
from game.view.render.passes import ADDED, STRAIGHT_ALPHA
from game.view.scene.sprites import Triple

Bounds = tuple[float, float, float, float]
"""Left, bottom, right and top, in arena units."""

CENTRE = WIDTH / 2
BLENDS = {"add": ADDED, "over": STRAIGHT_ALPHA, "opaque": STRAIGHT_ALPHA}


class Light(Table, frozen=True):
    """How a stage lights the ships. Colours are linear; `key_direction` points towards the light."""

    key: Triple
    key_direction: Triple
    rim: Triple
    ambient: Triple
    dust: Triple


class Layer(Table, frozen=True):
    """One painting and how it moves. `config/stages.toml` explains each key."""

    painting: str
    detail: Literal[0, 1, 2] = 0
    # The paintings are wider than the screen by just enough for this much.
    parallax: Annotated[float, msgspec.Meta(ge=-12, le=12)] = 0.0
    drift: float = 0.0
    shimmer: float = 0.0
    glow: float = 0.0


class StageConfig(Table, frozen=True):
    """A stage's table in `config/stages.toml`. Layers go from the back to the front."""

    name: str
    light: Light
    layers: tuple[Layer, ...]


class Cutout(msgspec.Struct, frozen=True):
    """A painting's position, and the parts of it that are not transparent. `tools/stages/` writes these."""

    box: Bounds
    blend: Literal["opaque", "over", "add"]
    solid: tuple[Bounds, ...]
    soft: tuple[Bounds, ...]


class Stage:
    """One stage, drawn by the fragment `shader`. Layers above `detail` are left out; -1 leaves out all."""

    def __init__(self, parent: NodePath, assets: Assets, stage_id: str, detail: int, shader: str) -> None:
        config = load_config("stages", dict[str, StageConfig])[stage_id]
        self.light = config.light
        self.root = parent.attach_new_node(f"stage {stage_id}")
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.set_light_off()
        self.root.set_transparency(TransparencyAttrib.M_none)
        self.root.set_shader(assets.shader("stage", shader))
        self._layers = [
            _DrawnLayer(self.root, assets, stage_id, layer, order)
            for order, layer in enumerate(config.layers)
            if layer.detail <= detail
        ]
        self.set_glow((0, 0, 0), 0, 0)
        self.update(0)

    def update(self, seconds: float, focus_x: float = CENTRE) -> None:
        offset = max(-1.0, min(1.0, focus_x / CENTRE - 1))
        for layer in self._layers:
            layer.update(seconds, offset)

    def set_glow(self, colour: Triple, y: float, strength: float) -> None:
        """Light the landscape from a beam at height `y`. `colour` is linear; `strength` goes from 0 to 1."""
        self.root.set_shader_input("beam_glow", (*(channel * strength for channel in colour), y))

    def destroy(self) -> None:
        """The textures stay in Panda3D's pool, so showing the stage again is quick."""
        self.root.remove_node()


class _DrawnLayer:
    """Blending is slow on software GL, so only a painting's translucent patches are blended."""

    def __init__(self, parent: NodePath, assets: Assets, stage_id: str, layer: Layer, order: int) -> None:
        name = f"stages/{stage_id}/{layer.painting}"
        cutout = msgspec.json.decode((assets.root / f"assets/textures/{name}.json").read_bytes(), type=Cutout)
        self._layer = layer
        self._width = cutout.box[2] - cutout.box[0]

        # JPEG is small and quick to load, but has no alpha channel.
        texture = assets.texture(f"{name}.jpg", f"{name}.png" if cutout.blend == "over" else None)
        texture.set_wrap_u(SamplerState.WM_repeat if layer.drift else SamplerState.WM_clamp)
        texture.set_wrap_v(SamplerState.WM_clamp)

        self._node = parent.attach_new_node(layer.painting)
        self._node.set_bin("background", order)
        if layer.shimmer:
            self._node.set_shader(assets.shader("stage", "stage_shimmer"))
        self._node.set_shader_inputs(painting=texture, box=cutout.box, glow_share=layer.glow)
        if cutout.solid:
            self._node.attach_new_node(_patches("solid", cutout.solid))
        if cutout.soft:
            self._node.attach_new_node(_patches("soft", cutout.soft)).set_attrib(BLENDS[cutout.blend])

    def update(self, seconds: float, offset: float) -> None:
        # Wrapped here, because a shader's floats would lose precision over hours.
        scroll = seconds * self._layer.drift % self._width
        phase = seconds * self._layer.shimmer % 1 * math.tau
        self._node.set_shader_input("motion", (offset * self._layer.parallax, scroll, phase))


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
