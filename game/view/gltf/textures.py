"""A model's textures, from its PNG and JPEG images."""

from collections.abc import Iterable
from typing import Any

from panda3d.core import ATS_none, PNMImage, PNMImageHeader, SamplerState, StringStream, Texture

from game.language import tr
from game.view.gltf.document import Sampler
from game.view.gltf.errors import ModelError, bad_data, damaged
from game.view.gltf.extensions import unsupported
from game.view.gltf.file import GltfFile
from game.view.gltf.jpeg import is_safe_jpeg

MAX_SIDE = 8192
MAX_MEGAPIXELS = 256
KEPT_SIDE = 2048
"""A larger image is scaled down to this. No ship is shown that large."""

_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"
_NEAREST = 9728
_MIN_FILTERS: dict[int | None, Any] = {_NEAREST: SamplerState.FT_nearest, 9729: SamplerState.FT_linear}
_WRAPS: dict[int, Any] = {33071: SamplerState.WM_clamp, 33648: SamplerState.WM_mirror}


class Textures:
    """Checks the sizes of all the textures that are `used` before it decodes any."""

    def __init__(self, file: GltfFile, used: Iterable[int]) -> None:
        self._file = file
        self._sizes: dict[int, tuple[int, int]] = {}
        self._decoded: dict[tuple[int, bool], Texture] = {}
        pixels = 0
        for source in {self._source(index) for index in used}:
            width, height = self._sizes[source] = _size(self._data(source))
            pixels += width * height
            if max(width, height) > MAX_SIDE or pixels > MAX_MEGAPIXELS * 2**20:
                text = tr(
                    "its images pass the limit of {side} pixels a side, or {total} megapixels in all."
                    " Scale them down",
                    side=MAX_SIDE,
                    total=MAX_MEGAPIXELS,
                )
                raise ModelError(text)

    def get(self, index: int, *, srgb: bool) -> tuple[Texture, SamplerState]:
        source, document = self._source(index), self._file.document
        if (source, srgb) not in self._decoded:
            self._decoded[source, srgb] = _decode(self._data(source), self._sizes[source], srgb)
        sampler = document.textures[index].sampler
        return self._decoded[source, srgb], _state(
            Sampler() if sampler is None else document.samplers[sampler]
        )

    def _source(self, index: int) -> int:
        texture = self._file.document.textures[index]
        if texture.source is None:
            raise unsupported(min(texture.extensions)) if texture.extensions else bad_data()
        return texture.source

    def _data(self, source: int) -> bytes:
        image = self._file.document.images[source]
        if image.buffer_view is not None:
            return bytes(self._file.view(image.buffer_view))
        if image.uri is None:
            raise bad_data()
        return self._file.fetch(image.uri)


def _size(data: bytes) -> tuple[int, int]:
    header = PNMImageHeader()
    known = data.startswith(_PNG) or (data.startswith(_JPEG) and is_safe_jpeg(data))
    if not (known and header.read_header(StringStream(data))):
        raise ModelError(
            tr("one of its images is damaged, or is not a plain PNG or JPEG. Export it with PNG images")
        )
    return header.get_x_size(), header.get_y_size()


def _decode(data: bytes, size: tuple[int, int], srgb: bool) -> Texture:
    image = PNMImage()
    if max(size) > KEPT_SIDE:
        image.set_read_size(min(size[0], KEPT_SIDE), min(size[1], KEPT_SIDE))
    if not image.read(StringStream(data)):
        raise damaged(tr("one of its images cannot be read"))
    # OpenGL's sRGB formats have three colours of 8 bits.
    image.make_rgb()
    image.set_maxval(255)
    texture = Texture("image")
    texture.set_auto_texture_scale(ATS_none)
    texture.load(image)
    if srgb:
        texture.set_format(Texture.F_srgb_alpha if image.has_alpha() else Texture.F_srgb)
    return texture


def _state(sampler: Sampler) -> SamplerState:
    state = SamplerState()
    state.magfilter = SamplerState.FT_nearest if sampler.mag_filter == _NEAREST else SamplerState.FT_linear
    state.minfilter = _MIN_FILTERS.get(sampler.min_filter, SamplerState.FT_linear_mipmap_linear)
    state.wrap_u = _WRAPS.get(sampler.wrap_s, SamplerState.WM_repeat)
    state.wrap_v = _WRAPS.get(sampler.wrap_t, SamplerState.WM_repeat)
    return state
