"""`check` looks inside models, and refuses the same ones as the game, for the same reasons."""

import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from panda3d.core import Shader

from game.cli import main
from game.files.rulesets import read_ship
from game.view.assets import Assets
from game.view.scene.models import STOCK_HULL, ModelLibrary
from tests.support.gltf import POINTS, Gltf, image
from tests.support.studio import ROOT

SHIP = "hp = 9\nep = 9\nmovement = 7\nattack = 1\ndeflector = 0\nmodel = 'dart'\n"
ALONG_Z = [(0, 0, 1), (0, 1, 0), (-1, 0, 0)]
JPEG = image(np.arange(768).reshape(16, 16, 3) % 251, "jpeg")


def claiming(width, height):
    """A tiny PNG whose header gives this size."""
    png = image()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def many_large_images(gltf):
    gltf.paint(image())
    for _ in range(5):
        factors = {"baseColorTexture": gltf.texture(claiming(8192, 8192))}
        material = gltf.add("materials", {"pbrMetallicRoughness": factors})
        gltf.mesh["primitives"].append(gltf.primitive | {"material": material})


def undeclared_webp(gltf):
    gltf.paint(b"RIFF")
    gltf["textures"] = [{"extensions": {"EXT_texture_webp": {"source": 0}}}]


def instanced_without_end(gltf):
    offsets = gltf.add("accessors", {"componentType": 5126, "type": "VEC3", "count": 10**9})
    gltf.node["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": offsets}}}


REFUSED = {
    "draco": (lambda g: g.require("KHR_draco_mesh_compression"), "Draco", "without compression"),
    "meshopt": (lambda g: g.require("EXT_meshopt_compression"), "meshopt", "without compression"),
    "ktx2": (lambda g: g.require("KHR_texture_basisu"), "KTX2", "PNG or JPEG"),
    "webp": (undeclared_webp, "WebP", "PNG or JPEG"),
    "unknown extension": (lambda g: g.require("ACME_{warp}"), "'ACME_{warp}'", "without"),
    "glTF 1": (lambda g: g.update(asset={"version": "1.0"}, nodes={}), "not a glTF 2.0", "export"),
    "other format": (lambda g: b"Kaydara FBX Binary", "not a glTF 2.0", "export"),
    "too large": (lambda g: g.glb() + bytes(32 * 2**20), "32 MiB", "Scale"),
    "missing image": (lambda g: g.paint("paint/gone.png"), "'paint/gone.png', which is missing", "beside"),
    "missing buffer": (lambda g: g.gltf("gone.bin"), "'gone.bin', which is missing", "beside"),
    "image above": (lambda g: g.paint("../outside.png"), "outside its folder", "one .glb"),
    "escaped dots": (lambda g: g.paint("%2E%2E%5Coutside.png"), "outside its folder", "one .glb"),
    "absolute path": (lambda g: g.paint("/outside.png"), "outside its folder", "one .glb"),
    "address": (lambda g: g.paint("file:outside.png"), "outside its folder", "one .glb"),
    "points": (lambda g: g.primitive.update(mode=0), "no triangles", "faces"),
    "no size": (lambda g: g.set(POSITION=POINTS * 0), "no usable size", "Scale"),
    "triangles": (lambda g: g["accessors"][0].update(count=10**9), "2000000 triangles", "decimate"),
    "copies": (instanced_without_end, "10000 parts", "Join"),
    "wide image": (lambda g: g.paint(claiming(30000, 1)), "8192 pixels", "Scale"),
    "many images": (many_large_images, "256 megapixels", "Scale"),
    "cut PNG": (lambda g: g.paint(image()[:-20]), "images cannot be read", "again"),
    "cut JPEG": (lambda g: g.paint(JPEG[:-40]), "images is damaged", "PNG"),
    "CMYK JPEG": (lambda g: g.paint(image(kind="jpeg", mode="CMYK")), "not a plain PNG or JPEG", "PNG"),
    "cut short": (lambda g: g.glb()[:-9], "cut short", "again"),
    "bad JSON": (lambda g: g.glb().replace(b'"nodes"', b"'nodes'"), "JSON", "again"),
    "wrong type": (lambda g: g.node.update(scale="big"), "nodes[0].scale", "again"),
    "no such mesh": (lambda g: g.node.update(mesh=7), "do not fit", "again"),
    "its own child": (lambda g: g.node.update(children=[0]), "do not fit", "again"),
    "no such vertex": (
        lambda g: g.primitive.update(indices=g.accessor([0, 1, 12], "uint8")),
        "do not fit",
        "again",
    ),
    "undefined": (lambda g: g.set(POSITION=POINTS * np.nan), "undefined", "again"),
}


@pytest.fixture
def models(user_folder):
    (user_folder / "models").mkdir(parents=True)
    (user_folder / "outside.png").write_bytes(image())
    return user_folder / "models"


@pytest.fixture
def check(tmp_path, capsys):
    """Runs `check` on a path, or on a file with the given text. Returns its status and its output."""

    def run(file):
        if isinstance(file, str):
            (tmp_path / "mod.toml").write_text(file, encoding="utf-8")
            file = tmp_path / "mod.toml"
        return main(["check", str(file)]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("name", REFUSED)
def test_check_and_the_game_give_the_same_cause_and_fix(models, check, name):
    change, cause, fix = REFUSED[name]
    gltf, path = Gltf(), models / "dart.glb"
    path.write_bytes(change(gltf) or gltf.glb())
    library = ModelLibrary(Assets(ROOT, models), Shader.make(Shader.SL_GLSL, "", ""), 1)
    assert library.ship("dart").engines == library.ship(STOCK_HULL).engines
    [(file, problem)] = library.broken
    assert file == "dart.glb" and cause in problem and fix in problem
    assert check(path) == (2, f"navicelle: {path}: {problem}\n")


@pytest.mark.parametrize(
    ("text", "key"), [(SHIP, "model"), ("ships.roadster.model = 'dart'", "ships.roadster.model")]
)
def test_check_looks_inside_the_model_of_a_ship_or_a_ruleset(models, check, text, key):
    gltf = Gltf()
    gltf.save(models / "dart.glb")
    assert check(text)[0] == 0
    gltf.require("EXT_texture_webp")
    gltf.save(models / "dart.glb")
    status, printed = check(text)
    assert status == 2 and f"mod.toml: {key}: {models / 'dart.glb'}: its textures are in WebP" in printed


def test_a_map_with_other_uvs_is_left_out_with_its_glow_and_check_says_so(models, check):
    gltf = Gltf()
    gltf.paint(image())
    gltf.material.update(emissiveFactor=[1, 1, 1], emissiveTexture={"index": 0, "texCoord": 1})
    gltf.save(models / "dart.glb")
    library = ModelLibrary(Assets(ROOT, models), Shader.make(Shader.SL_GLSL, "", ""), 1)
    hull = library.ship("dart").hulls[0]
    (material,) = hull.find_all_materials()
    assert (library.broken, len(hull.find_all_textures()), material.emission.xyz) == ([], 1, (0, 0, 0))
    status, printed = check(models / "dart.glb")
    assert status == 0 and "maps with other UVs" in printed


def test_a_link_out_of_the_folder_is_not_followed(models, check):
    (models / "link.png").symlink_to(models.parent / "outside.png")
    gltf = Gltf()
    gltf.paint("link.png")
    assert "outside its folder" in check(gltf.save(models / "dart.glb"))[1]


def test_check_describes_a_model_and_names_what_is_not_drawn(models, check):
    gltf = Gltf()
    path = gltf.save(models / "dart.glb")
    assert check(path) == (0, f"OK: {path}: model: 4 triangles; size x 4, y 1.8, z 0.9\n")
    gltf.update(animations=[{}], extensionsUsed=["KHR_materials_transmission"])
    assert (
        "Note: dart.glb is drawn without its animations, KHR_materials_transmission"
        in check(gltf.save(path))[1]
    )


def test_check_hints_at_the_nose_until_it_is_set(models, check):
    (models / "Dart.gltf").write_bytes((gltf := Gltf(ALONG_Z)).gltf("dart.bin"))
    (models / "dart.bin").write_bytes(gltf.data)
    for file in (SHIP, models / "Dart.gltf"):
        status, printed = check(file)
        assert status == 0 and 'nose = "+z"' in printed
    status, printed = check(SHIP + "nose = '-z'")
    assert status == 0 and "sideways" not in printed


@pytest.mark.parametrize(
    ("name", "fix"), [("Dart.fbx", "in Blender"), ("dart.zip", "Move what is in dart.zip")]
)
def test_a_download_that_is_not_yet_a_model_is_explained(models, check, name, fix):
    (models / name).touch()
    status, printed = check(SHIP)
    assert status == 2 and fix in printed


DAMAGE_A_JPEG = """
import sys
from panda3d.core import PNMImage, StringStream
from game.view.gltf.jpeg import is_safe_jpeg
jpeg, safe = sys.stdin.buffer.read(), 0
for at in range(2, len(jpeg)):
    for byte in (0, 3, 0x13, 0xC4, 0xFF):
        if is_safe_jpeg(changed := jpeg[:at] + bytes([byte]) + jpeg[at + 1 :]):
            safe += PNMImage().read(StringStream(changed))
print(safe)
"""


@pytest.mark.parametrize("progressive", [False, True])
def test_no_damaged_jpeg_that_is_let_through_ends_the_process(progressive):
    jpeg = image(np.arange(192).reshape(8, 8, 3), "jpeg", progressive=progressive, optimize=True)
    done = subprocess.run([sys.executable, "-c", DAMAGE_A_JPEG], input=jpeg, capture_output=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr[-200:]
    assert int(done.stdout) > len(jpeg)


@pytest.mark.parametrize(("typed", "nose"), [("z", "+z"), ("-Z", "-z"), ("+Y", "+y")])
def test_a_noses_sign_is_kept_however_it_is_typed(tmp_path, typed, nose):
    (tmp_path / "a.toml").write_text(f"{SHIP}nose = '{typed}'", encoding="utf-8")
    assert read_ship(tmp_path / "a.toml").nose == nose
