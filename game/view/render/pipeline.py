"""The scene's root nodes, its camera, and its place in the window.

`backdrop` holds the stage, which is large and moves slowly, so it is drawn into a cached texture. `root`
holds the rest, drawn over a copy of that texture. Shaders under `blended` and `additive` must end with the
function of the same name in `shaders/display.glsl`, which suits the colour to the render path.
"""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AntialiasAttrib,
    BitMask32,
    Camera,
    ClockObject,
    GeomCacheManager,
    NodePath,
    OrthographicLens,
    ScissorAttrib,
)

from game.duel.arena import HEIGHT, WIDTH
from game.view.assets import Assets
from game.view.render.hull_shaders import failing_shaders, make_hull_shaders
from game.view.render.loading_bar import render_behind_bar
from game.view.render.passes import OVER, Passes, add_region
from game.view.render.paths import Wiring, path_for
from game.view.render.quality import Quality
from game.view.render.shortcuts import shortcuts_for

# simplepbr's highlights assume a perspective lens. From this far away it agrees with an orthographic one.
CAMERA_DISTANCE = 30 * WIDTH
DEPTH = 500
FAINT_GLOW = 0.2
"""A weaker glow is skipped: it would brighten the stage by under a tenth, and double the copy's cost."""
SIDE_CAMERA = BitMask32.bit(0)
STRIP_CAMERA = BitMask32.bit(2)
"""The backdrop's camera while it redraws a strip. What never changes can hide from it."""


class Pipeline:
    """Draws `backdrop`, then `root`, into the window's letterbox, below any 2D display region."""

    def __init__(self, base: ShowBase, assets: Assets, quality: Quality) -> None:
        self.quality = quality
        self.assets, self.path = assets, path_for(quality)
        self.shortcuts = shortcuts_for(base.win)
        self.backdrop: NodePath = NodePath("backdrop")
        self.backdrop.set_depth_test(False)
        self.backdrop.set_depth_write(False)
        self.backdrop.set_two_sided(True)
        self.root: NodePath = NodePath("scene")
        self.root.set_antialias(AntialiasAttrib.M_multisample)
        self.blended = self.root.attach_new_node("blended")
        self.blended.set_attrib(OVER)
        self.additive = self.root.attach_new_node("additive")

        self._lens = OrthographicLens()
        camera = _side_camera(self.root, self._lens)
        self.hull_shaders = make_hull_shaders(base, assets, self.root, camera)

        self._window = base.win
        self._window.set_clear_color((0, 0, 0, 1))
        self._window.set_clear_depth_active(False)
        self._wiring = Wiring(
            self.new_passes(),
            self.root,
            self.hull_shaders,
            camera,
            _side_camera(self.backdrop, OrthographicLens()),
            add_region(self._window, NodePath(), -2),
            add_region(self._window, camera, -1),
            lambda: not (self._shaken or self._tinted),
            self._note_backdrop_drawn,
        )
        self.shortcuts.flush_after(self._wiring.overlay_region)
        self._window_size = self.size = (0, 0)
        """The scene's resolution, which can be lower than the window's."""
        self._copy: NodePath = NodePath()
        self._backdrop_pending = False
        self._shaken = self._tinted = False
        self.fit(0, 1, 0, 1)

    @property
    def pixel(self) -> float:
        """The side of a pixel, in arena units."""
        return HEIGHT / self.size[1]

    def new_passes(self) -> Passes:
        return Passes(self._window, self.assets)

    def set_quality(self, quality: Quality) -> None:
        if quality != self.quality:
            self.quality, self.path = quality, path_for(quality)
            self._build()

    def fit(self, left: float, right: float, bottom: float, top: float) -> None:
        """Draw into this rectangle, given in fractions of the window. The rest is black."""
        for region in (self._wiring.window_region, self._wiring.overlay_region):
            region.set_dimensions(left, right, bottom, top)
        self._window.set_clear_color_active((left, right, bottom, top) != (0, 1, 0, 1))
        size = (
            max(1, round((right - left) * self._window.get_x_size())),
            max(1, round((top - bottom) * self._window.get_y_size())),
        )
        if size != self._window_size:
            self._window_size = size
            self._build()

    def shake(self, x: float, y: float) -> None:
        self._shaken = bool(x or y)
        self._lens.set_film_offset(x, y)
        self._copy.set_shader_input("shake", (x / WIDTH, y / HEIGHT))

    def tint_backdrop(self, glow: tuple[float, float, float], y: float, shown: float = 1) -> None:
        """Brighten the cached backdrop around height `y`, or dim it to `shown`, without redrawing it."""
        self._copy.set_shader_inputs(beam_glow=(*glow, y / HEIGHT), shown=shown)
        self._tinted = max(glow) > FAINT_GLOW or shown < 1
        self._copy.set_shader(self.assets.shader("stored", "stored" if self._tinted else "copy"))

    def repaint_backdrop(self) -> None:
        self._backdrop_pending = True
        self.backdrop.clear_attrib(ScissorAttrib)
        self._wiring.backdrop_camera.node().set_camera_mask(SIDE_CAMERA)

    def repaint_strip(self) -> None:
        """Redraw the backdrop's next strip in the next frame. Call it once a frame."""
        frame = ClockObject.get_global_clock().get_frame_count()
        strips = self.quality.stage_strips if self.shortcuts.staggers_redraws else 1
        if self._backdrop_pending:
            # The last request was not drawn: Panda3D also skips frames, as while a window is being mapped.
            self.repaint_backdrop()
            return
        self._backdrop_pending, strip = True, frame % strips
        # The strips overlap a little, or rounding could leave a column that is never painted.
        right = min((strip + 1) / strips + 1.5 / self.size[0], 1)
        self.backdrop.set_attrib(ScissorAttrib.make(strip / strips, right, 0, 1))
        self._wiring.backdrop_camera.node().set_camera_mask(STRIP_CAMERA)

    def render_hidden(self, progress: float) -> None:
        """Render a frame behind a loading bar, so that the driver compiles the scene's shaders."""
        render_behind_bar(self._window, progress)

    def trim_memory(self) -> None:
        """Call it between fights. Panda3D's cache would keep the last 5,000 meshes, long out of use."""
        GeomCacheManager.get_global_ptr().flush()
        self.shortcuts.trim_heap()

    def shader_errors(self) -> list[str]:
        return failing_shaders(self._window, self.hull_shaders)

    def _note_backdrop_drawn(self) -> None:
        self._backdrop_pending = False

    def _build(self) -> None:
        path, self.size = self.path, self.quality.scene_size(self._window_size)
        self.root.set_shader_input("pixel", self.pixel)
        for node in (self.blended, self.additive):
            # A driver may give the window a depth buffer that was not asked for, and nothing clears it.
            node.set_depth_test(path.has_depth, priority=int(not path.has_depth))
        self.additive.set_attrib(path.additive_blend)
        self._wiring.passes.clear()
        self.trim_memory()
        self._copy = path.connect(self._wiring, self.size, scaled=self.size != self._window_size)
        self.repaint_backdrop()


def _side_camera(scene: NodePath, lens: OrthographicLens) -> "NodePath[Camera]":
    lens.set_film_size(WIDTH, HEIGHT)
    lens.set_near_far(CAMERA_DISTANCE - DEPTH, CAMERA_DISTANCE + DEPTH)
    camera = scene.attach_new_node(Camera(scene.name, lens))
    camera.node().set_camera_mask(SIDE_CAMERA)
    camera.set_pos(WIDTH / 2, -CAMERA_DISTANCE, HEIGHT / 2)
    return camera
