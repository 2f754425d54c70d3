"""Timing the guard, and holding fire against it."""

from game.cpu import aim
from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, clamp
from game.cpu.observation import SeenProjectile
from game.cpu.schedule import duration
from game.cpu.weapons.base import Attack, Threat, WeaponTactics
from game.cpu.weapons.straight import straight_threat
from game.duel.rules import damage

RETURN_CHANCE = 0.5
"""The chance that a returned shot hits."""
SAVED = 0.3
"""The share of the caught shots that would have hurt."""
RAM_CHANCE = 0.5
"""The chance that a charge or dash would have hit."""


class GuardTactics(WeaponTactics):
    usual_hit_rate = 0.25
    defensive = True

    def value(self, now: Estimate, attack: Attack) -> float:
        caught = min(now.rules.guard.returns, _shots_seen(now, attack) + _shots_expected(now, attack))
        theirs = now.foe.spec.attack
        returns = caught * ((attack.hit_damage + theirs) * RETURN_CHANCE + theirs * SAVED)
        return returns + _ram_stopped(now, attack)

    def lock_ticks(self, now: Estimate) -> int:
        return duration(now.rules.guard)

    def steer(self, now: Estimate) -> Point:
        """Into the opponent's line of fire, and close, so that the returned shots cannot be dodged."""
        reach = 2 * (now.rules.hull.nose + now.foe.hull.length / 2)
        return now.foe_x - now.facing * reach, now.foe_height(0)

    def stops_shot(self, now: Estimate, flight: float) -> bool:
        guard = now.foe.manoeuvre
        early = now.rules.guard.radius / now.rules.shot.speed
        return guard is not None and flight - early < now.schedule(guard).recovery

    def projectile_threat(self, now: Estimate, shot: SeenProjectile) -> Threat | None:
        radius, harm = now.rules.shot.radius, aim.mean_damage(now, shot)
        return straight_threat(now, (shot.x, shot.y), (shot.vx, shot.vy), -now.delay, radius, harm)


def _ram_stopped(now: Estimate, attack: Attack) -> float:
    """The damage saved by stopping a charge or dash that has begun."""
    rules, foe, ram = now.rules, now.foe, now.foe.manoeuvre
    if not ram or ram.kind == "guard" or ram.hits or ram.stage == "recovery":
        return 0.0
    table = rules.charge if ram.kind == "charge" else rules.dash
    gap = (now.x - foe.x) * foe.facing - rules.hull.length
    contact = max(-now.delay, now.schedule(ram).active) + gap / table.speed
    in_time = attack.wait + rules.guard.wind_up_ticks <= contact
    return in_time * table.power * damage(rules.combos[ram.combo], foe.spec) * RAM_CHANCE


def _shots_seen(now: Estimate, attack: Attack) -> int:
    """How many of the shots in flight would reach the ring while it is up."""
    rules, (x, y), count = now.rules.guard, attack.at, 0
    begins = now.delay + attack.wait + rules.wind_up_ticks
    for shot in now.seen.incoming:
        if shot.is_shot and shot.vx:
            arrives = (x - shot.x) / shot.vx
            passes = abs(shot.y + shot.vy * arrives - y) < rules.radius
            count += passes and 0 <= arrives - begins <= rules.active_ticks
    return count


def _shots_expected(now: Estimate, attack: Attack) -> float:
    """Those that the opponent will fire after the observation, and before it sees the guard."""
    rules, foe = now.rules, now.foe
    if now.seen.boss or foe.ep < foe.spec.attack or now.foe_locked or foe.manoeuvre:
        return 0.0
    flight = abs(now.foe_x - attack.at[0]) / rules.shot.speed
    firing = min(flight, now.delay + attack.wait) + aim.FOE_REACTION
    level = clamp(1.5 - abs(now.foe_height(attack.wait) - attack.at[1]) / max(1, rules.guard.radius), 0, 1)
    return level * 0.5 * firing / rules.shot.interval_ticks
