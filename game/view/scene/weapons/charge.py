"""The look of the charge: its lane, the plough that is its armour, and the stall afterwards."""

import math

from game.config import load_config
from game.duel.events import Event
from game.duel.rules import ComboSpec
from game.duel.state import State
from game.duel.weapons.charge import Blocked
from game.duel.weapons.manoeuvre import ManoeuvreBegan
from game.language import N_
from game.view.palette import Colour, faded
from game.view.scene.effects import PLAYER_COLOURS, Effects, scaled, smoothstep
from game.view.scene.model_instance import heading_of
from game.view.scene.models import ModelLibrary
from game.view.scene.ship import IDLE_THRUST, ShipView
from game.view.scene.tuning import EffectsFile
from game.view.scene.weapons.signature import (
    BEHIND_HULLS,
    OVER_HULLS,
    WARNINGS,
    ManoeuvreView,
    Move,
    striking_hulls,
)
from game.view.ui.brush import Brush, Rect, around

CLOSING_TICKS = 8
"""How long the plates take to slide into place."""


class ChargeTuning(EffectsFile, frozen=True):
    plough_ahead: float
    plough_height: float
    shake: float


class ChargeView(ManoeuvreView):
    kind, label = "charge", N_("Charge")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._tuning = load_config("effects/charge", ChargeTuning)
        self._lanes = self._new_sprites(effects.pipeline.blended, "charge_lane", WARNINGS)
        self._slipstreams = self._new_sprites(effects.pipeline.additive, "slipstream", BEHIND_HULLS)
        self._ploughs = self._new_sprites(effects.pipeline.blended, "charge_armour", OVER_HULLS)

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        brush.wedge(x + unit, y, x + 11 * unit, y, 20 * unit, colour)
        for left, width, alpha in ((-2.6, 4.4, 1.0), (-7.0, 2.2, 0.75), (-10.0, 1.2, 0.5)):
            brush.box(around(x + left * unit, y, width * unit, 11 * unit), faded(colour, alpha))

    @staticmethod
    def hit_boxes(state: State) -> list[Rect]:
        return striking_hulls(state, "charge")

    def on_event(self, event: Event, state: State) -> None:
        super().on_event(event, state)
        match event:
            case ManoeuvreBegan(player, "charge"):
                ship = self._ships[player]
                self._effects.burst("charge_start", ship.at, ship.colour, angle=heading_of(-ship.facing))
                self._effects.shake(self._tuning.shake)
            case Blocked(player, _, y):
                ship = self._ships[player]
                at = self._plough_tip(ship, ship.facing)[0], y
                self._effects.burst("blocked", at, PLAYER_COLOURS[1 - player], angle=heading_of(ship.facing))

    def _draw_move(self, move: Move, ship: ShipView) -> None:
        if move.stage == "wind-up":
            self._draw_lane(move, ship, self._rules.charge.active_ticks, move.progress)
            self._draw_plough(move, ship, min(move.age / CLOSING_TICKS, 1), 0.4 * move.progress)
            ship.lean(back=7 * smoothstep(move.progress), tremble=1.2 * move.progress)
            ship.boost(0.6 + 0.9 * move.progress)
        elif move.stage == "active":
            ship.boost(2.2)
            if not move.hits:  # Or the plough would cover its victim all through the hit freeze.
                self._draw_lane(move, ship, move.length - move.age, 1)
                self._draw_plough(move, ship, 1, 1)
                self._draw_slipstream(move, ship)
        else:
            stall = math.sin(math.pi * move.progress**0.6)
            ship.lean(pitch=-13 * stall, roll=14 * stall * math.sin(move.age * 0.45))
            ship.boost(IDLE_THRUST * (1 - stall))
            ship.pose.shade += 0.45 * stall
            if self._effects.every(20):
                self._effects.burst("steam", ship.at, angle=math.pi / 2)

    def _show_end(self, move: Move) -> None:
        ship = self._ships[move.player]
        self._effects.burst(
            "plough_breaks", self._plough_tip(ship, move.facing), ship.colour, angle=move.heading
        )

    def _draw_lane(self, move: Move, ship: ShipView, ticks: float, lit: float) -> None:
        """What the hull will sweep in `ticks` more of level flight."""
        arena, hull = self._rules.arena, self._rules.hull
        room = arena.right - ship.at[0] if move.facing > 0 else ship.at[0] - arena.left
        extent = (0, min(ticks * self._rules.charge.speed, room) + hull.length / 2, hull.height / 2)
        params = (move.player, self._scroll, lit, 0)
        self._lanes.add(ship.at, move.heading, extent, ship.colour, self._fade, params)

    def _draw_plough(self, move: Move, ship: ShipView, closed: float, heat: float) -> None:
        half = self._tuning.plough_height / 2
        params = (move.player, closed, heat, move.facing)
        at = self._plough_tip(ship, move.facing)
        strength = self._fade * (1 - 0.6 * abs(ship.nearness))  # The other ship shows through it.
        self._ploughs.add(at, move.heading, (half + 48, 5, half + 1), ship.colour, strength, params)

    def _draw_slipstream(self, move: Move, ship: ShipView) -> None:
        x, y = tip = self._plough_tip(ship, move.facing)
        extent = (min(110 + move.age * self._rules.charge.speed, 210), 8, self._tuning.plough_height * 0.8)
        params = (move.player, self._effects.now, 66, 0)
        self._slipstreams.add((x + 9 * move.facing, y), move.heading, extent, ship.colour, self._fade, params)
        ship.light_up(scaled(ship.colour, 0.8))
        if self._effects.every(30):
            self._effects.burst("plough_sparks", tip, ship.colour, angle=heading_of(-move.facing))

    def _plough_tip(self, ship: ShipView, facing: int) -> tuple[float, float]:
        return ship.at[0] + facing * self._tuning.plough_ahead, ship.at[1]
