"""The look of shots."""

import math

from game.config import load_config
from game.duel.events import ComboUsed, Event, Fired
from game.duel.rules import ComboSpec
from game.duel.state import State
from game.language import N_
from game.view.palette import Colour
from game.view.scene.effects import PLAYER_COLOURS, Effects
from game.view.scene.models import ModelLibrary
from game.view.scene.tuning import EffectsFile
from game.view.scene.weapons.base import Flight, WeaponView
from game.view.ui.brush import Brush


class ShotTuning(EffectsFile, frozen=True):
    radius: float
    growth: float


class ShotView(WeaponView):
    label = N_("Shot")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._tuning = load_config("effects/shots", ShotTuning)
        self._sprites = effects.new_sprites(effects.pipeline.blended, "shot", 50)

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        for degrees in spec.angles:
            turn = math.radians(max(-150, min(150, degrees * 1.25)))
            dx, dy = math.cos(turn) * unit, math.sin(turn) * unit
            root, weight = x - 10 * unit, 3.8 if len(spec.angles) < 4 else 3
            brush.wedge(root + 17 * dx, y + 17 * dy, root + 2 * dx, y + 2 * dy, weight * unit, colour)
            brush.disc(root + 17 * dx, y + 17 * dy, weight * unit / 2, colour)

    def on_event(self, event: Event, state: State) -> None:
        match event:
            case Fired(player):
                self._ships[player].fire("muzzle", _weight(state, player))
            case ComboUsed(player, combo) if state.rules.combos[combo].weapon == "shots":
                self._ships[player].fire("volley", _weight(state, player) * 1.3)

    def draw_projectile(self, flight: Flight, at: tuple[float, float]) -> None:
        effects, colour = self._effects, PLAYER_COLOURS[flight.owner]
        radius = self._tuning.radius + self._tuning.growth * min(flight.damage, 8)
        tail = min(30 + radius * 8, flight.flown + radius * 5)
        angle = math.atan2(flight.vy, flight.vx)
        # The last value fades the dark halo in, so that it does not cover the muzzle flash.
        params = (radius, flight.owner, effects.now, min(flight.flown / 60, 0.97))
        self._sprites.add(at, angle, (tail, radius * 3, radius * 3.1), colour, 1, params)
        if effects.every(min(8 + 6 * flight.damage, 30)):
            effects.burst("wake", at, colour, angle=angle, scale=radius / 5)


def _weight(state: State, player: int) -> float:
    """The size of the muzzle flash and the recoil: 1 at an ATTACK of 2."""
    return 0.72 + 0.14 * min(state.ships[player].spec.attack, 8)
