"""Look for leaks over many matches: ``python3 tools/run.py python -m tools.soak [--matches N]``.

Two CPUs play one-round matches, which are started from the menus by key presses: rematches, new ships and
stages, replays, and trips to the title. Time runs fast, and some of the frames are drawn. It needs Linux, but
no display. A missed target exits with 1.
"""

import argparse
import gc
import os
import random
import sys
import tempfile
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

FRAME_SECONDS = LONGEST_FRAME
DRAWN_EVERY = 20
LONGEST_MATCH_FRAMES = 5000
EARLY_MATCHES = 20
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
                self._choose("Rematch")
            else:
                self._choose("Change ships")
                self._change_ships()
        self._wait(5)
        self._app.window.base.task_mgr.step()

    def census(self) -> Census:
        """Count what is alive."""
        app, pipeline = self._app, self._app.pipeline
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
            if any(isinstance(screen, Results) for screen in self._screens.open):
                self.matches += 1
                return
        raise RuntimeError("a match never ended")

    def _choose(self, label: str) -> None:
        self._wait(3)
        menu = self._screens.top
        if not isinstance(menu, MenuScreen):
            raise RuntimeError(f"{type(menu).__name__} has no row {label}")
        menu.point_at([row.label for row in menu.rows()].index(label))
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200, help=f"in steps of {EARLY_MATCHES}")
    parser.add_argument("--quality", choices=QUALITIES, default="low")
    arguments = parser.parse_args()
    readings = []
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(NAVICELLE_HOME=home, LANGUAGE="en", ALSOFT_DRIVERS="null")
        with App(Launch(DEFAULT_SIZE, arguments.quality, offscreen=True)) as app:
            soak = Soak(app)
            while soak.matches < max(arguments.matches, 2 * EARLY_MATCHES):
                soak.play(EARLY_MATCHES)
                readings.append((soak.census(), resident_megabytes()))
                print(f"{soak.matches:4} matches {readings[-1][1]:6.1f} MB  {readings[-1][0]}", flush=True)
    (first, early), (last, late), peak = readings[0], readings[-1], peak_memory_mb() or 0
    grown = [name for name, was, now in zip(Census._fields, first, last, strict=True) if now > was]
    print(
        f"memory grew {late / early - 1:.1%}; peak {peak} MB; counts that grew: {', '.join(grown) or 'none'}"
    )
    return int(bool(grown) or late / early - 1 > MOST_GROWTH or peak > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
