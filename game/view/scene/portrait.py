"""Smooth edges for a model on the direct preset, whose window has neither anti-aliasing nor depth."""

import math
from collections.abc import Sequence

from panda3d.core import BitMask32, Camera, CardMaker, ClockObject, NodePath, OrthographicLens

from game.view.assets import Assets
from game.view.pipeline import CAMERA_DISTANCE, DEPTH, SIDE_CAMERA, Pipeline

ORDER = 10
DEPTH_PER_ORDER = 20
OWN_CAMERA = BitMask32.bit(1)
SWIFT, SLIGHT = 8.0, 1.5
"""Degrees. A model that has turned by the first is redrawn at once, and by the second within two frames."""


class Portrait:
    """Draws a model at double size in a small buffer, and shows that in its place.

    A pose changes far more slowly than a place. So on software GL the portrait moves on every frame, but
    is redrawn only as the model turns, and on its `turn` in each `period` of frames to follow the light.
    """

    def __init__(self, pipeline: Pipeline, assets: Assets, turn: int, period: int = 4) -> None:
        self._pipeline = pipeline
        self._turn, self._period = turn, period
        self._passes = pipeline.more_passes()
        self._lens = OrthographicLens()
        self._lens.set_near_far(CAMERA_DISTANCE - DEPTH, CAMERA_DISTANCE + DEPTH)
        self._eye = Camera("portrait", self._lens)
        self._eye.set_camera_mask(OWN_CAMERA)
        self._camera = pipeline.root.attach_new_node(self._eye)
        card = CardMaker("portrait")
        card.set_frame(-0.5, 0.5, -0.5, 0.5)
        self._card = pipeline.glowing.attach_new_node(card.generate())
        self._card.set_shader(assets.shader("portrait", "copy"))
        self._card.hide()
        self._made_for = (False, 0.0, (0.0, 0.0))
        self._slip = (0.0, 0.0)
        self._angles: Sequence[float] = ()

    def hide(self) -> None:
        """Leave the picture, and cost nothing."""
        self._card.hide()
        self._passes.set_active(False)

    def release(self) -> None:
        """Give up the buffer until the next `show`."""
        self._passes.clear()
        self._made_for = (False, 0.0, (0.0, 0.0))

    def show(
        self, model: NodePath, reach: tuple[float, float], angles: Sequence[float], *, changed: bool
    ) -> None:
        """Stand in for `model`, if the preset needs it. A model that has `changed` cannot wait its turn."""
        pipeline, pixel = self._pipeline, self._pipeline.pixel
        if (pipeline.quality.direct, pixel, reach) != self._made_for:
            self._make(model, reach)
        if not pipeline.quality.direct:
            return
        due = changed or self._is_due(angles)

        # The card must lie on whole pixels, or its samples would not fall between the buffer's.
        x, depth, y = model.get_pos()
        if not due:
            x, y = x + self._slip[0], y + self._slip[1]
        whole_x, whole_y = round(x / pixel) * pixel, round(y / pixel) * pixel
        self._card.set_pos(whole_x, depth, whole_y)
        if due:
            self._card.show()
            self._card.set_bin("fixed", ORDER - round(depth / DEPTH_PER_ORDER))
            self._slip, self._angles = (whole_x - x, whole_y - y), angles
            self._camera.set_pos(whole_x, -CAMERA_DISTANCE, whole_y)
            self._eye.set_initial_state(pipeline.root.get_state())
            self._passes.draw_once()

    def _is_due(self, angles: Sequence[float]) -> bool:
        if not self._pipeline.software or self._passes.waiting or self._card.is_hidden():
            return True
        turned = max(abs(now - then) for now, then in zip(angles, self._angles, strict=True))
        period = 1 if turned > SWIFT else 2 if turned > SLIGHT else self._period
        return (ClockObject.get_global_clock().get_frame_count() - self._turn) % period == 0

    def _make(self, model: NodePath, reach: tuple[float, float]) -> None:
        direct, pixel = self._pipeline.quality.direct, self._pipeline.pixel
        self._made_for = direct, pixel, reach
        self._passes.clear()
        self._card.hide()
        if not direct:
            model.show(SIDE_CAMERA)
            return
        model.hide(SIDE_CAMERA)
        self._eye.set_scene(model)
        columns, rows = (2 * math.ceil(half / pixel) for half in reach)
        self._lens.set_film_size(columns * pixel, rows * pixel)
        self._card.set_scale(columns * pixel, 1, rows * pixel)
        likeness = self._passes.buffer((2 * columns, 2 * rows), self._camera, depth=True, bits=8, wipe=True)
        self._card.set_shader_input("scene", likeness)
