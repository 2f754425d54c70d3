"""The interface to a desktop, and fullscreen for one that has no such mode of its own."""

from abc import ABC, abstractmethod

from panda3d.core import GraphicsPipe, GraphicsWindow, WindowProperties

from game.view.desktop.placement import Area


class Desktop(ABC):
    """Panda3D's own fullscreen is never used. It takes the primary monitor on Windows, captures every
    display on macOS, and forgets the window's place on X11.
    """

    def __init__(self, pipe: GraphicsPipe) -> None:
        self.screen = Area(0, 0, pipe.get_display_width(), pipe.get_display_height())
        """The primary monitor; on X11, the rectangle round all monitors."""
        self.zoom: float = pipe.get_display_zoom()
        self._windowed: Area | None = None

    @abstractmethod
    def pointer(self) -> tuple[float, float]:
        """Where the mouse is on the desktop."""

    def work_area(self) -> Area:
        """The monitor on which a new window belongs, without the desktop's panels."""
        return self.screen

    def monitor_of(self, window: GraphicsWindow) -> Area:
        return self.screen

    def is_fullscreen(self, window: GraphicsWindow) -> bool:
        return self._windowed is not None

    def toggle_fullscreen(self, window: GraphicsWindow) -> None:
        """Cover the window's monitor with no border, or return to the place from before."""
        if self._windowed:
            place, self._windowed = self._windowed, None
        else:
            place, self._windowed = self.monitor_of(window), area_of(window)
        wanted = WindowProperties()
        wanted.set_undecorated(self._windowed is not None)
        wanted.set_origin(place.x, place.y)
        wanted.set_size(place.width, place.height)
        window.request_properties(wanted)

    def reset_idle_timer(self) -> None:
        """Put off a screen saver that `wakepy` cannot reach."""

    def close(self) -> None:
        pass


def area_of(window: GraphicsWindow) -> Area:
    now = window.get_properties()
    return Area(now.get_x_origin(), now.get_y_origin(), now.get_x_size(), now.get_y_size())


def handle_of(window: GraphicsWindow) -> int:
    """The system's name for the window: an X11 id, an HWND, or the address of an NSView."""
    return window.get_window_handle().get_int_handle()
