"""What the CPU asks about a weapon."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from game.cpu.estimate import Estimate
from game.cpu.geometry import Point
from game.cpu.observation import SeenProjectile
from game.duel.rules import ComboSpec

MARGIN = 3
"""Units of clearance that a dodge leaves round the ship's hit box."""

Threat = Callable[[float, float], float]
"""The HP that the CPU expects to lose to one attack if it flies to a point."""


class Attack(NamedTuple):
    """A combo that the CPU might fire from `at`, `wait` ticks from now."""

    spec: ComboSpec
    hit_damage: float
    """The mean damage of one hit, after the deflector."""
    at: Point
    wait: int
    steadiness: float
    """The chance that the opponent keeps its heading."""
    thrift: float


class WeaponTactics(ABC):
    usual_hit_rate = 0.15
    """The share of a combo's full damage that usually lands."""
    best_hit_rate = 1.0
    """The largest share that can land."""
    close_range = False
    """Whether to close in before using it."""
    threatens_floor = False
    """Whether to fly high while the opponent may be about to use it."""
    defensive = False
    """Whether to enter its motion while under threat."""

    @abstractmethod
    def value(self, now: Estimate, attack: Attack) -> float:
        """The damage that an attack should deal, less the damage that the CPU should take for it."""

    def lock_ticks(self, now: Estimate) -> int:
        """How long a use keeps the ship from firing."""
        return 0

    def steer(self, now: Estimate) -> Point | None:
        """Where to fly during those ticks, or None if the ship cannot steer."""
        return None

    def stops_shot(self, now: Estimate, flight: float) -> bool:
        """Whether the opponent's use of it would stop a shot that arrives in `flight` ticks."""
        return False

    def projectile_threat(self, now: Estimate, projectile: SeenProjectile) -> Threat | None:
        """The threat of one of the opponent's projectiles, or None if it can be ignored."""
        return None

    def other_threats(self, now: Estimate) -> dict[str, Threat | None]:
        """The opponent's attacks that are not projectiles, each under a name that it keeps while it lasts."""
        return {}

    def keep_clear(self, now: Estimate, goal: Point) -> Point:
        """`goal`, moved if it would lead into an attack that the opponent has begun."""
        return goal
