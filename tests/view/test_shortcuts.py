"""What is done for software GL's sake changes no pixel, and nothing is left to compile in mid-fight."""

import functools
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from game.app.application import App, Launch
from game.duel.listener import Listener
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.modes.benchmark import WorstCase
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.sources import script_source
from game.screens.fight.fight_screen import FightScreen
from game.view.render import shortcuts
from tests.support.duels import duel, mirror
from tests.support.studio import other_process, pixels

SHOWN = (5, 201, 260)
"""Frames of the benchmark's fight: a still view, one that a torpedo shakes, and one that a beam lights."""
EVENTS = {
    ("hellraiser", "spacex-2099"): {"ShellBurst", "SatelliteFired"},
    ("black-fang-v2", "tough-thug"): {"Parried", "ManoeuvreBegan"},
    ("roadster", "roadster"): {"TrailIgnited"},
}
"""Pairs of ships for Overdrive, and the events that show that they used their signatures."""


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


def signatures_and_beams(ships):
    """An Overdrive fight in which both ships fire, and use their signatures and their beams."""
    rules = load_rules("overdrive")
    combos = {name: replace(combo, cost=0, cooldown_ticks=1) for name, combo in rules.combos.items()}
    state = duel(*ships, start=((220, 225), (580, 225)), rules=replace(rules, combos=combos))
    signature, beam = "left:3 idle:2 left:3 special:1", f"left:{rules.motions.long_ticks} special:1"
    scripts = parse_script(f"{signature} idle:60 {beam}"), mirror(f"fire:20 {signature} idle:75 {beam}")
    runner = MatchRunner(state, [script_source(script) for script in scripts])
    return Mode(runner, ("script", "script"), "moonfall")


def cache_sizes(quality, cache, pairs):
    """Its sizes through the benchmark's fight and then each pair's, and the names of their events."""
    sizes, seen, listener = [], set(), Listener()
    listener.on_shown = lambda tick: seen.update(type(event).__name__ for event in tick.events)
    with App(Launch((400, 225), quality, offscreen=True)) as app:
        for mode, frames in [(WorstCase(), 850), *((signatures_and_beams(each), 170) for each in pairs)]:
            mode.runner.attach(listener)
            app.ui.screens.push(screen := FightScreen(app.ui, app.profile, mode))
            sizes.append([])
            for frame in range(frames):
                app.frame(1 / 60)
                if frame % 8 == 0:
                    app.window.render()
                    sizes[-1].append(cached_bytes(cache))
            app.ui.screens.pop(screen)
    return sizes, seen


@pytest.mark.parametrize(
    ("quality", "pairs"), [("low", [*EVENTS]), ("high", [*EVENTS][:1])], ids=["low", "high"]
)
def test_a_fight_compiles_its_own_shaders_and_none_after_its_first_frame(
    quality, pairs, tmp_path, monkeypatch
):
    monkeypatch.setenv("MESA_SHADER_CACHE_DIR", str(tmp_path / "mesa"))
    monkeypatch.delenv("MESA_SHADER_CACHE_DISABLE", raising=False)
    with other_process() as run:
        fights, seen = run(cache_sizes, quality, tmp_path / "mesa", pairs)
    if not fights[0][0]:
        pytest.skip("needs Mesa's shader cache")
    assert seen >= {"BeamFired"}.union(*map(EVENTS.get, pairs))
    assert [len(set(sizes)) for sizes in fights] == [1] * len(fights)
    assert all(earlier[0] < later[0] for earlier, later in pairwise(fights))
