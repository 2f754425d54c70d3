"""The look of shots and their muzzle flashes, which is different for each stock ship."""

import math
from collections.abc import Sequence

from game.config import load_config
from game.duel.events import ComboUsed, Event, Fired
from game.duel.rules import BOSS, LOOKS, ComboSpec, Look, Table, weapon_of
from game.duel.state import State
from game.language import N_
from game.view.palette import Colour
from game.view.scene.effects import PLAYER_COLOURS, Effects
from game.view.scene.model_instance import heading_of
from game.view.scene.models import ModelLibrary
from game.view.scene.tuning import EffectsFile
from game.view.scene.weapons.base import Flight, WeaponView
from game.view.scene.weapons.looks import plasma_sprites, sprites_by_look
from game.view.ui.brush import Brush

MUZZLE_EXTENT = (6, 48, 26)
"""The quad that `shaders/muzzle.frag` needs at a size of 1."""


class ShotLook(Table, frozen=True):
    tail: float
    width: float
    wake_rate: float


class ShotTuning(EffectsFile, frozen=True):
    radius: float
    growth: float
    muzzle_seconds: float
    full_wakes: int
    looks: dict[Look, ShotLook]


class ShotView(WeaponView):
    label = N_("Shot")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._tuning = load_config("effects/shots", ShotTuning)
        self._shots = sprites_by_look(effects, "shot", 50, LOOKS)
        self._muzzles = plasma_sprites(effects, "muzzle", -4)
        self._flashes: dict[int, tuple[float, float]] = {}
        """When each player last fired, and the size of the flash."""
        self._wake_share = 1.0

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        for degrees in spec.angles:
            turn = math.radians(max(-150, min(150, degrees * 1.25)))
            dx, dy = math.cos(turn) * unit, math.sin(turn) * unit
            root, weight = x - 10 * unit, 3.8 if len(spec.angles) < 4 else 3
            brush.wedge(root + 17 * dx, y + 17 * dy, root + 2 * dx, y + 2 * dy, weight * unit, colour)
            brush.disc(root + 17 * dx, y + 17 * dy, weight * unit / 2, colour)

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        self._wake_share = 1 / math.ceil(max(len(flights), 1) / self._tuning.full_wakes)

    def on_event(self, event: Event, state: State) -> None:
        match event:
            case Fired(player):
                self._fire(state, player, 1)
            case ComboUsed(player, combo) if not (state.boss and player == BOSS):  # A boss warns first.
                if weapon_of(state.rules.combos[combo], state.ships[player].spec) == "shots":
                    self._fire(state, player, 1.3)

    def draw(self, alpha: float, flights: Sequence[Flight]) -> None:
        effects = self._effects
        for player, (fired_at, size) in self._flashes.items():
            age = (effects.now - fired_at) / self._tuning.muzzle_seconds
            if age < 1:
                ship = self._ships[player]
                nose = (ship.at[0] + ship.facing * ship.hull.model.muzzle.x, ship.at[1])
                behind, ahead, side = (size * reach for reach in MUZZLE_EXTENT)
                params = (size, age, LOOKS.index(ship.look), player)
                angle = heading_of(ship.facing)
                self._muzzles.add(nose, angle, (behind, ahead, side), ship.colour, effects.flashes, params)

    def draw_projectile(self, flight: Flight, at: tuple[float, float]) -> None:
        effects, tuning, colour = self._effects, self._tuning, PLAYER_COLOURS[flight.owner]
        look = self._ships[flight.owner].look
        shape = tuning.looks[look]
        # It leaves the muzzle small, so that the shots of a fan are apart by the time that they are large.
        radius = (tuning.radius + tuning.growth * min(flight.damage, 8)) * min(0.5 + flight.flown / 120, 1)
        extent = (min(radius * shape.tail, flight.flown + radius * 4), radius * 2.4, radius * shape.width)
        angle = math.atan2(flight.vy, flight.vx)
        params = (radius, flight.flown, effects.now, flight.owner)
        self._shots[look].add(at, angle, extent, colour, 1, params)
        if effects.every(shape.wake_rate * self._wake_share):
            effects.burst(f"{look}_wake", at, colour, angle=angle, scale=radius / 5)

    def clear(self) -> None:
        self._flashes.clear()

    def _fire(self, state: State, player: int, scale: float) -> None:
        weight = scale * (0.72 + 0.14 * min(state.ships[player].spec.attack, 8))  # 1 at an ATTACK of 2.
        ship = self._ships[player]
        ship.fire(f"{ship.look}_muzzle", weight)
        self._flashes[player] = (self._effects.now, math.sqrt(weight))
