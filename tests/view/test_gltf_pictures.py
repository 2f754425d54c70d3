"""However a glTF file stores the dart, the game draws the same picture of it, on low and on high."""

import math

import numpy as np
import pytest
from msgspec.structs import replace

from game.files.rulesets import load_rules
from game.view.exhibit import Exhibit
from tests.support.gltf import CORNERS, FACES, GREEN, GREEN_PIXEL, NORMALS, POINTS, Gltf, data_uri, image
from tests.support.studio import Studio, other_process

HALF = math.sqrt(0.5)
RED_PIXEL = (255, 0, 0)
QUARTER_TURN = [(0, 1, 0), (-1, 0, 0), (0, 0, 1)]
UNDO_QUARTER_TURN = [0, 0, -HALF, HALF]
IDENTITY = np.eye(4).ravel()
NOSES = {
    "-x": [(-1, 0, 0), (0, 1, 0), (0, 0, -1)],
    "+z": [(0, 0, 1), (0, 1, 0), (-1, 0, 0)],
    "-z": [(0, 0, -1), (0, 1, 0), (1, 0, 0)],
    "+y": [(0, 1, 0), (0, 0, 1), (1, 0, 0)],
    "-y": [(0, -1, 0), (0, 0, 1), (-1, 0, 0)],
}
MODELS, ALIKE = {}, {}


def model(like=None, baked=None):
    """Register a function that changes the dart, and the model whose picture the result must have."""

    def register(change):
        MODELS[change.__name__] = gltf = Gltf(baked)
        change(gltf)
        if like:
            ALIKE[change.__name__] = like

    return register


@model()
def control(gltf):
    pass


@model("control")
def quantised(gltf):
    gltf.require("KHR_mesh_quantization")
    gltf.set("uint16", POSITION=np.round((POINTS + 2) * 4000))
    gltf.set("int16", True, NORMAL=np.round(NORMALS * 32767))
    gltf.node.update(scale=[1 / 4000] * 3, translation=[-2] * 3)


@model("control")
def interleaved(gltf):
    view = gltf.view(np.hstack([NORMALS, POINTS * 9, POINTS]).astype("f").tobytes(), byteStride=36)
    gltf["accessors"][0].update(bufferView=view, byteOffset=24)
    gltf["accessors"][1].update(bufferView=view)


@model("control")
def sparse(gltf):
    rows = {"bufferView": gltf.view(bytes(range(12))), "componentType": 5121}
    values = {"bufferView": gltf["accessors"][0].pop("bufferView")}
    gltf["accessors"][0]["sparse"] = {"count": 12, "indices": rows, "values": values}


@model("control")
def indexed_without_normals(gltf):
    del gltf.attributes["NORMAL"]
    gltf.set(POSITION=CORNERS)
    gltf.primitive["indices"] = gltf.accessor(FACES.ravel(), "uint8")


@model("control")
def undefined_normals(gltf):
    gltf.set(NORMAL=NORMALS * np.nan)


@model("control")
def huge(gltf):
    gltf.node["scale"] = [1e9] * 3


@model("control")
def strip(gltf):
    del gltf.attributes["NORMAL"]
    gltf.set(POSITION=CORNERS[[0, 1, 2, 3, 0, 1]])
    gltf.primitive["mode"] = 5


@model("control")
def fans(gltf):
    gltf.mesh["primitives"] = [
        {"attributes": {"POSITION": gltf.accessor(CORNERS[fan])}, "mode": 6, "material": 0}
        for fan in ([0, 1, 2, 3, 1], [1, 3, 2])
    ]


@model("control")
def with_lines_a_camera_a_light_and_another_scene(gltf):
    gltf.mesh["primitives"].append({"attributes": {"POSITION": gltf.accessor(POINTS * 3)}, "mode": 1})
    gltf.require("KHR_lights_punctual")
    gltf["extensions"] = {"KHR_lights_punctual": {"lights": [{"type": "point", "color": [1, 0, 0]}]}}
    gltf["cameras"] = [{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}]
    gltf["nodes"] += [{"camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}}}]
    gltf["nodes"] += [{"mesh": 0, "translation": [0, 3, 0]}]
    gltf.update(scene=1, scenes=[{"nodes": [2, 0]}, {"nodes": [0, 1]}])


@model("control", np.diag([-0.5, 0.5, 0.5]))
def mirrored(gltf):
    gltf.node["scale"] = [-2, 2, 2]


@model("control", np.diag([1, 4, 0.5]))
def stretched_and_tiny(gltf):
    gltf.node["scale"] = [1e-4, 0.25e-4, 2e-4]


@model("control", QUARTER_TURN)
def under_a_matrix(gltf):
    gltf["nodes"].append({"children": [0], "matrix": [0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 5, 6, 7, 1]})
    del gltf["scenes"]


@model("control", [(1, 0, 0), (0, 0, 1), (0, -1, 0)])
def z_up(gltf):
    gltf["extensionsUsed"] = ["BP_zup"]


@model("control", QUARTER_TURN)
def skinned(gltf):
    gltf.set("uint8", JOINTS_0=np.zeros((12, 4)))
    gltf.set(WEIGHTS_0=[(1, 0, 0, 0)] * 12)
    gltf.node.update(skin=0, rotation=[HALF, 0, 0, HALF])
    gltf["nodes"] += [{"rotation": UNDO_QUARTER_TURN, "children": [0, 2]}, {}]
    gltf.update(scenes=[{"nodes": [1]}], skins=[{"joints": [2]}])


@model("control")
def posed(gltf):
    nose = POINTS[:, :1] > 0
    gltf.set(POSITION=POINTS - nose * (0, 1, 0), WEIGHTS_0=np.where(nose, (0.5, 0.5, 0, 0), (1, 0, 0, 0)))
    gltf.set("uint8", JOINTS_0=[(0, 1, 0, 0)] * 12)
    gltf.node["skin"] = 0
    gltf["nodes"] += [{"children": [2]}, {"translation": [0, 3, 0]}]
    binds = gltf.accessor([IDENTITY, [*IDENTITY[:12], 0, -1, 0, 1]])
    gltf.update(scenes=[{"nodes": [0, 1]}], skins=[{"joints": [1, 2], "inverseBindMatrices": binds}])


@model("control")
def morphed(gltf):
    gltf.set(POSITION=POINTS * (1, 3, 1))
    gltf.primitive["targets"] = [{"POSITION": gltf.accessor(POINTS * (0, by, 0))} for by in (9, -4)]
    gltf.mesh["weights"] = [0, 0.5]


@model()
def pair(gltf):
    gltf["nodes"].append({"mesh": 0, "translation": [0, 1, 0], "rotation": [HALF, 0, 0, HALF]})
    gltf["scenes"] = [{"nodes": [0, 1]}]


@model("pair")
def instanced(gltf):
    gltf.require("EXT_mesh_gpu_instancing")
    attributes = {"TRANSLATION": [(0, 0, 0), (0, 1, 0)], "ROTATION": [(0, 0, 0, 1), (HALF, 0, 0, HALF)]}
    instancing = {"attributes": {name: gltf.accessor(values) for name, values in attributes.items()}}
    gltf.node["extensions"] = {"EXT_mesh_gpu_instancing": instancing}


@model("control")
def double_sided_and_inside_out(gltf):
    gltf.set(POSITION=POINTS[::-1], NORMAL=-NORMALS[::-1])
    gltf.material["doubleSided"] = True


@model("control")
def vertex_colours(gltf):
    del gltf.primitive["material"]
    gltf.set("uint16", True, COLOR_0=np.array([GREEN[:3]] * 12) * 65535)


@model("textured")
def vertex_colours_in_bytes_without_normals(gltf):
    gltf.paint(image([[(255, 255, 255)]]))
    del gltf.attributes["NORMAL"]
    gltf.set("uint8", True, COLOR_0=[(26, 204, 51)] * 12)


@model("control")
def unlit(gltf):
    del gltf.factors["metallicFactor"]
    gltf.material["extensions"] = {"KHR_materials_unlit": {}}


@model("control")
def specular_glossiness(gltf):
    gltf.require("KHR_materials_pbrSpecularGlossiness")
    glossy = {"diffuseFactor": GREEN, "specularFactor": [0.04] * 3, "glossinessFactor": 0}
    gltf["materials"] = [{"extensions": {"KHR_materials_pbrSpecularGlossiness": glossy}}]


@model()
def textured(gltf):
    """Low shades a textured hull by pixel, so these have a control of their own."""
    gltf.paint(image([[(255, 255, 255)]]))
    gltf.factors["baseColorFactor"] = GREEN


@model("textured")
def jpeg_in_a_data_uri(gltf):
    gltf.paint(data_uri(image(kind="jpeg", progressive=True), "image/jpeg"))


@model("textured")
def palette_on_a_second_uv_map(gltf):
    gltf.paint(image([[RED_PIXEL, GREEN_PIXEL, RED_PIXEL], [RED_PIXEL] * 3]), (0, 0), texCoord=1)
    gltf.set("uint8", True, TEXCOORD_1=[(100, 30)] * 12)
    gltf["textures"][0]["sampler"] = gltf.add("samplers", {"magFilter": 9728, "minFilter": 9728})


@model("textured")
def texture_transform(gltf):
    pixels = np.full((4, 4, 3), RED_PIXEL)
    pixels[1, 2] = GREEN_PIXEL
    transform = {"scale": [2, 0.5], "rotation": math.pi / 2, "offset": [0.375, 0.875]}
    gltf.paint(image(pixels), (0.25, 0.5), extensions={"KHR_texture_transform": transform})


@model("textured")
def without_uvs(gltf):
    gltf.paint(image(), texCoord=1)


@model("textured")
def grey_texture(gltf):
    gltf.paint(image([[231]]))
    gltf.factors["baseColorFactor"] = [0.125, 1, 0.25, 1]


@model("textured")
def webp_with_a_fallback_and_a_normal_map(gltf):
    gltf.paint(image())
    gltf["images"].append({"bufferView": gltf.view(b"RIFF"), "mimeType": "image/webp"})
    gltf["textures"][0]["extensions"] = {"EXT_texture_webp": {"source": 1}}
    gltf.material["normalTexture"] = gltf.texture("absent.png")


@model("textured")
def opaque_whatever_its_alpha(gltf):
    gltf.paint(image([[(*GREEN_PIXEL, 0)]]))


@model("textured")
def blended_but_solid(gltf):
    gltf.material.update(alphaMode="BLEND", doubleSided=True)


def _in_a_red_shell(gltf, alpha, **keys):
    gltf.paint(image())
    shell = {"baseColorFactor": [1, 0, 0, alpha], "metallicFactor": 0}
    material = gltf.add("materials", {"pbrMetallicRoughness": shell, **keys})
    attributes = {"POSITION": gltf.accessor(POINTS * 1.001 + NORMALS * 0.002), "NORMAL": 1}
    gltf.mesh["primitives"].insert(0, {"attributes": attributes, "material": material})


@model("textured")
def masked(gltf):
    _in_a_red_shell(gltf, 0.6, alphaMode="MASK", alphaCutoff=0.7)


@model("textured")
def masked_by_a_texture(gltf):
    _in_a_red_shell(gltf, 1, alphaMode="MASK")
    gltf["materials"][1]["pbrMetallicRoughness"]["baseColorTexture"] = gltf.texture(image([[(255, 100)]]))


@model()
def glowing(gltf):
    gltf.paint(image())
    gltf.material["emissiveFactor"] = [0.2, 0, 0]


@model("glowing")
def glowing_and_matt_by_textures(gltf):
    gltf.paint(image())
    gltf.material.update(emissiveFactor=[0.2] * 3, emissiveTexture=gltf.texture(image([[RED_PIXEL]])))
    gltf.factors.update(metallicFactor=1, metallicRoughnessTexture=gltf.texture(image([[(0, 255, 0)]])))


@model()
def shelled(gltf):
    _in_a_red_shell(gltf, 0.6, alphaMode="MASK")


@model()
def glazed(gltf):
    _in_a_red_shell(gltf, 0.5, alphaMode="BLEND")


@model()
def team(gltf):
    gltf.material["name"] = "team"


@model("team")
def numbered_team(gltf):
    gltf.material["name"] = "Team.001"


for _nose, _baked in NOSES.items():
    MODELS[_nose], ALIKE[_nose] = Gltf(_baked), "control"
ALIKE["side_files"] = "textured"


def photograph(folder, names):
    """Each model's picture on low and on high, what could not be loaded, and the shaders that failed."""
    studio, pictures = Studio(user_models=folder), {}
    studio.pipeline.backdrop.hide()
    stock = load_rules().ships["roadster"]
    for quality in ("low", "high"):
        studio.reset(quality)
        studio.pipeline.root.find_all_matches("**/props of *").hide()
        studio.pipeline.fit(0, 0.25, 0, 0.25)
        for name in names:
            ship = replace(stock, model=name, nose=name if name in NOSES else "+x")
            studio.scene.effects.now = 0
            studio.scene.showcase([Exhibit(ship, 0, 400, 225, 8, turning=False)])
            studio.scene.draw(1, 1)
            pictures[quality, name] = studio.picture()[:112, :200]
    return pictures, studio.scene.models.broken, studio.pipeline.shader_errors()


def save_models(folder):
    for name, gltf in MODELS.items():
        gltf.save(folder / f"{name}.glb")
    split = Gltf()
    split.paint("my%20paint/green.png")
    (folder / "my paint").mkdir()
    (folder / "my paint" / "green.png").write_bytes(image())
    (folder / "dart.bin").write_bytes(split.data)
    (folder / "side_files.GLTF").write_bytes(split.gltf("./dart.bin"))
    return [*MODELS, "side_files"]


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    with other_process() as run:
        pictures, broken, shader_errors = run(photograph, folder, save_models(folder))
    assert broken == shader_errors == []
    return pictures


def differing(one, other):
    return (abs(one - other).max(axis=2) > 6).sum()


def is_green(picture):
    return picture[..., 1] > picture[..., [0, 2]].max(axis=2) + 30


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("name", ALIKE)
def test_it_draws_as_its_control_does(pictures, name, quality):
    assert differing(pictures[quality, name], pictures[quality, ALIKE[name]]) < 100  # The dart covers 5000.


@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_controls_are_seen_and_differ(pictures, quality):
    assert all(is_green(pictures[quality, name]).sum() > 1500 for name in ("control", "textured", "pair"))
    assert all(
        differing(pictures[quality, "control"], pictures[quality, name]) > 1000
        for name in ("team", "pair", "glowing")
    )


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_blended_shell_shows_what_is_inside_it(pictures, quality):
    inside = is_green(pictures[quality, "textured"])
    bare, glazed, covered = (
        pictures[quality, name][inside].mean(axis=0) for name in ("textured", "glazed", "shelled")
    )
    assert bare[0] + 15 < glazed[0] < covered[0] - 15
    assert bare[1] - 15 > glazed[1] > covered[1] + 15
