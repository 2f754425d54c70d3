"""Look for leaks over many matches: ``python3 tools/run.py python -m tools.benchmarks.soak [--matches N]``.

Two CPUs play one-round matches, which are started from the menus by key presses: rematches, new ships and
stages, replays, and trips to the title. Time runs fast, and some of the frames are drawn.

With `--random N`, it makes N visits of random input to all the screens instead. It needs Linux, but no
display. A missed target exits with 1.
"""

import argparse
import gc
import itertools
import os
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.app.application import App, Launch
from game.commands.frame_timing import peak_memory_mb
from game.files.settings import QUALITIES
from game.modes.timestep import LONGEST_FRAME
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Screen
from game.screens.fight.results import Results
from game.screens.title import Title
from game.screens.versus.match import Versus
from game.view.desktop.placement import DEFAULT_SIZE
from tests.support.player import Player
from tests.support.random_input import random_visits
from tools.user_folder import scratch_user_folder

FRAME_SECONDS = LONGEST_FRAME
DRAWN_EVERY = 20
FRAMES_TO_FREE_TEXTURES = 8
"""Panda3D frees a closed screen's textures only over several drawn frames."""
LONGEST_MATCH_FRAMES = 5000
EARLY_MATCHES, EARLY_VISITS = 20, 140
"""By then the stages, sounds and shaders are loaded."""
MOST_MEGABYTES, MOST_GROWTH = 500, 0.05


class Census(NamedTuple):
    """What must not grow."""

    nodes: int
    layers: int
    buffers: int
    tasks: int
    screens: int


class Soak:
    """Plays matches in an `app` that has no screen open yet."""

    def __init__(self, app: App, drawn_every: int = DRAWN_EVERY) -> None:
        self._app, self._screens = app, app.ui.screens
        self._drawn_every = drawn_every
        self._frames = self.matches = 0
        random.seed(1)
        app.profile.settings.match.rounds_to_win, app.profile.settings.match.round_seconds = 1, 30
        app.profile.settings.rulesets_offered = True
        self._screens.push(Title(app.ui, app.profile))

    def play(self, count: int) -> None:
        """Play `count` more matches, and come back to the title."""
        self._tap("enter", "w")  # Versus, with the CPU as player 1 too.
        self._change_ships()
        for left in reversed(range(count)):
            self._finish_match()
            if self.matches % 10 == 2:
                self._choose("Watch the replay")
                self._wait(20)
                self._screens.top.leave()
            if not left:
                self._choose("Quit to title")
            elif self.matches % 2:
                self._choose("Rematch", "New set")
            else:
                self._choose("Change ships")
                self._change_ships()
        self._wait(5)
        self._app.window.base.task_mgr.step()

    def census(self) -> Census:
        """Count what is alive, always on one stage: each has its own number of nodes."""
        app, pipeline = self._app, self._app.pipeline
        app.controller.scene.backdrop.show("moonfall")
        gc.collect()
        return Census(
            sum(
                root.count_num_descendants()
                for root in (pipeline.root, app.ui.canvas.root, pipeline.backdrop)
            ),
            len(app.ui.canvas.layers),
            app.window.output.get_engine().get_num_windows(),
            len(app.window.base.task_mgr.getAllTasks()),
            sum(isinstance(each, Screen) and each.ui is app.ui for each in gc.get_objects()),
        )

    def _change_ships(self) -> None:
        self._tap("d", "enter", "d", "d", "enter")
        self._choose("Stage")
        self._choose("Fight!")

    def _finish_match(self) -> None:
        if not isinstance(self._screens.top, Versus):
            raise RuntimeError(f"the keys led to {type(self._screens.top).__name__}, not to a match")
        for _ in range(LONGEST_MATCH_FRAMES):
            self._wait()
            if isinstance(self._screens.top, Results):
                self.matches += 1
                return
        raise RuntimeError("a match never ended")

    def _choose(self, *labels: str) -> None:
        """The row with any of these labels."""
        self._wait(3)
        menu = self._screens.top
        if not isinstance(menu, MenuScreen):
            raise RuntimeError(f"{type(menu).__name__} has no row {labels[0]}")
        menu.point_at([row.label in labels for row in menu.rows()].index(True))
        self._tap("enter")

    def _tap(self, *keys: str) -> None:
        for key in keys:
            for down in (True, False):
                self._app.ui.inputs.feed_key(key, down)
                self._wait()

    def _wait(self, frames: int = 1) -> None:
        for _ in range(frames):
            self._app.frame(FRAME_SECONDS)
            self._frames += 1
            if self._frames % self._drawn_every == 0:
                self._app.window.base.task_mgr.step()


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text(encoding="utf-8").split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def random_readings(app: App, visits: int) -> Iterator[float]:
    """The memory in use after each `EARLY_VISITS` visits."""
    frames, undrawn_frame = itertools.count(), app.frame

    def frame(dt: float) -> None:
        undrawn_frame(dt)
        if next(frames) % DRAWN_EVERY == 0:
            app.window.base.task_mgr.step()

    app.frame = frame
    app.ui.screens.push(Title(app.ui, app.profile))
    for number, _ in enumerate(random_visits(Player(app), 1, max(visits, 2 * EARLY_VISITS)), 1):
        if number % EARLY_VISITS == 0:
            # Readings can be compared only at one size and preset.
            app.window.on_resize(app.window.box)
            app.profile.change(app.profile.settings.display, "quality", "low")
            gc.collect()
            for _ in range(FRAMES_TO_FREE_TEXTURES * DRAWN_EVERY):
                frame(0)
            app.pipeline.trim_memory()
            print(f"{number:4} visits {resident_megabytes():6.1f} MB", flush=True)
            yield resident_megabytes()


def match_readings(app: App, matches: int, grown: list[str]) -> Iterator[float]:
    """The memory in use after each `EARLY_MATCHES` matches. It adds the counts that grew to `grown`."""
    soak, counts = Soak(app), []
    while soak.matches < max(matches, 2 * EARLY_MATCHES):
        soak.play(EARLY_MATCHES)
        counts.append(soak.census())
        print(f"{soak.matches:4} matches {resident_megabytes():6.1f} MB  {counts[-1]}", flush=True)
        yield resident_megabytes()
    grown += (name for name, was, now in zip(Census._fields, counts[0], counts[-1], strict=True) if now > was)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200, help=f"in steps of {EARLY_MATCHES}")
    parser.add_argument("--random", type=int, metavar="N", help=f"in steps of {EARLY_VISITS}")
    parser.add_argument("--quality", choices=QUALITIES, default="low")
    arguments = parser.parse_args()
    grown: list[str] = []
    with scratch_user_folder():
        os.environ.update(LANGUAGE="en", ALSOFT_DRIVERS="null")
        with App(Launch(DEFAULT_SIZE, arguments.quality, offscreen=True)) as app:
            if arguments.random:
                early, *_, late = random_readings(app, arguments.random)
            else:
                early, *_, late = match_readings(app, arguments.matches, grown)
    growth, peak = late / early - 1, peak_memory_mb() or 0
    print(f"memory grew {growth:.1%}; peak {peak} MB", *(f"; the {name} grew" for name in grown), sep="")
    # The peak's target is for one preset, and random input goes through all three.
    return int(bool(grown) or growth > MOST_GROWTH or (peak > MOST_MEGABYTES and not arguments.random))


if __name__ == "__main__":
    sys.exit(main())
