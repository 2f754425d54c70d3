"""Dropping a satellite, dodging its shots and shooting it down."""

from game.cpu import aim
from game.cpu.estimate import Estimate
from game.cpu.observation import SeenProjectile
from game.cpu.weapons.base import Attack, Threat, WeaponTactics
from game.cpu.weapons.straight import straight_threat
from game.duel.arena import SUBUNITS
from game.duel.rules import damage

HIT_CHANCE = 0.15
"""Of each of its shots, when it is dropped out of the opponent's line of fire."""


class SatelliteTactics(WeaponTactics):
    usual_hit_rate = HIT_CHANCE

    def value(self, now: Estimate, attack: Attack) -> float:
        rules, flying = now.rules.satellite, now.me.satellite
        shots = rules.shots - (flying.shots_left if flying else 0)
        exposed = abs(attack.at[1] - now.foe_height(attack.wait)) < rules.size
        return attack.hit_damage * shots * HIT_CHANCE * (0.5 if exposed else 1)

    def projectile_threat(self, now: Estimate, shot: SeenProjectile) -> Threat | None:
        radius, harm = now.rules.satellite.radius, aim.mean_damage(now, shot)
        return straight_threat(now, (shot.x, shot.y), (shot.vx, shot.vy), -now.delay, radius, harm)

    def other_threats(self, now: Estimate) -> dict[str, Threat | None]:
        satellite, rules = now.foe.satellite, now.rules
        if not (satellite and satellite.aim):
            return {}
        at, velocity = (satellite.x, satellite.y), (satellite.aim[0] / SUBUNITS, satellite.aim[1] / SUBUNITS)
        harm, leaves_in = damage(rules.combos[satellite.combo], now.foe.spec), satellite.wait - now.delay
        return {"satellite": straight_threat(now, at, velocity, leaves_in, rules.satellite.radius, harm)}


def lined_up_with_satellite(now: Estimate) -> bool:
    """Whether a plain shot would destroy the opponent's satellite while it has shots to spare."""
    satellite, rules = now.foe.satellite, now.rules
    if not satellite or satellite.shots_left < 2:
        return False
    ahead = (satellite.x - now.x) * now.facing > rules.hull.nose
    return ahead and abs(satellite.y - now.y) <= rules.satellite.size / 2 + rules.shot.radius
