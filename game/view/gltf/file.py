"""A `.glb` or `.gltf` file: its document, the files beside it, and the numbers in its buffers."""

import base64
import json
import posixpath
import struct
from array import array
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import msgspec

from game.language import tr
from game.quoting import escaped_error
from game.view.gltf.document import Document, Header
from game.view.gltf.errors import ModelError, bad_data, damaged, shown
from game.view.gltf.extensions import check_required

MAX_MEBIBYTES = 32
"""For a model and its side files together."""

_TYPE_CODES = {5120: "b", 5121: "B", 5122: "h", 5123: "H", 5125: "I", 5126: "f"}
_GREATEST = {"b": 127, "B": 255, "h": 32767, "H": 65535}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class GltfFile:
    """A reference to something that the file lacks raises `LookupError`, here and in this whole package."""

    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        self._bytes_left = MAX_MEBIBYTES * 2**20
        text, self._binary = _chunks(self._read(path))
        self.document = _parse(text)
        self._fetched: dict[str, bytes] = {}

    def fetch(self, uri: str) -> bytes:
        """The bytes of a data URI, or of a file in or under the model's folder."""
        if uri not in self._fetched:
            self._fetched[uri] = _decode(uri) if uri.startswith("data:") else self._side_file(unquote(uri))
        return self._fetched[uri]

    def view(self, index: int) -> memoryview:
        view = self.document.buffer_views[index]
        uri = self.document.buffers[view.buffer].uri
        data = self._binary if uri is None else memoryview(self.fetch(uri))
        if view.byte_offset + view.byte_length > len(data):
            raise damaged(tr("it is cut short"))
        return data[view.byte_offset : view.byte_offset + view.byte_length]

    def width(self, index: int) -> int:
        """How many numbers each of an accessor's elements has."""
        return _WIDTHS[self.document.accessors[index].type]

    def integers(self, index: int, width: int, count: int) -> "array[int]":
        values = self.stored(index, width, count)
        if values.typecode not in "BHI":
            raise bad_data()
        return values

    def floats(self, index: int, width: int, count: int) -> "array[float]":
        values = self.stored(index, width, count)
        if self.document.accessors[index].normalized and values.typecode in _GREATEST:
            step = 1 / _GREATEST[values.typecode]
            return array("f", [value * step for value in values])
        return array("f", values)

    def stored(self, index: int, width: int, count: int) -> "array[Any]":
        """An accessor's numbers, in their own type. It must have `count` elements of `width` numbers."""
        accessor = self.document.accessors[index]
        if (self.width(index), accessor.count) != (width, count):
            raise bad_data()
        code = _TYPE_CODES[accessor.component_type]
        if accessor.buffer_view is None:
            values = array(code, [0]) * (width * count)
        else:
            values = self._unpack(accessor.buffer_view, accessor.byte_offset, code, width, count)
        if sparse := accessor.sparse:
            where, what = sparse.indices, sparse.values
            row_code = _TYPE_CODES[where.component_type]
            rows = self._unpack(where.buffer_view, where.byte_offset, row_code, 1, sparse.count)
            changes = self._unpack(what.buffer_view, what.byte_offset, code, width, sparse.count)
            if len(rows) > count or max(rows, default=-1) >= count:
                raise bad_data()
            for number, row in enumerate(rows):
                values[row * width : (row + 1) * width] = changes[number * width : (number + 1) * width]
        return values

    def _unpack(self, view: int, offset: int, code: str, width: int, count: int) -> "array[Any]":
        stored = array(code)
        size = stored.itemsize
        step, misaligned = divmod(self.document.buffer_views[view].byte_stride or size * width, size)
        length = ((count - 1) * step + width) * size if count else 0
        data = self.view(view)[offset : offset + length]
        if misaligned or step < width or len(data) < length:
            raise bad_data()
        stored.frombytes(data)
        if step == width:
            return stored
        values = stored[: width * count]
        for component in range(width):
            values[component::width] = stored[component::step]
        return values

    def _side_file(self, name: str) -> bytes:
        relative = posixpath.normpath(name.replace("\\", "/"))
        outside = ModelError(
            tr("it uses {name}, which is outside its folder. Export it as one .glb file", name=shown(name))
        )
        # The name is judged first, since Windows goes to the network just to resolve //host/share.
        if relative.startswith("/") or ":" in relative or ".." in relative.split("/"):
            raise outside
        path = self._folder / relative
        try:
            found = path.is_file()
        except OSError:
            found = False
        if not found:
            text = tr(
                "it needs the file {name}, which is missing. Put that beside it, or export one .glb file",
                name=shown(name),
            )
            raise ModelError(text)
        if not path.resolve().is_relative_to(self._folder.resolve()):
            raise outside
        return self._read(path)

    def _read(self, path: Path) -> bytes:
        try:
            with path.open("rb") as stream:
                data = stream.read(min(path.stat().st_size, self._bytes_left + 1))
        except OSError as error:
            text = tr("{name} cannot be read ({reason})", name=shown(path.name), reason=error.strerror)
            raise ModelError(text) from error
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            text = tr(
                "it is larger than the limit of {limit} MiB. Scale its images down, or simplify its meshes",
                limit=MAX_MEBIBYTES,
            )
            raise ModelError(text)
        return data


def _chunks(data: bytes) -> tuple[bytes, memoryview]:
    """The JSON, and the binary chunk if there is one."""
    if not data.startswith(b"glTF"):
        if not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise _not_gltf()
        return data, memoryview(b"")
    if len(data) < 20:
        raise damaged(tr("it is cut short"))
    version, _, text_length = struct.unpack_from("<III", data, 4)
    if version != 2:
        raise _not_gltf()
    end = 20 + text_length
    if end > len(data):
        raise damaged(tr("it is cut short"))
    return data[20:end].rstrip(b"\0"), memoryview(data)[end + 8 :]  # After that chunk's header.


def _parse(text: bytes) -> Document:
    try:
        raw = json.loads(text)  # Unlike msgspec, it accepts the NaN that exporters leave in unread keys.
    except (ValueError, RecursionError) as error:
        raise damaged(tr("its JSON cannot be read")) from error
    try:
        header = msgspec.convert(raw, Header)
        if not str(header.asset.version).startswith("2"):
            raise _not_gltf()
        check_required(header.extensions_required)
        return msgspec.convert(raw, Document, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise damaged(escaped_error(error)) from error


def _decode(uri: str) -> bytes:
    try:
        return base64.b64decode(uri.partition(";base64,")[2])
    except ValueError as error:
        raise bad_data() from error


def _not_gltf() -> ModelError:
    return ModelError(tr("it is not a glTF 2.0 file. Open it in Blender, and export it as .glb"))
