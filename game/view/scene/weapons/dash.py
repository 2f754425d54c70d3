"""The look of the dash: its lane, the streak, and the trail that heats up and burns."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.duel.events import Event, Hit
from game.duel.rules import ComboSpec, Rules
from game.duel.state import State, Trail
from game.duel.weapons.dash import TrailIgnited, is_burning
from game.duel.weapons.manoeuvre import ManoeuvreBegan
from game.language import N_
from game.view.palette import Colour, faded
from game.view.scene.effects import PLAYER_COLOURS, Effects, scaled, smoothstep
from game.view.scene.model_instance import heading_of
from game.view.scene.models import ModelLibrary
from game.view.scene.ship import ShipView
from game.view.scene.weapons.base import Flight
from game.view.scene.weapons.looks import plasma_sprites
from game.view.scene.weapons.signature import (
    BEHIND_HULLS,
    WARNINGS,
    ManoeuvreView,
    Move,
    striking_hulls,
)
from game.view.ui.brush import Brush, Rect, around

FLAME_REACH = 5
"""How far the flames' tips rise above the band that burns."""
RISE_TICKS, SINK_TICKS = 4, 24


class DashView(ManoeuvreView):
    kind, label = "dash", N_("Dash")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._lanes = self._new_sprites(effects.pipeline.blended, "dash_lane", WARNINGS)
        self._fires = plasma_sprites(effects, "dash_trail", WARNINGS + 1, self.kind)
        self._slipstreams = self._new_sprites(effects.pipeline.additive, "slipstream", BEHIND_HULLS)

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        for side in (-1, 1):
            brush.stroke(x + 3 * unit, y + 7 * side * unit, x + 9.5 * unit, y, 2.8 * unit, colour)
            row = y + 5 * side * unit
            brush.wedge(x - 0.5 * unit, row, x - 10 * unit, row, 2.8 * unit, faded(colour, 0.7))
        brush.wedge(x + 4.5 * unit, y, x - 12 * unit, y, 3.6 * unit, colour)

    @staticmethod
    def hit_boxes(state: State) -> list[Rect]:
        trails = [ship.trail for ship in state.ships if ship.trail and is_burning(state.rules, ship.trail)]
        return striking_hulls(state, "dash") + [_band(trail, state.rules) for trail in trails]

    def start_round(self, ships: Sequence[ShipView], rules: Rules) -> None:
        super().start_round(ships, rules)
        self._trails: dict[int, Trail] = {}

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        super().follow(state, flights)
        earlier = self._trails
        self._trails = {player: replace(ship.trail) for player, ship in enumerate(state.ships) if ship.trail}
        for player in earlier.keys() - self._trails.keys():
            self._burst_along("trail_dies", player, earlier[player])

    def on_event(self, event: Event, state: State) -> None:
        super().on_event(event, state)
        match event:
            case ManoeuvreBegan(player, "dash"):
                ship = self._ships[player]
                self._effects.burst("dash_start", ship.at, ship.colour, angle=heading_of(-ship.facing))
            case TrailIgnited(player) if player in self._trails:
                self._burst_along("trail_ignites", player, self._trails[player])

    def draw(self, alpha: float, flights: Sequence[Flight]) -> None:
        super().draw(alpha, flights)
        for player, trail in self._trails.items():
            if self._fade:
                self._draw_trail(player, trail, alpha)

    def _draw_move(self, move: Move, ship: ShipView) -> None:
        if move.stage == "wind-up":
            self._draw_lane(move, ship, move.progress)
            ship.lean(back=9 * smoothstep(move.progress), pitch=9 * move.progress, tremble=0.8)
            ship.boost(0.5 + move.progress)
        elif move.stage == "active":
            self._draw_lane(move, ship, 1)
            nose = ship.at[0] + move.facing * (self._rules.hull.nose + 14), ship.at[1]
            extent = (min(90 + move.age * self._rules.dash.speed, 330), 6, 30)
            params = (move.player, self._effects.now, 80, 0)
            strength = 0.4 if self._effects.frozen else self._fade  # Dimmed, so that the victim shows.
            self._slipstreams.add(nose, move.heading, extent, ship.colour, strength, params)
            ship.boost(2.6)
            ship.light_up(scaled(ship.colour, 1.2))
        else:
            ship.lean(pitch=16 * math.sin(math.pi * move.progress))

    def _show_hit(self, hit: Hit) -> None:
        if self._is_dashing(1 - hit.target):
            super()._show_hit(hit)
        else:
            self._effects.burst(
                "trail_hit", (hit.x, hit.y), PLAYER_COLOURS[1 - hit.target], angle=math.pi / 2
            )

    def _is_dashing(self, player: int) -> bool:
        return any(move.player == player and move.stage == "active" for move in self._moves)

    def _show_end(self, move: Move) -> None:
        ship = self._ships[move.player]
        self._effects.burst("dash_brakes", ship.at, ship.colour, angle=move.heading)

    def _draw_lane(self, move: Move, ship: ShipView, lit: float) -> None:
        """What the hull has still to sweep."""
        hull = self._rules.hull
        extent = (0, abs(move.end_x - ship.at[0]) + hull.length / 2, hull.height / 2)
        params = (move.player, self._scroll, lit, 0)
        self._lanes.add(ship.at, move.heading, extent, ship.colour, self._fade, params)

    def _draw_trail(self, player: int, trail: Trail, alpha: float) -> None:
        effects, rules = self._effects, self._rules.dash
        if self._is_dashing(player):
            trail = replace(trail, end_x=round(self._ships[player].at[0]))
        band, age = _band(trail, self._rules), trail.age - 1 + alpha
        warmth, flames = min(age / (rules.ignition_ticks + 1), 1), 0.0
        if is_burning(self._rules, trail):
            burnt = age - rules.ignition_ticks - 1
            flames = 0.7 + 0.3 * smoothstep(min(burnt / RISE_TICKS, (rules.burn_ticks - burnt) / SINK_TICKS))
        extent = (0, band.width, band.height / 2 + (FLAME_REACH if flames else 1))
        params = (player, effects.now, warmth + flames, band.height / 2)
        self._fires.add((band.left, trail.y), 0, extent, PLAYER_COLOURS[player], self._fade, params)
        if effects.every(15):
            self._burst_along("trail_embers" if flames else "trail_sputters", player, trail)

    def _burst_along(self, burst: str, player: int, trail: Trail) -> None:
        band = _band(trail, self._rules)
        self._effects.burst(burst, (band.left, trail.y), PLAYER_COLOURS[player], length=band.width)


def _band(trail: Trail, rules: Rules) -> Rect:
    length = abs(trail.end_x - trail.start_x)
    return around((trail.start_x + trail.end_x) / 2, trail.y, length, rules.dash.trail_height)
