"""The beam's look: its warning, the live beam, and its embers. Each stock ship, and the boss, has its own."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.config import load_config
from game.duel.arena import TICK_RATE, WIDTH
from game.duel.events import Event
from game.duel.rules import ComboSpec, Rules
from game.duel.state import Ship, State
from game.duel.weapons.beam import BeamFired
from game.language import N_
from game.view.palette import Colour, faded
from game.view.scene.effects import STYLES, Effects, Style, smoothstep
from game.view.scene.models import ModelLibrary
from game.view.scene.ship import ShipView
from game.view.scene.sprites import Sprites
from game.view.scene.tuning import EffectsFile
from game.view.scene.weapons.base import Flight, WeaponView
from game.view.scene.weapons.looks import plasma_sprites, sprites_by_look
from game.view.ui.brush import Brush, Rect, around

OVERSHOOT = 12.0
"""How far the band runs past the screen's edge, which a shake would otherwise uncover."""
COLLAPSE_SECONDS = 0.2
EDGE_REACH = 10.0
"""Half the height of an edge's quad, which holds the line and the fringe of `shaders/beam_edge.glsl`."""
CHARGE_EXTENT = (45, 45, 45)
FLARE_EXTENT = (0.3, 0.85, 1.5)
"""In half-heights of the band."""


class BeamTuning(EffectsFile, frozen=True):
    shake: float


class _Batches(NamedTuple):
    warnings: Sprites
    beams: dict[Style, Sprites]
    edges: dict[Style, Sprites]
    charges: Sprites
    flares: Sprites


class BeamView(WeaponView):
    label = N_("Beam")

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        super().__init__(effects, models)
        self._tuning = load_config("effects/beam", BeamTuning)
        self._batches = _Batches(
            effects.new_sprites(effects.pipeline.blended, "beam_warning", -30),
            sprites_by_look(effects, "beam", -20, STYLES),
            sprites_by_look(effects, "beam_edge", -19, STYLES),
            plasma_sprites(effects, "beam_charge", -4),
            effects.new_sprites(effects.pipeline.blended, "beam_flare", -18),
        )
        for beams in self._batches.beams.values():
            beams.node.set_shader_inputs(clash=0, flashes=1)
        self._beams: list[_Beam] = []

    @staticmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        band = around(x + 3 * unit, y, 14 * unit, 13 * unit)
        brush.box(band, faded(colour, 0.55), to_right=faded(colour, 0.15))
        brush.box(around(x + 2 * unit, y, 16 * unit, 3.6 * unit), colour)
        brush.disc(x - 5.5 * unit, y, 3.8 * unit, colour)
        for dx, dy in ((0.0, 10.0), (0.0, -10.0), (-6.0, 0.0)):
            brush.wedge(x - 5.5 * unit, y, x + (dx - 5.5) * unit, y + dy * unit, 4 * unit, colour)

    @staticmethod
    def hit_boxes(state: State) -> list[Rect]:
        boxes, height = [], state.rules.beam.height
        for ship, hull in zip(state.ships, state.setup.hulls, strict=True):
            if ship.beam and ship.beam.live:
                left, right = sorted((ship.x + ship.facing * hull.nose, WIDTH if ship.facing > 0 else 0))
                boxes.append(Rect(left, ship.y - height / 2, right - left, height))
        return boxes

    def start_round(self, ships: Sequence[ShipView], rules: Rules) -> None:
        super().start_round(ships, rules)
        self._beams = [
            _Beam(self._effects, self._tuning, self._batches, ships[n], ships[1 - n], rules) for n in (0, 1)
        ]

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        for beam, ship, hull in zip(self._beams, state.ships, state.setup.hulls, strict=True):
            beam.follow(ship, hull.nose)

    def on_event(self, event: Event, state: State) -> None:
        if isinstance(event, BeamFired):
            self._beams[event.player].ignite()

    def end_round(self, state: State) -> None:
        for beam, ship in zip(self._beams, state.ships, strict=True):
            if not ship.hp:
                beam.stop()

    def coast(self, flights: Sequence[Flight]) -> None:
        for beam in self._beams:
            beam.coast()

    def draw(self, alpha: float, flights: Sequence[Flight]) -> None:
        for beam in self._beams:
            self._effects.add_glow(beam.colour, beam.nose[1], beam.draw(alpha))
        if self._effects.glow.strength:
            clash = self._beams[0].clash(self._beams[1])
            for ship in self._ships:
                node = self._batches.beams[ship.style].node
                node.set_shader_inputs(clash=clash, flashes=self._effects.flashes)


class _Beam:
    """One player's beam. It fills exactly the band that can hit, on exactly the ticks when it can."""

    def __init__(
        self,
        effects: Effects,
        tuning: BeamTuning,
        batches: _Batches,
        owner: ShipView,
        target: ShipView,
        rules: Rules,
    ) -> None:
        self._tuning, self._batches = tuning, batches
        self.nose = owner.at
        self.colour = owner.colour
        self._effects = effects
        self._owner, self._target = owner, target
        self._rules = rules
        self._look, self._player = owner.style, owner.hull.player
        self._half_height = rules.beam.height / 2
        self._facing, self._angle, self._length = 1, 0.0, 0.0
        self._age: float | None = None
        self._wind_up = 1
        self._ended_at = -math.inf
        self._live_seconds = 0.0

    @property
    def live(self) -> bool:
        return self._age is not None and self._age >= self._wind_up

    def follow(self, ship: Ship, nose: int) -> None:
        if ship.beam is None:
            self.stop()
            return
        self._age, self._wind_up = ship.beam.age, ship.beam.wind_up
        self.nose = (ship.x + ship.facing * nose, ship.y)
        self._facing, self._angle = ship.facing, 0.0 if ship.facing > 0 else math.pi
        self._length = max(WIDTH - self.nose[0] if ship.facing > 0 else self.nose[0], 0) + OVERSHOOT

    def clash(self, other: "_Beam") -> float:
        """The distance to `other`'s nose while the two beams fire at each other, or else 0."""
        facing_it = self.live and other.live and self._facing != other._facing
        return max((other.nose[0] - self.nose[0]) * self._facing, 0) if facing_it else 0

    def ignite(self) -> None:
        self._burst_in_band("ignition", 0)

    def stop(self) -> None:
        """End a live beam with embers, or a wind-up with sparks."""
        if self.live:
            self._ended_at = self._effects.now
            self._burst_in_band(f"{self._look}_embers", self._length)
        elif self._age is not None:
            self._effects.burst("fizzle", self.nose, self.colour)
        self._age = None

    def coast(self) -> None:
        if self._age is not None:
            if self.live and self._age < self._wind_up + self._rules.beam.live_ticks:
                self._age += self._effects.dt * TICK_RATE
            else:
                self.stop()

    def draw(self, alpha: float) -> float:
        """Add this frame's warning, beam or afterglow, and return how strongly it lights the scene."""
        collapse = (self._effects.now - self._ended_at) / COLLAPSE_SECONDS
        glow = max(0.0, 1 - collapse) ** 2
        if glow:
            self._fill(self._live_seconds + collapse * 0.1, self._half_height * 0.55 * glow + 0.5, glow)
        if self._age is None:
            return glow
        if self.live:
            self._draw_live((self._age + alpha - self._wind_up) / TICK_RATE)
            return 1.0
        self._draw_warning(self._age + alpha)
        return 0.18 * ((self._age + alpha) / self._wind_up)

    def _draw_warning(self, age: float) -> None:
        effects, seconds, progress = self._effects, age / TICK_RATE, min(age / self._wind_up, 0.999)
        extent = (0, self._length, self._half_height)
        fade_in = 0.5 + 0.5 * smoothstep(seconds * 8)
        self._batches.warnings.add(self.nose, self._angle, extent, self.colour, fade_in, (progress, 0, 0, 0))
        self._outline(seconds * 0.3, progress)
        at = (self.nose[0] + self._facing * 14, self.nose[1])
        params = (progress, seconds, STYLES.index(self._look), self._player)
        self._batches.charges.add(at, self._angle, CHARGE_EXTENT, self.colour, 1, params)
        if effects.every(20):
            effects.burst("gather", at, self.colour, scale=0.7 + 0.6 * progress)
        effects.flash(self.nose, self.colour, 8 * progress)

    def _draw_live(self, seconds: float) -> None:
        effects = self._effects
        self._live_seconds = seconds
        self._fill(seconds, self._half_height, 1)
        self._outline(seconds * effects.flashes, 1)
        behind, ahead, side = (self._half_height * share for share in FLARE_EXTENT)
        params, strength = (seconds * effects.flashes, self._half_height, 0, 0), 0.7 + 0.3 * effects.flashes
        self._batches.flares.add(self.nose, self._angle, (behind, ahead, side), self.colour, strength, params)
        self._owner.recoil(1.3)
        effects.flash(self.nose, self.colour, 10)
        effects.shake(self._tuning.shake * max(1 - seconds * 6, 0))

    def _fill(self, seconds: float, half_height: float, strength: float) -> None:
        ahead, above = (self._target.at[0] - self.nose[0]), (self._target.at[1] - self.nose[1])
        if ahead * self._facing < -self._rules.hull.length / 2:
            # A ship behind the nose leaves no wake in the beam.
            above = WIDTH
        params = (seconds, ahead * self._facing, above * self._facing, self._player)
        extent = (0, self._length, half_height)
        self._batches.beams[self._look].add(self.nose, self._angle, extent, self.colour, strength, params)

    def _outline(self, clock: float, progress: float) -> None:
        """Draw the band's top and bottom. `progress` is that of the wind-up, or 1 for a live beam."""
        # A warning's fringe is inside the band, and a live beam's is outside.
        height = self._half_height + (EDGE_REACH - 3 if self.live else 1 - EDGE_REACH)
        for side in (-1, 1):
            at, extent = (self.nose[0], self.nose[1] + side * height), (0, self._length, EDGE_REACH)
            params = (side * self._facing, clock, progress, self._player)
            self._batches.edges[self._look].add(at, self._angle, extent, self.colour, 1, params)

    def _burst_in_band(self, burst: str, length: float) -> None:
        # These bursts are laid out for a band 100 units high.
        scale = self._half_height / 50
        self._effects.burst(burst, self.nose, self.colour, angle=self._angle, scale=scale, length=length)
