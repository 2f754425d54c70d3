"""Ships on display in the menus."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath

from game.view.exhibit import Exhibit
from game.view.scene.effects import PLAYER_COLOURS, Effects
from game.view.scene.model_instance import ModelInstance, yaw_for
from game.view.scene.models import ModelLibrary

ENTRANCE_SECONDS = 0.35
TURN_RATE = 32.0
THREE_QUARTERS = 28.0
TILT = 17.0
BOB = 1.2


class Showcase:
    """Shows a list of exhibits. Only one whose ship or player has changed plays its entrance."""

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        self._effects = effects
        self._models = models
        self._hulls: list[ModelInstance] = []
        self._shown: list[tuple[Exhibit, float]] = []
        self._extents: dict[NodePath, tuple[float, float]] = {}

    def show(self, exhibits: Sequence[Exhibit]) -> None:
        since = {(index, each.ship, each.player): start for index, (each, start) in enumerate(self._shown)}
        self._shown = []
        self._hulls += [ModelInstance(self._effects, n % 2) for n in range(len(self._hulls), len(exhibits))]
        for hull in self._hulls:
            hull.hide()
        for index, each in enumerate(exhibits):
            model = self._models.ship(each.ship)
            self._hulls[index].set_model(model, each.player)
            start = since.get((index, each.ship, each.player), self._effects.now)
            self._shown.append((self._fitted(each, model.hulls[0]) if each.turning else each, start))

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
            at = (exhibit.x - facing * intro * 22 * scale, exhibit.y + sway * BOB * scale, 0.0)
            pitch, roll = (0.0, 0.0) if exhibit.turning else (9 + sway, sway * 3)
            hull.pose(at, yaw + facing * intro * 40, pitch, roll, TILT, scale)
            hull.light(flash=PLAYER_COLOURS[exhibit.player], flashed=intro * 0.8 * effects.flashes)
            hull.draw_engines((0.36 if exhibit.turning else 0.62) + 0.6 * intro)

    def _fitted(self, exhibit: Exhibit, hull: NodePath) -> Exhibit:
        """Centred on the heights that the hull reaches as it turns, and no taller than its room."""
        if hull not in self._extents:
            self._extents[hull] = _extent_in_a_turn(hull)
        low, high = self._extents[hull]
        scale = min(exhibit.scale, exhibit.height / (high - low + 2 * BOB))
        return exhibit._replace(y=exhibit.y - (low + high) / 2 * scale, scale=scale)


def _extent_in_a_turn(hull: NodePath) -> tuple[float, float]:
    """The lowest and the highest that any point of it gets on the screen."""
    view: NodePath = NodePath("view")
    tilted = view.attach_new_node("tilt")
    tilted.set_p(TILT)
    for yaw in range(0, 360, 30):
        hull.instance_under_node(tilted, "yaw").set_h(yaw)
    low, high = (corner.z for corner in view.get_tight_bounds() or ())
    return low, high
