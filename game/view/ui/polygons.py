"""Geometry for shapes with straight sides. A polygon's corners go anticlockwise."""

import itertools
import math
from collections.abc import Iterator, Sequence

Point = tuple[float, float]
Polygon = Sequence[Point]

MITRE_LIMIT = 3.0
"""How far a sharp corner may move, as a multiple of the distance by which the sides move."""


def sides(polygon: Polygon) -> list[tuple[Point, Point]]:
    return list(itertools.pairwise([*polygon, polygon[0]]))


def normal(start: Point, end: Point) -> Point:
    """The unit vector that points out of a side."""
    length = math.dist(start, end)
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def grown(polygon: Polygon, distance: float) -> list[Point]:
    """The polygon with every side moved outwards, or inwards by a negative distance."""
    normals = [normal(*side) for side in sides(polygon)]
    corners = []
    for number, (x, y) in enumerate(polygon):
        (ax, ay), (bx, by) = normals[number - 1], normals[number]
        length = math.hypot(ax + bx, ay + by)
        reach = distance * min(2 / length, MITRE_LIMIT if distance > 0 else math.inf) / length
        corners.append((x + (ax + bx) * reach, y + (ay + by) * reach))
    return corners


def trapezoids(polygon: Polygon, cuts: Sequence[float] = ()) -> Iterator[tuple[Point, Point, Point, Point]]:
    """Level strips that fill the polygon, also divided at the heights `cuts`.

    Each is given as its bottom left, bottom right, top left and top right corners.
    """
    for low, high in itertools.pairwise(sorted({*(y for _, y in polygon), *cuts})):
        crossings = []
        for (x0, y0), (x1, y1) in sides(polygon):
            if min(y0, y1) <= low and high <= max(y0, y1):
                below, above = (x0 + (x1 - x0) * (y - y0) / (y1 - y0) for y in (low, high))
                crossings.append((below + above, (below, low), (above, high), 1 if y1 < y0 else -1))
        winding = 0
        for (_, *left, turn), (_, *right, _) in itertools.pairwise(sorted(crossings)):
            winding += turn
            if winding > 0:
                yield left[0], right[0], left[1], right[1]
