"""A player's own models: any size, with or without the contract's parts, or broken."""

import base64
import io
import json
import struct

import pytest
from panda3d.core import Shader
from PIL import Image

from game.view.assets import Assets
from game.view.scene.models import STOCK_HULL, ModelLibrary
from tests.support.studio import ROOT, Studio, other_process

TEXTURED = Shader.make(Shader.SL_GLSL, "#version 150\nvoid main() {}", "#version 150\nvoid main() {}")


def glb(length=2.0, height=0.5, shift=0.0, paint=None):
    """One triangle, facing the camera, with no normals or empties; with `paint`, a texture of that colour."""
    points = [(shift, 0, 0), (shift + length, 0, 0), (shift, height, 0)]
    data = b"".join(struct.pack("3f", *point) for point in points) + bytes(24)
    primitive = {"attributes": {"POSITION": 0}}
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [primitive]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 24}],
        "buffers": [{"byteLength": len(data)}],
    }
    if paint:
        png = io.BytesIO()
        Image.new("RGB", (2, 2), paint).save(png, "png")
        primitive["attributes"]["TEXCOORD_0"], primitive["material"] = 1, 0
        document["images"] = [{"uri": "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()}]
        document["textures"] = [{"source": 0}]
        document["materials"] = [
            {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0}}
        ]
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("I4s", len(text), b"JSON") + text + struct.pack("I4s", len(data), b"BIN") + data
    return struct.pack("4sII", b"glTF", 2, 12 + len(chunks)) + chunks


@pytest.fixture
def library(tmp_path):
    return ModelLibrary(Assets(ROOT, tmp_path), TEXTURED, 1)


@pytest.mark.parametrize(("length", "shift"), [(0.02, 0), (5000, 0), (80, 300)])
def test_a_bare_model_is_fitted_and_given_a_muzzle_and_an_engine(library, tmp_path, length, shift):
    (tmp_path / "mine.glb").write_bytes(glb(length, length / 4, shift))
    model = library.ship("mine")
    low, high = model.hulls[0].get_tight_bounds()
    assert (low.x, high.x, low.z, high.z) == pytest.approx((-40, 40, -10, 10), abs=0.01)
    assert (model.muzzle.x, [engine.at.x for engine in model.engines]) == (40, [-40])
    assert library.broken == []


def test_a_players_model_goes_before_the_games(library, tmp_path):
    (tmp_path / "roadster.glb").write_bytes(glb())
    assert library.ship("roadster").hulls[0].get_tight_bounds()[1].y == 0


@pytest.mark.parametrize(
    "content",
    [None, b"", b"not a model", glb()[:-30], glb(0, 0), glb(float("inf"))],
    ids=["missing", "empty", "text", "cut", "no size", "endless"],
)
def test_a_broken_model_is_reported_once_and_flies_as_a_stock_hull(library, tmp_path, content):
    if content is not None:
        (tmp_path / "mine.glb").write_bytes(content)
    library.ship("mine")
    assert library.ship("mine").engines == library.ship(STOCK_HULL).engines
    assert [file for file, _ in library.broken] == ["mine.glb"]


def test_a_name_cannot_lead_out_of_the_model_folders(library):
    assert library.ship("../models/roadster").engines == library.ship(STOCK_HULL).engines
    assert len(library.broken) == 1


def test_each_player_has_their_own_paint(library):
    blue, orange = (hull.find_material("team").get_base_color() for hull in library.ship("roadster").hulls)
    assert blue.z > 5 * blue.x
    assert orange.x > 5 * orange.z


def exhibit_bare_and_painted(folder):
    from game.view.exhibit import Exhibit

    studio = Studio(user_models=folder)
    studio.reset()
    studio.scene.showcase(
        [Exhibit(name, 0, x, 300, 3, turning=False) for name, x in (("bare", 200), ("red", 600))]
    )
    studio.scene.draw(1, 1)
    return studio.picture(), studio.pipeline.shader_errors(), studio.scene.models.broken


def test_models_with_no_material_and_with_a_texture_are_both_lit(tmp_path):
    (tmp_path / "bare.glb").write_bytes(glb(2, 1.5))
    (tmp_path / "red.glb").write_bytes(glb(2, 1.5, paint=(255, 0, 0)))
    with other_process() as run:
        picture, shader_errors, broken = run(exhibit_bare_and_painted, tmp_path)
    assert shader_errors == broken == []
    assert picture[260, 170].min() > 100
    assert picture[260, 570, 0] > 130 > 70 > picture[260, 570, 1]
