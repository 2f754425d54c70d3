"""The display region of the interface, and the layers that are painted on it."""

import array
import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GraphicsOutput,
    OrthographicLens,
)

from game.duel.arena import HEIGHT, WIDTH
from game.view.assets import Assets
from game.view.render.shortcuts import shortcuts_for
from game.view.ui.brush import Brush, Hotspot, Label, Rect
from game.view.ui.layer_cache import LayerCache, flat_scene
from game.view.ui.typesetter import Typesetter

P = ParamSpec("P")

HUD, SHIP_LABELS, BANNER, SCREEN, NOTICE = 10, 20, 30, 40, 90
"""Depths, from the back."""
MEMO_SIZE = 100


class Canvas:
    """Drawn after the scene and always at the window's full resolution, whatever the quality preset."""

    def __init__(self, window: GraphicsOutput, assets: Assets) -> None:
        self.window = window
        self.assets = assets
        self.layers: list[Layer] = []
        lens = OrthographicLens()
        lens.set_film_size(WIDTH, HEIGHT)
        lens.set_film_offset(WIDTH / 2, HEIGHT / 2)
        self.root, camera = flat_scene("interface", lens)
        self._region = window.make_display_region()
        self._region.set_sort(20)
        self._region.set_camera(camera)
        shortcuts_for(window).flush_after(self._region)
        self.pixels_per_unit = 1.0
        self.font = Typesetter(assets, self.pixels_per_unit)
        self._old_fonts: list[Typesetter] = []
        """Those of earlier sizes, until no rendered frame holds their glyphs."""
        self.fit(0, 1, 0, 1)

    def fit(self, left: float, right: float, bottom: float, top: float) -> None:
        """Fill this part of the window, and rasterise the text again if the size has changed."""
        self._region.set_dimensions(left, right, bottom, top)
        scale = max(1, self._region.get_pixel_height()) / HEIGHT
        if scale != self.pixels_per_unit:
            self.pixels_per_unit = scale
            self._old_fonts.append(self.font)
            self.font = Typesetter(self.assets, scale)
            self.repaint()

    def repaint(self) -> None:
        for layer in self.layers:
            layer.repaint()

    def draw(self) -> None:
        """Apply each layer's opacity. Call it last in every frame."""
        for layer in self.layers:
            layer.draw()
        self._old_fonts = [old for old in self._old_fonts if not old.free_glyphs()]

    @contextmanager
    def warm_up_layer(self) -> Iterator[None]:
        """Add a transparent layer for the block, so that rendering then compiles the fading shader."""
        layer = Layer(self, HUD)
        layer.show(Brush.box, Rect(0, 0, 9, 9), (1, 1, 1, 1))
        layer.node.set_alpha_scale(0)
        layer.draw()
        yield
        layer.destroy()


class Layer:
    """Shapes and text that are drawn once and kept until something changes. Move or fade its `node`."""

    def __init__(self, canvas: Canvas, depth: int) -> None:
        self._canvas = canvas
        self.node = canvas.root.attach_new_node("layer", depth)
        self.labels: list[Label] = []
        self.hotspots: list[Hotspot] = []
        self._painter: Callable[[Brush], object] | None = None
        self._key: object = None
        self._cache = LayerCache(canvas.window, canvas.assets, self.node)
        self._shapes = GeomNode("shapes")
        self._cache.contents.attach_new_node(self._shapes).set_shader(
            canvas.assets.shader("ui_shape", "ui_shape")
        )
        self._text = self._cache.contents.attach_new_node("text")
        self._text.set_shader(canvas.assets.shader("ui_text", "ui_text"))
        canvas.layers.append(self)

    def show(
        self, painter: Callable[Concatenate[Brush, P], object], *values: P.args, **named: P.kwargs
    ) -> None:
        """Show what `painter` paints for these values. Free if they are the same as last time."""
        key = (painter, values, *named.items())
        if key != self._key:
            self._key = key
            self._painter = lambda brush: painter(brush, *values, **named)
            self._display(self._paint())

    @property
    def visible(self) -> bool:
        return not self.node.is_hidden()

    def set_visible(self, visible: bool) -> None:
        (self.node.show if visible else self.node.hide)()

    def clear(self) -> None:
        if self._painter:
            self._key = self._painter = None
            self.repaint()

    def repaint(self) -> None:
        self._display(self._paint())

    def draw(self) -> None:
        self._cache.set_faded(self.node.get_sa() < 1)

    def destroy(self) -> None:
        self.clear()  # A closed screen is a reference cycle, which Python may not collect for minutes.
        self._canvas.layers.remove(self)
        self._cache.destroy()
        self.node.remove_node()

    def _paint(self) -> Brush:
        brush = Brush(self._canvas.font, self._canvas.pixels_per_unit)
        if self._painter:
            self._painter(brush)
        return brush

    def _display(self, brush: Brush) -> None:
        self.labels, self.hotspots = brush.labels, brush.hotspots
        self._shapes.remove_all_geoms()
        if brush.vertices:
            self._shapes.add_geom(_quads(brush.vertices))
        self._text.node().remove_all_children()
        for label in brush.labels:
            placed = label.line.node.copy_to(self._text)
            placed.set_pos_hpr_scale(label.area.left, 0, label.area.bottom, 0, 0, 0, *[label.line.size] * 3)
            placed.set_color_scale(label.colour)
        self._cache.update(self._canvas.pixels_per_unit)


class MemoLayer(Layer):
    """Calls its painter once for each set of values: for hashable values that keep coming back."""

    def __init__(self, canvas: Canvas, depth: int) -> None:
        super().__init__(canvas, depth)
        self._painted: dict[object, Brush] = {}

    def repaint(self) -> None:
        self._painted.clear()
        super().repaint()

    def _paint(self) -> Brush:
        if self._key not in self._painted:
            if len(self._painted) >= MEMO_SIZE:
                self._painted.clear()
            self._painted[self._key] = super()._paint()
        return self._painted[self._key]


@functools.cache
def _vertex_format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("color", 4, Geom.NT_float32, Geom.C_color, 12)
    columns.add_column("place", 4, Geom.NT_float32, Geom.C_other, 28)
    columns.add_column("form", 3, Geom.NT_float32, Geom.C_other, 44)
    return GeomVertexFormat.register_format(columns)


@functools.lru_cache(maxsize=256)
def _triangles(quads: int) -> GeomTriangles:
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint16)
    order = array.array("H", [4 * quad + corner for quad in range(quads) for corner in (0, 1, 2, 2, 1, 3)])
    triangles.modify_vertices().modify_handle().set_data(order.tobytes())
    return triangles


def _quads(vertices: list[bytes]) -> Geom:
    data = GeomVertexData("shapes", _vertex_format(), Geom.UH_static)
    data.modify_array_handle(0).set_data(b"".join(vertices))
    geom = Geom(data)
    geom.add_primitive(_triangles(len(vertices) // 4))
    return geom
