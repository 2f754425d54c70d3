"""Reads a model into one still hull of a given length, with its nose along +X and its top along +Z."""

import math
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from panda3d.core import (
    CS_yup_right,
    CS_zup_right,
    GeomNode,
    LMatrix4d,
    LMatrix4f,
    LPoint3f,
    LVecBase3f,
    LVector3f,
    NodePath,
)

from game.duel.rules import Axis
from game.language import tr
from game.view.gltf import nodes
from game.view.gltf.document import TRIANGLES, Document, Mesh, Node, Primitive
from game.view.gltf.errors import ModelError, bad_data
from game.view.gltf.extensions import UNDERSTOOD
from game.view.gltf.file import GltfFile
from game.view.gltf.materials import Opacity, has_mixed_layouts, read_surfaces
from game.view.gltf.meshes import Placement, build_geoms, triangle_count, vertex_count

SHIP_LENGTH = 80.0
MAX_TRIANGLES = 2_000_000
MAX_VERTICES = 3 * MAX_TRIANGLES
MAX_PARTS = 10_000
"""For the nodes, and again for the copies of primitives."""

_FORWARD_AND_UP: dict[Axis, tuple[tuple[int, int, int], tuple[int, int, int]]] = {
    "+x": ((1, 0, 0), (0, 1, 0)),
    "-x": ((-1, 0, 0), (0, 1, 0)),
    "+z": ((0, 0, 1), (0, 1, 0)),
    "-z": ((0, 0, -1), (0, 1, 0)),
    # A ship along glTF's up axis has most often come from a program in which Z is up.
    "+y": ((0, 1, 0), (0, 0, 1)),
    "-y": ((0, -1, 0), (0, 0, 1)),
}


class Marker(NamedTuple):
    """A named node."""

    name: str
    at: LPoint3f
    scale: float


class Hull(NamedTuple):
    parts: dict[Opacity, NodePath]
    markers: list[Marker]
    bounds: tuple[LVecBase3f, LVecBase3f]
    size: dict[str, float]
    """Along the file's own x, y and z, in its own units."""
    triangles: int
    left_out: list[str]
    """What the file has that is not drawn."""


def read_hull(path: Path, nose: Axis = "+x", length: float = SHIP_LENGTH) -> Hull:
    """Whatever is wrong with the file, the error is a `ModelError`."""
    try:
        return _read(GltfFile(path), nose, length)
    except LookupError as error:
        raise bad_data() from error


def _read(file: GltfFile, nose: Axis, length: float) -> Hull:
    document, turn = file.document, _turn(nose)
    z_up = "BP_zup" in document.extensions_used  # Written by Panda3D's own Blender exporter.
    axes = LMatrix4d.convert_mat(CS_zup_right, CS_yup_right) * turn if z_up else turn
    _check_limit(len(document.nodes), MAX_PARTS, tr("parts"))
    placed = nodes.place_nodes(document, axes)
    triangles = _check_limits(document, [document.nodes[index] for index in placed])
    placements = _placements(file, placed)
    surfaces = read_surfaces(file, {each.primitive.material for each in placements})

    root: NodePath = NodePath("hull")
    meshes: dict[Opacity, GeomNode] = defaultdict(lambda: GeomNode("part"))
    for placement in placements:
        surface = surfaces[placement.primitive.material]
        for geom in build_geoms(file, placement, surface):
            meshes[surface.opacity].add_geom(geom, surface.state)
    parts: dict[Opacity, NodePath] = {opacity: root.attach_new_node(mesh) for opacity, mesh in meshes.items()}

    low, high = root.get_tight_bounds() or (LPoint3f(), LPoint3f())
    size = high - low
    fit = _fit_transform(size, (low + high) / 2, length)
    for opacity, mesh in meshes.items():
        if not fit.is_identity():  # A node's transform would round a very small scale.
            for number in range(mesh.get_num_geoms()):
                mesh.modify_geom(number).transform_vertices(fit)
        parts[opacity].flatten_strong()
    markers = [_marker(document.nodes[index].name or "", matrix, fit) for index, matrix in placed.items()]
    markers = [each for each in markers if each.name and math.isfinite(each.at.length() + each.scale)]
    own_size = {axis: abs(LVector3f(*turn.get_row3(row)).dot(size)) for row, axis in enumerate("xyz")}
    bounds = fit.xform_point(low), fit.xform_point(high)
    return Hull(parts, markers, bounds, own_size, triangles, _left_out(document))


def _marker(name: str, matrix: LMatrix4d, fit: LMatrix4f) -> Marker:
    at = fit.xform_point(LPoint3f(*matrix.get_row3(3)))
    return Marker(name, LPoint3f(at), matrix.get_row3(0).length() * fit.get_row3(0).length())


def _turn(nose: Axis) -> LMatrix4d:
    """From glTF's axes to the game's."""
    forward, up = (LVector3f(*axis) for axis in _FORWARD_AND_UP[nose])
    side = up.cross(forward)
    x, y, z = ((forward[axis], side[axis], up[axis], 0) for axis in range(3))
    return LMatrix4d(x, y, z, (0, 0, 0, 1))


def _mesh(document: Document, node: Node) -> Mesh:
    return Mesh(()) if node.mesh is None else document.meshes[node.mesh]


def _drawn(document: Document, mesh: Mesh) -> list[Primitive]:
    return [
        each
        for each in mesh.primitives
        if each.mode >= TRIANGLES and "POSITION" in each.attributes and triangle_count(document, each)
    ]


def _check_limits(document: Document, shown: list[Node]) -> int:
    """Refuse a model that is too much work, before any is done. Returns its number of triangles."""
    parts = triangles = vertices = 0
    for node in shown:
        mesh, copies = _mesh(document, node), nodes.instance_count(document, node)
        parts += max(copies, 1) * len(mesh.primitives)
        _check_limit(parts, MAX_PARTS, tr("parts"))
        poses = 1 + sum(map(bool, node.weights or mesh.weights))
        for primitive in _drawn(document, mesh):
            triangles += copies * triangle_count(document, primitive)
            vertices += copies * poses * vertex_count(document, primitive)
    _check_limit(triangles, MAX_TRIANGLES, tr("triangles"))
    _check_limit(vertices, MAX_VERTICES, tr("vertices"))
    if not triangles:
        raise ModelError(tr("its scene has no triangles. Export a mesh with faces, not only lines or points"))
    return triangles


def _check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        text = tr(
            "it has more than the limit of {limit} {things}. Join and decimate its meshes in Blender",
            limit=limit,
            things=things,
        )
        raise ModelError(text)


def _placements(file: GltfFile, placed: dict[int, LMatrix4d]) -> list[Placement]:
    document = file.document
    skins: dict[int, list[LMatrix4d]] = {}
    placements = []
    for index, matrix in placed.items():
        node = document.nodes[index]
        mesh = _mesh(document, node)
        if not (drawn := _drawn(document, mesh)):
            continue
        if node.skin is not None and all("JOINTS_0" in each.attributes for each in drawn):
            if node.skin not in skins:
                skins[node.skin] = nodes.joint_matrices(file, document.skins[node.skin], placed)
            copies = [skins[node.skin]]
        else:  # A part is hidden by scaling it to nothing.
            copies = [
                [each] for each in nodes.instances(file, node, matrix) if any(map(any, each.get_upper_3()))
            ]
        weights = node.weights or mesh.weights
        placements += [Placement(each, weights, matrices) for matrices in copies for each in drawn]
    return placements


def _fit_transform(size: LVector3f, centre: LVecBase3f, length: float) -> LMatrix4f:
    """Makes a model `length` long, and no taller. One that has the right length keeps its own centre."""
    longest = max(size.x, size.y / 2, size.z)
    if not 1e-9 < longest < 1e12:
        raise ModelError(tr("it has no usable size. Scale it to a few metres, and export it again"))
    if math.isclose(longest, length, rel_tol=0.01) and centre.length() < length / 8:
        return LMatrix4f.ident_mat()
    return LMatrix4f.translate_mat(-centre) * LMatrix4f.scale_mat(length / longest)


def _left_out(document: Document) -> list[str]:
    glossy = [each.extensions.specular_glossiness for each in document.materials]
    has = {
        "animations": bool(document.animations),
        "other scenes": len(document.scenes) > 1,
        "lines and points": any(
            each.mode < TRIANGLES for mesh in document.meshes for each in mesh.primitives
        ),
        "normal maps": any(each.normal_texture for each in document.materials),
        "occlusion maps": any(each.occlusion_texture for each in document.materials),
        "specular maps": any(each and each.specular_glossiness_texture for each in glossy),
        "maps with other UVs than their material's colour": any(map(has_mixed_layouts, document.materials)),
    }
    extensions = [name for name in document.extensions_used if name not in UNDERSTOOD and name.isidentifier()]
    return [feature for feature, found in has.items() if found] + [name[:60] for name in extensions[:10]]
