"""Time the launch: ``python3 tools/run.py python -m tools.benchmarks.launch [--runs N]``.

It starts `navicelle` and a bare Panda3D window by turns on an X server of its own, and times each from the
start of its process until its first picture is on that server's screen. The title's stage fades in
after that, so it is timed too. It needs Linux and Xvfb.
"""

import argparse
import contextlib
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

WIDTH, HEIGHT = 1280, 720
BARE = f"""
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size {WIDTH} {HEIGHT}")
from direct.showbase.ShowBase import ShowBase
ShowBase().run()
"""
GAME = str(Path(sys.executable).with_name("navicelle"))
COMMANDS = [sys.executable, "-c", BARE], [GAME, "--size", f"{WIDTH}x{HEIGHT}"]
PATIENCE_SECONDS = 60
POLL_SECONDS = 0.003
VEILED_BLACK = 8
"""Of 255, in green: a dialog's veil over nothing is no brighter."""


@contextlib.contextmanager
def watched_display(folder: Path) -> Iterator[tuple[str, mmap.mmap]]:
    """The name of a new display, and the memory that holds its screen."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder)]
    command += ["-nolisten", "tcp", "-noreset", "-nocursor"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield f":{number}", mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        finally:
            server.terminate()


def wait_until(screen: mmap.mmap, condition: Callable[[bytes], bool]) -> None:
    """Return once the green of the screen's middle row meets `condition`."""
    start, end = len(screen) - 4 * WIDTH * HEIGHT // 2, time.monotonic() + PATIENCE_SECONDS
    while not condition(screen[start + 1 : start + 4 * WIDTH : 4]):
        if time.monotonic() > end:
            sys.exit("The window never drew. Does `navicelle` start on this machine?")
        time.sleep(POLL_SECONDS)


def launch(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> tuple[float, float]:
    """The seconds until the command's first picture, and until that reaches the screen's right edge."""
    wait_until(screen, lambda row: not any(row))
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(screen, any)
            first = time.perf_counter() - start
            wait_until(screen, lambda row: min(row[-8:]) > VEILED_BLACK)
            return first, time.perf_counter() - start
        finally:
            process.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="of each, after one that warms the caches")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder, watched_display(Path(folder)) as (display, screen):
        environment = os.environ | {"DISPLAY": display, "NAVICELLE_HOME": folder, "ALSOFT_DRIVERS": "null"}
        # Both start from compiled modules, as an installed program does.
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(folder, "modules"))}
        rounds = [[launch(each, environment, screen) for each in COMMANDS] for _ in range(1 + runs)]
    columns = zip(*((bare[0], *game) for bare, game in rounds[1:]), strict=True)
    times = dict(zip(("bare Panda3D window", "the title", "the title's stage"), columns, strict=True))
    for name, seconds in times.items():
        median = statistics.median(seconds)
        ratio = median / statistics.median(times["bare Panda3D window"])
        print(f"{name:<22}{median:5.2f} s ({min(seconds):.2f} to {max(seconds):.2f}){ratio:6.2f}x")


if __name__ == "__main__":
    main()
