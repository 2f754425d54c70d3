"""The real `navicelle` command in a real window, worked through xdotool and watched through its trace."""

import contextlib
import ctypes
import json
import os
import re
import subprocess
import sys
import time

from PIL import ImageGrab

from tests.support.display import run_on

PATIENCE = 60
CLIENT_MESSAGE = 33
KEYCODES = (
    {"up": 25, "left": 38, "down": 39, "right": 40, "fire": 41, "special": 42},
    {"up": 111, "left": 113, "down": 116, "right": 114, "fire": 45, "special": 46},
)
ENTER, ESCAPE = 36, 9


class Desktop:
    def __init__(self, display, process, trace):
        self.display, self.process, self._trace = display, process, trace
        self.lines, self._read = [], 0
        self.window = self.until(
            lambda: self.xdotool("search", "--onlyvisible", "--name", "Navicelle").strip()
        )
        self.until(lambda: self.picture().convert("L").getextrema()[1] > 200)
        self.xdotool("windowfocus", "--sync", self.window)

    def xdotool(self, *words):
        return run_on(self.display, "xdotool", *words)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.01)
        return result

    def tap(self, *keycodes):
        """Xdotool reads a lone 9 as the digit, so keycodes get a leading zero."""
        self.xdotool("key", "--delay", 60, *(f"{code:03}" for code in keycodes))

    def hold(self, keycode, ticks):
        """Hold a key for at least so many of the game's own ticks."""
        self.xdotool("keydown", f"{keycode:03}")
        self.pass_ticks(ticks)
        self.xdotool("keyup", f"{keycode:03}")

    def pass_ticks(self, ticks):
        start = len(self.states())
        self.until(lambda: len(self.states()) >= start + ticks)

    def states(self):
        if self._trace.exists():
            with self._trace.open("rb") as file:
                file.seek(self._read)
                whole = file.read().rpartition(b"\n")
            self._read += len(whole[0] + whole[1])
            self.lines += map(json.loads, whole[0].splitlines())
        return self.lines[1:]

    def events(self, kind):
        return [event for state in self.states() for event in state["events"] if event["type"] == kind]

    def is_paused(self):
        before = len(self.states())
        time.sleep(0.5)
        return len(self.states()) == before

    def close_window(self):
        """Ask it to close, as a window manager's close button does, and return the exit status."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        connection, window = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode())), int(self.window)
        protocols, delete = (
            x11.XInternAtom(connection, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        # An XClientMessageEvent, each of whose fields takes a word.
        event = (ctypes.c_long * 24)(CLIENT_MESSAGE, 0, 0, 0, window, protocols, 32, delete)
        x11.XSendEvent(connection, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(connection)
        return self.process.wait(PATIENCE)

    def area(self):
        """The window's x, y, width and height, without its frame."""
        shape = run_on(self.display, "xwininfo", "-id", self.window)
        return tuple(map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", shape)))

    def picture(self):
        x, y, width, height = self.area()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)


@contextlib.contextmanager
def navicelle(display, folder, *arguments, size="480x270", module="game", prefix=()):
    """`prefix` is a command that runs it, such as one that enters a network namespace."""
    trace = folder / "trace.jsonl"
    trace.unlink(missing_ok=True)
    command = [
        *prefix,
        sys.executable,
        "-m",
        module,
        *(["--size", size] if size else []),
        "--trace",
        trace,
        *arguments,
    ]
    process = subprocess.Popen(
        command, env=os.environ | {"DISPLAY": display}, stderr=subprocess.PIPE, text=True
    )
    try:
        yield Desktop(display, process, trace)
    finally:
        process.kill()
        process.communicate()
