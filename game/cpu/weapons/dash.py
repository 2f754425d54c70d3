"""Aiming the dash, leaving its lane, and keeping off its trail."""

from game.cpu import aim
from game.cpu.aim import FOE_REACTION, MISSED_DODGE
from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, clamp, toward
from game.cpu.schedule import duration
from game.cpu.weapons.base import MARGIN, Attack, Threat, WeaponTactics
from game.duel.rules import damage

BEST_CHANCE = 0.55
"""Of a pass through a level opponent that has no time to dodge."""
TRAIL_CHANCE = 0.3
"""The chance that a trail burns an opponent that it passes."""


class DashTactics(WeaponTactics):
    usual_hit_rate = 0.3
    close_range = True

    def value(self, now: Estimate, attack: Attack) -> float:
        rules, hull, speed = now.rules.dash, now.rules.hull, now.foe.spec.movement
        travel = max(0.0, abs(now.foe_x - attack.at[0]) - now.contact_range[0]) / rules.speed
        if travel > rules.active_ticks:
            return 0.0
        contact = rules.wind_up_ticks + travel
        offset = abs(now.foe_height(attack.wait + contact / 2) - attack.at[1])
        if now.seen.boss:  # It does not dodge, but a dash must not end inside its hull.
            clears = abs(now.foe_x - attack.at[0]) + now.contact_range[0] < rules.speed * rules.active_ticks
            return attack.hit_damage * (rules.power + 1) * (clears and offset < now.foe.hull.height / 2)
        level = clamp(1.5 - offset / max(1, 2 * hull.height), 0, 1)
        escape = speed * max(0.0, contact - max(FOE_REACTION, now.foe_locked)) / max(1, 2 * hull.height)
        chance = clamp(BEST_CHANCE * (1 - escape / 2), MISSED_DODGE, 1)
        return attack.hit_damage * level * (rules.power * chance + TRAIL_CHANCE)

    def lock_ticks(self, now: Estimate) -> int:
        return duration(now.rules.dash)

    def other_threats(self, now: Estimate) -> dict[str, Threat | None]:
        found: dict[str, Threat | None] = {}
        if now.foe.manoeuvre and now.foe.manoeuvre.kind == "dash":
            found["dash"] = _lane_threat(now)
        if now.foe.trail:
            found["trail"] = _trail_threat(now)
        return found

    def keep_clear(self, now: Estimate, goal: Point) -> Point:
        trail, threat = now.foe.trail, _trail_threat(now)
        if not (trail and threat and threat(*goal)):
            return goal
        clear = _trail_reach(now) + now.me.spec.movement
        return goal[0], trail.y + (clear if now.y > trail.y else -clear)


def _lane_threat(now: Estimate) -> Threat | None:
    foe, dash, rules, hull = now.foe, now.foe.manoeuvre, now.rules.dash, now.rules.hull
    if not dash or dash.hits or dash.stage == "recovery":
        return None
    ahead, length = (now.x - foe.x) * foe.facing, abs(dash.end_x - foe.x)
    starts = now.schedule(dash).active if dash.stage == "wind-up" else -now.delay
    enters, leaves = (starts + (ahead + side * hull.length) / rules.speed for side in (-1, 1))
    if not -hull.length <= ahead <= length + hull.length or leaves < 0:
        return None
    spec = now.rules.combos[dash.combo]
    harm = rules.power * damage(spec, foe.spec) * aim.pass_chance(now.me.spec, spec.deflectable)
    speed, reach = now.me.spec.movement, hull.height + MARGIN

    def threat(x: float, y: float) -> float:
        first, last = (
            toward(now.y, y, speed * max(0, enters)) - foe.y,
            toward(now.y, y, speed * leaves) - foe.y,
        )
        return 0.0 if min(first, last) > reach or max(first, last) < -reach else harm

    return threat


def _trail_reach(now: Estimate) -> float:
    return (now.rules.dash.trail_height + now.rules.hull.height) / 2 + MARGIN


def _trail_threat(now: Estimate) -> Threat | None:
    trail, rules, speed = now.foe.trail, now.rules.dash, now.me.spec.movement
    if not trail:
        return None
    ignites = max(0, rules.ignition_ticks - trail.age - now.delay)
    ends = rules.ignition_ticks + rules.burn_ticks - trail.age - now.delay
    dash = now.foe.manoeuvre
    end_x = dash.end_x if dash and dash.kind == "dash" else trail.end_x  # It may still be growing.
    middle, reach = (trail.start_x + end_x) / 2, _trail_reach(now)
    half_length = (abs(end_x - trail.start_x) + now.rules.hull.length) / 2 + MARGIN
    spec = now.rules.combos[trail.combo]
    harm = damage(spec, now.foe.spec) * aim.pass_chance(now.me.spec, spec.deflectable)

    def threat(x: float, y: float) -> float:
        first, last = toward(now.y, y, speed * ignites) - trail.y, toward(now.y, y, speed * ends) - trail.y
        if ends <= 0 or min(first, last) > reach or max(first, last) < -reach:
            return 0.0
        enters = ignites + max(0.0, abs(first) - reach) / speed
        return harm if abs(toward(now.x, x, speed * enters) - middle) <= half_length else 0.0

    return threat
