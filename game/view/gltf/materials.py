"""A model's materials, as the hulls' shaders need them."""

import math
from typing import Any, NamedTuple

from msgspec.structs import replace
from panda3d.core import LMatrix4d, Material, NodePath, RenderState, TextureStage

from game.view.gltf import document
from game.view.gltf.document import MetallicRoughness, TextureInfo, TextureTransform
from game.view.gltf.file import GltfFile
from game.view.gltf.textures import Textures

MATT_WHITE = MetallicRoughness(metallic_factor=0)
MAPPED_ROUGHNESS = 0.5
"""For a material whose roughness is in a map that is not drawn."""


def _stage(name: str, mode: Any) -> TextureStage:
    stage = TextureStage(name)
    stage.set_mode(mode)
    return stage


# The shader finds each of its textures by the stage's mode.
_COLOUR = _stage("base colour", TextureStage.M_modulate)
_METAL = _stage("metal and roughness", TextureStage.M_selector)
_EMISSION = _stage("emission", TextureStage.M_emission)


class Opacity(NamedTuple):
    """What a material's alpha does. It cuts out what is below `cutoff`, or it blends."""

    cutoff: float = 0
    blends: bool = False


class Surface(NamedTuple):
    state: RenderState
    opacity: Opacity
    double_sided: bool
    uv_attribute: str | None
    """None if it has no texture."""
    uv_matrix: LMatrix4d


def read_surfaces(file: GltfFile, used: set[int | None]) -> dict[int | None, Surface]:
    """The materials with these indices. None stands for a mesh that has no material."""
    materials = {n: document.Material() if n is None else file.document.materials[n] for n in used}
    textures = Textures(
        file, (info.index for each in materials.values() for info in _drawn_maps(each).values())
    )
    return {index: _surface(material, textures) for index, material in materials.items()}


def has_mixed_layouts(material: document.Material) -> bool:
    return _drawn_maps(material) != _maps(material)


def _surface(source: document.Material, textures: Textures) -> Surface:
    factors, material = _metallic_roughness(source), Material(source.name or "")
    material.set_base_color(factors.base_color_factor)
    material.set_metallic(factors.metallic_factor)
    material.set_roughness(factors.roughness_factor)
    material.set_emission((*source.emissive_factor, 0))

    maps = _drawn_maps(source)
    dropped = _maps(source).keys() - maps.keys()
    # A map's factors are usually 1, which without the map would be all metal, or all glow.
    if _METAL in dropped:
        material.set_metallic(0)
        material.set_roughness(MAPPED_ROUGHNESS)
    if _EMISSION in dropped:
        material.set_emission((0, 0, 0, 0))
    holder: NodePath = NodePath("surface")
    holder.set_material(material)
    layout = next(map(_layout, maps.values()), TextureTransform())
    for stage, info in maps.items():
        holder.set_texture(stage, *textures.get(info.index, srgb=stage != _METAL))

    opacity = Opacity(source.alpha_cutoff if source.alpha_mode == "MASK" else 0, source.alpha_mode == "BLEND")
    attribute = f"TEXCOORD_{layout.tex_coord}" if maps else None
    return Surface(holder.get_state(), opacity, source.double_sided, attribute, _uv_matrix(layout))


def _metallic_roughness(material: document.Material) -> MetallicRoughness:
    """The material in the only terms that the shaders have."""
    factors = material.pbr_metallic_roughness or MATT_WHITE
    if material.extensions.unlit is not None:
        return MetallicRoughness(factors.base_color_factor, factors.base_color_texture, 0)
    if glossy := material.extensions.specular_glossiness:
        mapped = glossy.specular_glossiness_texture is not None
        *diffuse, alpha = glossy.diffuse_factor
        roughness = MAPPED_ROUGHNESS if mapped else 1 - glossy.glossiness_factor
        # In these terms a metal is black, with a reflection of its own colour.
        if not mapped and max(diffuse) < 0.04 < max(glossy.specular_factor):
            return MetallicRoughness((*glossy.specular_factor, alpha), None, 1, roughness)
        return MetallicRoughness(glossy.diffuse_factor, glossy.diffuse_texture, 0, roughness)
    return factors


def _maps(material: document.Material) -> dict[TextureStage, TextureInfo]:
    factors = _metallic_roughness(material)
    maps = {
        _COLOUR: factors.base_color_texture,
        _METAL: factors.metallic_roughness_texture,
        _EMISSION: material.emissive_texture if any(material.emissive_factor) else None,
    }
    return {stage: info for stage, info in maps.items() if info}


def _drawn_maps(material: document.Material) -> dict[TextureStage, TextureInfo]:
    """The shaders have one set of UVs, so only the maps that are laid out as the first one is."""
    maps = _maps(material)
    first = next(map(_layout, maps.values()), None)
    return {stage: info for stage, info in maps.items() if _layout(info) == first}


def _layout(info: TextureInfo) -> TextureTransform:
    transform = info.extensions.transform
    return replace(transform, tex_coord=info.tex_coord) if transform.tex_coord is None else transform


def _uv_matrix(transform: TextureTransform) -> LMatrix4d:
    """Applies the transform, then moves the origin from glTF's top left to Panda3D's bottom left."""
    (across, down), (left, top) = transform.scale, transform.offset
    cos, sin = math.cos(transform.rotation), math.sin(transform.rotation)
    return LMatrix4d(
        (across * cos, across * sin, 0, 0),
        (down * sin, -down * cos, 0, 0),
        (0, 0, 1, 0),
        (left, 1 - top, 0, 1),
    )
