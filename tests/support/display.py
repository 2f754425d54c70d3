"""A private X server for tests that need a screen."""

import contextlib
import ctypes.util
import os
import shutil
import subprocess

import pytest

PACKAGES = "xvfb xdotool x11-xkb-utils libgl1 libegl1 libgl1-mesa-dri"


def require_screen():
    """Skip, naming the packages, on a machine that cannot draw. CI must never skip, so there it fails."""
    missing = [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]
    missing += [f"lib{name}" for name in ("GL", "EGL") if not ctypes.util.find_library(name)]
    if missing:
        message = f"needs {', '.join(missing)}: on Debian, install {PACKAGES}"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


@contextlib.contextmanager
def virtual_display(size="1920x1080"):
    """Run Xvfb on a free display number, and yield its name."""
    require_screen()
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    try:
        with os.fdopen(read) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()
