"""The deflector's bubble."""

import math

from game.duel.events import Deflected
from game.view.scene.effects import PLAYER_COLOURS, Effects

RADII = (55.0, 36.0)


class Shield:
    def __init__(self, effects: Effects, player: int) -> None:
        self._effects, self._colour = effects, PLAYER_COLOURS[player]
        self._struck_at, self._point = -math.inf, (0.0, 0.0)

    def strike(self, shot: Deflected, centre: tuple[float, float]) -> None:
        angle = math.atan2((shot.y - centre[1]) / RADII[1], (shot.x - centre[0]) / RADII[0])
        across, up = self._point = math.cos(angle), math.sin(angle)
        self._struck_at = self._effects.now
        at = (centre[0] + across * RADII[0] * 0.94, centre[1] + up * RADII[1] * 0.94)
        side = math.copysign(1, up * across) if abs(up) > 0.15 else shot.roll % 2 * 2 - 1
        glance = angle + side * (0.9 + 0.08 * shot.roll)
        self._effects.burst("deflection", at, self._colour, angle=angle)
        self._effects.burst("ricochet", at, PLAYER_COLOURS[1 - shot.target], angle=glance)

    def draw(self, at: tuple[float, float]) -> None:
        age = (self._effects.now - self._struck_at) / self._effects.ship_tuning.shield_seconds
        if age < 1:
            self._effects.shields.add(at, 0, (RADII[0], *RADII), self._colour, 1, (*self._point, age, 0))
