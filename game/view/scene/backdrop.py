"""The stage behind the ships, and the light that it casts on them."""

from panda3d.core import AmbientLight, DirectionalLight, Vec3

from game.duel.arena import WIDTH
from game.view.scene.effects import Effects, scaled
from game.view.scene.stage import Stage, TextureFiles, texture_files

FOCUS_RATE = 2.0
GLOW = 0.7
FADE_SECONDS, MAX_FADE_PER_FRAME = 0.35, 0.15
GLOW_TOLERANCE = 0.01
"""A larger change in the glow redraws the whole backdrop, because the strips would be visible."""


class Backdrop:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._pipeline = pipeline = effects.pipeline
        self._key, self._ambient = DirectionalLight("key"), AmbientLight("ambient")
        for light in (self._key, self._ambient):
            pipeline.root.set_light(pipeline.root.attach_new_node(light))
        self._stage: Stage | None = None
        self._stage_id, self._made_for = "", (0, False)
        self.unloaded: list[TextureFiles] = []
        """What the stage is waiting for. Until then there is only its light."""
        self._fade, self._has_drawn = 1.0, False
        self._seconds, self._focus = 0.0, WIDTH / 2
        self._last_glow = 0.0

    def show(self, stage_id: str, *, gradually: bool = False) -> None:
        """Shown `gradually`, it loads one texture for each `draw` or `load_next`, and then fades in."""
        quality, assets = self._pipeline.quality, self._pipeline.assets
        if (stage_id, (quality.stage_detail, quality.direct)) == (self._stage_id, self._made_for):
            return
        self._stage_id, self._made_for = stage_id, (quality.stage_detail, quality.direct)
        needed = texture_files(assets, stage_id, quality.stage_detail) if gradually else []
        self.unloaded = [files for files in needed if not assets.has_loaded(*files)]
        self._build()

    def load_next(self) -> None:
        self._pipeline.assets.texture(*self.unloaded.pop())
        if not self.unloaded:
            self._build()

    def restart(self, focus: float) -> None:
        """Go back to the stage's first moment, so that a fight looks the same every time."""
        self._seconds, self._focus, self._fade = 0.0, focus, 1.0
        self._pipeline.repaint_backdrop()

    def draw(self, focus: float) -> None:
        """Advance by this frame's time, shift the parallax towards the x `focus`, and apply the glow."""
        if self._stage_id:
            self.show(self._stage_id)
        step = min(self._effects.dt / FADE_SECONDS, MAX_FADE_PER_FRAME)
        self._fade = 0 if self.unloaded else min(self._fade + step, 1)
        if self.unloaded and self._has_drawn:  # The launch's first frame waits for none of it.
            self.load_next()
        self._has_drawn = True
        if self._stage is None:
            return
        self._seconds += self._effects.dt
        self._focus = self._effects.ease(self._focus, focus, FOCUS_RATE)
        pipeline = self._pipeline
        self._stage.update(self._seconds, self._focus, blinks=self._effects.flashes == 1)
        pipeline.repaint_strip()

        colour, y, strength = self._effects.glow
        on_layers, on_cache = pipeline.path.split_glow(strength * GLOW)
        pipeline.tint_backdrop(scaled(colour, on_cache), y, self._fade)
        self._stage.light_layers(scaled(colour, on_layers), y)
        self._stage.light_props(scaled(colour, strength * GLOW), self._fade)
        if abs(on_layers - self._last_glow) > GLOW_TOLERANCE:
            pipeline.repaint_backdrop()
        self._last_glow = on_layers

    def _build(self) -> None:
        pipeline, (detail, direct) = self._pipeline, self._made_for
        if self._stage:
            self._stage.destroy()
        detail, assets = -1 if self.unloaded else detail, pipeline.assets
        self._stage = Stage(pipeline.backdrop, pipeline.root, assets, self._stage_id, detail, direct=direct)
        pipeline.repaint_backdrop()
        light, tuning = self._stage.light, self._effects.tuning.light
        self._key.set_color((*scaled(light.key, tuning.key), 1))
        self._key.set_direction(-Vec3(*light.key_direction))
        self._ambient.set_color((*scaled(light.ambient, tuning.ambient), 1))
        self._effects.rim, self._effects.dust = scaled(light.rim, tuning.rim), light.dust
