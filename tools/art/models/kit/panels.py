"""Panels: an outline drawn on the side or top view, cut from a solid's skin and raised above it."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from kit.solids import POSITION, SWELL, Facet, Outline, Solid, inward_normals

SIDE, TOP = [0, 2], [0, 1]  # The axes that an outline is drawn on.
EPSILON = 1e-5

# The half space where `direction @ point >= offset`.
Fence = tuple[np.ndarray, float]


def fences(outline: Outline, view: list[int], margin: float) -> list[Fence]:
    """The walls that stand `margin` inside a convex `outline`."""
    walls = []
    for point, inward in zip(outline, inward_normals(outline), strict=True):
        direction = np.zeros(3)
        direction[view] = inward
        walls.append((direction, float(np.dot(inward, point)) + margin))
    return walls


def clip(solid: Solid, walls: Iterable[Fence]) -> Solid:
    """What is left of `solid`'s skin inside all the `walls`."""
    for direction, offset in walls:
        kept = []
        for facet in solid:
            depths = facet.corners[:, POSITION] @ direction - offset
            if depths.max() <= EPSILON:
                continue
            rows, corners = [], list(zip(facet.corners, depths, strict=True))
            for (start, start_depth), (end, end_depth) in pairwise([*corners, corners[0]]):
                if start_depth >= -EPSILON:
                    rows.append(start)
                if min(start_depth, end_depth) < -EPSILON and max(start_depth, end_depth) > EPSILON:
                    rows.append(start + (end - start) * start_depth / (start_depth - end_depth))
            kept.append(Facet(np.array(rows), facet.paint))
        solid = kept
    return solid


def raise_panel(solid: Solid, walls: list[Fence], height: float, paint: str, edge: str | None) -> Solid:
    """The skin inside `walls`, lifted by `height`, with sloping sides in the paint `edge` if one is given."""
    panel = []
    for facet in clip(solid, walls):
        lifted = facet.corners.copy()
        lifted[:, POSITION] += lifted[:, SWELL] * height
        panel.append(Facet(lifted, paint))
        for direction, offset in walls if edge else ():
            on_wall = abs(facet.corners[:, POSITION] @ direction - offset) < 10 * EPSILON
            for end in np.flatnonzero(on_wall & np.roll(on_wall, 1)):
                foot = facet.corners[[end - 1, end], POSITION] - direction * height * 0.5
                panel.append(_flat(np.vstack([foot, lifted[[end, end - 1], POSITION]]), edge))
    return panel


def band(solid: Solid, back: float, front: float) -> Solid:
    """The skin between two values of x."""
    ahead = np.array([1.0, 0.0, 0.0])
    return clip(solid, [(ahead, back), (-ahead, -front)])


def tile(solid: Solid, paint: str) -> Solid:
    """A slightly smaller plate over each facet."""
    tiles = []
    for facet in solid:
        points = facet.corners[:, POSITION]
        lifted = points + (points.mean(axis=0) - points) * 0.18 + facet.corners[:, SWELL] * 0.15
        tiles.append(Facet(np.hstack([lifted, facet.corners[:, POSITION.stop :]]), paint))
    return tiles


def _flat(points: np.ndarray, paint: str) -> Facet:
    normal = np.cross(points[2] - points[0], points[3] - points[1])
    normal /= np.linalg.norm(normal) + 1e-12
    return Facet(np.hstack([points, np.tile(normal, (4, 2))]), paint)
