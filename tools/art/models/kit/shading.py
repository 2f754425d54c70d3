"""Soft shadows baked into vertex colours, since the game draws no shadows of its own."""

import math

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

RAYS = 48
REACH = 9  # Parts farther apart than this do not shade each other.
DARKEST = 0.25
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))

# A sunflower spiral lifted onto the hemisphere about +Z: evenly spread, and denser where light counts most.
FAN = [
    Vector((spread * math.cos(angle), spread * math.sin(angle), math.sqrt(1 - spread**2)))
    for spread, angle in ((math.sqrt((ray + 0.5) / RAYS), ray * GOLDEN_ANGLE) for ray in range(RAYS))
]


def openness(hull: BVHTree, point: np.ndarray, normal: np.ndarray) -> float:
    """How much light reaches `point`, from DARKEST in a crevice to 1 in the open."""
    start, tilt = Vector(point + normal * 0.6), Vector(normal).to_track_quat("Z", "Y")
    distances = [hull.ray_cast(start, tilt @ ray, REACH)[3] for ray in FAN]
    shade = sum(1 - (distance / REACH) ** 2 for distance in distances if distance is not None) / RAYS
    return DARKEST + (1 - DARKEST) * (1 - shade) ** 2
