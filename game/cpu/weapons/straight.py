"""The threat of anything that flies in a straight line, in any direction."""

from itertools import pairwise

from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, toward
from game.cpu.weapons.base import MARGIN, Threat
from game.cpu.weapons.shots import HORIZON
from game.duel.arena import crosses_box

LOOKAHEAD = 60
"""Ticks of flight that are checked."""


def straight_threat(
    now: Estimate, at: Point, velocity: Point, leaves_in: float, radius: float, damage: float
) -> Threat | None:
    """Of a projectile that leaves `at` in `leaves_in` ticks, which is negative if it has already left."""
    hull, speed, (vx, vy) = now.rules.hull, now.me.spec.movement, velocity
    half_length, half_height = hull.length // 2 + radius + MARGIN, hull.height // 2 + radius + MARGIN
    start = max(0.0, leaves_in)
    from_x, from_y = at[0] + vx * (start - leaves_in), at[1] + vy * (start - leaves_in)
    pace = abs(vx) + abs(vy)
    if not pace:
        return None
    nearest_in = ((now.x - from_x) * vx + (now.y - from_y) * vy) / (vx * vx + vy * vy)
    if nearest_in * pace < -half_length - speed * start:
        return None
    weight = damage * HORIZON / (HORIZON + start + max(0.0, nearest_in))

    def threat(x: float, y: float) -> float:
        # The ship's path is straight between the times at which each axis reaches the goal.
        turns = (abs(x - now.x) / speed, abs(y - now.y) / speed)
        times = sorted([start, start + LOOKAHEAD, *(time for time in turns if 0 < time - start < LOOKAHEAD)])
        path = [
            (
                int(from_x + vx * (time - start) - toward(now.x, x, speed * time)),
                int(from_y + vy * (time - start) - toward(now.y, y, speed * time)),
            )
            for time in times
        ]
        for (x0, y0), (x1, y1) in pairwise(path):
            if crosses_box(x0, y0, x1, y1, int(half_length), int(half_height)):
                return weight
        return 0.0

    return threat
