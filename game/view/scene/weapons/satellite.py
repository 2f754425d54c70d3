"""The look of the satellite: its model, its sight, and its shots."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.duel.arena import DIAGONAL, TICK_RATE
from game.duel.events import ComboUsed, Event
from game.duel.rules import ComboSpec, Rules
from game.duel.state import SatelliteState, State
from game.duel.weapons.satellite import SatelliteDestroyed, SatelliteFired
from game.language import N_
from game.view.palette import Colour, faded
from game.view.scene.effects import BLACK, PLAYER_COLOURS, Effects, scaled, smoothstep
from game.view.scene.model_instance import ModelInstance
from game.view.scene.models import ModelLibrary
from game.view.scene.ship import ShipView
from game.view.scene.weapons.base import Flight
from game.view.scene.weapons.signature import NEAR, OVER_HULLS, SHOTS, WARNINGS, SignatureView
from game.view.ui.brush import Brush, around

SPAN, BODY = 48, 16
"""The model's height with its panels, and the size of the part that the hit box stands for."""
REDRAW_FRAMES = 12
UNFOLD_TICKS, FOLD_TICKS = 18, 14
RETICLE = 38


class SatelliteView(SignatureView):
    kind, label = "satellite", N_("Satellite")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._sights = self._new_sprites(effects.pipeline.blended, "sight", WARNINGS)
        self._reticles = self._new_sprites(effects.pipeline.blended, "reticle", OVER_HULLS)
        self._shots = self._new_sprites(effects.pipeline.blended, "satellite_shot", SHOTS)
        self._models = [ModelInstance(effects, 2 + player, REDRAW_FRAMES, outlined=True) for player in (0, 1)]
        model = models.projectile("satellite", SPAN)
        for player, instance in enumerate(self._models):
            instance.set_model(model, player)
            instance.impostor.outline(BLACK, effects.ship_tuning.outline)  # It starts over its own ship.

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        brush.disc(x - 3 * unit, y, 3.6 * unit, colour)
        brush.stroke(x - 3 * unit, y - 5 * unit, x - 3 * unit, y + 5 * unit, 1.4 * unit, colour)
        for side in (-1, 1):
            for column in (-1, 1):
                brush.box(
                    around(x + (2.9 * column - 3) * unit, y + 7.6 * side * unit, 4.8 * unit, 5.4 * unit),
                    colour,
                )
        brush.stroke(x - 3 * unit, y, x + 3 * unit, y, 2.2 * unit, colour)
        for ahead in (6.4, 10):
            brush.disc(x + ahead * unit, y, 1.2 * unit, faded(colour, 0.8))

    def warm_up(self, at: tuple[float, float]) -> None:
        self._models[0].pose((*at, NEAR), 0, 0, 0, 0)
        self._models[0].light()

    def start_round(self, ships: Sequence[ShipView], rules: Rules) -> None:
        super().start_round(ships, rules)
        self._satellites: dict[int, SatelliteState] = {}
        self._spent: dict[int, tuple[SatelliteState, float]] = {}
        """A satellite that is folding away, and when it began to."""
        self._angles: dict[int, float] = {}

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        super().follow(state, flights)
        earlier = self._satellites
        self._satellites = {
            n: replace(ship.satellite) for n, ship in enumerate(state.ships) if ship.satellite
        }
        for player in earlier.keys() - self._satellites.keys():
            self._spent[player] = earlier[player], self._effects.now

    def on_event(self, event: Event, state: State) -> None:
        super().on_event(event, state)
        match event:
            case ComboUsed(player) if self._uses_it(event, state):
                ship = state.ships[player]
                self._effects.burst("satellite_drops", (ship.x, ship.y), PLAYER_COLOURS[player])
            case SatelliteFired(player, x, y):
                angle = self._angles.get(player, 0)
                muzzle = x + self._size * math.cos(angle), y + self._size * math.sin(angle)
                self._effects.burst("satellite_fires", muzzle, PLAYER_COLOURS[player], angle=angle)
            case SatelliteDestroyed(player, x, y):
                self._spent.pop(player, None)
                self._models[player].hide()
                self._effects.burst("satellite_breaks", (x, y), PLAYER_COLOURS[player])

    def end_round(self, state: State) -> None:
        self._spent |= {player: (each, self._effects.now) for player, each in self._satellites.items()}
        self._satellites = {}

    def draw(self, alpha: float, flights: Sequence[Flight]) -> None:
        for player, satellite in self._satellites.items():
            self._draw_armed(player, satellite, alpha)
        for player in self._spent.keys() - self._satellites.keys():
            satellite, since = self._spent[player]
            if (left := 1 - (self._effects.now - since) * TICK_RATE / FOLD_TICKS) > 0:
                self._pose(player, satellite, left, 0)
            else:
                del self._spent[player]
                self._models[player].hide()
                self._effects.burst("satellite_leaves", (satellite.x, satellite.y), PLAYER_COLOURS[player])

    def draw_projectile(self, flight: Flight, at: tuple[float, float]) -> None:
        radius = self._rules.satellite.radius + 2
        extent = (min(flight.flown + radius, 120), radius * 3.2, radius * 2.8)
        angle, colour = math.atan2(flight.vy, flight.vx), PLAYER_COLOURS[flight.owner]
        self._shots.add(at, angle, extent, colour, 1, (flight.owner, radius, 0, 0))

    def clear(self) -> None:
        for instance in self._models:
            instance.hide()
            instance.impostor.release()

    @property
    def _size(self) -> float:
        return max(self._rules.satellite.size, BODY)

    def _draw_armed(self, player: int, satellite: SatelliteState, alpha: float) -> None:
        rules, colour = self._rules.satellite, PLAYER_COLOURS[player]
        at, target = (satellite.x, satellite.y), self._ships[1 - player].at
        since_shot = rules.interval_ticks - satellite.wait + alpha
        age = (rules.shots - satellite.shots_left) * rules.interval_ticks + since_shot
        dx, dy = satellite.aim or (target[0] - at[0], target[1] - at[1])
        angle = self._angles[player] = math.atan2(dy, dx)
        kick = 6 * max(1 - since_shot / 10, 0) ** 2 if satellite.shots_left < rules.shots else 0
        self._pose(player, satellite, age / UNFOLD_TICKS, kick)

        locked, distance = satellite.aim is not None, math.dist(at, target)
        tracked = min(since_shot / max(rules.interval_ticks - rules.aim_ticks, 1), 1)
        extent = (0, DIAGONAL if locked else distance + 80, rules.radius + 2)
        params = (player, self._scroll, locked, rules.radius)
        self._sights.add(at, angle, extent, colour, 1 if locked else 0.3 + 0.55 * tracked, params)
        if closing := smoothstep(tracked * 2 - 1):
            radius = RETICLE * (1.5 - 0.5 * closing)
            centre = at[0] + distance * math.cos(angle), at[1] + distance * math.sin(angle)
            reach = radius * 1.45
            turn = math.pi / 4 * closing
            self._reticles.add(
                centre, turn, (reach, reach, reach), colour, closing, (player, radius, locked, 0)
            )

    def _pose(self, player: int, satellite: SatelliteState, unfolded: float, kick: float) -> None:
        """Folded, its panels are edge-on. Its scale stays the same, since a change remakes the impostor."""
        angle, roll = self._angles.get(player, 0), 90 * (1 - smoothstep(unfolded))
        at = satellite.x - kick * math.cos(angle), satellite.y - kick * math.sin(angle), NEAR
        self._models[player].pose(at, 0, math.degrees(angle), roll, 14, self._size / BODY)
        self._models[player].light(wash=scaled(PLAYER_COLOURS[player], 0.5))
