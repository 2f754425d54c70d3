"""Small glTF models, made in code. Most are one green dart, stored in different ways."""

import base64
import io
import json
import struct

import numpy as np
from PIL import Image

_COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}

CORNERS = np.array([(2, 0, 0), (-2, 1.2, 0.1), (-1.6, 0.3, 0.8), (-2, -0.6, -0.1)])
FACES = np.array([(0, 1, 2), (0, 2, 3), (0, 3, 1), (1, 3, 2)])
POINTS = CORNERS[FACES.ravel()]
"""The dart, triangle by triangle: its nose along +X, and with no symmetry that could hide a mistake."""
_CROSSED = np.cross(POINTS[1::3] - POINTS[0::3], POINTS[2::3] - POINTS[0::3])
NORMALS = np.repeat(_CROSSED / np.linalg.norm(_CROSSED, axis=1, keepdims=True), 3, axis=0)
GREEN_PIXEL = (89, 231, 124)
GREEN = [0.1, 0.8, 0.2, 1]
"""The same colour, in linear light."""


class Gltf(dict):
    """A document and its one buffer. It starts as the dart, or as the dart moved by the matrix `baked`."""

    def __init__(self, baked=None):
        self.data = b""
        self.node, self.factors = {"mesh": 0}, {"baseColorFactor": GREEN, "metallicFactor": 0}
        self.material = {"pbrMetallicRoughness": self.factors}
        self.attributes = {}
        self.primitive = {"attributes": self.attributes, "material": 0}
        self.mesh = {"primitives": [self.primitive]}
        self.update(asset={"version": "2.0"}, scenes=[{"nodes": [0]}], nodes=[self.node])
        self.update(meshes=[self.mesh], materials=[self.material])
        matrix = np.eye(3) if baked is None else np.array(baked, float)
        normals = NORMALS @ np.linalg.inv(matrix).T
        order = np.arange(12).reshape(4, 3)[:, :: 1 if np.linalg.det(matrix) > 0 else -1].ravel()
        self.set(POSITION=(POINTS @ matrix)[order])
        self.set(NORMAL=(normals / np.linalg.norm(normals, axis=1, keepdims=True))[order])

    def add(self, kind, item):
        self.setdefault(kind, []).append(item)
        return len(self[kind]) - 1

    def view(self, data, **keys):
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), **keys}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view)

    def accessor(self, values, dtype="float32", **keys):
        rows = np.array(values).astype(dtype).reshape(len(values), -1)
        shape = {"componentType": _COMPONENTS[dtype], "count": len(rows), "type": _TYPES[rows.shape[1]]}
        return self.add("accessors", {"bufferView": self.view(rows.tobytes()), **shape, **keys})

    def set(self, dtype="float32", normalized=False, **attributes):
        for name, values in attributes.items():
            self.attributes[name] = self.accessor(values, dtype, normalized=normalized)

    def texture(self, image, **keys):
        """A reference to a new texture, whose image is bytes or a URI."""
        source = {"uri": image} if isinstance(image, str) else {"bufferView": self.view(image)}
        return {"index": self.add("textures", {"source": self.add("images", source)}), **keys}

    def paint(self, image, uv=(0.5, 0.5), **keys):
        """Colour it by the point `uv` of a texture alone."""
        self.factors.update(baseColorFactor=[1, 1, 1, 1], baseColorTexture=self.texture(image, **keys))
        self.set(TEXCOORD_0=[uv] * 12)

    def require(self, extension):
        self.update(extensionsUsed=[extension], extensionsRequired=[extension])

    def glb(self):
        text = json.dumps({"buffers": [{"byteLength": len(self.data)}]} | self).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN") + self.data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def gltf(self, uri):
        return json.dumps(self | {"buffers": [{"byteLength": len(self.data), "uri": uri}]}).encode()

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.glb())
        return path


def image(pixels=((GREEN_PIXEL,),), kind="png", mode=None, **options):
    """A picture's file, from its rows of pixels, top row first."""
    picture, file = Image.fromarray(np.array(pixels, np.uint8)), io.BytesIO()
    picture.convert(mode or picture.mode).save(file, kind, **options)
    return file.getvalue()


def data_uri(data, kind="application/octet-stream"):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
