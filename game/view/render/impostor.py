"""Anti-aliasing and depth for a model, on a render path that has neither."""

import math
from collections.abc import Sequence

from panda3d.core import BitMask32, Camera, CardMaker, ClockObject, NodePath, OrthographicLens

from game.view.render.pipeline import CAMERA_DISTANCE, DEPTH, SIDE_CAMERA, Pipeline

ORDER = 10
DEPTH_PER_ORDER = 20
OWN_CAMERA = BitMask32.bit(1)
LARGE_TURN, SMALL_TURN = 8.0, 1.5
"""Degrees. A model that has rotated by the first is redrawn at once, and by the second within two frames."""


class Impostor:
    """A cached sprite of a model, rendered at double size and redrawn when the model rotates.

    On software GL it is otherwise redrawn once in `period` frames, at `phase`, to follow the lighting.
    """

    def __init__(self, pipeline: Pipeline, phase: int, period: int) -> None:
        self._pipeline = pipeline
        self._phase, self._period = phase, period
        self._passes = pipeline.new_passes()
        self._lens = OrthographicLens()
        self._lens.set_near_far(CAMERA_DISTANCE - DEPTH, CAMERA_DISTANCE + DEPTH)
        self._camera_node = Camera("impostor", self._lens)
        self._camera_node.set_camera_mask(OWN_CAMERA)
        self._camera = pipeline.root.attach_new_node(self._camera_node)
        card = CardMaker("impostor")
        card.set_frame(-0.5, 0.5, -0.5, 0.5)
        self._card = pipeline.blended.attach_new_node(card.generate())
        self._card.set_shader(pipeline.assets.shader("impostor", "copy"))
        self._card.hide()
        self._made_for = (False, 0.0, (0.0, 0.0))
        self._offset = (0.0, 0.0)
        self._angles: Sequence[float] = ()

    def hide(self) -> None:
        self._card.hide()
        self._passes.set_active(False)

    def release(self) -> None:
        """Free the buffer until the next `show`."""
        self._passes.clear()
        self._made_for = (False, 0.0, (0.0, 0.0))

    def show(
        self, model: NodePath, reach: tuple[float, float], angles: Sequence[float], *, changed: bool
    ) -> None:
        """Show the sprite in place of `model`, if the path needs it. `changed` forces a redraw."""
        pipeline, pixel = self._pipeline, self._pipeline.pixel
        if (pipeline.path.has_depth, pixel, reach) != self._made_for:
            self._make(model, reach)
        if pipeline.path.has_depth:
            return
        due = changed or self._is_due(angles)

        # The card must lie on whole pixels, or its samples would not fall between the buffer's.
        x, depth, y = model.get_pos()
        if not due:
            x, y = x + self._offset[0], y + self._offset[1]
        whole_x, whole_y = round(x / pixel) * pixel, round(y / pixel) * pixel
        self._card.set_pos(whole_x, depth, whole_y)
        if due:
            self._card.show()
            self._card.set_bin("fixed", ORDER - round(depth / DEPTH_PER_ORDER))
            self._offset, self._angles = (whole_x - x, whole_y - y), angles
            self._camera.set_pos(whole_x, -CAMERA_DISTANCE, whole_y)
            self._camera_node.set_initial_state(pipeline.root.get_state())
            self._passes.draw_once()

    def _is_due(self, angles: Sequence[float]) -> bool:
        if not self._pipeline.shortcuts.staggers_redraws or self._passes.pending or self._card.is_hidden():
            return True
        turned = max(abs(now - then) for now, then in zip(angles, self._angles, strict=True))
        period = 1 if turned > LARGE_TURN else 2 if turned > SMALL_TURN else self._period
        return (ClockObject.get_global_clock().get_frame_count() - self._phase) % period == 0

    def _make(self, model: NodePath, reach: tuple[float, float]) -> None:
        has_depth, pixel = self._pipeline.path.has_depth, self._pipeline.pixel
        self._made_for = has_depth, pixel, reach
        self._passes.clear()
        self._card.hide()
        if has_depth:
            model.show(SIDE_CAMERA)
            return
        model.hide(SIDE_CAMERA)
        self._camera_node.set_scene(model)
        columns, rows = (2 * math.ceil(half / pixel) for half in reach)
        self._lens.set_film_size(columns * pixel, rows * pixel)
        self._card.set_scale(columns * pixel, 1, rows * pixel)
        sprite = self._passes.buffer((2 * columns, 2 * rows), self._camera, depth=True, bits=8, cleared=True)
        self._card.set_shader_input("scene", sprite)
