"""Times a real press of fire, sent through the X server, until the first pixel that it changes."""

import contextlib
import ctypes
import random
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.benchmarks.screen import GAME, HEIGHT, WIDTH, Screen

PRESSES = 25
FIRE_KEYCODE = 41
EMPTY_SCENE = f"""
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size {WIDTH} {HEIGHT}\\ngl-version 3 2\\nsync-video 0\\naudio-library-name null")
import simplepbr
from direct.showbase.ShowBase import ShowBase
from panda3d.core import CardMaker
base = ShowBase()
simplepbr.init(msaa_samples=0, enable_shadows=False, use_330=True)
maker = CardMaker("flash")
maker.set_frame(-0.1, 0.1, -0.1, 0.1)
card = base.render2d.attach_new_node(maker.generate())
card.hide()
base.accept("f", card.show)
base.accept("f-up", card.hide)
base.run()
"""
RULES = """
base = "classic"
energy.recharge_ticks = 1
arena.start = [[200, 300], [600, 120]]
match.countdown_ticks = 0
match.round_seconds = 600
"""
"""Player 1 is against the dark sky, never runs out of energy, and never hits."""
MUZZLE_ROW, MUZZLE = 240, slice(392, 430)
"""The pixels just ahead of its nose."""
BRIGHT = 200


def in_an_empty_scene(screen: Screen) -> float:
    """The median milliseconds, in a simplepbr window that shows a white square for the key."""
    middle = slice(WIDTH // 2, WIDTH // 2 + 1)
    with screen.running("-c", EMPTY_SCENE):
        return _median_delay(screen, HEIGHT // 2, middle)


def in_a_fight(screen: Screen, checkout: Path) -> float:
    """The median milliseconds to the muzzle's flash, or the shot."""
    (rules := screen.folder / "latency.toml").write_text(RULES, encoding="utf-8")
    flags = "--quality", "low", "--rules", str(rules), "--p1", "spacex-2099", "--stage", "cinder"
    with screen.running(*GAME, *flags, checkout=checkout):
        return _median_delay(screen, MUZZLE_ROW, MUZZLE)


def _median_delay(screen: Screen, y: int, span: slice) -> float:
    def is_lit() -> bool:
        return max(screen.row(y)[span]) > BRIGHT

    screen.wait_until(lambda: any(screen.row(y)))
    screen.focus()
    time.sleep(3)
    delays, dice = [], random.Random(1)
    with _fire_key(screen) as set_key:
        for _ in range(PRESSES):
            time.sleep(dice.uniform(0.6, 0.7))  # Past the gun's interval, and at no fixed point of a frame.
            if is_lit():
                raise RuntimeError("the watched pixels are lit without a press")
            start = time.perf_counter()
            set_key(True)
            delays.append(screen.wait_until(is_lit) - start)
            set_key(False)
    return 1000 * statistics.median(delays)


@contextlib.contextmanager
def _fire_key(screen: Screen) -> Iterator[Callable[[bool], None]]:
    """XTest is called directly, since starting xdotool would take as long as a frame."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(x11.XOpenDisplay(screen.display.encode()))

    def set_key(down: bool) -> None:
        xtest.XTestFakeKeyEvent(connection, FIRE_KEYCODE, down, ctypes.c_ulong(0))
        x11.XFlush(connection)

    try:
        yield set_key
    finally:
        x11.XCloseDisplay(connection)
