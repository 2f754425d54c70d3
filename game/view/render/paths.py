"""The two ways from the scene to the window. Only `RenderPath` tells the rest of the view how they differ."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import Camera, DisplayRegion, NodePath, Texture

from game.view.render.hull_shaders import HullShaders
from game.view.render.passes import ADDED, SCREENED, WITHOUT_ALPHA, Passes
from game.view.render.quality import Quality


class Wiring(NamedTuple):
    passes: Passes
    root: NodePath
    hull_shaders: HullShaders
    camera: NodePath
    backdrop_camera: "NodePath[Camera]"
    window_region: DisplayRegion
    overlay_region: DisplayRegion
    """Draws `camera` into the window, over `window_region`."""
    is_plain_copy: Callable[[], bool]
    """Whether the cached backdrop is shown with no shake and no tint."""


class RenderPath(ABC):
    additive_blend = ADDED
    has_depth = True
    """Without a depth buffer, models are drawn as impostors and everything is sorted by draw order."""
    filters_particles = True

    @abstractmethod
    def connect(self, wiring: Wiring, quality: Quality, size: tuple[int, int]) -> NodePath:
        """Create the buffers, and return the quad that copies the cached backdrop."""

    @abstractmethod
    def split_glow(self, strength: float) -> tuple[float, float]:
        """How strongly a glow lights the stage's layers, and how strongly it tints their cached picture."""


class HdrPath(RenderPath):
    """Draws into a float buffer with depth and anti-aliasing, then adds bloom and tone mapping."""

    def connect(self, wiring: Wiring, quality: Quality, size: tuple[int, int]) -> NodePath:
        passes = wiring.passes
        wiring.root.set_shader(wiring.hull_shaders.by_pixel)
        wiring.root.set_shader_input("direct", 0.0)
        wiring.backdrop_camera.set_sz(1)
        copy = _copier(passes, passes.buffer(size, wiring.backdrop_camera), top_down=False)
        if quality.bloom:  # The alpha then tells the hulls from the stage.
            copy.get_parent().set_attrib(WITHOUT_ALPHA)
        scene = passes.buffer(size, copy, wiring.camera, depth=True, samples=quality.antialiasing)
        bloom = {"glare": passes.bloom(scene, size), "strength": quality.bloom} if quality.bloom else {}
        tone_mapper = passes.quad("screen", "picture_bloom" if bloom else "picture", scene, **bloom)
        wiring.window_region.set_camera(tone_mapper)
        wiring.overlay_region.set_active(False)
        passes.shortcuts.flush_after(wiring.window_region)
        return copy.get_parent()

    def split_glow(self, strength: float) -> tuple[float, float]:
        return strength, 0


class DirectPath(RenderPath):
    """For machines with no GPU: draws straight into the window, in 8 bits and without depth."""

    additive_blend = SCREENED
    has_depth = False
    filters_particles = False  # Filtering would nearly double the cost of smoke on software GL.

    def connect(self, wiring: Wiring, quality: Quality, size: tuple[int, int]) -> NodePath:
        passes = wiring.passes
        wiring.root.set_shader(wiring.hull_shaders.by_vertex)
        wiring.root.set_shader_input("direct", 1.0)
        # `blit` needs the top row first. A buffer's `set_inverted` would be reset when the buffer opens.
        wiring.backdrop_camera.set_sz(-1)
        cached = passes.buffer(size, wiring.backdrop_camera, bits=8)
        copy = _copier(passes, cached, top_down=True)
        wiring.window_region.set_camera(copy)
        wiring.overlay_region.set_active(True)
        passes.shortcuts.blit(wiring.window_region, cached, wiring.is_plain_copy)
        return copy.get_parent()

    def split_glow(self, strength: float) -> tuple[float, float]:
        return 0, strength * 1.5  # A redraw is too slow, so all layers get an average layer's share.


def path_for(quality: Quality) -> RenderPath:
    return DirectPath() if quality.direct else HdrPath()


def _copier(passes: Passes, cached: Texture, *, top_down: bool) -> NodePath:
    return passes.quad(
        "stored", "stored", cached, shake=(0, 0), beam_glow=(0, 0, 0, 0), shown=1, top_down=float(top_down)
    )
