"""Windows, through user32. Panda3D makes the process DPI-aware, so all sizes are real pixels."""

import ctypes
from ctypes import byref, c_int32, c_uint32, c_void_p

from panda3d.core import GraphicsPipe, GraphicsWindow

from game.view.desktop.base import Desktop, handle_of
from game.view.desktop.placement import Area

MONITOR_DEFAULTTOPRIMARY, MONITOR_DEFAULTTONEAREST = 1, 2

Rect = c_int32 * 4
"""Left, top, right and bottom."""


class MonitorInfo(ctypes.Structure):
    _fields_ = (("size", c_uint32), ("monitor", Rect), ("work", Rect), ("flags", c_uint32))


class WindowsDesktop(Desktop):
    def __init__(self, pipe: GraphicsPipe) -> None:
        super().__init__(pipe)
        self._user32 = ctypes.CDLL("user32")  # 64-bit Windows has only one calling convention.
        self._user32.MonitorFromWindow.restype = c_void_p

    def pointer(self) -> tuple[float, float]:
        point = (c_int32 * 2)()
        self._user32.GetCursorPos(byref(point))
        return point[0], point[1]

    def work_area(self) -> Area:
        return _area(*self._monitor(0, MONITOR_DEFAULTTOPRIMARY).work)

    def monitor_of(self, window: GraphicsWindow) -> Area:
        return _area(*self._monitor(handle_of(window), MONITOR_DEFAULTTONEAREST).monitor)

    def _monitor(self, window: int, otherwise: int) -> MonitorInfo:
        info = MonitorInfo(size=ctypes.sizeof(MonitorInfo))
        monitor = self._user32.MonitorFromWindow(c_void_p(window), otherwise)
        self._user32.GetMonitorInfoW(c_void_p(monitor), byref(info))
        return info


def _area(left: int, top: int, right: int, bottom: int) -> Area:
    return Area(left, top, right - left, bottom - top)
