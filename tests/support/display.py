"""A private X server for tests that need a screen, with a window manager if they need one."""

import contextlib
import ctypes.util
import os
import shutil
import subprocess

import pytest

PACKAGES = "xvfb xdotool x11-utils x11-xkb-utils libgl1 libegl1 libgl1-mesa-dri"


def require(packages, programs=(), libraries=()):
    """Skip, naming the packages, on a machine that lacks something. CI must never skip, so there it fails."""
    missing = [program for program in programs if not shutil.which(program)]
    missing += [f"lib{name}" for name in libraries if not ctypes.util.find_library(name)]
    if missing:
        message = f"needs {', '.join(missing)}: on Debian, install {packages}"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


def require_screen():
    require(PACKAGES, ("Xvfb", "xdotool", "setxkbmap", "xwininfo"), ("GL", "EGL"))


def run_on(display, *words, **options):
    """What an X program prints."""
    environment = os.environ | {"DISPLAY": display}
    return subprocess.run(
        [*map(str, words)], env=environment, capture_output=True, text=True, **options
    ).stdout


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


@contextlib.contextmanager
def managed_display(*monitors, dpi=96):
    """A display under Openbox. Its monitors, each a width and a height, stand side by side."""
    require("openbox wmctrl x11-xserver-utils", ("openbox", "wmctrl", "xrandr", "xrdb"))
    widths, heights = zip(*monitors, strict=True)
    with virtual_display(f"{sum(widths)}x{max(heights)}") as display:
        for number, (width, height) in enumerate(monitors):
            shape = f"{width}/300x{height}/200+{sum(widths[:number])}+0"
            run_on(
                display, "xrandr", "--setmonitor", number, shape, "none" if number else "screen", check=True
            )
        run_on(display, "xrdb", "-nocpp", input=f"Xft.dpi: {dpi}\n", check=True)
        environment = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": os.devnull}
        command = ["openbox", "--sm-disable", "--startup", "echo ready"]
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as manager:
            try:
                assert b"ready\n" in manager.stdout, "Openbox did not start"
                yield display
            finally:
                manager.kill()
