"""Turns a model into one Blender mesh and writes it as binary glTF."""

from pathlib import Path

import bpy
import numpy as np
from mathutils.bvhtree import BVHTree

from kit.model import Model
from kit.paints import Paint
from kit.shading import openness
from kit.solids import NORMAL, POSITION, Facet

MIRROR = np.array([1, -1, 1] * 3)
UV_SPAN = 80


def export(model: Model, path: Path) -> None:
    """Write `model`, mirrored, to `path`."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene.collection.objects
    scene.link(bpy.data.objects.new("hull", _mesh(model)))
    for name, (position, size) in model.markers.items():
        empty = bpy.data.objects.new(name, None)
        empty.location, empty.scale = position, (size, size, size)
        scene.link(empty)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_vertex_color="ACTIVE")


def _mesh(model: Model) -> bpy.types.Mesh:
    facets = model.facets + [Facet(facet.corners[::-1] * MIRROR, facet.paint) for facet in model.facets]
    corners = np.vstack([facet.corners for facet in facets])
    ends = np.cumsum([len(facet.corners) for facet in facets])
    faces = [range(end - len(facet.corners), end) for facet, end in zip(facets, ends, strict=True)]
    mesh = bpy.data.meshes.new("hull")
    mesh.from_pydata(corners[:, POSITION].tolist(), [], faces, shade_flat=False)

    names = sorted({facet.paint for facet in facets})
    for name in names:
        mesh.materials.append(_material(name, model.paints[name]))
    mesh.polygons.foreach_set("material_index", [names.index(facet.paint) for facet in facets])

    normals = corners[:, NORMAL] / np.linalg.norm(corners[:, NORMAL], axis=1, keepdims=True)
    mesh.normals_split_custom_set(normals.tolist())

    hull = BVHTree.FromPolygons(corners[:, POSITION].tolist(), faces)
    light = [openness(hull, *corner) for corner in zip(corners[:, POSITION], normals, strict=True)]
    shadows = mesh.color_attributes.active_color = mesh.color_attributes.new("shadow", "BYTE_COLOR", "CORNER")
    shadows.data.foreach_set("color", [part for share in light for part in (share, share, share, 1)])

    # There are no textures, but the game's shader takes its tangents from the UVs, so none may collapse.
    uvs = [
        np.delete(facet.corners[:, POSITION], np.abs(polygon.normal).argmax(), axis=1) / UV_SPAN + 0.5
        for facet, polygon in zip(facets, mesh.polygons, strict=True)
    ]
    mesh.uv_layers.new().data.foreach_set("uv", np.vstack(uvs).ravel())
    return mesh


def _material(name: str, paint: Paint) -> bpy.types.Material:
    material = bpy.data.materials.new(name)
    material.use_nodes = material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = inputs["Emission Color"].default_value = paint.linear
    inputs["Emission Strength"].default_value = paint.glow
    inputs["Metallic"].default_value = paint.metallic
    inputs["Roughness"].default_value = paint.roughness
    return material
