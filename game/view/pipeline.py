"""Turns the 3D scene into pixels: the camera, the float buffer, bloom and tone mapping.

`backdrop` holds the stage, which is large and moves slowly. So its picture is kept from frame to frame
and, on software GL, repainted one strip at a time. `root` holds the rest, drawn over a copy of that
picture: in a float buffer or, on the direct preset, straight in the window. Shaders under `root` therefore
finish through `shaders/display.glsl`, whose `glowing` and `shining` go with the nodes of the same names.
"""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AntialiasAttrib,
    BitMask32,
    Camera,
    ClockObject,
    NodePath,
    OrthographicLens,
    ScissorAttrib,
)

from game.duel.arena import HEIGHT, WIDTH
from game.view.assets import Assets
from game.view.passes import ADDED, OVER, SCREENED, Passes, show
from game.view.quality import Quality
from game.view.shading import failing_shaders, shade
from game.view.software import end_batch_after, fill_from, free_buffers_promptly, is_software

# simplepbr's highlights assume perspective; from this far away the two lenses agree.
CAMERA_DISTANCE = 30 * WIDTH
DEPTH = 500
FAINT_GLOW = 0.2
"""Less would brighten the stage by under a tenth, for twice the cost of copying it."""
SIDE_CAMERA = BitMask32.bit(0)


class Pipeline:
    """Draws `backdrop`, then `root`, into the window's letterbox, below any 2D display region."""

    def __init__(self, base: ShowBase, assets: Assets, quality: Quality) -> None:
        self.quality = quality
        self.software = is_software(base.win)
        """Whether to spread slow changes over several frames. A GPU draws all of every frame."""
        self.backdrop: NodePath = NodePath("backdrop")
        self.backdrop.set_depth_test(False)
        self.backdrop.set_depth_write(False)
        self.backdrop.set_two_sided(True)
        self.root: NodePath = NodePath("scene")
        self.root.set_antialias(AntialiasAttrib.M_multisample)
        self.glowing = self.root.attach_new_node("glowing")
        self.glowing.set_attrib(OVER)
        self.shining = self.root.attach_new_node("shining")

        self._lens = OrthographicLens()
        self._camera = _side_camera(self.root, self._lens)
        self._backdrop_camera = _side_camera(self.backdrop, OrthographicLens())
        self.hull_shaders = shade(base, assets, self.root, self._camera)

        self._window = base.win
        free_buffers_promptly(self._window)
        self._window.set_clear_color((0, 0, 0, 1))
        for region in self._window.get_active_display_regions():
            if region.get_camera() == base.cam:
                region.set_active(False)
        self._picture_region = show(self._window, NodePath(), -2)
        self._direct_region = show(self._window, self._camera, -1)
        end_batch_after(self._direct_region)
        self._window.set_clear_depth_active(False)
        self._assets = assets
        self._passes = self.more_passes()
        self._size = (0, 0)
        self._copy: NodePath = NodePath()
        self._painted_frame = 0
        self._shaken = self._relit = False
        self.fit(0, 1, 0, 1)

    @property
    def pixel(self) -> float:
        """The side of a pixel, in arena units."""
        return HEIGHT / self._size[1]

    def more_passes(self) -> Passes:
        """A chain of buffers for the caller to keep."""
        return Passes(self._window, self._assets)

    def set_quality(self, quality: Quality) -> None:
        """Change preset. The scene follows on its next draw."""
        if quality != self.quality:
            self.quality = quality
            self._build()

    def fit(self, left: float, right: float, bottom: float, top: float) -> None:
        """Draw into this rectangle, given in fractions of the window. The rest is black."""
        for region in (self._picture_region, self._direct_region):
            region.set_dimensions(left, right, bottom, top)
        self._window.set_clear_color_active((left, right, bottom, top) != (0, 1, 0, 1))
        size = (
            max(1, round((right - left) * self._window.get_x_size())),
            max(1, round((top - bottom) * self._window.get_y_size())),
        )
        if size != self._size:
            self._size = size
            self._build()

    def shake(self, x: float, y: float) -> None:
        """Push the view off centre by so many arena units."""
        self._shaken = bool(x or y)
        self._lens.set_film_offset(x, y)
        self._copy.set_shader_input("shake", (x / WIDTH, y / HEIGHT))

    def light_backdrop(self, glow: tuple[float, float, float], y: float, shown: float = 1) -> None:
        """Brighten the kept picture from a beam at height `y`, or dim it, with nothing repainted."""
        self._copy.set_shader_inputs(beam_glow=(*glow, y / HEIGHT), shown=shown)
        self._relit = max(glow) > FAINT_GLOW or shown < 1
        self._copy.set_shader(self._assets.shader("stored", "stored" if self._relit else "copy"))

    def repaint_backdrop(self) -> None:
        """Have the next frame paint the whole backdrop, because all of it has changed."""
        self._painted_frame = ClockObject.get_global_clock().get_frame_count()
        self.backdrop.clear_attrib(ScissorAttrib)

    def repaint_strip(self) -> None:
        """Have the next frame paint the backdrop's next strip. Call it once a frame."""
        frame = ClockObject.get_global_clock().get_frame_count()
        strips = self.quality.stage_strips if self.software else 1
        if frame == self._painted_frame:
            # What was asked for last has not been drawn, so the kept picture may be any age.
            self.repaint_backdrop()
            return
        self._painted_frame, strip = frame, frame % strips
        # The strips overlap a little, or rounding could leave a column that is never painted.
        right = min((strip + 1) / strips + 1.5 / self._size[0], 1)
        self.backdrop.set_attrib(ScissorAttrib.make(strip / strips, right, 0, 1))

    def render_unseen(self) -> None:
        """Draw a frame that shows none of the scene, so that the driver compiles all that it needs."""
        cover = show(self._window, NodePath())
        cover.set_clear_color((0, 0, 0, 1))
        cover.set_clear_color_active(True)
        self._window.get_engine().render_frame()
        self._window.remove_display_region(cover)

    def shader_errors(self) -> list[str]:
        """The files of each shader that does not compile or link, in any scene that any camera draws."""
        return failing_shaders(self._window, self.hull_shaders)

    def _build(self) -> None:
        direct = self.quality.direct
        self._direct_region.set_active(direct)
        self.root.set_shader(self.hull_shaders.by_vertex if direct else self.hull_shaders.by_pixel)
        self.root.set_shader_inputs(direct=float(direct), pixel=self.pixel)
        for node in (self.glowing, self.shining):
            # A driver may give the window a depth buffer unasked, and nothing ever clears it.
            node.set_depth_test(not direct, int(direct))
        self.shining.set_attrib(SCREENED if direct else ADDED)

        self._passes.clear()
        # `fill_from` wants the top row first. A buffer's `set_inverted` would be undone when it opens.
        self._backdrop_camera.set_sz(-1 if direct else 1)
        kept = self._passes.buffer(self._size, self._backdrop_camera, bits=8 if direct else 16)
        copy = self._passes.quad("stored", "stored", kept, shake=(0, 0), beam_glow=(0, 0, 0, 0), shown=1)
        self._copy = copy.get_parent()
        self._copy.set_shader_input("top_down", float(direct))
        self._picture_region.set_camera(copy if direct else self._through_float_buffer(copy))
        if direct:
            fill_from(self._picture_region, kept, lambda: not (self._shaken or self._relit))
        else:
            end_batch_after(self._picture_region)
        self.repaint_backdrop()

    def _through_float_buffer(self, copy: NodePath) -> NodePath:
        """A camera that sees the whole scene tone mapped, with any bloom."""
        passes, quality = self._passes, self.quality
        scene = passes.buffer(self._size, copy, self._camera, depth=True, samples=quality.antialiasing)
        if not quality.bloom:
            return passes.quad("screen", "picture", scene)
        glare = passes.glare(scene, self._size)
        return passes.quad("screen", "picture_bloom", scene, glare=glare, strength=quality.bloom)


def _side_camera(scene: NodePath, lens: OrthographicLens) -> NodePath:
    lens.set_film_size(WIDTH, HEIGHT)
    lens.set_near_far(CAMERA_DISTANCE - DEPTH, CAMERA_DISTANCE + DEPTH)
    camera = scene.attach_new_node(Camera(scene.name, lens))
    camera.node().set_camera_mask(SIDE_CAMERA)
    camera.set_pos(WIDTH / 2, -CAMERA_DISTANCE, HEIGHT / 2)
    return camera
