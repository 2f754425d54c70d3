"""The arena's size, the tick rate and fixed-point geometry, which every ruleset shares."""

from functools import lru_cache

WIDTH = 800
HEIGHT = 450
GROUND = 50
TICK_RATE = 60

DIAGONAL = 920  # Rounded up.

SUBUNITS = 1024
"""Subunits in a unit. Projectiles use them so that slanted shots keep their angle; ships use units."""

_ONE = 1 << 60
_PI = 3622009729038561421  # times _ONE


@lru_cache(maxsize=256)
def velocity(speed: int, degrees: float) -> tuple[int, int]:
    """The subunits forward and up of one tick at `speed` units, `degrees` above the facing.

    An integer Taylor series, because the maths library's sine may differ between machines.
    """
    angle = round(abs(degrees) * 1000) * _PI // 180_000
    sums = [0, 0]  # cosine, sine
    term = _ONE
    for power in range(30):
        sums[power % 2] += term if power % 4 < 2 else -term
        term = term * angle // (_ONE * (power + 1))
    forward, up = ((speed * SUBUNITS * part + _ONE // 2) // _ONE for part in sums)
    return forward, up if degrees >= 0 else -up


def towards(dx: int, dy: int, speed: int) -> tuple[int, int]:
    """The subunits of one tick at `speed` units along (dx, dy), or straight up if that has no length."""
    square = (dx * dx + dy * dy) * SUBUNITS * SUBUNITS
    if not square:
        return 0, speed * SUBUNITS
    length = (abs(dx) + abs(dy)) * SUBUNITS
    while (better := (length + square // length) // 2) < length:  # Newton's whole square root.
        length = better
    # The sign is put back last, so that left and right round alike.
    x, y = (abs(part) * speed * SUBUNITS * SUBUNITS // length for part in (dx, dy))
    return x if dx > 0 else -x, y if dy > 0 else -y


def crosses_box(x0: int, y0: int, x1: int, y1: int, half_length: int, half_height: int) -> bool:
    if (x0 > half_length and x1 > half_length) or (x0 < -half_length and x1 < -half_length):
        return False
    if (y0 > half_height and y1 > half_height) or (y0 < -half_height and y1 < -half_height):
        return False
    # The last separating axis to try is the path's normal.
    dx, dy = x1 - x0, y1 - y0
    return abs(dx * y0 - dy * x0) <= half_length * abs(dy) + half_height * abs(dx)
