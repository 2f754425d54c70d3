"""Instanced quads: any number of them in one draw call."""

import struct
from collections.abc import Sequence

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTristrips,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    Shader,
)

Triple = tuple[float, float, float]

SPRITE = struct.Struct("16f")


class Quads:
    """One quad drawn once for each record. A record holds a vec4 for each of the shader's `columns`.

    They are drawn by rising `order`, in which the hulls come at 0, and blend as `parent` does.
    """

    def __init__(self, parent: NodePath, shader: Shader, columns: Sequence[str], order: int) -> None:
        records = GeomVertexArrayFormat()
        for column in columns:
            records.add_column(column, 4, Geom.NT_float32, Geom.C_other)
        records.set_divisor(1)
        layout = GeomVertexFormat(GeomVertexFormat.get_v3())
        layout.add_array(records)
        vertices = GeomVertexData("quads", GeomVertexFormat.register_format(layout), Geom.UH_dynamic)
        vertices.set_num_rows(4)
        corners = struct.pack("12f", -1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0)
        vertices.modify_array_handle(0).set_data(corners)
        strip = GeomTristrips(Geom.UH_static)
        strip.add_next_vertices(4)
        strip.close_primitive()
        geom = Geom(vertices)
        geom.add_primitive(strip)
        geom.set_bounds(OmniBoundingVolume())
        self._geoms = GeomNode("quads")
        self._geoms.add_geom(geom)
        self._geoms.set_bounds(OmniBoundingVolume())
        self._geoms.set_final(True)
        self._stride = records.get_stride()
        self._count = 0

        self.node = parent.attach_new_node(self._geoms)
        self.node.set_shader(shader)
        self.node.set_bin("background" if order < 0 else "fixed", order)
        self.node.set_two_sided(True)
        self.node.set_depth_write(False)
        self.node.set_depth_test(False)
        self.node.hide()

    def upload(self, records: bytes) -> None:
        count = len(records) // self._stride
        if count:
            self._geoms.modify_geom(0).modify_vertex_data().modify_array_handle(1).set_data(records)
        if count != self._count:
            self._count = count
            self.node.set_instance_count(count)
            (self.node.show if count else self.node.hide)()


class Sprites(Quads):
    """Quads for `shaders/sprite.vert`, added anew in every frame."""

    def __init__(self, parent: NodePath, shader: Shader, order: int) -> None:
        super().__init__(parent, shader, ("pose", "extent", "paint", "custom"), order)
        self._records: list[bytes] = []

    def add(
        self,
        at: tuple[float, float],
        angle: float,
        extent: Triple,
        colour: Triple,
        strength: float,
        params: tuple[float, float, float, float],
        *,
        depth: float = 0.0,
    ) -> None:
        """A quad that reaches `extent` (behind, ahead, each side) from `at`. `params` go to its shader."""
        self._records.append(SPRITE.pack(*at, angle, depth, *extent, 0, *colour, strength, *params))

    def flush(self) -> None:
        if self._records or self._count:  # Most batches are empty in most frames.
            self.upload(b"".join(self._records))
            self._records.clear()
