"""Aiming and dodging the beam."""

from game.cpu import aim
from game.cpu.aim import FOE_REACTION, MISSED_DODGE
from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, clamp, toward
from game.cpu.weapons.base import MARGIN, Attack, Threat, WeaponTactics
from game.duel.rules import Rules
from game.duel.weapons.beam import wind_up_ticks

EXPOSURE = 0.55
"""The share of the opponent's fire that hits a ship while its own beam locks it."""
SPARE_TICKS = 10
"""The CPU plans to leave the band this long before the beam is live."""
KEEP_OUT_TICKS = 50
"""With less of the wind-up left than this, it does not fly back into the band."""


class BeamTactics(WeaponTactics):
    def value(self, now: Estimate, attack: Attack) -> float:
        rules, foe = now.rules, now.foe
        if boss := now.seen.boss:
            in_band = (
                2 * abs(now.foe_height(attack.wait) - attack.at[1]) < rules.beam.height + foe.hull.height
            )
            return attack.hit_damage * (in_band and boss.stage in ("claim", "stagger"))
        chance = _hit_chance(now, attack.wait)
        wind_up = wind_up_ticks(rules.beam, foe.spec)
        aim_ticks = FOE_REACTION + abs(now.foe_y - now.y) / foe.spec.movement + now.foe_locked
        if aim_ticks > wind_up + rules.beam.live_ticks:
            return attack.hit_damage * chance
        volley = (1 + max(0.0, wind_up - aim_ticks) / rules.shot.interval_ticks) * foe.spec.attack
        taken = min(volley, foe.ep + wind_up / rules.energy.recharge_ticks)
        if rules.beam.interruptible and taken >= foe.spec.attack and aim_ticks < wind_up:
            chance *= 1 - aim.pass_chance(now.me.spec)
        return attack.hit_damage * chance - EXPOSURE * attack.thrift * taken * aim.pass_chance(now.me.spec)

    def lock_ticks(self, now: Estimate) -> int:
        return wind_up_ticks(now.rules.beam, now.foe.spec) + now.rules.beam.live_ticks

    def other_threats(self, now: Estimate) -> dict[str, Threat | None]:
        return {"beam": _threat(now)} if now.foe.beam else {}

    def keep_clear(self, now: Estimate, goal: Point) -> Point:
        foe, beam = now.foe, now.foe.beam
        coming = beam and now.foe_locked and not beam.spent and beam.live_in - now.delay <= KEEP_OUT_TICKS
        if not coming or _escape_distance(now.rules, (foe.x, foe.y), foe.facing, (now.x, now.y)):
            return goal
        behind = (now.x - foe.x) * foe.facing < 0
        return now.x if behind else goal[0], now.y


def _threat(now: Estimate) -> Threat | None:
    foe, beam, speed = now.foe, now.foe.beam, now.me.spec.movement
    if beam is None or beam.spent or not now.foe_locked:
        return None
    spec = now.rules.combos[beam.combo]
    damage = spec.damage * foe.spec.attack * aim.pass_chance(now.me.spec, spec.deflectable)
    warning = max(0, beam.live_in - now.delay)

    def way_out(x: float, y: float) -> float:
        return _escape_distance(now.rules, (foe.x, foe.y), foe.facing, (x, y), MARGIN) / speed

    if way_out(now.x, now.y) > warning + 2:
        return None  # Too late to escape, so keep shooting.

    def threat(x: float, y: float) -> float:
        reach = speed * SPARE_TICKS
        needed = way_out(toward(now.x, x, reach), toward(now.y, y, reach))
        late = needed - max(0, warning - 2 * SPARE_TICKS)
        return damage * min(1.5, 0.5 + late / 30) if late > 0 else 0.0

    return threat


def _escape_distance(rules: Rules, gun: Point, facing: int, ship: Point, margin: float = 0) -> float:
    """The units that a ship must fly to be clear of a beam: over it, under it or behind its gun."""
    half = (rules.beam.height + rules.hull.height) / 2 + 1 + margin
    way = (ship[0] - gun[0]) * facing - rules.hull.nose + rules.hull.length / 2 + 1 + margin
    if gun[1] + half <= rules.arena.top:
        way = min(way, gun[1] + half - ship[1])
    if gun[1] - half >= rules.arena.bottom:
        way = min(way, ship[1] - gun[1] + half)
    return 0.0 if abs(ship[1] - gun[1]) >= half else max(0.0, way)


def _hit_chance(now: Estimate, wait: int) -> float:
    """A beam hits a ship whose short way out is blocked by the floor or the ceiling."""
    rules, foe = now.rules, now.foe
    way = _escape_distance(rules, (now.x, now.y), now.facing, (now.foe_x, now.foe_height(0)))
    if not way:
        return 0.0
    start = max(FOE_REACTION, now.foe_locked - wait)
    late = start + way / foe.spec.movement - wind_up_ticks(rules.beam, foe.spec)
    return clamp(0.5 + late / 20, MISSED_DODGE, 0.95)
