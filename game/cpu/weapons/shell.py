"""Firing the shell, and finding a gap in its ring."""

from game.cpu import aim
from game.cpu.estimate import Estimate
from game.cpu.geometry import clamp
from game.cpu.observation import SeenProjectile
from game.cpu.weapons.base import Attack, Threat, WeaponTactics
from game.cpu.weapons.straight import straight_threat
from game.duel.arena import SUBUNITS
from game.duel.weapons.shell import fragment_velocities

HIT_RATE = 0.05
"""The share of a ring's fragments that hit, if the shell gets near."""


class ShellTactics(WeaponTactics):
    usual_hit_rate = HIT_RATE
    best_hit_rate = 0.25  # The rest of the ring flies the other way.

    def value(self, now: Estimate, attack: Attack) -> float:
        rules = now.rules.shell
        gap = max(abs(now.foe_x - attack.at[0]), abs(now.foe_y - attack.at[1]), 1)
        arrives = clamp((rules.speed * rules.flight_ticks + rules.proximity) / gap - 0.5, 0, 1)
        return attack.hit_damage * rules.fragments * HIT_RATE * arrives

    def projectile_threat(self, now: Estimate, shell: SeenProjectile) -> Threat | None:
        rules, at, harm = now.rules.shell, (shell.x, shell.y), aim.mean_damage(now, shell)
        if shell.leg != "fuse":
            return straight_threat(now, at, (shell.vx, shell.vy), -now.delay, rules.radius, harm)
        fragments = [
            straight_threat(
                now, at, (vx / SUBUNITS, vy / SUBUNITS), shell.fuse - now.delay, rules.radius, harm
            )
            for vx, vy in fragment_velocities(rules)
            if (now.x - shell.x) * vx + (now.y - shell.y) * vy >= 0  # The half of the ring on this side.
        ]
        return lambda x, y: sum(threat(x, y) for threat in fragments if threat)
