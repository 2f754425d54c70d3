"""What other drivers meet: the path with no shortcuts, a strict OpenGL 3.2, and a reference compiler."""

import re
import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace
from panda3d.core import Shader, load_prc_file_data

from game.app.application import App, Launch
from game.config import stage_names
from game.files.settings import QUALITIES
from game.modes.benchmark import WorstCase
from game.screens.fight.fight_screen import FightScreen
from game.view.render import shortcuts
from tests.support.display import require
from tests.support.studio import ROOT, other_process, pixels

SIZE = (320, 180)
FRAME, COMPARED_EVERY = 1 / 10, 5
SETTLING_FRAMES = 8
"""With the shortcuts, an impostor can be this many frames out of date."""
BLOCK = 10
STRICT = {
    "MESA_GL_VERSION_OVERRIDE": "3.2",
    "MESA_GLSL_VERSION_OVERRIDE": "150",
    "MESA_EXTENSION_MAX_YEAR": "2008",
}


def whole_fight(quality, as_a_gpu, every_frame, scale):
    """Pictures of the benchmark's fight, from its countdown to the end of its KO."""
    load_prc_file_data("", "gl-check-errors true")
    if as_a_gpu:
        shortcuts.MesaShortcuts = lambda window: shortcuts.Shortcuts()
    fight, pictures, frame = WorstCase(), [], 0
    with App(Launch(SIZE, quality, offscreen=not as_a_gpu)) as app:
        assert app.pipeline.shortcuts.staggers_redraws != as_a_gpu
        app.pipeline.set_quality(replace(app.pipeline.quality, scale=scale))
        app.ui.screens.push(FightScreen(app.ui, app.profile, fight))
        while not fight.finished:
            app.frame(FRAME)
            frame += 1
            compared = frame % COMPARED_EVERY == 0
            if every_frame or compared:
                app.window.render()
            if compared:
                for _ in range(0 if app.pipeline.path.has_depth else SETTLING_FRAMES):
                    app.frame(0)
                    app.window.render()
                pictures.append(pixels(app.window.output))
        app.check_shaders()
    return np.array(pictures)


def pictures(quality, *, as_a_gpu=False, every_frame=False, scale=1):
    with other_process() as run:
        return run(whole_fight, quality, as_a_gpu, every_frame, scale)


@pytest.fixture(scope="module")
def usual():
    known = {}
    return lambda quality: (
        known[quality] if quality in known else known.setdefault(quality, pictures(quality))
    )


def assert_alike(drawn, usual):
    """By the mean of each block: only a GPU filters the interface, which moves the edges of text."""
    blocks = (drawn - usual).reshape(len(usual), SIZE[1] // BLOCK, BLOCK, -1, BLOCK, 3).mean(axis=(2, 4))
    assert len(usual) > 25
    assert usual.mean(axis=(1, 2, 3)).min() > 10
    assert np.abs(blocks).max() < 15
    assert np.abs(drawn - usual).mean(axis=(1, 2, 3)).max() < 0.5


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_whole_fight_without_the_shortcuts_looks_as_usual(quality, usual, display, monkeypatch, capfd):
    monkeypatch.setenv("DISPLAY", display)
    assert_alike(pictures(quality, as_a_gpu=True, every_frame=True), usual(quality))
    assert "error" not in capfd.readouterr().err.lower()


def test_so_does_one_at_a_lower_render_scale(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    assert_alike(pictures("low", as_a_gpu=True, scale=0.75), pictures("low", scale=0.75))


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_driver_with_nothing_newer_than_opengl_3_2_draws_as_usual(quality, usual, display, monkeypatch):
    expected = usual(quality)
    for name, value in (STRICT | {"DISPLAY": display}).items():
        monkeypatch.setenv(name, value)
    assert_alike(pictures(quality, as_a_gpu=True), expected)


@pytest.mark.parametrize(
    ("driver", "said"),
    [
        ({"MESA_GL_VERSION_OVERRIDE": "3.1"}, "no window with OpenGL 3.2"),
        ({"MESA_GLSL_VERSION_OVERRIDE": "140"}, "no window with OpenGL 3.2"),
        ({"force_glsl_version": "110"}, "the graphics driver refused these shaders: "),
    ],
    ids=["OpenGL 3.1", "GLSL 1.40", "a compiler that fails"],
)
def test_a_lesser_driver_is_refused_at_launch(driver, said, display, monkeypatch):
    # Mesa takes a source in its cache as compiled, and may crash when the linker finds that it does not.
    monkeypatch.setenv("MESA_SHADER_CACHE_DISABLE", "true")
    for name, value in (driver | {"DISPLAY": display}).items():
        monkeypatch.setenv(name, value)
    game = subprocess.run(
        [sys.executable, "-m", "game", "--size", "320x180"], capture_output=True, timeout=30
    )
    assert (game.returncode, said in game.stderr.decode()) == (1, True)


def assembled_programs():
    """Each program's two texts as the driver gets them, from a fight on every preset and stage."""
    with App(Launch((160, 90), offscreen=True)) as app:
        app.pipeline.render_hidden = lambda progress: None  # The driver need not compile them too.
        screen = FightScreen(app.ui, app.profile, WorstCase())
        app.ui.screens.push(screen)
        for quality in QUALITIES:
            app.profile.change(app.profile.settings.display, "quality", quality)
            for screen.stage in stage_names():
                app.frame(FRAME)
        app.pipeline.set_quality(replace(app.pipeline.quality, scale=0.5))
        shaders = [*app.pipeline.hull_shaders, *app.pipeline.assets._shaders.values()]
        parts = Shader.ST_vertex, Shader.ST_fragment
        return [
            [(each.get_filename(part).get_basename(), each.get_text(part)) for part in parts]
            for each in shaders
        ]


def test_glslang_compiles_and_links_every_program_as_glsl_1_50(tmp_path):
    require("glslang-tools", ["glslangValidator"])
    with other_process() as run:
        programs = run(assembled_programs)
    files = {path.name for path in (ROOT / "shaders").iterdir() if path.suffix != ".glsl"}
    assert files - {name.split()[0] for program in programs for name, _ in program} == {"coloured.frag"}
    paths = tmp_path / "program.vert", tmp_path / "program.frag"
    for program in programs:
        for path, (name, text) in zip(paths, program, strict=True):
            assert re.findall(r"#version (\d+)", text) == ["150"], name
            path.write_text(text, encoding="utf-8")
        linked = subprocess.run(["glslangValidator", "-l", *paths], capture_output=True, text=True)
        assert linked.returncode == 0, f"{[name for name, _ in program]}: {linked.stdout}"
