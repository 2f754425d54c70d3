"""The measurements behind `navicelle bench`. Importing this loads the engine."""

import gc
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

import simplepbr
from msgspec.structs import replace
from panda3d.core import PNMImage

from game.app.application import App, Launch
from game.app.auto_quality import AutoQuality
from game.app.quality_controller import quality_of
from game.config import data_folder, load_config
from game.duel.arena import TICK_RATE
from game.modes.benchmark import BenchConfig, WorstCase
from game.screens.fight.fight_screen import FightScreen
from game.view.assets import Assets
from game.view.desktop.placement import DEFAULT_SIZE
from game.view.errors import NoOpenGLError
from game.view.window import Window

SETTLING_FRAMES = 10
"""The baseline's first frames are not timed, because they compile its shaders."""
OWN_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time
"""Thread time leaves out software GL's own threads. On Windows it is too coarse to use."""


def measure(
    new_fight: Callable[[], WorstCase],
    size: tuple[int, int] | None,
    quality: str | None,
    *,
    antialiasing: bool,
) -> dict[str, Any]:
    """The baseline is timed before and after the fight, to even out drift in the machine's speed."""
    config, size = load_config("bench", BenchConfig), size or DEFAULT_SIZE
    try:
        offscreen, baseline = False, _baseline(size, config.baseline_frames, offscreen=False)
    except NoOpenGLError:
        offscreen, baseline = True, _baseline(size, config.baseline_frames, offscreen=True)
    with App(Launch(size, quality, offscreen=offscreen, vsync=False)) as app:
        auto = app.quality_controller.auto if app.profile.quality == "auto" else None
        for _ in range(config.max_auto_rounds):
            preset = auto.step.preset if auto else app.profile.quality
            picture = quality_of(auto.step) if auto else app.pipeline.quality
            app.pipeline.set_quality(picture if antialiasing else replace(picture, antialiasing=0))
            report = _fight(app, new_fight(), auto, offscreen=offscreen)
            report["quality"] = preset
            if not (auto and auto.review()):
                break
        app.check_shaders()
    baseline += _baseline(size, config.baseline_frames, offscreen=offscreen)
    frame, empty = report["frame_ms"], _figures(baseline)
    return report | {
        "baseline_ms": empty,
        "median_to_baseline": round(frame["median"] / empty["median"], 3),
        "p99_to_median": round(frame["p99"] / frame["median"], 3),
        "max_to_median": round(frame["max"] / frame["median"], 3),
        "peak_memory_mb": peak_memory_mb(),
    }


def peak_memory_mb() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    units_in_a_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // units_in_a_megabyte


def _fight(app: App, fight: WorstCase, auto: AutoQuality | None, *, offscreen: bool) -> dict[str, Any]:
    app.ui.screens.close_all()
    app.ui.screens.push(FightScreen(app.ui, app.profile, fight))
    app.controller.sync()  # The loading bar's frames are not the fight's.
    gc.freeze()  # As `App.run` does.
    draw = _frame_renderer(app.window, offscreen=offscreen)
    frames, python = [], []
    while fight.state.phase != "over":
        start, own_start = time.perf_counter(), OWN_CLOCK()
        app.frame(1 / TICK_RATE)
        python.append(OWN_CLOCK() - own_start)
        draw()
        frames.append(time.perf_counter() - start)
        if auto and fight.state.phase == "fight":
            auto.fight.add(frames[-1])
    return {
        "antialiasing": app.pipeline.quality.antialiasing,
        "size": app.window.size,
        "scene_size": app.pipeline.size,
        "renderer": app.window.output.get_gsg().get_driver_renderer(),
        "offscreen": offscreen,
        "frames": len(frames),
        "combos": dict(fight.tallies.players[0].combos + fight.tallies.players[1].combos),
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
        draw, frames = _frame_renderer(window, offscreen=offscreen), []
        for _ in range(SETTLING_FRAMES + count):
            start = time.perf_counter()
            draw()
            frames.append(time.perf_counter() - start)
        return frames[SETTLING_FRAMES:]
    finally:
        window.close()


def _frame_renderer(window: Window, *, offscreen: bool) -> Callable[[], None]:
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
