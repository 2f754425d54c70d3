"""Which of glTF's extensions a model can use."""

from game.language import N_, tr
from game.view.gltf.errors import ModelError, shown

UNDERSTOOD = {
    "EXT_mesh_gpu_instancing",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "BP_zup",
}
_IGNORABLE = ("KHR_materials_", "KHR_lights", "KHR_animation_", "KHR_xmp")
"""Prefixes of those that change neither a model's shape nor its main colours."""

_COMPRESSED = N_("it is compressed with {format} ({extension}). Export it without compression")
_IMAGES = N_("its textures are in {format} ({extension}). Export it with PNG or JPEG images")
_REFUSED = {
    "KHR_draco_mesh_compression": (_COMPRESSED, "Draco"),
    "EXT_meshopt_compression": (_COMPRESSED, "meshopt"),
    "KHR_meshopt_compression": (_COMPRESSED, "meshopt"),
    "EXT_texture_webp": (_IMAGES, "WebP"),
    "EXT_texture_avif": (_IMAGES, "AVIF"),
    "KHR_texture_basisu": (_IMAGES, "KTX2"),
    "MSFT_texture_dds": (_IMAGES, "DDS"),
}


def check_required(extensions: tuple[str, ...]) -> None:
    for extension in extensions:
        if extension not in UNDERSTOOD and not extension.startswith(_IGNORABLE):
            raise unsupported(extension)


def unsupported(extension: str) -> ModelError:
    if extension in _REFUSED:
        text, name = _REFUSED[extension]
        return ModelError(tr(text, format=name, extension=extension))
    return ModelError(tr("it needs the extension {name}. Export it without that", name=shown(extension)))
