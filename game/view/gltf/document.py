"""The parts of glTF's JSON that the game reads, under the specification's names. Other keys are ignored."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Index = Annotated[int, Meta(ge=0, le=2**32)]
Number = Annotated[float, Meta(ge=-1e30, le=1e30)]
Vector2 = tuple[Number, Number]
Vector3 = tuple[Number, Number, Number]
Vector4 = tuple[Number, Number, Number, Number]
Attributes = dict[str, Index]
REPEAT = 10497
TRIANGLES, TRIANGLE_FAN = 4, 6
"""Modes of a primitive. Those below `TRIANGLES` are points and lines, and 5 is a strip."""


class Part(Struct, frozen=True, rename="camel"):
    pass


class Buffer(Part, frozen=True):
    uri: str | None = None


class BufferView(Part, frozen=True):
    buffer: Index
    byte_length: Index
    byte_offset: Index = 0
    byte_stride: Index = 0


class SparseIndices(Part, frozen=True):
    buffer_view: Index
    component_type: Literal[5121, 5123, 5125]
    byte_offset: Index = 0


class SparseValues(Part, frozen=True):
    buffer_view: Index
    byte_offset: Index = 0


class Sparse(Part, frozen=True):
    count: Index
    indices: SparseIndices
    values: SparseValues


class Accessor(Part, frozen=True):
    component_type: int
    count: Index
    type: str
    buffer_view: Index | None = None
    byte_offset: Index = 0
    normalized: bool = False
    sparse: Sparse | None = None


class Image(Part, frozen=True):
    uri: str | None = None
    buffer_view: Index | None = None


class Sampler(Part, frozen=True):
    mag_filter: int | None = None
    min_filter: int | None = None
    wrap_s: int = REPEAT
    wrap_t: int = REPEAT


class Texture(Part, frozen=True):
    source: Index | None = None
    sampler: Index | None = None
    extensions: dict[str, object] = {}


class TextureTransform(Part, frozen=True):
    offset: Vector2 = (0, 0)
    rotation: Number = 0
    scale: Vector2 = (1, 1)
    tex_coord: Index | None = None


class TextureExtensions(Part, frozen=True):
    transform: TextureTransform = field(default=TextureTransform(), name="KHR_texture_transform")


class TextureInfo(Part, frozen=True):
    index: Index
    tex_coord: Index = 0
    extensions: TextureExtensions = TextureExtensions()


class MetallicRoughness(Part, frozen=True):
    base_color_factor: Vector4 = (1, 1, 1, 1)
    base_color_texture: TextureInfo | None = None
    metallic_factor: Number = 1
    roughness_factor: Number = 1
    metallic_roughness_texture: TextureInfo | None = None


class SpecularGlossiness(Part, frozen=True):
    diffuse_factor: Vector4 = (1, 1, 1, 1)
    diffuse_texture: TextureInfo | None = None
    specular_factor: Vector3 = (1, 1, 1)
    glossiness_factor: Number = 1
    specular_glossiness_texture: TextureInfo | None = None


class MaterialExtensions(Part, frozen=True):
    specular_glossiness: SpecularGlossiness | None = field(
        default=None, name="KHR_materials_pbrSpecularGlossiness"
    )
    unlit: dict[str, object] | None = field(default=None, name="KHR_materials_unlit")


class Material(Part, frozen=True):
    name: str | None = None
    pbr_metallic_roughness: MetallicRoughness | None = None
    emissive_factor: Vector3 = (0, 0, 0)
    emissive_texture: TextureInfo | None = None
    normal_texture: object = None
    occlusion_texture: object = None
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    alpha_cutoff: Number = 0.5
    double_sided: bool = False
    extensions: MaterialExtensions = MaterialExtensions()


class Primitive(Part, frozen=True):
    attributes: Attributes
    indices: Index | None = None
    material: Index | None = None
    mode: Literal[0, 1, 2, 3, 4, 5, 6] = 4
    targets: tuple[Attributes, ...] = ()


class Mesh(Part, frozen=True):
    primitives: tuple[Primitive, ...]
    weights: tuple[Number, ...] = ()


class Skin(Part, frozen=True):
    joints: Annotated[tuple[Index, ...], Meta(min_length=1)]
    inverse_bind_matrices: Index | None = None


class Instancing(Part, frozen=True):
    attributes: Annotated[Attributes, Meta(min_length=1)]


class NodeExtensions(Part, frozen=True):
    instancing: Instancing | None = field(default=None, name="EXT_mesh_gpu_instancing")


class Node(Part, frozen=True):
    name: str | None = None
    children: tuple[Index, ...] = ()
    mesh: Index | None = None
    skin: Index | None = None
    weights: tuple[Number, ...] = ()
    matrix: Annotated[tuple[Number, ...], Meta(min_length=16, max_length=16)] | None = None
    translation: Vector3 = (0, 0, 0)
    rotation: Vector4 = (0, 0, 0, 1)
    scale: Vector3 = (1, 1, 1)
    extensions: NodeExtensions = NodeExtensions()


class Scene(Part, frozen=True):
    nodes: tuple[Index, ...] = ()


class Asset(Part, frozen=True):
    version: str | float = "2.0"


class Header(Part, frozen=True):
    """What says whether the rest can be understood."""

    asset: Asset = Asset()
    extensions_used: tuple[str, ...] = ()
    extensions_required: tuple[str, ...] = ()


class Document(Header, frozen=True):
    scene: Index = 0
    scenes: tuple[Scene, ...] = ()
    nodes: tuple[Node, ...] = ()
    meshes: tuple[Mesh, ...] = ()
    skins: tuple[Skin, ...] = ()
    materials: tuple[Material, ...] = ()
    textures: tuple[Texture, ...] = ()
    samplers: tuple[Sampler, ...] = ()
    images: tuple[Image, ...] = ()
    accessors: tuple[Accessor, ...] = ()
    buffer_views: tuple[BufferView, ...] = ()
    buffers: tuple[Buffer, ...] = ()
    animations: tuple[object, ...] = ()
