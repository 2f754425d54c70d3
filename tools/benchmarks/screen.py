"""Runs programs on an X server of its own, and watches that server's screen. It needs Linux and Xvfb."""

import contextlib
import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.build.targets import ROOT

WIDTH, HEIGHT = 1280, 720
GAME = "-m", "game", "--size", f"{WIDTH}x{HEIGHT}"
PATIENCE_SECONDS = 60
POLL_SECONDS = 0.001


class Screen:
    """Each checkout that runs on it has a user folder of its own, under `folder`."""

    def __init__(self, folder: Path, display: str, memory: mmap.mmap, size: tuple[int, int]) -> None:
        self.folder, self.display, self._memory, self._size = folder, display, memory, size

    def environment(self, checkout: Path = ROOT, **more: str) -> dict[str, str]:
        """Programs start from compiled modules, as installed ones do."""
        own = {"DISPLAY": self.display, "ALSOFT_DRIVERS": "null", "PYTHONPATH": str(checkout)}
        own |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(self.folder / "modules")}
        return os.environ | own | {"NAVICELLE_HOME": str(self.folder / "users" / checkout.name)} | more

    @contextlib.contextmanager
    def running(
        self, *arguments: str, checkout: Path = ROOT, **more: str
    ) -> Iterator[subprocess.Popen[bytes]]:
        """Python with these arguments, in `checkout`. Afterwards it waits until the screen is empty again."""
        command, environment = [sys.executable, *arguments], self.environment(checkout, **more)
        with subprocess.Popen(command, cwd=checkout, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                process.kill()
        self.wait_until(lambda: not any(self.row(HEIGHT // 2)))

    def row(self, y: int) -> bytes:
        """The green of each pixel in a row, counted from the top."""
        width, height = self._size
        start = len(self._memory) - 4 * width * (height - y)
        return self._memory[start + 1 : start + 4 * width : 4]

    def wait_until(self, condition: Callable[[], object]) -> float:
        """The time at which it came true, by `time.perf_counter`."""
        end = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > end:
                sys.exit("The screen never showed what was awaited. Does `navicelle` start on this machine?")
            time.sleep(POLL_SECONDS)
        return time.perf_counter()

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.environment(), check=True)

    def focus(self) -> None:
        """With no window manager, the keys go to the window under the mouse."""
        self.xdotool("mousemove", str(WIDTH - 2), "2")


@contextlib.contextmanager
def private_screen(size: tuple[int, int] = (WIDTH, HEIGHT)) -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as name:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*size), "-fbdir", name]
        command += ["-nolisten", "tcp", "-noreset", "-nocursor"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                number = server.stdout.readline().strip() if server.stdout else ""
                with Path(name, "Xvfb_screen0").open("rb") as file:
                    memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                    yield Screen(Path(name), f":{number}", memory, size)
            finally:
                server.terminate()
