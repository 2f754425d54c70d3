"""Ships do not collide, so one passes in front of the other."""

from collections.abc import Sequence

from game.view.scene.effects import Effects, smoothstep
from game.view.scene.ship import ShipView


class Passing:
    """The ship that is lower as they meet passes in front, and stays there until they have parted."""

    def __init__(self, effects: Effects, ships: Sequence[ShipView]) -> None:
        self._tuning, self._ships = effects.ship_tuning.passing, ships
        self._front: int | None = None

    def arrange(self) -> None:
        first, second = self._ships
        (across, up), tuning = self._tuning.reach, self._tuning
        apart = max(abs(first.at[0] - second.at[0]) / across, abs(first.at[1] - second.at[1]) / up)
        if apart >= 1:
            self._front = None
        elif self._front is None:
            self._front = int(second.at[1] < first.at[1])
        closeness = smoothstep((1 - apart) / (1 - tuning.full))
        for player, ship in enumerate(self._ships):
            ship.nearness = closeness if player == self._front else -closeness
