"""What is done for software GL's sake changes no pixel, and nothing is left to compile in mid-fight."""

import functools
import time
from pathlib import Path

import numpy as np
import pytest

from game.app.application import App, Launch
from game.modes.benchmark import WorstCase
from game.screens.fight.fight_screen import FightScreen
from game.view.render import shortcuts
from tests.support.studio import other_process, pixels

SHOWN = (5, 201, 260)
"""Frames of the benchmark's fight: a still view, one that a torpedo shakes, and one that a beam lights."""


def fight(size, quality, frames, *, offscreen=True):
    """Play the benchmark's fight, and yield the window after drawing each of `frames`."""
    with App(Launch(size, quality, offscreen=offscreen)) as app:
        app.ui.screens.push(FightScreen(app.ui, app.profile, WorstCase()))
        for frame in range(max(frames) + 1):
            app.frame(1 / 60)
            if frame in frames:
                app.window.render()
                yield app.window.output


def _pictures(size, quality, frames, *, offscreen=True, mesa=True):
    if not mesa:
        shortcuts.MesaShortcuts = lambda window: shortcuts.Shortcuts(software=True)
    return np.array([pixels(window) for window in fight(size, quality, frames, offscreen=offscreen)])


def pictures(*arguments, **options):
    with other_process() as run:
        return run(functools.partial(_pictures, *arguments, **options))


@pytest.mark.parametrize("size", [(640, 360), (500, 400)], ids=["filled", "letterboxed"])
def test_mesa_s_shortcuts_draw_what_plain_opengl_draws_in_a_window_too(size, display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    plain = pictures(size, "low", SHOWN, mesa=False)
    assert plain.mean() > 10
    for offscreen in (True, False):
        # Its 8-bit blending rounds in its own way.
        assert np.abs(pictures(size, "low", SHOWN, offscreen=offscreen) - plain).max() <= 3


def test_the_stage_is_the_same_way_up_on_low_and_on_high(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    (low,), (high,) = (pictures((400, 225), quality, [1], offscreen=False) for quality in ("low", "high"))
    assert np.median(np.abs(low - high)) < np.median(np.abs(low[::-1] - high)) / 3


def cached_bytes(cache):
    """The size of Mesa's shader cache, once the threads that write it have gone back to sleep."""
    threads = Path("/proc/self/task").glob("*/stat")
    writers = [thread for thread in threads if "disk$" in thread.read_text()]
    while any(") S " not in writer.read_text() for writer in writers):
        time.sleep(0.01)
    return sum(path.stat().st_size for path in cache.rglob("*") if path.is_file())


def cache_sizes(quality, cache):
    return [cached_bytes(cache) for _ in fight((400, 225), quality, range(0, 850, 8))]


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_fight_compiles_no_shader_after_its_first_frame(quality, tmp_path, monkeypatch):
    monkeypatch.setenv("MESA_SHADER_CACHE_DIR", str(tmp_path / "mesa"))
    monkeypatch.delenv("MESA_SHADER_CACHE_DISABLE", raising=False)
    with other_process() as run:
        sizes = run(cache_sizes, quality, tmp_path / "mesa")
    if not sizes[0]:
        pytest.skip("needs Mesa's shader cache")
    assert set(sizes) == {sizes[0]}
