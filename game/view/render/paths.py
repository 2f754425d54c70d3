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
    on_backdrop_drawn: Callable[[], None]


class RenderPath(ABC):
    additive_blend = ADDED
    filters_particles = True
    impostor_bits = 8

    def __init__(self, quality: Quality) -> None:
        self._quality = quality
        self.has_depth = not quality.impostors
        """Without a depth buffer, models are drawn as impostors and everything is sorted by draw order."""

    @abstractmethod
    def connect(self, wiring: Wiring, size: tuple[int, int], *, scaled: bool) -> NodePath:
        """Create buffers of `size`, and return the quad that copies the cached backdrop.

        A `scaled` scene is smaller than the window, and is stretched to fill it.
        """

    @abstractmethod
    def split_glow(self, strength: float) -> tuple[float, float]:
        """How strongly a glow lights the stage's layers, and how strongly it tints their cached picture."""


class HdrPath(RenderPath):
    """Draws into a float buffer, which can have depth and anti-aliasing, then adds bloom and tone mapping."""

    def __init__(self, quality: Quality) -> None:
        super().__init__(quality)
        if quality.impostors:  # Otherwise they serve only for outlines, which need no colour.
            self.impostor_bits = 16

    def connect(self, wiring: Wiring, size: tuple[int, int], *, scaled: bool) -> NodePath:
        passes, quality = wiring.passes, self._quality
        wiring.root.set_shader(wiring.hull_shaders.by_pixel)
        wiring.root.set_shader_input("direct", 0.0)
        wiring.backdrop_camera.set_sz(1)
        cached = passes.buffer(size, wiring.backdrop_camera, on_drawn=wiring.on_backdrop_drawn)
        copy = _copier(passes, cached, top_down=False)
        if quality.bloom:  # The alpha then tells the hulls from the stage.
            copy.get_parent().set_attrib(WITHOUT_ALPHA)
        scene = passes.buffer(size, copy, wiring.camera, depth=self.has_depth, samples=quality.antialiasing)
        bloom = {"glare": passes.bloom(scene, size), "strength": quality.bloom} if quality.bloom else {}
        tone_mapper = passes.quad("screen", "picture_bloom" if bloom else "picture", scene, **bloom)
        _show(wiring, _stretched(passes, size, tone_mapper) if scaled else tone_mapper)
        return copy.get_parent()

    def split_glow(self, strength: float) -> tuple[float, float]:
        return strength, 0


class DirectPath(RenderPath):
    """For machines with no GPU: draws straight into the window, in 8 bits and without depth."""

    additive_blend = SCREENED
    filters_particles = False  # Filtering would nearly double the cost of smoke on software GL.

    def connect(self, wiring: Wiring, size: tuple[int, int], *, scaled: bool) -> NodePath:
        passes = wiring.passes
        wiring.root.set_shader(wiring.hull_shaders.by_vertex)
        wiring.root.set_shader_input("direct", 1.0)
        # `blit` needs the top row first. A buffer's `set_inverted` would be reset when the buffer opens.
        wiring.backdrop_camera.set_sz(-1)
        cached = passes.buffer(size, wiring.backdrop_camera, bits=8, on_drawn=wiring.on_backdrop_drawn)
        copy = _copier(passes, cached, top_down=True)
        if scaled:
            _show(wiring, _stretched(passes, size, copy, wiring.camera))
        else:
            wiring.window_region.set_camera(copy)
            wiring.overlay_region.set_active(True)
            passes.shortcuts.blit(wiring.window_region, cached, wiring.is_plain_copy)
        return copy.get_parent()

    def split_glow(self, strength: float) -> tuple[float, float]:
        return 0, strength * 1.5  # A redraw is too slow, so all layers get an average layer's share.


def path_for(quality: Quality) -> RenderPath:
    return DirectPath(quality) if quality.direct else HdrPath(quality)


def _show(wiring: Wiring, camera: NodePath) -> None:
    """Fill the window with what `camera` draws, and nothing over it."""
    wiring.window_region.set_camera(camera)
    wiring.overlay_region.set_active(False)
    wiring.passes.shortcuts.flush_after(wiring.window_region)


def _stretched(passes: Passes, size: tuple[int, int], *cameras: NodePath) -> NodePath:
    """A camera that shows what `cameras` draw at `size`, filtered up to the size of its own region."""
    camera = passes.quad("stretch", "copy", inset=(0.5 / size[0], 0.5 / size[1]))
    camera.get_parent().set_shader_input("scene", passes.buffer(size, *cameras, bits=8))
    return camera


def _copier(passes: Passes, cached: Texture, *, top_down: bool) -> NodePath:
    return passes.quad(
        "stored", "stored", cached, shake=(0, 0), beam_glow=(0, 0, 0, 0), shown=1, top_down=float(top_down)
    )
