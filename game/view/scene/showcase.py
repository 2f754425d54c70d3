"""Ships on display in the menus."""

import math
from collections.abc import Sequence

from game.view.exhibit import Exhibit
from game.view.scene.effects import PLAYER_COLOURS, Effects
from game.view.scene.model_instance import ModelInstance, yaw_for
from game.view.scene.models import ModelLibrary

ENTRANCE_SECONDS = 0.35
TURN_RATE = 32.0
THREE_QUARTERS = 28.0


class Showcase:
    """Shows a list of exhibits. Only one whose ship or player has changed plays its entrance."""

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        self._effects = effects
        self._models = models
        self._hulls: list[ModelInstance] = []
        self._shown: list[tuple[Exhibit, float]] = []

    def show(self, exhibits: Sequence[Exhibit]) -> None:
        since = {(index, each.ship, each.player): start for index, (each, start) in enumerate(self._shown)}
        self._shown = []
        self._hulls += [ModelInstance(self._effects, n % 2) for n in range(len(self._hulls), len(exhibits))]
        for hull in self._hulls:
            hull.hide()
        for index, each in enumerate(exhibits):
            self._hulls[index].set_model(self._models.ship(each.ship), each.player)
            self._shown.append((each, since.get((index, each.ship, each.player), self._effects.now)))

    def draw(self) -> None:
        effects = self._effects
        for hull, (exhibit, since) in zip(self._hulls, self._shown, strict=False):
            seconds, facing, scale = effects.now - since, exhibit.facing, exhibit.scale
            intro = max(1 - seconds / ENTRANCE_SECONDS, 0) ** 3
            sway = math.sin(effects.now * 1.1 + exhibit.x)
            # It turns more slowly while its side faces the camera.
            turned = seconds * TURN_RATE
            turned -= 17 * math.sin(math.radians(turned * 2))
            yaw = yaw_for(facing) - facing * (THREE_QUARTERS + (turned if exhibit.turning else sway * 3))
            at = (exhibit.x - facing * intro * 22 * scale, exhibit.y + sway * 1.2 * scale, 0.0)
            pitch, roll = (0.0, 0.0) if exhibit.turning else (9 + sway, sway * 3)
            hull.pose(at, yaw + facing * intro * 40, pitch, roll, 17, scale)
            hull.light(flash=PLAYER_COLOURS[exhibit.player], flashed=intro * 0.8 * effects.flashes)
            hull.draw_engines((0.36 if exhibit.turning else 0.62) + 0.6 * intro)
