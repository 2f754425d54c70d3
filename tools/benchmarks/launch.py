"""Times the launch and the loading, as the screen shows them."""

import time
from pathlib import Path

from tools.benchmarks.screen import GAME, HEIGHT, POLL_SECONDS, WIDTH, Screen

BARE = f"""
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size {WIDTH} {HEIGHT}")
from direct.showbase.ShowBase import ShowBase
ShowBase().run()
"""
WATCHED_ROWS = range(6, HEIGHT, 8)
"""They cross the ships, the banners and the loading bar."""
WATCHED_SECONDS = 5


def bare_window(screen: Screen) -> float:
    """The milliseconds from the start of a bare Panda3D program to its first picture."""
    return _first_picture(screen, "-c", BARE)


def to_the_title(screen: Screen, checkout: Path) -> float:
    return _first_picture(screen, *GAME, checkout=checkout)


def longest_standstill(screen: Screen, *flags: str, **variables: str) -> float:
    """The most milliseconds for which the picture stays the same, in the seconds after it first appears."""

    def picture() -> bytes:
        return b"".join(map(screen.row, WATCHED_ROWS))

    with screen.running(*GAME, *flags, **variables):
        start = changed = screen.wait_until(lambda: any(picture()))
        last, longest = picture(), 0.0
        while (now := time.perf_counter()) < start + WATCHED_SECONDS:
            longest = max(longest, now - changed)
            if last != (last := picture()):
                changed = now
            time.sleep(5 * POLL_SECONDS)
    return 1000 * longest


def _first_picture(screen: Screen, *arguments: str, **options: Path) -> float:
    start = time.perf_counter()
    with screen.running(*arguments, **options):
        return 1000 * (screen.wait_until(lambda: any(screen.row(HEIGHT // 2))) - start)
