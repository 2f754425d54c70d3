"""The look of the guard: a spinning ring of fangs, and the shots that it sends back."""

import math

from game.duel.events import Event
from game.duel.rules import ComboSpec
from game.duel.state import State
from game.duel.weapons.guard import Parried
from game.language import N_
from game.view.palette import Colour
from game.view.scene.effects import PLAYER_COLOURS, Effects, scaled
from game.view.scene.models import ModelLibrary
from game.view.scene.ship import ShipView
from game.view.scene.weapons.base import Flight
from game.view.scene.weapons.signature import BEHIND_HULLS, SHOTS, ManoeuvreView, Move
from game.view.ui.brush import Brush

FANGS = 12
SPIN = 0.075
"""Radians a tick."""
FLARE_SECONDS = 0.16


class GuardView(ManoeuvreView):
    kind, label = "guard", N_("Guard")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._rings = self._new_sprites(effects.pipeline.blended, "guard_ring", BEHIND_HULLS)
        self._shots = self._new_sprites(effects.pipeline.blended, "guard_shot", SHOTS)
        self._parried_at = [-math.inf, -math.inf]

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        def at(radius: float, angle: float) -> tuple[float, float]:
            return x + radius * unit * math.cos(angle), y + radius * unit * math.sin(angle)

        brush.disc(x, y, 7.2 * unit, colour, outline=2.6 * unit)
        for fang in range(7):
            angle = fang * math.tau / 7
            brush.wedge(*at(6.3, angle), *at(11.5, angle - 0.55), 3.2 * unit, colour)

    def on_event(self, event: Event, state: State) -> None:
        super().on_event(event, state)
        if isinstance(event, Parried):
            ship, at = self._ships[event.player], (event.x, event.y)
            self._parried_at[event.player] = self._effects.now
            burst = "parry" if event.returned else "absorption"
            self._effects.burst(burst, at, ship.colour, angle=ship.angle_to(*at))
            self._effects.flash(at, ship.colour, 8)

    def draw_projectile(self, flight: Flight, at: tuple[float, float]) -> None:
        radius = self._rules.shot.radius + 8
        extent = (min(flight.flown + radius * 3, 110), radius * 1.6, radius * 1.7)
        angle, colour = math.atan2(flight.vy, flight.vx), PLAYER_COLOURS[flight.owner]
        self._shots.add(at, angle, extent, colour, 1, (flight.owner, radius, 0, 0))

    def clear(self) -> None:
        self._parried_at = [-math.inf, -math.inf]

    def _draw_move(self, move: Move, ship: ShipView) -> None:
        """The ring is whole and solid only while it catches shots."""
        since_parry = self._effects.now - self._parried_at[move.player]
        flare = max(1 - since_parry / FLARE_SECONDS, 0) * self._effects.flashes
        if move.stage == "wind-up":
            size, strength, time_left, age = 0.5 + 0.5 * move.progress, 0.6, 1.0, move.age - move.length
        elif move.stage == "active":
            size, strength, time_left, age = 1.0, 1.0, 1 - move.progress, move.age
            ship.light_up(scaled(ship.colour, 0.7 + flare))
        else:
            return
        radius = max(self._rules.guard.radius, self._rules.hull.length / 2) * size
        reach = radius * 1.27
        params = (move.player, radius, time_left, flare)
        self._rings.add(
            ship.at, -SPIN * age, (reach, reach, reach), ship.colour, strength * self._fade, params
        )

    def _show_end(self, move: Move) -> None:
        ship, radius = self._ships[move.player], self._rules.guard.radius
        for fang in range(FANGS):
            angle = fang * math.tau / FANGS
            at = ship.at[0] + radius * math.cos(angle), ship.at[1] + radius * math.sin(angle)
            self._effects.burst("fang_breaks", at, ship.colour, angle=angle - 1.1)
