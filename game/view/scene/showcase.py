"""Ships on display in the menus."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.view.assets import Assets
from game.view.pipeline import Pipeline
from game.view.scene.craft import Craft
from game.view.scene.effects import TEAMS, Effects
from game.view.scene.hangar import Hangar
from game.view.scene.portrait import Portrait

ENTRANCE_SECONDS = 0.35
TURN_RATE = 32.0
THREE_QUARTERS = 28.0


class Exhibit(NamedTuple):
    """A ship at `x`, `y` in the arena, `scale` times its size in a fight: turning slowly, or hovering."""

    model: str
    player: int
    x: float
    y: float
    scale: float
    turning: bool = True
    facing: int = 1


class Showcase:
    """Shows a list of exhibits. One whose model or player has changed sweeps in; the rest carry on."""

    def __init__(self, pipeline: Pipeline, assets: Assets, effects: Effects, hangar: Hangar) -> None:
        self._pipeline = pipeline
        self._assets = assets
        self._effects = effects
        self._hangar = hangar
        self._crafts: list[Craft] = []
        self._shown: list[tuple[Exhibit, float]] = []

    def show(self, exhibits: Sequence[Exhibit]) -> None:
        """Display these from now on."""
        arrivals = {
            (index, each.model, each.player): since for index, (each, since) in enumerate(self._shown)
        }
        self._shown = []
        for craft in self._crafts:
            craft.hide()
        for index, exhibit in enumerate(exhibits):
            model = self._hangar.ship(exhibit.model)
            if index == len(self._crafts):
                portrait = Portrait(self._pipeline, self._assets, index % 2)
                self._crafts.append(
                    Craft(self._pipeline.root, self._effects, model, exhibit.player, portrait)
                )
            self._crafts[index].dress(model, exhibit.player)
            self._shown.append(
                (exhibit, arrivals.get((index, exhibit.model, exhibit.player), self._effects.now))
            )

    def draw(self) -> None:
        """Pose every exhibit for this frame."""
        effects = self._effects
        for craft, (exhibit, since) in zip(self._crafts, self._shown, strict=False):
            seconds, facing, scale = effects.now - since, exhibit.facing, exhibit.scale
            early = max(1 - seconds / ENTRANCE_SECONDS, 0) ** 3
            sway = math.sin(effects.now * 1.1 + exhibit.x)
            # A turning ship lingers on its flanks, which tell the most about it.
            turned = seconds * TURN_RATE
            turned -= 17 * math.sin(math.radians(turned * 2))
            yaw = 90 * facing - 90 - facing * (THREE_QUARTERS + (turned if exhibit.turning else sway * 3))
            at = (exhibit.x - facing * early * 22 * scale, exhibit.y + sway * 1.2 * scale, 0.0)
            pitch, roll = (0.0, 0.0) if exhibit.turning else (9 + sway, sway * 3)
            craft.pose(at, yaw + facing * early * 40, pitch, roll, 17, scale)
            craft.finish(flash=TEAMS[exhibit.player], flashed=early * 0.8 * effects.flashes)
            craft.burn((0.36 if exhibit.turning else 0.62) + 0.6 * early)
