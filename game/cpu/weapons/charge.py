"""Steering the charge, and getting out of its way."""

from game.cpu import aim
from game.cpu.aim import FOE_REACTION, MISSED_DODGE
from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, clamp, toward
from game.cpu.schedule import duration
from game.cpu.weapons.base import Attack, Threat, WeaponTactics
from game.duel.rules import damage

LEAD_TICKS = 6
"""It steers for the height that the opponent will have reached in this long."""
BEST_CHANCE = 0.6
"""Of a hit on a level opponent that is close."""


class ChargeTactics(WeaponTactics):
    usual_hit_rate = 0.4
    close_range = True
    defensive = True

    def value(self, now: Estimate, attack: Attack) -> float:
        rules, (across, up) = now.rules.charge, now.contact_range
        travel = max(0.0, abs(now.foe_x - attack.at[0]) - across) / rules.speed
        if travel > rules.active_ticks:
            return 0.0
        contact = rules.wind_up_ticks + travel
        offset = abs(now.foe_height(attack.wait) - attack.at[1]) - up
        if now.seen.boss:  # It does not dodge.
            return attack.hit_damage * rules.power * (offset < rules.steering * contact)
        escape = now.foe.spec.movement * max(0.0, contact - max(FOE_REACTION, now.foe_locked))
        spare = rules.steering * contact - offset - escape / 2
        chance = clamp(0.3 + spare / 200 - travel / 150, MISSED_DODGE, BEST_CHANCE)
        return attack.hit_damage * rules.power * chance

    def lock_ticks(self, now: Estimate) -> int:
        return duration(now.rules.charge)

    def steer(self, now: Estimate) -> Point:
        return now.x, now.foe_height(LEAD_TICKS)

    def stops_shot(self, now: Estimate, flight: float) -> bool:
        charge = now.foe.manoeuvre
        return charge is not None and flight < now.schedule(charge).recovery

    def other_threats(self, now: Estimate) -> dict[str, Threat | None]:
        foe, charge, rules = now.foe, now.foe.manoeuvre, now.rules.charge
        if not charge or charge.kind != "charge" or charge.hits or charge.stage == "recovery":
            return {}
        times, hull, speed = now.schedule(charge), now.rules.hull, now.me.spec.movement
        flown = 0 if charge.stage == "wind-up" and times.active > 0 else min(now.delay, -times.active)
        gap = (now.x - foe.x) * foe.facing - flown * rules.speed
        contact = max(0, times.active) + max(0.0, gap - hull.length) / rules.speed
        if gap < -hull.length or contact > times.recovery:
            return {"charge": None}
        spec = now.rules.combos[charge.combo]
        harm = rules.power * damage(spec, foe.spec) * aim.pass_chance(now.me.spec, spec.deflectable)

        def threat(x: float, y: float) -> float:
            if (toward(now.x, x, speed * max(0, times.active)) - foe.x) * foe.facing < -hull.length:
                return 0.0  # Behind it before it starts.
            # It follows late, so what counts is the distance from where it is steering to.
            follows = toward(now.foe_height(0), now.y, rules.steering * contact)
            clear = abs(toward(now.y, y, speed * contact) - follows) - hull.height
            return harm * clamp(1 - clear / max(1.0, rules.steering * contact), 0, 1)

        return {"charge": threat}
