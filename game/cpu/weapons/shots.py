"""Aiming and dodging shots."""

from collections.abc import Sequence

from game.cpu import aim
from game.cpu.aim import MISSED_DODGE, STEADY_TICKS, undodgeable_range
from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, clamp, toward
from game.cpu.observation import SeenProjectile
from game.cpu.weapons.base import MARGIN, Attack, Threat, WeaponTactics
from game.duel.arena import velocity
from game.duel.rules import ComboSpec

WANDER = 0.55
"""How far an opponent that changes course strays, as a share of how far it could."""
CARRY = 0.55
"""The share of its velocity that it keeps after a turn."""
HORIZON = 40
"""A hit this many ticks away counts half, because there is time to dodge later."""


class ShotTactics(WeaponTactics):
    usual_hit_rate = 0.35
    close_range = True

    def value(self, now: Estimate, attack: Attack) -> float:
        slopes = forward_slopes(attack.spec)
        return attack.hit_damage * expected_hits(now, slopes, attack.steadiness, attack.at, attack.wait)

    def projectile_threat(self, now: Estimate, shot: SeenProjectile) -> Threat | None:
        rules, speed = now.rules, now.me.spec.movement
        half_length = rules.hull.length / 2 + rules.shot.radius
        half_height = rules.hull.height / 2 + rules.shot.radius + MARGIN
        heading, pace = (1 if shot.vx > 0 else -1), abs(shot.vx)
        gap = (now.x - shot.x - shot.vx * now.delay) * heading
        if gap < -half_length or not pace:
            return None
        height, damage = shot.y + shot.vy * now.delay, aim.mean_damage(now, shot)

        def ticks_to(distance: float, retreat: float) -> float:
            """Ticks until the shot has closed `distance` on a ship that retreats by `retreat`, then stops."""
            if distance <= 0:
                return 0.0
            if retreat < 0:
                return max(distance / (pace + speed), (distance + retreat) / pace)
            stopped = (distance + retreat) / pace
            return min(distance / (pace - speed), stopped) if pace > speed else stopped

        def threat(x: float, y: float) -> float:
            retreat = (x - now.x) * heading
            enters, leaves = ticks_to(gap - half_length, retreat), ticks_to(gap + half_length, retreat)
            first = toward(now.y, y, speed * enters) - height - shot.vy * enters
            last = toward(now.y, y, speed * leaves) - height - shot.vy * leaves
            if min(first, last) > half_height or max(first, last) < -half_height:
                return 0.0
            return damage * HORIZON / (HORIZON + enters)

        return threat


def forward_slopes(spec: ComboSpec) -> list[float]:
    """How far each of a combo's shots climbs for each unit forward. Those fired backwards are left out."""
    velocities = [velocity(100, degrees) for degrees in spec.angles]
    return [up / forward for forward, up in velocities if forward > 0]


def expected_hits(
    now: Estimate, slopes: Sequence[float], steadiness: float, at: Point, wait: int = 0
) -> float:
    """How many of a spread of shots should land, if it is fired from `at`, `wait` ticks from now."""
    rules, foe = now.rules, now.foe
    gap = abs(now.foe_x + foe.dx * wait * CARRY - at[0])
    travel = max(0.0, gap - rules.hull.nose - foe.hull.length / 2)
    flight = travel / rules.shot.speed
    free = wait + flight - now.foe_locked if now.foe_locked else now.delay + wait + flight
    lapse = max(0.0, free) / STEADY_TICKS
    steady = steadiness / (steadiness + (1 - steadiness) * lapse * lapse)
    ahead = now.foe_height(wait + flight)
    middle = now.foe_y + (ahead - now.foe_y) * CARRY
    stray = max(1.0, foe.spec.movement * free * WANDER)
    half_height = foe.hull.height / 2 + rules.shot.radius
    beyond = max(0.0, gap - rules.hull.nose + foe.hull.length / 2)
    hits = 0.0
    for climb in slopes:
        near, far = at[1] + climb * travel, at[1] + climb * beyond
        low, high = min(near, far) - half_height, max(near, far) + half_height
        if low <= ahead <= high:
            hits += steady
        shared = min(high, middle + stray) - max(low, middle - stray)
        if shared > 0:
            hits += (1 - steady) * shared / (2 * stray)
    if free <= 0 or now.seen.boss:  # A boss does not dodge.
        return hits
    spare = (gap - undodgeable_range(rules, foe.spec)) / rules.shot.speed
    return hits * clamp(1 - spare / 8, MISSED_DODGE, 1)
