"""X11 and XWayland, through a connection of its own and the window managers' EWMH conventions."""

import ctypes
import os
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p

from panda3d.core import GraphicsPipe, GraphicsWindow

from game.view.desktop.base import Desktop, area_of, handle_of
from game.view.desktop.placement import Area

CLIENT_MESSAGE = 33
TO_WINDOW_MANAGER = 1 << 19 | 1 << 20
"""SubstructureNotifyMask and SubstructureRedirectMask."""
STATE_TOGGLE, FROM_APPLICATION = 2, 1
LONGEST_PROPERTY = 1024


class MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("name", c_ulong),
        ("kind", c_int * 3),
        ("area", c_int * 4),
        ("millimetres", c_int * 2),
        ("outputs", c_void_p),
    )


class X11Desktop(Desktop):
    def __init__(self, pipe: GraphicsPipe) -> None:
        super().__init__(pipe)
        self._x11 = x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = c_void_p
        x11.XDefaultRootWindow.restype = x11.XInternAtom.restype = c_ulong
        name = os.environ.get("DISPLAY") or ":0"  # Panda3D's default.
        self._display = c_void_p(x11.XOpenDisplay(os.fsencode(name)))
        if not self._display:
            raise OSError("the X server refused a connection")
        self._root = c_ulong(x11.XDefaultRootWindow(self._display))

    def pointer(self) -> tuple[float, float]:
        x, y, unused = c_int(), c_int(), byref(c_ulong())
        self._x11.XQueryPointer(self._display, self._root, unused, unused, byref(x), byref(y), *[unused] * 3)
        return x.value, y.value

    def work_area(self) -> Area:
        monitor = self._monitor_at(*self.pointer())
        free = self._property(self._root, b"_NET_WORKAREA")[:4]  # It spans all monitors.
        return (len(free) == 4 and monitor.overlap(Area(*free))) or monitor

    def monitor_of(self, window: GraphicsWindow) -> Area:
        x, y, width, height = area_of(window)
        return self._monitor_at(x + width / 2, y + height / 2)

    def is_fullscreen(self, window: GraphicsWindow) -> bool:
        states = self._property(c_ulong(handle_of(window)), b"_NET_WM_STATE")
        return super().is_fullscreen(window) or self._atom(b"_NET_WM_STATE_FULLSCREEN") in states

    def toggle_fullscreen(self, window: GraphicsWindow) -> None:
        """The window manager picks the monitor, and restores the window's place."""
        fullscreen = self._atom(b"_NET_WM_STATE_FULLSCREEN")
        if fullscreen not in self._property(self._root, b"_NET_SUPPORTED"):
            super().toggle_fullscreen(window)
            return
        # An XClientMessageEvent. Each of its fields takes a word.
        header = CLIENT_MESSAGE, 0, 0, 0, handle_of(window), self._atom(b"_NET_WM_STATE"), 32
        event = (c_long * 24)(*header, STATE_TOGGLE, fullscreen, 0, FROM_APPLICATION)
        self._x11.XSendEvent(self._display, self._root, False, c_long(TO_WINDOW_MANAGER), event)
        self._x11.XFlush(self._display)

    def reset_idle_timer(self) -> None:
        self._x11.XResetScreenSaver(self._display)
        self._x11.XFlush(self._display)

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)

    def _monitor_at(self, x: float, y: float) -> Area:
        monitors = self._monitors() or [self.screen]
        return next((monitor for monitor in monitors if monitor.contains(x, y)), monitors[0])

    def _monitors(self) -> list[Area]:
        try:
            randr = ctypes.CDLL("libXrandr.so.2")
        except OSError:  # Panda3D runs without it.
            return []
        randr.XRRGetMonitors.restype, count = POINTER(MonitorInfo), c_int()
        found = randr.XRRGetMonitors(self._display, self._root, True, byref(count))
        monitors = [Area(*found[index].area) for index in range(count.value)]
        randr.XRRFreeMonitors(found)
        return monitors

    def _atom(self, name: bytes) -> int:
        return int(self._x11.XInternAtom(self._display, name, False))

    def _property(self, window: c_ulong, name: bytes) -> list[int]:
        """A property that is a list of numbers or of atoms. Empty if it is not set."""
        bits, count, values, unused = c_int(), c_ulong(), POINTER(c_long)(), byref(c_ulong())
        wanted = c_ulong(self._atom(name)), c_long(0), c_long(LONGEST_PROPERTY), False, c_ulong(0)
        found = unused, byref(bits), byref(count), unused, byref(values)
        self._x11.XGetWindowProperty(self._display, window, *wanted, *found)
        numbers = values[: count.value] if bits.value == 32 else []
        self._x11.XFree(values)
        return numbers
