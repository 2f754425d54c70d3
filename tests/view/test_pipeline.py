"""Presets, and the promise that no shader fails unnoticed."""

import shutil

import msgspec
import pytest

from game.files.settings import QUALITIES
from game.view.render.quality import Quality, load_quality
from game.view.render.shortcuts import is_software
from tests.support.studio import ROOT, Studio, other_process


def test_only_high_has_both_bloom_and_antialiasing():
    presets = {name: load_quality(name) for name in QUALITIES}
    assert [name for name, each in presets.items() if each.bloom and each.antialiasing] == ["high"]


def test_the_direct_path_refuses_what_needs_a_float_buffer():
    with pytest.raises(msgspec.ValidationError, match="need direct = false"):
        msgspec.convert(msgspec.to_builtins(load_quality("high")) | {"direct": True}, Quality)


class Window:
    def __init__(self, renderer):
        self.get_gsg = lambda: self
        self.get_driver_renderer = lambda: renderer


@pytest.mark.parametrize(
    ("renderer", "software"),
    [("llvmpipe (LLVM 15.0.6, 256 bits)", True), ("Apple Software Renderer", True), ("Apple M2", False)],
)
def test_software_gl_is_known_by_its_name(renderer, software):
    assert is_software(Window(renderer)) == software


def shader_errors(root):
    studio = Studio(root)
    before = studio.pipeline.shader_errors()
    studio.begin()
    studio.scene.warm_up(studio.pipeline.render_hidden)
    return before, studio.pipeline.shader_errors()


def test_shaders_that_do_not_compile_or_link_are_named_whether_drawn_or_not(tmp_path):
    for folder in ("assets", "config", "models"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    shutil.copytree(ROOT / "shaders", tmp_path / "shaders")
    faults = {
        "shield.frag": ("float age", "flaot age"),
        "particle_puff.frag": ("flat in vec4 form", "flat in ivec4 form"),
        "hull.frag": ("simplepbr();", "simplepbr()"),
    }
    for name, (good, bad) in faults.items():
        path = tmp_path / "shaders" / name
        path.write_text(path.read_text(encoding="utf-8").replace(good, bad), encoding="utf-8")
    with other_process() as run:
        before, after = run(shader_errors, tmp_path)
    assert after == before
    assert before == [
        "particle.vert + particle_puff.frag",
        *(f"simplepbr + hull.frag ({kind})" for kind in ("by pixel", "by vertex", "textured")),
        "sprite.vert + shield.frag",
    ]
