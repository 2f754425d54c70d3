"""A model placed in the scene, with its engine flames."""

import math

from panda3d.core import LPoint3f, LVector3f

from game.duel.arena import WIDTH
from game.view.render.impostor import Impostor
from game.view.scene.effects import BLACK, PLAYER_COLOURS, Effects
from game.view.scene.models import Model
from game.view.scene.sprites import Triple

BACKWARD = LVector3f(-1, 0, 0)
FLASH_AS_DEGREES, ZOOM_AS_DEGREES = 12, 60
"""For redrawing the impostor, a full flash or a doubled size counts as a rotation by this many degrees."""
MAX_ZOOM = 1.4


class ModelInstance:
    """Give it a model with `set_model`. `phase`, `period` and `outlined` are its impostor's."""

    def __init__(self, effects: Effects, phase: int, period: int = 4, *, outlined: bool = False) -> None:
        self._effects = effects
        self.impostor = Impostor(effects.pipeline, phase, period, outlined=outlined)
        self.is_behind = False
        """Whether another hull is in front of it, and so of its flames."""
        self._angles = (0.0, 0.0, 0.0, 0.0, 0.0)
        self._depth = self._flashed = 0.0
        self._node = effects.pipeline.root.attach_new_node("model")
        self._body = self._node.attach_new_node("body")
        self._scale, self._reach, self._cloaked = 1.0, (0.0, 0.0), False
        self._matrix = self._node.get_mat()
        self._lighting: tuple[object, ...] = ()
        self.hide()

    def set_model(self, model: Model, player: int) -> None:
        self.model, self.player = model, player
        self._body.node().remove_all_children()
        model.hulls[player].instance_to(self._body)
        self.hide()

    def hide(self) -> None:
        self._node.hide()
        self.impostor.hide()

    def pose(
        self,
        at: Triple,
        yaw: float,
        pitch: float,
        roll: float,
        tilt: float,
        scale: float = 1.0,
        *,
        zoom: float = 1.0,
        roomy: bool = False,
    ) -> None:
        """`at` is x, y and depth. Yaw 0 faces right, pitch lifts the nose, and tilt shows the top.

        A new `scale` makes a new impostor, and a new `zoom` does not. The impostor has room for a slight
        pitch and zoom; if `roomy`, for any pitch and `MAX_ZOOM`.
        """
        (across, up), size = self.model.reach, scale * zoom
        self._reach = (across * scale * MAX_ZOOM,) * 2 if roomy else (across * scale, up * scale)
        self._node.show()
        self._node.set_pos_hpr_scale((at[0], at[2], at[1]), (0, tilt, 0), (size, size, size))
        self._body.set_hpr(yaw, roll, -pitch)
        self._matrix = self._body.get_mat() * self._node.get_mat()
        self._scale, self._depth, self._angles = size, at[2], (yaw, pitch, roll, tilt, zoom * ZOOM_AS_DEGREES)
        self._update_impostor(changed=False)

    def cloak(self, share: float, facing: int = 1) -> None:
        """Leave out `share` of its length, from the tail."""
        if share or self._cloaked:
            self._cloaked = share > 0
            x, half = self._node.get_x(), self.model.reach[0] * self._scale * facing
            self.impostor.clip(self._node, (x + half * (2 * share - 1), x + half) if share else None)

    def light(
        self, *, wash: Triple = BLACK, shading: float = 1.0, flash: Triple = BLACK, flashed: float = 0.0
    ) -> None:
        """Set the inputs of `shaders/hull.frag`: `wash` lights the edges, and `flash` covers the hull."""
        sky, team, share = self._effects.rim, PLAYER_COLOURS[self.player], self._effects.tuning.light.team_rim
        rim = (sky[0] + team[0] * share, sky[1] + team[1] * share, sky[2] + team[2] * share)
        lighting = (rim, wash, shading, flash, flashed)
        if flashed > self._flashed:
            self._update_impostor(changed=True)
        self._flashed = flashed
        if lighting != self._lighting:
            self._lighting = lighting
            self._node.set_shader_inputs(rim=rim, wash=(*wash, shading), flash=(*flash, flashed))

    def locate(self, point: LPoint3f) -> tuple[float, float]:
        x, _, y = self._matrix.xform_point(point)
        return x, y

    def draw_engines(self, thrust: float) -> None:
        """`thrust` is about 0.3 at idle, and 1 at full power."""
        for engine in self.model.engines:
            length = (8 + engine.radius * 11) * thrust
            self.draw_flame(engine.at, BACKWARD, engine.radius, length, 0.6 + 0.5 * thrust)

    def draw_flame(
        self, at: LPoint3f, toward: LVector3f, radius: float, length: float, strength: float
    ) -> None:
        """A flame from a point of the model, foreshortened as the model turns."""
        x, depth, y = self._matrix.xform_point(at)
        along, away, up = self._matrix.xform_vec(toward)
        clock = self._effects.now + at.y * 0.37 + at.z * 0.61 + self.player
        radius *= self._scale
        length = max(length * math.hypot(along, up) * (1 + 0.07 * math.sin(clock * 71)), radius)
        if 0 < x < WIDTH:  # Shorten it, or the screen's edge would crop it.
            room = (WIDTH - x if along > 0 else x) * math.hypot(along, up) / (abs(along) + 0.001)
            length = max(min(length, room), radius)
        depth += min(away, 0) * radius / self._scale * 2
        self._effects.flames(behind_hull=self.is_behind or depth >= self._depth).add(
            (x, y),
            math.atan2(up, along),
            (radius * 2.2, length + radius * 2, radius * 2.8),
            PLAYER_COLOURS[self.player],
            strength,
            (radius, clock, length, 0),
            depth=depth,
        )

    def _update_impostor(self, *, changed: bool) -> None:
        angles = [angle * self._scale for angle in (*self._angles, self._flashed * FLASH_AS_DEGREES)]
        self.impostor.show(self._node, self._reach, angles, changed=changed)


def heading_of(facing: int) -> float:
    """In radians, for sprites and bursts."""
    return 0.0 if facing > 0 else math.pi


def yaw_for(facing: int) -> float:
    return 90 * facing - 90
