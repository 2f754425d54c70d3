"""The threats of a boss: its hull, its projectiles, and those that it has announced."""

from collections.abc import Hashable

from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, toward
from game.cpu.observation import SeenBoss, SeenProjectile
from game.cpu.weapons.base import MARGIN, Threat
from game.cpu.weapons.straight import straight_threat
from game.duel.arena import GROUND, SUBUNITS, crosses_box

HARM = 3
"""What any hit counts as, in HP. A boss's damage follows the ship's HP, so it is the same for every ship."""


def of_volleys(
    now: Estimate, boss: SeenBoss, incoming: list[SeenProjectile]
) -> dict[Hashable, Threat | None]:
    found: dict[Hashable, Threat | None] = {}
    for each in incoming:
        at, velocity = (each.x, each.y), (each.vx, each.vy)
        found[each.id] = _threat(now, at, velocity, 0, boss.columns.get(each.id))
    for fired_in, shot in boss.shots:
        velocity = shot.vx / SUBUNITS, shot.vy / SUBUNITS
        found[shot] = _threat(now, (shot.x, shot.y), velocity, fired_in, shot.column)
    return found


def of_hull(now: Estimate) -> Threat:
    across, up = (int(reach) + MARGIN for reach in now.contact_range)
    foe_x, foe_y = now.foe.x, now.foe.y

    def crosses(start: Point, end: Point) -> bool:
        x0, y0, x1, y1 = start[0] - foe_x, start[1] - foe_y, end[0] - foe_x, end[1] - foe_y
        return crosses_box(int(x0), int(y0), int(x1), int(y1), across, up)

    here = now.x, now.y
    touching = crosses(here, here)

    def threat(x: float, y: float) -> float:
        if touching:
            return HARM * crosses((x, y), (x, y))
        diagonal = min(abs(x - now.x), abs(y - now.y))
        turn = toward(now.x, x, diagonal), toward(now.y, y, diagonal)
        return HARM * (crosses(here, turn) or crosses(turn, (x, y)))

    return threat


def _threat(now: Estimate, at: Point, velocity: Point, leaves_in: float, column: int | None) -> Threat | None:
    """`leaves_in` counts from the observation. A torpedo with a `column` is dodged as if it started there."""
    rules = now.rules
    radius = max(rules.shot.radius, rules.torpedo.radius) if not velocity[0] else rules.shot.radius
    if column is not None:
        floor, speed = GROUND + rules.torpedo.altitude, rules.torpedo.speed
        run = max(speed, now.me.spec.movement + 1)
        leaves_in += (at[1] - floor) / speed + abs(column - at[0]) / run
        at, velocity, radius = (column, floor), (0, speed), rules.torpedo.radius
    return straight_threat(now, at, velocity, leaves_in - now.delay, radius, HARM)
