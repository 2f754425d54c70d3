"""The measurements behind `navicelle bench`. Importing this loads the engine."""

import statistics
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

import simplepbr
from msgspec.structs import replace
from panda3d.core import PNMImage

from game.app import App, Launch
from game.duel.arena import TICK_RATE
from game.files.config import load_config
from game.files.places import data_folder
from game.screens.game import quality_name
from game.screens.worst_case import BenchConfig, WorstCase
from game.view.assets import Assets
from game.view.errors import NoOpenGLError
from game.view.window import DEFAULT_SIZE, Window

SETTLING_FRAMES = 10
"""Of the baseline, left out: they compile its shaders, as the warm-up does for the game."""
OWN_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time
"""Software GL fills the last frame while Python works on the next. Windows times threads too coarsely."""


def measure(size: tuple[int, int] | None, quality: str | None, *, antialiasing: bool) -> dict[str, Any]:
    """The report. The baseline is timed on both sides of the fight, so a drifting machine weighs on both."""
    config, size = load_config("bench", BenchConfig), size or DEFAULT_SIZE
    try:
        offscreen, baseline = False, _baseline(size, config.baseline_frames, offscreen=False)
    except NoOpenGLError:
        offscreen, baseline = True, _baseline(size, config.baseline_frames, offscreen=True)
    with App(Launch(size, quality, offscreen=offscreen, vsync=False)) as app:
        report = _fight(app, config, antialiasing=antialiasing, offscreen=offscreen)
        app.check_shaders()
    baseline += _baseline(size, config.baseline_frames, offscreen=offscreen)
    frame, empty = report["frame_ms"], _figures(baseline)
    return report | {
        "baseline_ms": empty,
        "median_to_baseline": round(frame["median"] / empty["median"], 3),
        "p99_to_median": round(frame["p99"] / frame["median"], 3),
        "peak_memory_mb": peak_memory_mb(),
    }


def peak_memory_mb() -> int | None:
    """The most memory that this process has held, where the system says."""
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (
        2**20 if sys.platform == "darwin" else 2**10
    )


def _fight(app: App, config: BenchConfig, *, antialiasing: bool, offscreen: bool) -> dict[str, Any]:
    game = app.game
    if not antialiasing:
        game.pipeline.set_quality(replace(game.pipeline.quality, antialiasing=0))
    fight = WorstCase(game, config)
    game.screens.push(fight)
    draw = _drawer(game.window, offscreen=offscreen)
    frames, python = [], []
    while fight.state.phase != "over":
        start, own_start = time.perf_counter(), OWN_CLOCK()
        app.frame(1 / TICK_RATE)
        python.append(OWN_CLOCK() - own_start)
        draw()
        frames.append(time.perf_counter() - start)
    return {
        "quality": quality_name(game.window, game.settings, game.quality_flag),
        "antialiasing": game.pipeline.quality.antialiasing,
        "size": game.window.size,
        "renderer": game.window.output.get_gsg().get_driver_renderer(),
        "offscreen": offscreen,
        "frames": len(frames),
        "combos": dict(fight.tallies[0].combos + fight.tallies[1].combos),
        "frame_ms": _figures(frames),
        "python_ms": _figures(python),
    }


def _baseline(size: tuple[int, int], count: int, *, offscreen: bool) -> list[float]:
    window = Window(Assets(data_folder()), size, offscreen=offscreen, vsync=False, depth=True)
    try:
        base = window.base
        base.cam.node().get_display_region(0).set_active(True)
        simplepbr.init(
            window=base.win,
            render_node=base.render,
            camera_node=base.cam,
            taskmgr=base.task_mgr,
            msaa_samples=0,
            enable_shadows=False,
        )
        draw, frames = _drawer(window, offscreen=offscreen), []
        for _ in range(SETTLING_FRAMES + count):
            start = time.perf_counter()
            draw()
            frames.append(time.perf_counter() - start)
        return frames[SETTLING_FRAMES:]
    finally:
        window.close()


def _drawer(window: Window, *, offscreen: bool) -> Callable[[], None]:
    """Runs the engine's own tasks for a frame. A buffer has no swap to wait on, so a pixel is read."""
    width, height = window.size
    corner = window.output.make_display_region(0, 1 / width, 0, 1 / height)
    corner.set_active(False)
    pixel = PNMImage()

    def draw() -> None:
        window.base.task_mgr.step()
        if offscreen:
            corner.get_screenshot(pixel)

    return draw


def _figures(seconds: Sequence[float]) -> dict[str, float]:
    p99 = statistics.quantiles(seconds, n=100, method="inclusive")[-1]
    figures = {"median": statistics.median(seconds), "p99": p99, "max": max(seconds)}
    return {name: round(1000 * value, 3) for name, value in figures.items()}
