"""macOS, through the Objective-C runtime. Sizes are points, so the system applies the zoom."""

import ctypes
from ctypes import c_double, c_ulong, c_void_p
from typing import Any

from panda3d.core import GraphicsPipe, GraphicsWindow

from game.view.desktop.base import Desktop, handle_of

STYLE_MASK_FULL_SCREEN = 1 << 14
BEHAVIOR_FULL_SCREEN_PRIMARY = 1 << 7


class Point(ctypes.Structure):
    _fields_ = (("x", c_double), ("y", c_double))


class MacDesktop(Desktop):
    """Fullscreen is the system's own, as from the green button: it hides the Dock and keeps Cmd+Tab."""

    def __init__(self, pipe: GraphicsPipe) -> None:
        super().__init__(pipe)
        self._objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
        self._objc.objc_getClass.restype = self._objc.sel_registerName.restype = c_void_p

    def pointer(self) -> tuple[float, float]:
        point = self._send(Point, self._objc.objc_getClass(b"NSEvent"), b"mouseLocation")
        return point.x, point.y

    def is_fullscreen(self, window: GraphicsWindow) -> bool:
        return bool(self._send(c_ulong, self._ns_window(window), b"styleMask") & STYLE_MASK_FULL_SCREEN)

    def toggle_fullscreen(self, window: GraphicsWindow) -> None:
        target = self._ns_window(window)
        self._send(None, target, b"setCollectionBehavior:", c_ulong(BEHAVIOR_FULL_SCREEN_PRIMARY))
        self._send(None, target, b"toggleFullScreen:", c_void_p())

    def _ns_window(self, window: GraphicsWindow) -> Any:
        return self._send(c_void_p, handle_of(window), b"window")

    def _send(self, result: Any, target: int, selector: bytes, *arguments: Any) -> Any:
        # On Apple Silicon, objc_msgSend must be called with the method's exact prototype.
        prototype = ctypes.CFUNCTYPE(result, c_void_p, c_void_p, *map(type, arguments))
        send = prototype(("objc_msgSend", self._objc))
        return send(target, self._objc.sel_registerName(selector), *arguments)
