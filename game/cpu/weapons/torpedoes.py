"""Aiming and dodging torpedoes."""

from game.cpu import aim
from game.cpu.aim import FOE_REACTION, MISSED_DODGE, undodgeable_range
from game.cpu.estimate import Estimate
from game.cpu.geometry import clamp, toward
from game.cpu.observation import SeenProjectile
from game.cpu.weapons.base import MARGIN, Attack, Threat, WeaponTactics
from game.duel.arena import GROUND

SLIP = 0.6
"""The hit chance that is lost for each half hull that the target can fly while a torpedo climbs."""
EXPOSURE = 0.2
"""The share of the opponent's fire that hits a ship while it enters the long, straight motion."""


class TorpedoTactics(WeaponTactics):
    threatens_floor = True

    def value(self, now: Estimate, attack: Attack) -> float:
        dealt = attack.hit_damage * attack.spec.count * _hit_chance(now, attack.wait)
        foe = now.foe
        if (
            now.foe_locked
            or now.seen.boss
            or abs(now.foe_x - now.x) > undodgeable_range(now.rules, now.me.spec)
        ):
            return dealt
        taken = min(foe.ep, foe.spec.attack * attack.wait / now.rules.shot.interval_ticks)
        return dealt - EXPOSURE * taken * aim.pass_chance(now.me.spec)

    def projectile_threat(self, now: Estimate, torpedo: SeenProjectile) -> Threat | None:
        rules, speed = now.rules, now.me.spec.movement
        half_length = rules.hull.length / 2 + rules.torpedo.radius + MARGIN
        half_height = rules.hull.height / 2 + rules.torpedo.radius
        floor, rise = float(GROUND + rules.torpedo.altitude), rules.torpedo.speed
        run = max(rise, speed + 1)
        at, height, leg = torpedo.x, torpedo.y, torpedo.leg
        for own_x, _ in now.trail:
            if leg == "climb":
                height += rise
            elif leg == "run":
                at = toward(at, own_x, run)
                leg = "climb" if at == own_x else leg
            else:
                height = max(floor, height - rise)
                leg = "run" if height == floor else leg
        if leg == "climb" and height > now.y + half_height:
            return None
        falling = (height - floor) / rise if leg == "drop" else 0.0
        damage = aim.mean_damage(now, torpedo)

        def threat(x: float, y: float) -> float:
            turn_at, column, base = 0.0, at, height
            if leg != "climb":
                start = toward(now.x, x, speed * falling)
                closing = run - speed if (x - start) * (start - at) > 0 else run + speed
                chase = abs(start - at) / closing
                turn_at = falling + (chase if speed * chase < abs(x - start) else abs(x - at) / run)
                column, base = toward(now.x, x, speed * turn_at), floor
            arrives = turn_at
            for _ in range(2):  # The ship's height and the time of impact depend on each other.
                arrives = turn_at + max(0.0, toward(now.y, y, speed * arrives) - half_height - base) / rise
            leaves = arrives + 2 * half_height / rise
            first = toward(now.x, x, speed * arrives) - column
            last = toward(now.x, x, speed * leaves) - column
            if min(first, last) > half_length or max(first, last) < -half_length:
                return 0.0
            # Height gives more time to dodge, so a high goal is better even if it is not yet safe.
            urgency = clamp(2 - turn_at / 25, 0, 1)
            return damage * (1 - 0.5 * min(abs(first), half_length) / half_length) * urgency

        return threat


def _hit_chance(now: Estimate, wait: int) -> float:
    """Torpedoes hit a boss, and a ship that is locked or too low and slow to move aside as they climb."""
    rules, speed = now.rules, now.foe.spec.movement
    floor = GROUND + rules.torpedo.altitude
    launch = max(rules.arena.bottom, now.y - now.me.spec.movement * wait)
    journey = (launch - floor + abs(now.foe_x - now.x)) / rules.torpedo.speed
    if now.seen.boss or wait + journey + (now.foe_y - floor) / rules.torpedo.speed < now.foe_locked:
        return 1.0
    height = min(rules.arena.top, now.foe_y + speed * max(0.0, journey - FOE_REACTION) / 2)
    slip = speed * (height - floor - rules.hull.height / 2) / rules.torpedo.speed
    return clamp(1.25 - SLIP * slip / (rules.hull.length / 2 + rules.torpedo.radius + 1), MISSED_DODGE, 0.9)
