"""One player's laser: the warning, the beam that fills it, and its embers."""

import math

from game.duel.arena import TICK_RATE, WIDTH
from game.duel.rules import Rules
from game.duel.state import Ship
from game.view.scene.effects import Effects, smooth
from game.view.scene.fighter import Fighter

OVERSHOOT = 12.0
"""How far the band runs past the screen's edge, which a shake would otherwise uncover."""
COLLAPSE_SECONDS = 0.2


class Laser:
    """Draws exactly the band that the duel's beam hits: full height on every live tick, and on no other."""

    def __init__(self, effects: Effects, owner: Fighter, target: Fighter, rules: Rules) -> None:
        self.glow = 0.0
        """How strongly it lights the scene, from 0 to 1."""
        self.nose = owner.at
        self.colour = owner.colour
        self._effects = effects
        self._owner, self._target = owner, target
        self._rules = rules
        self._half_height = rules.beam.height / 2
        self._facing, self._angle, self._length = 1, 0.0, 0.0
        self._age: float | None = None
        self._wind_up = 1
        self._ended_at = -math.inf
        self._roared = 0.0

    @property
    def live(self) -> bool:
        """Whether the beam is drawn at full power."""
        return self._age is not None and self._age >= self._wind_up

    def follow(self, ship: Ship) -> None:
        """Take in the ship's beam as a tick left it."""
        if ship.beam is None:
            self.stop()
            return
        self._age, self._wind_up = ship.beam.age, ship.beam.wind_up
        self.nose = (ship.x + ship.facing * self._rules.hull.nose, ship.y)
        self._facing, self._angle = ship.facing, 0.0 if ship.facing > 0 else math.pi
        self._length = max(WIDTH - self.nose[0] if ship.facing > 0 else self.nose[0], 0) + OVERSHOOT

    def clash(self, other: "Laser") -> float:
        """The distance to `other`'s nose while the two beams fire at each other, or else 0."""
        facing_it = self.live and other.live and self._facing != other._facing
        return max((other.nose[0] - self.nose[0]) * self._facing, 0) if facing_it else 0

    def ignite(self) -> None:
        """Mark the moment that the beam goes live."""
        self._effects.burst("ignition", self.nose, self.colour, angle=self._angle)

    def stop(self) -> None:
        """End the beam in embers, or the wind-up in a fizzle."""
        if self.live:
            self._ended_at = self._effects.now
            self._along_band("embers")
        elif self._age is not None:
            self._effects.burst("fizzle", self.nose, self.colour)
        self._age = None

    def coast(self) -> None:
        """After the round's end, let a live beam run its course by this frame's time."""
        if self._age is not None:
            if self.live and self._age < self._wind_up + self._rules.beam.live_ticks:
                self._age += self._effects.dt * TICK_RATE
            else:
                self.stop()

    def draw(self, alpha: float) -> None:
        """Add this frame's warning, beam or afterglow."""
        collapse = (self._effects.now - self._ended_at) / COLLAPSE_SECONDS
        self.glow = 0.0
        if collapse < 1:
            self.glow = (1 - collapse) ** 2
            self._fill(self._roared + collapse * 0.1, self._half_height * 0.55 * self.glow, self.glow * 0.5)
        if self._age is None:
            return
        if self.live:
            self._roar((self._age + alpha - self._wind_up) / TICK_RATE)
        else:
            self._warn(self._age + alpha)

    def _warn(self, age: float) -> None:
        effects, seconds, progress = self._effects, age / TICK_RATE, age / self._wind_up
        self.glow = 0.18 * progress
        extent = (0, self._length, self._half_height)
        arrival = 0.5 + 0.5 * smooth(seconds * 8)
        effects.warnings.add(self.nose, self._angle, extent, self.colour, arrival, (seconds, progress, 0, 0))
        pulse = 0.5 + 0.5 * math.sin(progress * progress * 16) * effects.flashes
        self._outline(1.5, 0.12 * pulse + 0.25 * progress**3)
        self._ball(3 + 10 * progress, seconds, 30 + 45 * progress)
        if effects.every(30):
            effects.burst("gather", self.nose, self.colour, scale=0.7 + 0.6 * progress)
        if effects.every(4):
            effects.burst(
                "gather_ring", self.nose, self.colour, angle=self._angle, scale=0.7 + 0.6 * progress
            )
        effects.flash(self.nose, self.colour, 8 * progress)

    def _roar(self, seconds: float) -> None:
        effects = self._effects
        self._roared = seconds
        self.glow = 1.0
        self._fill(seconds, self._half_height, 0.5 + 0.5 * effects.flashes)
        self._outline(1.5, 0.5)
        self._ball(14, seconds, self._half_height)
        self._owner.recoil(1.3)
        if effects.every(30):
            self._along_band("beam_sparks")
        effects.flash(self.nose, self.colour, 10)
        effects.shake(effects.tuning.shake.beam * max(1 - seconds * 6, 0))

    def _fill(self, seconds: float, half_height: float, strength: float) -> None:
        ahead, above = (self._target.at[0] - self.nose[0]), (self._target.at[1] - self.nose[1])
        if ahead * self._facing < -self._rules.hull.length / 2:
            # A ship behind the nose casts no wake.
            above = WIDTH
        own = (seconds, half_height + 0.01, ahead * self._facing, above * self._facing)
        extent = (0, self._length, half_height)
        self._effects.beams.add(self.nose, self._angle, extent, self.colour, strength, own)

    def _outline(self, width: float, heat: float) -> None:
        (x, y), half, add = self.nose, self._half_height, self._effects.edges.add
        reach = 3 + 14 * heat
        for side in (-1, 1):
            own = (-side * self._facing, width, heat, 0)
            add((x, y + side * half), self._angle, (0, self._length, reach), self.colour, 1, own)
        own = (-self._facing, width * 0.6, heat * 0.25, 0)
        add((x, y), math.pi / 2, (half, half, reach), self.colour, 1, own)

    def _ball(self, radius: float, seconds: float, flare: float) -> None:
        at = (self.nose[0] + self._facing * radius * 0.45, self.nose[1])
        extent = (radius * 3.2, radius * 3.2, flare)
        self._effects.charges.add(at, 0, extent, self.colour, 1, (radius, seconds, 0, 0))

    def _along_band(self, burst: str) -> None:
        # These bursts are laid out for a band 100 units high.
        scale = self._half_height / 50
        self._effects.burst(
            burst, self.nose, self.colour, angle=self._angle, scale=scale, length=self._length
        )
