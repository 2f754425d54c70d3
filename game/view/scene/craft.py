"""A model in the scene, with its engines: a ship in a fight or a menu, or a torpedo."""

import math

from panda3d.core import LPoint3f, LVector3f, NodePath

from game.view.scene.effects import BLACK, TEAMS, Effects
from game.view.scene.hangar import Model
from game.view.scene.portrait import Portrait
from game.view.scene.sprites import Triple

ASTERN = LVector3f(-1, 0, 0)
FLASH_AS_DEGREES = 12
"""A portrait follows a fading flash as closely as a turn of this much."""


class Craft:
    """A place for one model. It is hidden until it is posed."""

    def __init__(
        self, parent: NodePath, effects: Effects, model: Model, player: int, portrait: Portrait
    ) -> None:
        self._effects = effects
        self._portrait = portrait
        self._angles = (0.0, 0.0, 0.0, 0.0)
        self._depth = 0.0
        self._flashed = 0.0
        self._node = parent.attach_new_node("craft")
        self._body = self._node.attach_new_node("body")
        self._scale = 1.0
        self._matrix = self._node.get_mat()
        self._finish: tuple[object, ...] = ()
        self.model, self.player = model, player
        self.dress(model, player)

    def dress(self, model: Model, player: int) -> None:
        """Take on another model or another player's colour, and hide until the next pose."""
        self.model, self.player = model, player
        self._body.node().remove_all_children()
        model.hulls[player].instance_to(self._body)
        self.hide()

    def hide(self) -> None:
        """Leave the picture until the next pose."""
        self._node.hide()
        self._portrait.hide()

    def pose(
        self, at: Triple, yaw: float, pitch: float, roll: float, tilt: float, scale: float = 1.0
    ) -> None:
        """Stand at x, y and depth. Yaw 0 faces right; pitch lifts the nose; tilt shows the camera its top."""
        self._node.show()
        self._node.set_pos_hpr_scale((at[0], at[2], at[1]), (0, tilt, 0), (scale, scale, scale))
        self._body.set_hpr(yaw, roll, -pitch)
        self._matrix = self._body.get_mat() * self._node.get_mat()
        self._scale, self._depth, self._angles = scale, at[2], (yaw, pitch, roll, tilt)
        self._portray(changed=False)

    def finish(
        self, *, wash: Triple = BLACK, shading: float = 1.0, flash: Triple = BLACK, flashed: float = 0.0
    ) -> None:
        """Set what `shaders/hull.frag` adds: a beam's wash on the edges, and a flash over everything."""
        sky, team, share = self._effects.rim, TEAMS[self.player], self._effects.tuning.light.team_rim
        rim = (sky[0] + team[0] * share, sky[1] + team[1] * share, sky[2] + team[2] * share)
        finish = (rim, wash, shading, flash, flashed)
        if flashed > self._flashed:
            self._portray(changed=True)
        self._flashed = flashed
        if finish != self._finish:
            self._finish = finish
            self._node.set_shader_inputs(rim=rim, wash=(*wash, shading), flash=(*flash, flashed))

    def locate(self, point: LPoint3f) -> tuple[float, float]:
        """Where a point of the model is in the arena."""
        x, _, y = self._matrix.xform_point(point)
        return x, y

    def burn(self, thrust: float) -> None:
        """Light the engines. Idle is about 0.3, and full power 1."""
        for engine in self.model.engines:
            self.jet(engine.at, ASTERN, engine.radius, (8 + engine.radius * 11) * thrust, 0.6 + 0.5 * thrust)

    def jet(self, at: LPoint3f, toward: LVector3f, radius: float, length: float, strength: float) -> None:
        """A flame from a point of the model, foreshortened as the model turns."""
        x, depth, y = self._matrix.xform_point(at)
        along, away, up = self._matrix.xform_vec(toward)
        clock = self._effects.now + at.y * 0.37 + at.z * 0.61 + self.player
        radius *= self._scale
        length = max(length * math.hypot(along, up) * (1 + 0.07 * math.sin(clock * 71)), radius)
        depth += min(away, 0) * radius / self._scale * 2
        self._effects.flames(behind_hull=depth >= self._depth).add(
            (x, y),
            math.atan2(up, along),
            (radius * 2.2, length + radius * 2, radius * 2.8),
            TEAMS[self.player],
            strength,
            (radius, clock, length, 0),
            depth=depth,
        )

    def _portray(self, *, changed: bool) -> None:
        (across, up), scale = self.model.reach, self._scale
        angles = [angle * scale for angle in (*self._angles, self._flashed * FLASH_AS_DEGREES)]
        self._portrait.show(self._node, (across * scale, up * scale), angles, changed=changed)
