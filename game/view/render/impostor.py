"""Anti-aliasing and depth for a model on a render path that has neither, and its outline on any path."""

import math
from collections.abc import Sequence

from panda3d.core import BitMask32, Camera, CardMaker, ClockObject, NodePath, OrthographicLens, ScissorAttrib

from game.duel.arena import WIDTH
from game.view.render.pipeline import CAMERA_DISTANCE, DEPTH, SIDE_CAMERA, Pipeline

ORDER = 10
DEPTH_PER_ORDER = 20
OUTLINE_WIDTH = 1.5
ON_TOP_DEPTH, ON_TOP_ORDER = -100, 15
"""In front of every hull."""
UNCLIPPED = ScissorAttrib.make(0, 1, 0, 1)
OWN_CAMERA = BitMask32.bit(1)
REDRAW_AFTER_TURN = (10.0, 1), (4.5, 2), (2.0, 4)
"""A model that has rotated by more than these degrees is redrawn within this many frames."""


class Impostor:
    """A cached sprite of a model, rendered at double size and redrawn when the model rotates.

    On software GL it is otherwise redrawn once in `period` frames, at `phase`, to follow the lighting.
    Only one that is `outlined` can show an outline, for which it keeps its sprite on every path.
    """

    def __init__(self, pipeline: Pipeline, phase: int, period: int, *, outlined: bool = False) -> None:
        self._pipeline = pipeline
        self._phase, self._period, self._outlined = phase, period, outlined
        self._passes = pipeline.new_passes()
        self._lens = OrthographicLens()
        self._lens.set_near_far(CAMERA_DISTANCE - DEPTH, CAMERA_DISTANCE + DEPTH)
        self._camera_node = Camera("impostor", self._lens)
        self._camera_node.set_camera_mask(OWN_CAMERA)
        self._camera = pipeline.root.attach_new_node(self._camera_node)
        self._place = pipeline.blended.attach_new_node("impostor")
        self._place.hide()
        self._card, self._outline = self._new_card("copy"), self._new_card("outline")
        self._paint, self._on_top = (0.0, 0.0, 0.0, 0.0), False
        self._made_for: object = None
        self._offset, self._orders = (0.0, 0.0), (0, 0)
        self._angles: Sequence[float] = ()

    def hide(self) -> None:
        self._place.hide()
        self._passes.set_active(False)

    def outline(self, light: tuple[float, float, float], cover: float, *, on_top: bool = False) -> None:
        """Set the inputs of `shaders/outline.frag`, before `show`. With no `cover` there is no outline."""
        self._on_top = on_top
        if self._paint != (paint := (*light, cover)):
            self._paint = paint
            self._outline.set_shader_input("paint", paint)
            (self._outline.show if cover else self._outline.hide)()

    def clip(self, model: NodePath, span: tuple[float, float] | None) -> None:
        """Draw only the part of the model between two values of x, or all of it.

        It needs an outline, which stays whole: a scissor that was left on would crop the anti-aliased frame.
        """
        for node in (model, self._card):
            if span:
                left, right = (min(max(x / WIDTH, 0), 1) for x in sorted(span))
                node.set_attrib(ScissorAttrib.make(left, right, 0, 1))
            else:
                node.clear_attrib(ScissorAttrib)

    def release(self) -> None:
        """Free the buffer until the next `show`."""
        self._passes.clear()
        self._made_for = None

    def show(
        self, model: NodePath, reach: tuple[float, float], angles: Sequence[float], *, changed: bool
    ) -> None:
        """Show the sprite in place of `model`, if the path needs it. `changed` forces a redraw."""
        pipeline, pixel = self._pipeline, self._pipeline.pixel
        if (needed := (pipeline.path, pixel, reach)) != self._made_for:
            self._made_for = needed
            self._make(model, reach)
        if pipeline.path.has_depth and not self._paint[3]:
            if not self._place.is_hidden():
                self.hide()
            return
        due = changed or self._is_due(angles)

        # The card must lie on whole pixels, or its samples would not fall between the buffer's.
        x, depth, y = model.get_pos()
        if not due:
            x, y = x + self._offset[0], y + self._offset[1]
        whole_x, whole_y = round(x / pixel) * pixel, round(y / pixel) * pixel
        self._place.set_pos(whole_x, ON_TOP_DEPTH if self._on_top else depth + reach[0], whole_y)
        order = ORDER - round(depth / DEPTH_PER_ORDER)
        if self._orders != (orders := (order, ON_TOP_ORDER if self._on_top else order - 1)):
            self._orders = orders
            self._card.set_bin("fixed", orders[0])
            self._outline.set_bin("fixed", orders[1])
        if due:
            self._place.show()
            self._offset, self._angles = (whole_x - x, whole_y - y), angles
            self._camera.set_pos(whole_x, -CAMERA_DISTANCE, whole_y)
            self._camera_node.set_initial_state(pipeline.root.get_state().add_attrib(UNCLIPPED, 1))
            self._passes.draw_once()

    def _is_due(self, angles: Sequence[float]) -> bool:
        if not self._pipeline.shortcuts.staggers_redraws or self._passes.pending or self._place.is_hidden():
            return True
        turned = max(abs(now - then) for now, then in zip(angles, self._angles, strict=True))
        period = next((frames for degrees, frames in REDRAW_AFTER_TURN if turned > degrees), self._period)
        return (ClockObject.get_global_clock().get_frame_count() - self._phase) % period == 0

    def _make(self, model: NodePath, reach: tuple[float, float]) -> None:
        path, pixel = self._pipeline.path, self._pipeline.pixel
        has_depth = path.has_depth
        self._passes.clear()
        self._place.hide()
        (model.show if has_depth else model.hide)(SIDE_CAMERA)
        (self._card.hide if has_depth else self._card.show)()
        if has_depth and not self._outlined:
            return
        self._camera_node.set_scene(model)
        columns, rows = (2 * math.ceil(half / pixel) for half in reach)
        self._lens.set_film_size(columns * pixel, rows * pixel)
        self._place.set_scale(columns * pixel, 1, rows * pixel)
        size = 2 * columns, 2 * rows
        sprite = self._passes.buffer(size, self._camera, depth=True, bits=path.impostor_bits, cleared=True)
        self._passes.set_active(False)
        width = OUTLINE_WIDTH / (columns * pixel), OUTLINE_WIDTH / (rows * pixel)
        self._place.set_shader_inputs(scene=sprite, width=width)

    def _new_card(self, fragment: str) -> NodePath:
        maker = CardMaker(fragment)
        maker.set_frame(-0.5, 0.5, -0.5, 0.5)
        card = self._place.attach_new_node(maker.generate())
        card.set_shader(self._pipeline.assets.shader("impostor", fragment))
        card.set_depth_write(False)
        card.hide()
        return card
