"""The stage behind the ships, and the light that it casts on them."""

from panda3d.core import AmbientLight, DirectionalLight, Vec3

from game.duel.arena import WIDTH
from game.view.assets import Assets
from game.view.pipeline import Pipeline
from game.view.scene.effects import BLACK, Effects, scaled
from game.view.scene.laser import Laser
from game.view.stage import Stage

FOCUS_RATE = 2.0
GLOW = 0.7
DAWN_SECONDS, LONGEST_DAWN_STEP = 0.35, 0.15
NOTICEABLE = 0.01
"""A greater change in the glow would show the strips."""
AVERAGE_CATCH = 1.5
"""The direct preset cannot repaint for a beam, so it lights every layer as it would an average one."""
DIRECT_MOTION = 0.5
"""There the stage also moves less, so that its steps stay near one pixel."""


class Backdrop:
    """Holds one stage at a time, at the preset's detail."""

    def __init__(self, pipeline: Pipeline, assets: Assets, effects: Effects) -> None:
        self._pipeline = pipeline
        self._assets = assets
        self._effects = effects
        self._key, self._ambient = DirectionalLight("key"), AmbientLight("ambient")
        for light in (self._key, self._ambient):
            pipeline.root.set_light(pipeline.root.attach_new_node(light))
        self._stage: Stage | None = None
        self._stage_id, self._made_for = "", (0, False, False)
        self._put_off, self._dawn = False, 1.0
        self._seconds, self._focus = 0.0, WIDTH / 2
        self._lit = 0.0

    def put_off(self) -> None:
        """Leave the paintings out of the next frame, and fade them in after it."""
        self._put_off, self._dawn = True, 0.0

    def show(self, stage_id: str) -> None:
        """Change to a stage, unless it is already there."""
        quality = self._pipeline.quality
        detail, direct, bare = made_for = quality.stage_detail, quality.direct, self._put_off
        if (stage_id, made_for) == (self._stage_id, self._made_for):
            return
        stage = Stage(self._pipeline.backdrop, self._assets, stage_id, detail, direct=direct, bare=bare)
        if self._stage:
            self._stage.destroy()
        self._stage, self._stage_id, self._made_for = stage, stage_id, made_for
        self._pipeline.repaint_backdrop()
        light, tuning = stage.light, self._effects.tuning.light
        self._key.set_color((*scaled(light.key, tuning.key), 1))
        self._key.set_direction(-Vec3(*light.key_direction))
        self._ambient.set_color((*scaled(light.ambient, tuning.ambient), 1))
        self._effects.rim, self._effects.dust = scaled(light.rim, tuning.rim), light.dust

    def restart(self, focus: float) -> None:
        """Go back to the stage's first moment, so that a fight looks the same every time."""
        self._seconds, self._focus = 0.0, focus
        self._pipeline.repaint_backdrop()

    def draw(self, focus: float, laser: Laser | None) -> None:
        """Drift on by this frame's time, lean toward the x `focus`, and catch the laser's light."""
        if self._stage_id:
            self.show(self._stage_id)
        if self._stage is None:
            return
        self._put_off = False
        self._dawn = min(self._dawn + min(self._effects.dt / DAWN_SECONDS, LONGEST_DAWN_STEP), 1)
        self._seconds += self._effects.dt
        self._focus = self._effects.ease(self._focus, focus, FOCUS_RATE)
        pipeline, direct = self._pipeline, self._pipeline.quality.direct
        motion = DIRECT_MOTION if direct else 1
        self._stage.update(self._seconds * motion, WIDTH / 2 + (self._focus - WIDTH / 2) * motion)
        pipeline.repaint_strip()

        colour, y, glow = (laser.colour, laser.nose[1], laser.glow * GLOW) if laser else (BLACK, 0.0, 0.0)
        pipeline.light_backdrop(scaled(colour, glow * AVERAGE_CATCH if direct else 0), y, self._dawn)
        self._stage.set_glow(colour, y, 0 if direct else glow)
        if not direct and abs(glow - self._lit) > NOTICEABLE:
            pipeline.repaint_backdrop()
        self._lit = glow
