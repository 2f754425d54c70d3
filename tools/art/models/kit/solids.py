"""Closed shapes: lofted bodies, turned parts and chamfered slabs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import bmesh
import numpy as np
from mathutils import Matrix, Vector
from mathutils.geometry import normal, tessellate_polygon

Point = tuple[float, float]
Outline = Sequence[Point]
Paints = str | Sequence[str]

# The columns of a corner. Unlike NORMAL, SWELL is shared across a crease, so a raised panel does not tear.
POSITION, NORMAL, SWELL = slice(0, 3), slice(3, 6), slice(6, 9)

# Half cross-sections for `loft`, as (y, z) from keel to spine.
ROUND = [(math.sin(math.pi * step / 8), -math.cos(math.pi * step / 8)) for step in range(9)]
OVAL = [(math.sin(math.pi * step / 6), -math.cos(math.pi * step / 6)) for step in range(7)]
BOXY = [(0.6, -1), (1, -0.55), (1, 0.55), (0.6, 1)]
SQUARE = [(1, -1), (1, 1)]
DIAMOND = [(0, -1), (1, 0), (0, 1)]


@dataclass(frozen=True)
class Facet:
    """A flat, convex face, with one row for each corner."""

    corners: np.ndarray
    paint: str


Solid = list[Facet]


def loft(
    stations: Sequence[tuple[float, float, float, float]],
    section: Outline,
    paint: Paints,
    y: float = 0,
    crease: float = 32,
) -> Solid:
    """A body through `stations` of (x, bottom, top, half width). Several paints run from keel to spine."""
    around = [*section, *((-across, up) for across, up in reversed(section) if across > 1e-6)]
    rings = [
        [(x, y + across * width, bottom + (top - bottom) * (up + 1) / 2) for across, up in around]
        for x, bottom, top, width in stations
    ]
    bands = [paint] * len(around) if isinstance(paint, str) else [*paint, *reversed(paint)]
    return _skin(rings, [bands] * (len(rings) - 1), (bands[0], bands[0]), crease)


def turn(profile: Outline, paint: Paints, place: Matrix, sides: int = 12) -> Solid:
    """A `profile` of (x, radius) spun about X, then placed. Several paints follow the profile's steps."""
    angles = [math.tau * (side + 0.5) / sides for side in range(sides)]
    rings = [
        [place @ Vector((x, radius * math.sin(angle), radius * math.cos(angle))) for angle in angles]
        for x, radius in profile
    ]
    steps = [paint] * (len(rings) - 1) if isinstance(paint, str) else paint
    return _skin(rings, [[step] * sides for step in steps], (steps[0], steps[-1]), crease=38)


def slab(outline: Outline, thickness: float, chamfer: float, paint: str, edge: str, place: Matrix) -> Solid:
    """An (x, z) `outline` thickened along Y, with a rim `chamfer` wide in the paint `edge`, then placed."""
    face, half = shrink(outline, chamfer), thickness / 2
    rim = max(half - chamfer, 0.12)
    layers = ((face, -half), (outline, -rim), (outline, rim), (face, half))
    rings = [[place @ Vector((x, y, z)) for x, z in points] for points, y in layers]
    return _skin(rings, [[edge] * len(outline)] * 3, (paint, paint), crease=5)


def at(x: float = 0, y: float = 0, z: float = 0, roll: float = 0, pitch: float = 0, yaw: float = 0) -> Matrix:
    """A placement. In degrees, `roll` leans +Z outward, `pitch` raises +X and `yaw` swings +X outward."""
    place = Matrix.Translation((x, y, z))
    for angle, axis in ((yaw, "Z"), (-pitch, "Y"), (-roll, "X")):
        place @= Matrix.Rotation(math.radians(angle), 4, axis)
    return place


def rectangle(left: float, bottom: float, right: float, top: float, slant: float = 0) -> Outline:
    """An outline whose top is `slant` ahead of its bottom."""
    return [(left, bottom), (right, bottom), (right + slant, top), (left + slant, top)]


def circle(x: float, z: float, radius: float, sides: int = 14) -> Outline:
    """A round outline."""
    angles = [math.tau * side / sides for side in range(sides)]
    return [(x + radius * math.cos(angle), z + radius * math.sin(angle)) for angle in angles]


def inward_normals(outline: Outline) -> list[Vector]:
    """For the edge that starts at each point, the unit vector into the outline."""
    edges = list(pairwise(map(Vector, [*outline, outline[0]])))
    winding = math.copysign(1, sum(start.cross(end) for start, end in edges))
    return [Vector((start.y - end.y, end.x - start.x)).normalized() * winding for start, end in edges]


def shrink(outline: Outline, distance: float) -> Outline:
    """`outline` with every edge moved inward by `distance`."""
    normals = inward_normals(outline)
    return [
        tuple(Vector(point) + (before + after) * distance / (1 + before.dot(after)))
        for point, before, after in zip(outline, normals[-1:] + normals[:-1], normals, strict=True)
    ]


def _skin(rings: Sequence, paints: Sequence[Sequence[str]], caps: tuple[str, str], crease: float) -> Solid:
    """Join `rings` of points and cap both ends. Edges gentler than `crease` degrees are shaded smooth."""
    mesh = bmesh.new()
    loops = [[mesh.verts.new(point) for point in ring] for ring in rings]
    names = list(caps)
    mesh.faces.new(loops[0])
    mesh.faces.new(loops[-1]).material_index = 1
    for (near, far), bands in zip(pairwise(loops), paints, strict=True):
        for side, paint in enumerate(bands):
            after = (side + 1) % len(near)
            mesh.faces.new((near[side], near[after], far[after], far[side])).material_index = len(names)
            names.append(paint)
    mesh.normal_update()
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces)
    mesh.normal_update()

    solid, limit = [], math.cos(math.radians(crease))
    for face in mesh.faces:
        rows = []
        for vertex in face.verts:
            smooth = [other.normal for other in vertex.link_faces if other.normal.dot(face.normal) > limit]
            rows.append([*vertex.co, *sum(smooth, Vector()).normalized(), *vertex.normal])
        solid += [
            Facet(corners, names[face.material_index]) for corners in _flat_pieces(np.array(rows), face)
        ]
    mesh.free()
    return solid


def _flat_pieces(corners: np.ndarray, face: bmesh.types.BMFace) -> list[np.ndarray]:
    """The face whole if it is flat and convex, or else its triangles."""
    if np.ptp(corners[:, POSITION] @ face.normal) < 0.08 and all(loop.is_convex for loop in face.loops):
        return [corners]
    triangles = [corners[list(indices)] for indices in tessellate_polygon([[v.co for v in face.verts]])]
    return [rows if normal(rows[:, POSITION]).dot(face.normal) > 0 else rows[::-1] for rows in triangles]
