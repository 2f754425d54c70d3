"""The stages: what they cost, how they move, and that they stay darker and calmer than any shot.

Run as a script, this file draws the pictures that the tests look at, since a process has only one ShowBase.
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from panda3d.core import (
    FrameBufferProperties,
    GeomVertexReader,
    NodePath,
    OrthographicLens,
    Texture,
    TexturePool,
    load_prc_file_data,
)

from game.config import load_config, stage_names
from game.view.assets import Assets
from game.view.render.pipeline import SIDE_CAMERA, STRIP_CAMERA
from game.view.scene.stage import Stage
from game.view.scene.stage_config import StageConfig
from tests.support.display import require_screen

ROOT = Path(__file__).parents[2]
ASSETS = Assets(ROOT)
STAGES = tuple(stage_names())
SHAKE = 12
WIDTH, HEIGHT = 800 + 2 * SHAKE, 450 + 2 * SHAKE
UNPAINTED = (9, 0, 0, 1)
POSES = {
    "start": (0, 400, 0),
    "later": (30, 400, 0),
    "left": (0, -500, 0),
    "right": (0, 1300, 0),
    "laser": (0, 400, 1),
    "start again": (0, 400, 0),
}
"""The seconds, the focus and the laser's strength of each picture, in the order that they are drawn."""

every_stage = pytest.mark.parametrize("stage_id", STAGES)


def draw_pictures(path):
    """Save the linear light of every pose, at a pixel a unit and with the lowest row first."""
    from direct.showbase.ShowBase import ShowBase

    load_prc_file_data(
        "",
        "load-display p3headlessgl\nwindow-type offscreen\ngl-version 3 2\n"
        "audio-library-name null\ntextures-power-2 none",
    )
    base, picture, wanted = ShowBase(), Texture(), FrameBufferProperties()
    wanted.set_rgba_bits(32, 32, 32, 32)
    wanted.set_float_color(True)
    buffer = base.win.make_texture_buffer("stage", WIDTH, HEIGHT, picture, True, wanted)
    buffer.set_clear_color(UNPAINTED)
    lens, scene = OrthographicLens(), NodePath("scene")
    lens.set_film_size(WIDTH, HEIGHT)
    camera = base.make_camera(buffer, lens=lens)
    camera.reparent_to(scene)
    camera.set_pos(400, -100, 225)

    pictures = {}
    for stage_id in STAGES:
        for detail in (0, 2):
            stage = Stage(scene, scene, ASSETS, stage_id, detail, direct=False)
            for pose, (seconds, focus_x, strength) in POSES.items():
                stage.update(seconds, focus_x)
                stage.light_layers((strength, 0.3 * strength, 0), 120)
                base.graphics_engine.render_frame()
                light = np.frombuffer(picture.get_ram_image(), np.float32).reshape(HEIGHT, WIDTH, 4)
                pictures[f"{stage_id} {detail} {pose}"] = light[..., 2::-1].copy()
            stage.destroy()
    np.savez(path, **pictures)


@pytest.fixture(scope="module")
def picture(tmp_path_factory):
    require_screen()
    path = tmp_path_factory.mktemp("stages") / "pictures.npz"
    command = [sys.executable, "-m", "tests.view.test_stage", str(path)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert "glgsg(error)" not in run.stderr
    with np.load(path) as pictures:
        yield lambda stage_id, detail, pose: pictures[f"{stage_id} {detail} {pose}"]
    path.unlink()


def brightness(light):
    """Luminance on the screen's sRGB scale."""
    red, green, blue = np.moveaxis(light, -1, 0)
    return np.maximum(1.055 * (0.2126 * red + 0.7152 * green + 0.0722 * blue) ** (1 / 2.4) - 0.055, 0)


def rows(light, bottom, top):
    return light[SHAKE + bottom : SHAKE + top]


def screens_of_fill(stage, camera=SIDE_CAMERA):
    """The area of the layers' triangles that `camera` draws inside the arena, in screens."""
    area = 0
    for node in stage.layers.find_all_matches("**/+GeomNode"):
        if node.is_hidden(camera):
            continue
        reader, corners = GeomVertexReader(node.node().get_geom(0).get_vertex_data(), "vertex"), []
        while not reader.is_at_end():
            corners.append(tuple(reader.get_data3().xz))
        patches = np.clip(corners, 0, (800, 450)).reshape(-1, 4, 2)
        area += np.ptp(patches, axis=1).prod(axis=1).sum()
    return area / (800 * 450)


def test_each_stage_has_its_own_name_and_light():
    looks = load_config("stages", dict[str, StageConfig])
    assert STAGES == ("moonfall", "cinder", "glacier")
    assert len({look.name for look in looks.values()}) == len({look.light for look in looks.values()}) == 3


@every_stage
def test_lower_detail_fills_fewer_pixels(stage_id):
    scene = NodePath("scene")
    stages = [Stage(scene, scene, ASSETS, stage_id, detail, direct=False) for detail in (0, 1, 2)]
    low, medium, high = map(screens_of_fill, stages)
    for stage in stages:
        stage.destroy()
    assert 1 <= low <= 1.3
    assert low < medium < high <= 2


@every_stage
def test_the_strips_on_low_leave_out_most_of_what_is_still(stage_id):
    scene = NodePath("scene")
    stage = Stage(scene, scene, ASSETS, stage_id, 0, direct=True)
    assert 0 < screens_of_fill(stage, STRIP_CAMERA) < 0.6 * screens_of_fill(stage)


def test_a_stage_is_decoded_once():
    TexturePool.release_all_textures()
    scene, assets = NodePath("scene"), Assets(ROOT)
    Stage(scene, scene, assets, "moonfall", 0, direct=True).destroy()
    paintings = list(TexturePool.find_all_textures())
    assert len(paintings) > 5
    Stage(scene, scene, assets, "moonfall", 0, direct=True).destroy()
    assert list(TexturePool.find_all_textures()) == paintings
    assert not scene.get_children()


def test_the_paintings_stay_small():
    files = (ROOT / "assets" / "textures" / "stages").glob("*/*")
    assert 0 < sum(file.stat().st_size for file in files) < 9_000_000


def test_a_dull_grey_speck_would_be_caught():
    light = np.full((HEIGHT, WIDTH, 3), 0.02, np.float32)
    light[200:203, 300:303] = 0.1
    with pytest.raises(AssertionError):
        no_specks({"start": light})


# One test for each picture would draw them all again in every xdist worker.
def test_the_stages_as_drawn(picture, subtests):
    for stage_id in STAGES:
        for detail in (0, 2):
            poses = {pose: picture(stage_id, detail, pose) for pose in POSES}
            for check in (no_gaps, dark, no_specks, only_the_distance_moves, repeats, lit_by_the_laser):
                with subtests.test(check.__name__, stage=stage_id, detail=detail):
                    check(poses)


def no_gaps(poses):
    assert max(light.max() for light in poses.values()) < 1


def dark(poses):
    seen = brightness(poses["start"])
    assert np.median(seen) > 0.08
    assert np.percentile(seen, 95) < 0.31
    assert seen.max() < 0.45


def no_specks(poses):
    """Nothing the size of a shot stands out from all that is round it."""
    seen = rows(brightness(poses["start"]), 50, 410)
    patches = sliding_window_view(seen, (11, 11))
    centre = sum(patches[..., row, column] for row in (4, 5, 6) for column in (4, 5, 6)) / 9
    sides = [
        patches[..., row, column] for row in (0, 5, 10) for column in (0, 5, 10) if (row, column) != (5, 5)
    ]
    assert (centre - np.max(sides, 0)).max() < 0.15


def only_the_distance_moves(poses):
    for pose in ("later", "left", "right"):
        change = np.abs(brightness(poses[pose]) - brightness(poses["start"]))
        assert rows(change, -SHAKE, 56).max() == 0
        assert rows(change, 56, 410).max() > 0.02


def repeats(poses):
    assert np.array_equal(poses["start"], poses["start again"])


def lit_by_the_laser(poses):
    red, _, blue = np.moveaxis((poses["laser"] + 1e-4) / (poses["start"] + 1e-4), -1, 0)
    assert rows(red, 45, 60).mean() > 1.5 * rows(red, 400, 450).mean()
    assert blue.max() == 1
    assert np.percentile(brightness(poses["laser"]), 99) < 0.5


if __name__ == "__main__":
    draw_pictures(sys.argv[1])
