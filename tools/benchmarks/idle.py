"""Measures the processor time of a game that nobody is playing."""

import os
import time
from pathlib import Path

from tools.benchmarks.screen import GAME, HEIGHT, Screen

SETTLING_SECONDS, MEASURED_SECONDS = 6, 8
"""Together they end before the title starts its demonstration."""


def at_the_title(screen: Screen, checkout: Path) -> float:
    """In cores."""
    with screen.running(*GAME, checkout=checkout) as game:
        screen.wait_until(lambda: any(screen.row(HEIGHT // 2)))
        screen.focus()
        time.sleep(1)
        screen.xdotool("key", "Escape")  # It closes a first launch's offer of the tutorial.
        return _cores(game.pid)


def paused(screen: Screen, checkout: Path) -> float:
    with screen.running(*GAME, "--p1", "roadster", "--stage", "glacier", checkout=checkout) as game:
        screen.wait_until(lambda: any(screen.row(HEIGHT // 2)))
        screen.focus()
        time.sleep(5)
        screen.xdotool("key", "Escape")
        return _cores(game.pid)


def _cores(process: int) -> float:
    def seconds() -> float:
        user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    time.sleep(SETTLING_SECONDS)
    start = seconds()
    time.sleep(MEASURED_SECONDS)
    return (seconds() - start) / MEASURED_SECONDS
