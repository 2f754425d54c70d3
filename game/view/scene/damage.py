"""How a ship shows damage: the fire and the rocking of a hit, and the smoke of low HP."""

import cmath
import math
from collections.abc import Sequence

from game.duel.events import Hit
from game.duel.state import State
from game.view.hit_weight import hit_weight, is_heavy
from game.view.scene.effects import FIRE, PLAYER_COLOURS, Effects
from game.view.scene.model_instance import ModelInstance
from game.view.scene.pose import Pose
from game.view.scene.trail import Trail

KICK = cmath.rect(1, math.radians(50))
"""Where in its swing a hit starts a spring: most of the way out, so that the first frame shows it."""


class Spring:
    """A damped oscillation, kept as a complex number so that every frame rate gives the same motion."""

    def __init__(self, frequency: float, damping: float, limit: float) -> None:
        self._rate, self._limit = complex(-damping, math.tau * frequency), limit
        self._phasor = 0j

    def kick(self, share: float) -> None:
        """`share` of the limit, from -1 to 1. No number of kicks takes it past the limit."""
        self._phasor += KICK * share * self._limit
        self._phasor /= max(abs(self._phasor) / self._limit, 1)

    def advance(self, dt: float) -> float:
        self._phasor *= cmath.exp(self._rate * dt)
        return self._phasor.imag


class Impacts:
    """The hits on one ship. Those of one tick count as one, whose force is 1 if it is heavy."""

    def __init__(self, effects: Effects, player: int) -> None:
        self._effects, self._player = effects, player
        self._tuning = tuning = effects.ship_tuning.hit
        self._ahead, self._up, self._pitch, self._roll = (
            Spring(tuning.frequency * pace, tuning.damping, limit)
            for pace, limit in ((1, tuning.shove), (1, tuning.shove), (1.2, tuning.pitch), (0.8, tuning.roll))
        )
        self._hit_at = -math.inf
        self._frozen_by_hit = False

    @property
    def age(self) -> float:
        """Seconds since the last hit, in which a freeze counts in full."""
        return self._effects.unfrozen_now - self._hit_at

    def add(self, hits: Sequence[Hit], state: State) -> None:
        effects, tuning = self._effects, self._tuning
        ship, attacker = state.ships[self._player], state.ships[1 - self._player]
        damage = sum(hit.damage for hit in hits)
        self._frozen_by_hit = state.freeze > 0
        force = 1 if is_heavy(state, self._player, damage) else hit_weight(state, self._player, damage)
        x, y = sum(hit.x for hit in hits) / len(hits), sum(hit.y for hit in hits) / len(hits)
        # A beam hits the very centre.
        angle = math.atan2(y - ship.y, x - ship.x or (0 if y != ship.y else attacker.x - ship.x))
        ahead, above = math.cos(angle) * ship.facing, math.sin(angle)

        self._ahead.kick(-ahead * force)
        self._up.kick(-above * force)
        self._pitch.kick(force * (-1 if ahead * above > 0.1 else 1))
        self._roll.kick(force * (1 if state.tick % 2 else -1))
        colour = PLAYER_COLOURS[1 - self._player]
        # A hit into the last one's fire adds only sparks.
        if force == 1 or self.age > tuning.fire_interval:
            effects.burst("hit_fire", (x, y), colour, angle=angle, scale=0.75 + 0.45 * force)
        effects.burst("hit", (x, y), colour, angle=angle, scale=0.75 + 0.45 * force)
        effects.flash((x, y), FIRE, 5 + 6 * force)
        if force == 1:
            effects.burst("heavy_hit", (ship.x, ship.y), colour, angle=angle + math.pi)
            effects.shake(tuning.shake)
        self._hit_at = effects.unfrozen_now

    def rock(self, pose: Pose) -> None:
        effects = self._effects
        share = 1 if effects.shakes else self._tuning.reduced
        pose.ahead += self._ahead.advance(effects.dt) * share
        pose.up += self._up.advance(effects.dt) * share
        pose.pitch += self._pitch.advance(effects.dt) * share
        pose.roll += self._roll.advance(effects.dt) * share
        if effects.frozen and self._frozen_by_hit:
            pose.tremble += self._tuning.shudder
        elif self.age > self._tuning.flash_seconds:
            self._frozen_by_hit = False


class Smoke:
    """The trail of smoke, and then fire, of a ship that is low on HP."""

    def __init__(self, effects: Effects, hull: ModelInstance) -> None:
        self._effects, self._hull = effects, hull
        self._tuning = effects.ship_tuning.smoke
        self._smoke, self._fire = Trail(effects), Trail(effects)

    def draw(self, health: float, facing: int) -> None:
        effects, tuning = self._effects, self._tuning
        if health > tuning.below:
            return
        source, wind = self._hull.locate(self._hull.model.smoke), (-tuning.wind * facing, tuning.rise)
        burning = health <= tuning.burns_below
        if effects.every(tuning.rate):
            self._smoke.extend("smoke", source, carry=wind, scale=1 if burning else 0.7)
            if burning:
                self._fire.extend("burning", source, carry=wind)
        if effects.every(3.1 if burning else 1.3):
            effects.burst("short_circuit", source, angle=math.pi / 2)
