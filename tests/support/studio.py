"""The 3D scene, drawn off screen in a process of its own, at one pixel to the arena unit."""

import contextlib
import functools
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.duel.arena import HEIGHT, WIDTH
from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from tests.support.display import require_screen
from tests.support.duels import scripted_ticks

ROOT = Path(__file__).parents[2]
CONFIG = f"""
load-display p3headlessgl
window-type offscreen
gl-version 3 2
win-size {WIDTH} {HEIGHT}
audio-library-name null
model-cache-dir
"""


class Studio:
    """A pipeline and a scene, and a duel to show in them."""

    def __init__(self, root=ROOT, user_models=None):
        from game.view.assets import Assets
        from game.view.render.pipeline import Pipeline
        from game.view.render.quality import load_quality
        from game.view.scene.scene import Scene

        self.base = _show_base()
        self.assets = Assets(root, user_models)
        self.pipeline = Pipeline(self.base, self.assets, load_quality("low"))
        self.scene = Scene(self.pipeline)
        self.state = None

    def reset(self, quality="low", stage="moonfall"):
        from game.view.render.quality import load_quality

        self.pipeline.fit(0, 1, 0, 1)
        self.pipeline.set_quality(load_quality(quality))
        self.scene.backdrop.show(stage)
        self.scene.effects.set_reduced_effects(reduced_flashes=False, reduced_shake=False)

    def begin(self, ships=("spacex-2099", "roadster"), start=((200, 225), (600, 225)), hp=None, seed=0):
        rules = load_rules()
        match = replace(rules.match, countdown_ticks=0)
        rules = replace(rules, match=match, arena=replace(rules.arena, start=start))
        self.state = new_match(Setup(rules, ships, seed))
        for ship, points in zip(self.state.ships, hp or (), strict=False):
            ship.hp = points
        self.scene.on_start(self.state)
        self.scene.draw(1, 0)

    def ticks(self, count, first="", second=""):
        """Play and draw `count` ticks of two scripts, yielding each one's events."""
        for tick in scripted_ticks(self.state, count, first, second):
            self.scene.on_shown(tick)
            self.scene.draw(1, 1 / 60)
            yield tick.events

    def play(self, count, first="", second=""):
        return [event for events in self.ticks(count, first, second) for event in events]

    def picture(self):
        """The `pixels` of the next frame."""
        self.base.graphics_engine.render_frame()
        return pixels(self.base.win)


def pixels(output):
    """What was drawn last, as numbers from 0 to 255, indexed by y from the bottom, x and channel."""
    shot = bytes(output.get_screenshot().get_ram_image_as("RGB"))
    return np.frombuffer(shot, np.uint8).reshape(output.get_y_size(), -1, 3).astype(np.int16)


@functools.cache
def _show_base():
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import load_prc_file_data

    load_prc_file_data("", CONFIG)
    base = ShowBase()
    base.cam.node().get_display_region(0).set_active(False)
    return base


_studio = functools.cache(Studio)


def _run(job, arguments):
    _studio().reset()
    return job(_studio(), *arguments)


@contextlib.contextmanager
def other_process():
    """Yield a function that runs a job in a fresh process, since only one ShowBase can live in each.

    It has no sound device, so it spends no time on decoding.
    """
    require_screen()
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, os.putenv, ("ALSOFT_DRIVERS", "none")) as pool:
        yield lambda job, *arguments: pool.submit(job, *arguments).result()


@contextlib.contextmanager
def shared_studio():
    """Yield a function that runs `job(studio, *arguments)` in another process, and returns its result."""
    with other_process() as run:
        yield lambda job, *arguments: run(_run, job, arguments)
