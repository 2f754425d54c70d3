"""Caches a layer in a texture, so that an unchanged layer costs one quad a frame."""

import math

from panda3d.core import Camera, CardMaker, GraphicsOutput, NodePath, OmniBoundingVolume, OrthographicLens

from game.view.assets import Assets
from game.view.render.passes import OVER, Passes, sampler

SIZE_MULTIPLE = 36
"""A buffer's sides are multiples of this, so that text can grow a little without a new buffer.

No multiple is a power of two, a size for which software GL would recompile its shaders.
"""
BORDER_PIXELS = 2
"""Filtering that reaches a picture's edge is slow on software GL."""


def flat_scene(name: str, lens: OrthographicLens) -> tuple[NodePath, NodePath]:
    """A root whose children are drawn in order, each over the last, and a camera on it."""
    root: NodePath = NodePath(name)
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_two_sided(True)
    root.set_attrib(OVER)
    root.set_bin("unsorted", 0)
    root.node().set_bounds(OmniBoundingVolume())
    root.node().set_final(True)
    lens.set_near_far(-1, 1)
    return root, root.attach_new_node(Camera(name, lens))


class LayerCache:
    """Shows `contents` under `parent`, as they were at the last `update`."""

    def __init__(self, window: GraphicsOutput, assets: Assets, parent: NodePath) -> None:
        self._lens = OrthographicLens()
        self.contents, self._camera = flat_scene("layer", self._lens)
        self._passes = Passes(window, assets)
        self._size, self._scale = (0, 0), 0.0
        self._sampler = sampler(smooth=self._passes.shortcuts.filters_interface)
        card = CardMaker("layer")
        card.set_frame(0, 1, 0, 1)
        self._card = parent.attach_new_node(card.generate())
        self._shaders = assets.shader("layer", "copy"), assets.shader("layer", "faded")
        self._faded = False
        self._card.set_shader(self._shaders[False])
        self._card.hide()

    def update(self, scale: float) -> None:
        """Have the next frame draw `contents` again, at `scale` pixels to the unit."""
        if scale != self._scale:  # An idle buffer would keep its old size, and the glyphs that it last drew.
            self._size, self._scale = (0, 0), scale
            self._passes.clear()
        bounds = self.contents.get_tight_bounds()
        if bounds is None:
            self._card.hide()
            return
        low, high = bounds
        left, bottom = math.floor(low.x * scale), math.floor(low.z * scale)
        width, height = math.ceil(high.x * scale) - left, math.ceil(high.z * scale) - bottom
        columns, rows = self._grow_buffer(width + 2 * BORDER_PIXELS, height + 2 * BORDER_PIXELS)
        self._lens.set_film_size(columns / scale, rows / scale)
        self._lens.set_film_offset(
            (left - BORDER_PIXELS + columns / 2) / scale, (bottom - BORDER_PIXELS + rows / 2) / scale
        )
        self.contents.set_shader_input("pixels_per_unit", scale)
        self._passes.draw_once()
        self._card.set_pos_hpr_scale(
            left / scale, 0, bottom / scale, 0, 0, 0, width / scale, 1, height / scale
        )
        part = BORDER_PIXELS / columns, BORDER_PIXELS / rows, width / columns, height / rows
        self._card.set_shader_input("part", part)
        self._card.show()

    def set_faded(self, faded: bool) -> None:
        """Whether to apply the parent's opacity, which costs more."""
        if faded != self._faded:
            self._faded = faded
            self._card.set_shader(self._shaders[faded])

    def destroy(self) -> None:
        self._passes.clear()

    def _grow_buffer(self, width: int, height: int) -> tuple[int, int]:
        if width > self._size[0] or height > self._size[1]:
            columns, rows = (math.ceil(side / SIZE_MULTIPLE) * SIZE_MULTIPLE for side in (width, height))
            self._size = max(columns, self._size[0]), max(rows, self._size[1])
            self._passes.clear()
            picture = self._passes.buffer(self._size, self._camera, bits=8, cleared=True)
            self._card.set_shader_input("scene", picture, self._sampler)
        return self._size
