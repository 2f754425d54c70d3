"""Ships do not collide, so one passes in front of the other."""

import math
from collections.abc import Sequence

from panda3d.core import LPoint3f

from game.view.scene.effects import Effects, smoothstep
from game.view.scene.ship import ShipView

PARTING_RATE = 35
CENTRE = LPoint3f(0, 0, 0)


class Passing:
    """The ship that is lower as they meet passes in front, and stays there until they have parted.

    Ships at nearly the same height are drawn a little apart, or one would hide the other.
    """

    def __init__(self, effects: Effects, ships: Sequence[ShipView]) -> None:
        self._effects, self._tuning, self._ships = effects, effects.ship_tuning.passing, ships
        self._front: int | None = None
        self._parting = 0.0

    def arrange(self, share: float) -> None:
        """With a `share` of 0 they keep only their order."""
        first, second = self._ships
        (across, up), tuning = self._tuning.reach, self._tuning
        above = second.at[1] - first.at[1]
        apart = max(abs(second.at[0] - first.at[0]) / across, abs(above) / up)
        if apart >= 1:
            self._front = None
        elif self._front is None:
            self._front = int(above < 0)
        closeness = smoothstep((1 - apart) / (1 - tuning.full)) * max(share, 0.001)
        # Its present side counts too, so that it does not waver while the heights are nearly equal.
        goal = math.copysign(max(tuning.gap - abs(above), 0) / 2 * closeness, above + self._parting / 2)
        self._parting = self._effects.ease(self._parting, goal, PARTING_RATE)
        hidden = self._hidden() * share if closeness else 0
        for player, ship in enumerate(self._ships):
            ship.nearness = closeness if player == self._front else -closeness
            ship.hidden = 0 if player == self._front else hidden
            ship.pose.up += self._parting if player else -self._parting

    def _hidden(self) -> float:
        """From the hulls as they were last drawn, since a hit can knock one behind the other."""
        (x, y), (other_x, other_y) = (ship.hull.locate(CENTRE) for ship in self._ships)
        across, up = self._tuning.hidden_within
        return smoothstep(3 * (1 - math.hypot((other_x - x) / across, (other_y - y) / up)))


class PassingBoss(Passing):
    """A fighter always passes in front of a boss, and neither makes way."""

    def arrange(self, share: float) -> None:
        fighter, boss = self._ships
        reaches = zip(fighter.at, boss.at, fighter.hull.model.reach, boss.hull.model.reach, strict=True)
        apart = max(abs(own - other) / (near + far) for own, other, near, far in reaches)
        fighter.nearness = smoothstep((1 - apart) / (1 - self._tuning.full)) * share
