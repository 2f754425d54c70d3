"""Off-screen buffers and full-screen shader passes."""

from collections.abc import Callable
from typing import Any

from panda3d.core import (
    CallbackData,
    Camera,
    CardMaker,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OmniBoundingVolume,
    PythonCallbackObject,
    SamplerState,
    ShaderInput,
    Texture,
    WindowProperties,
)
from panda3d.core import ColorBlendAttrib as Blend

from game.view.assets import Assets
from game.view.render.shortcuts import shortcuts_for

COARSEST_BLOOM_ROWS = 32
FIRST_SORT = -100
OVER = Blend.make(Blend.M_add, Blend.O_one, Blend.O_one_minus_incoming_alpha)
"""Blending for premultiplied alpha."""
STRAIGHT_ALPHA = Blend.make(Blend.M_add, Blend.O_incoming_alpha, Blend.O_one_minus_incoming_alpha)
SCREENED = Blend.make(Blend.M_add, Blend.O_one, Blend.O_one_minus_incoming_color)
WITHOUT_ALPHA = Blend.make(Blend.M_add, Blend.O_one, Blend.O_zero, Blend.M_add, Blend.O_zero, Blend.O_zero)
"""Replaces the colour, and sets the alpha to 0."""
ADDED = Blend.make(Blend.M_add, Blend.O_one, Blend.O_one)


def add_region(output: GraphicsOutput, camera: NodePath, sort: int = 0) -> DisplayRegion:
    region = output.make_display_region()
    region.set_sort(sort)
    region.set_camera(camera)
    return region


class Passes:
    """A chain of buffers, drawn in the order in which they were made and before the window."""

    def __init__(self, window: GraphicsOutput, assets: Assets) -> None:
        self._window = window
        self._assets = assets
        self.shortcuts = shortcuts_for(window)
        self._buffers: list[GraphicsOutput] = []
        self.pending = False
        """Whether a `draw_once` has yet to be drawn."""

    def clear(self) -> None:
        for buffer in self._buffers:
            for region in buffer.get_display_regions():
                region.clear_draw_callback()
            buffer.clear_render_textures()
            self._window.get_engine().remove_window(buffer)
        self._buffers, self.pending = [], False

    def set_active(self, active: bool) -> None:
        """Whether the buffers are drawn again in the next frames."""
        self.pending = self.pending and active
        for buffer in self._buffers:
            buffer.set_active(active)

    def draw_once(self) -> None:
        """Draw a `cleared` buffer in the next rendered frame, and then keep its contents."""
        self.set_active(True)
        self.pending = True

    def buffer(
        self,
        size: tuple[int, int],
        *cameras: NodePath,
        depth: bool = False,
        samples: int = 0,
        bits: int = 16,
        cleared: bool = False,
        on_drawn: Callable[[], None] | None = None,
    ) -> Texture:
        """A texture of what `cameras` draw, in order. With 16 `bits` its channels are floats."""
        wanted = FrameBufferProperties()
        wanted.set_rgb_color(True)
        wanted.set_float_color(bits > 8)
        wanted.set_rgba_bits(bits, bits, bits, bits)
        wanted.set_depth_bits(24 if depth else 0)
        wanted.set_multisamples(samples)
        buffer = self._window.get_engine().make_output(
            self._window.get_pipe(),
            "scene buffer",
            self._window.get_sort() + FIRST_SORT + len(self._buffers),
            wanted,
            WindowProperties(size=(max(1, size[0]), max(1, size[1]))),
            GraphicsPipe.BF_refuse_window,
            self._window.get_gsg(),
            self._window,
        )
        if buffer is None:
            raise RuntimeError(f"OpenGL gave no {size[0]}x{size[1]} buffer of {bits} bits a channel")
        texture = Texture("scene buffer")
        texture.set_default_sampler(sampler(smooth=True))
        buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.set_clear_color_active(cleared)
        buffer.set_clear_depth_active(depth)
        regions = [add_region(buffer, camera, sort) for sort, camera in enumerate(cameras)]
        self._buffers.append(buffer)
        if bits > 8 and not (cleared or on_drawn):
            return texture
        copy = self.shortcuts.new_copy(size, texture) if cleared and bits == 8 else None
        eight_bit = [each for each in (texture, copy) if each and bits == 8]
        # Panda3D often shows nothing of a scene whose region has no callback and follows one that has.
        for region in regions:
            region.set_draw_callback(self._draw_callback(eight_bit, copy, on_drawn))
        return copy or texture

    def quad(self, vertex: str, fragment: str, scene: Texture | None = None, **inputs: Any) -> NodePath:
        """A camera, whose parent is a quad that fills its view. `scene` is read pixel for pixel."""
        card = CardMaker(fragment)
        card.set_frame_fullscreen_quad()
        quad: NodePath = NodePath(card.generate())
        quad.node().set_bounds(OmniBoundingVolume())
        quad.node().set_final(True)
        quad.set_depth_test(False)
        quad.set_depth_write(False)
        quad.set_shader(self._assets.shader(vertex, fragment))
        quad.set_shader_inputs(**inputs)
        if scene is not None:
            # Filtering would change nothing, but costs time on software GL.
            quad.set_shader_input(ShaderInput("scene", scene, sampler(smooth=False)))
        return quad.attach_new_node(Camera(fragment))

    def bloom(self, scene: Texture, size: tuple[int, int]) -> Texture:
        """The bright parts of `scene`, halved repeatedly. The three smallest levels are added together."""
        width, height = size[0] // 4, size[1] // 4
        levels = [self.buffer((width, height), self.quad("screen", "bloom_pick", source=scene))]
        while height > COARSEST_BLOOM_ROWS or len(levels) < 4:
            width, height = width // 2, height // 2
            levels.append(self.buffer((width, height), self.quad("screen", "bloom_halve", source=levels[-1])))
        fine, middle, coarse = levels[-3:]
        join = self.quad("screen", "bloom_join", fine=fine, middle=middle, coarse=coarse)
        return self.buffer((width * 4, height * 4), join, bits=8)

    def _draw_callback(
        self, fresh: list[Texture], copy: Texture | None, on_drawn: Callable[[], None] | None
    ) -> PythonCallbackObject:
        def draw(drawing: CallbackData) -> None:
            while fresh:
                self.shortcuts.make_bgra(fresh.pop())
            drawing.upcall()
            if copy:
                self.shortcuts.copy_buffer(copy)
            self.shortcuts.flush()
            if self.pending:
                self.set_active(False)
            if on_drawn:
                on_drawn()

        return PythonCallbackObject(draw)


def sampler(*, smooth: bool) -> SamplerState:
    state = SamplerState()
    state.minfilter = state.magfilter = SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    state.wrap_u = state.wrap_v = SamplerState.WM_clamp
    return state
