"""Ranges and chances that apply to every weapon."""

from game.cpu.estimate import Estimate
from game.cpu.geometry import clamp
from game.cpu.observation import SeenProjectile
from game.duel.dice import FACES
from game.duel.rules import Rules, ShipSpec

FOE_REACTION = 13
"""Ticks that a good opponent takes to start a dodge."""
MISSED_DODGE = 0.1
"""The chance of a hit that the opponent had time to dodge."""
STEADY_TICKS = 24
"""Steadiness is the chance that the opponent keeps its heading for this long."""


class SteadinessEstimator:
    def __init__(self) -> None:
        self.steadiness = 0.4
        self._predicted: float | None = None
        self._due = 0

    def update(self, now: Estimate, clock: int) -> None:
        if clock < self._due:
            return
        foe, arena = now.foe, now.rules.arena
        if self._predicted is not None:
            kept = abs(foe.y - self._predicted) <= foe.hull.height / 2
            self.steadiness += 0.06 * (kept - self.steadiness)
        self._predicted = clamp(foe.y + foe.dy * STEADY_TICKS, arena.bottom, arena.top)
        self._due = clock + STEADY_TICKS


def pass_chance(target: ShipSpec, deflectable: bool = True) -> float:
    return max(0, FACES - target.deflector) / FACES if deflectable else 1.0


def mean_damage(now: Estimate, projectile: SeenProjectile) -> float:
    return projectile.damage * pass_chance(now.me.spec, projectile.deflectable)


def point_blank(rules: Rules) -> float:
    """The distance between two ships' centres at which a shot hits as it leaves."""
    return rules.hull.nose + rules.hull.length / 2


def undodgeable_range(rules: Rules, target: ShipSpec) -> float:
    """The distance within which `target` cannot get out of a shot's way once it has seen it."""
    return point_blank(rules) + rules.shot.speed * (FOE_REACTION + rules.hull.height / 2 / target.movement)
