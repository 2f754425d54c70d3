"""Turns a glTF primitive into Panda3D's triangles, with its morphs, skin and place worked into them."""

from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from panda3d.core import (
    Geom,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    LMatrix4d,
    LMatrix4f,
)

from game.language import tr
from game.view.gltf.document import TRIANGLE_FAN, TRIANGLES, Document, Primitive
from game.view.gltf.errors import bad_data, damaged
from game.view.gltf.file import GltfFile
from game.view.gltf.materials import Surface

Floats: TypeAlias = "array[float]"
Indices: TypeAlias = "array[int]"
_NUMBER_TYPES: dict[str, Any] = {
    "B": Geom.NT_uint8,
    "H": Geom.NT_uint16,
    "I": Geom.NT_uint32,
    "f": Geom.NT_float32,
}
_CONTENTS: dict[str, Any] = {
    "vertex": Geom.C_point,
    "normal": Geom.C_normal,
    "color": Geom.C_color,
    "texcoord": Geom.C_texcoord,
}


class Placement(NamedTuple):
    """One copy of a primitive in the scene."""

    primitive: Primitive
    morph_weights: Sequence[float]
    matrices: Sequence[LMatrix4d]
    """Its node's matrix, or one for each joint of its skin."""


def vertex_count(document: Document, primitive: Primitive) -> int:
    return document.accessors[primitive.attributes["POSITION"]].count


def triangle_count(document: Document, primitive: Primitive) -> int:
    indices = primitive.indices
    corners = vertex_count(document, primitive) if indices is None else document.accessors[indices].count
    return corners // 3 if primitive.mode == TRIANGLES else max(corners - 2, 0)


def build_geoms(file: GltfFile, placement: Placement, surface: Surface) -> list[Geom]:
    """Its front, and its back if the surface is double-sided."""
    primitive, matrices = placement.primitive, placement.matrices
    attributes, count = primitive.attributes, vertex_count(file.document, primitive)
    corners = _corners(file, primitive, count)
    if matrices[0].get_upper_3().determinant() < 0:  # A mirror turns each triangle inside out.
        corners[1::3], corners[2::3] = corners[2::3], corners[1::3]

    positions = _morphed(file, placement, "POSITION")
    normals = _morphed(file, placement, "NORMAL") if "NORMAL" in attributes else array("f")
    if all(matrix.almost_equal(matrices[0], 1e-6) for matrix in matrices):
        positions = _transformed(positions, 3, matrices[0])
        normals = _transformed(normals, 3, _normal_matrix(matrices[0]))
    else:
        _skin(file, placement, positions, normals)

    columns = {"vertex": positions}
    if "COLOR_0" in attributes:
        colours = attributes["COLOR_0"]
        columns["color"] = file.stored(colours, 3 if file.width(colours) == 3 else 4, count)
    if not all(map(_is_finite, columns.values())):
        raise damaged(tr("a number in it is infinite or undefined"))
    if surface.uv_attribute:
        # A mesh that has a texture but no UV map takes the colour of the texture's corner.
        accessor = attributes.get(surface.uv_attribute)
        uvs = array("f", [0, 0]) * count if accessor is None else file.floats(accessor, 2, count)
        columns["texcoord"] = _transformed(uvs, 2, surface.uv_matrix)
    if not (any(normals) and _is_finite(normals)):
        columns = {name: _gathered(values, len(values) // count, corners) for name, values in columns.items()}
        normals, count = _flat_normals(columns["vertex"]), len(corners)
        corners = array("I", range(count))

    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(_NUMBER_TYPES[corners.typecode])
    triangles.modify_vertices().modify_handle().copy_data_from(corners)
    front = Geom(_vertex_data(columns | {"normal": normals}, count))
    front.add_primitive(triangles)
    if not surface.double_sided:
        return [front]
    back = front.reverse()
    back.set_vertex_data(front.get_vertex_data().reverse_normals())
    return [front, back]


def _corners(file: GltfFile, primitive: Primitive, vertices: int) -> Indices:
    """Three vertex numbers for each triangle."""
    if (accessor := primitive.indices) is None:
        listed = array("I", range(vertices))
    else:
        listed = file.integers(accessor, 1, file.document.accessors[accessor].count)
        if max(listed) >= vertices:
            raise bad_data()
    count = triangle_count(file.document, primitive)
    if primitive.mode == TRIANGLES:
        return listed[: 3 * count]
    corners = listed[:1] * (3 * count)
    corners[1::3], corners[2::3] = listed[1:-1], listed[2:]
    if primitive.mode != TRIANGLE_FAN:  # In a strip, every second triangle runs the other way round.
        corners[0::3] = listed[:-2]
        corners[4::6], corners[5::6] = corners[5::6], corners[4::6]
    return corners


def _morphed(file: GltfFile, placement: Placement, attribute: str) -> Floats:
    primitive = placement.primitive
    count = vertex_count(file.document, primitive)
    values = file.floats(primitive.attributes[attribute], 3, count)
    for target, weight in zip(primitive.targets, placement.morph_weights, strict=False):
        if weight and attribute in target:
            changes = file.floats(target[attribute], 3, count)
            values = array("f", [value + weight * by for value, by in zip(values, changes, strict=True)])
    return values


def _skin(file: GltfFile, placement: Placement, positions: Floats, normals: Floats) -> None:
    """Move each vertex by the weighted mean of its joints."""
    attributes, count = placement.primitive.attributes, len(positions) // 3
    sets = [
        (
            file.integers(attributes[f"JOINTS_{n}"], 4, count),
            file.floats(attributes[f"WEIGHTS_{n}"], 4, count),
        )
        for n in range(4)
        if f"JOINTS_{n}" in attributes
    ]
    blends: dict[tuple[tuple[int, float], ...], tuple[LMatrix4d, LMatrix4d]] = {}
    for vertex in range(count):
        four, three = slice(4 * vertex, 4 * vertex + 4), slice(3 * vertex, 3 * vertex + 3)
        pulls = tuple(
            pull
            for joints, weights in sets
            for pull in zip(joints[four], weights[four], strict=True)
            if pull[1] > 0
        )
        if pulls not in blends:
            total = sum(weight for _, weight in pulls)
            blend = LMatrix4d(LMatrix4d.zeros_mat() if pulls else placement.matrices[0])
            for joint, weight in pulls:
                blend.accumulate(placement.matrices[joint], weight / total)
            blends[pulls] = blend, _normal_matrix(blend)
        for values, matrix in zip((positions, normals), blends[pulls], strict=True):
            if values:
                x, y, z = values[three]
                values[three] = array("f", matrix.xform_point((x, y, z)))


def _normal_matrix(matrix: LMatrix4d) -> LMatrix4d:
    """The inverse transpose but for its size, in a form that survives a scale of zero."""
    x, y, z = (matrix.get_row3(row) for row in range(3))
    rows = y.cross(z), z.cross(x), x.cross(y)
    size = (max(row.length() for row in rows) or 1) * (-1 if x.dot(rows[0]) < 0 else 1)
    result = LMatrix4d(LMatrix4d.ident_mat())
    for number, row in enumerate(rows):
        result.set_row(number, row / size)
    return result


def _flat_normals(positions: Floats) -> Floats:
    """For vertices that are listed triangle by triangle."""
    normals = array("f")
    for ax, ay, az, bx, by, bz, cx, cy, cz in zip(*(positions[n::9] for n in range(9)), strict=True):
        ux, uy, uz, vx, vy, vz = bx - ax, by - ay, bz - az, cx - ax, cy - ay, cz - az
        x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        length = (x * x + y * y + z * z) ** 0.5 or 1
        normals.extend((x / length, y / length, z / length) * 3)
    return normals


def _gathered(values: Floats, width: int, rows: Indices) -> Floats:
    result = values[:1] * (width * len(rows))
    for component in range(width):
        result[component::width] = array(values.typecode, map(values[component::width].__getitem__, rows))
    return result


def _is_finite(values: Floats) -> bool:
    """Reads only each float's top byte, which is far quicker. Numbers above 1e38 count as infinite."""
    tops = values.tobytes()[3::4] if values.typecode == "f" else b""
    return 0x7F not in tops and 0xFF not in tops


def _transformed(points: Floats, width: int, matrix: LMatrix4d) -> Floats:
    if not points:
        return points
    data = _vertex_data({"vertex": points}, len(points) // width)
    data.transform_vertices(LMatrix4f(*(matrix.get_cell(*divmod(cell, 4)) for cell in range(16))))
    return array("f", data.get_array(0).get_handle().get_data())


def _vertex_data(columns: dict[str, Floats], count: int) -> GeomVertexData:
    layout = GeomVertexFormat()
    for name, values in columns.items():
        width, kind = len(values) // count, _NUMBER_TYPES[values.typecode]
        column = GeomVertexArrayFormat()
        column.add_column(name, width, kind, _CONTENTS[name], column_alignment=1)
        layout.add_array(column)
    data = GeomVertexData("mesh", GeomVertexFormat.register_format(layout), Geom.UH_static)
    for number, values in enumerate(columns.values()):
        data.modify_array_handle(number).copy_data_from(values)
    return data
