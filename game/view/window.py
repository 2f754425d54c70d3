"""The window, or an off-screen buffer in its place: the letterbox, fullscreen, the focus and the mouse."""

import ctypes  # noqa: F401 (a frozen Linux build crashes if OpenGL loads its own libffi before this one)
import os
import sys
from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsWindow,
    PNMImage,
    WindowProperties,
    load_prc_file_data,
)

from game.duel.arena import HEIGHT, WIDTH
from game.view.assets import Assets, panda_path
from game.view.desktop import open_desktop
from game.view.desktop.base import Desktop, area_of
from game.view.desktop.placement import DEFAULT_SIZE, Size, centred, fitting_size
from game.view.errors import NoOpenGLError

Box = tuple[float, float, float, float]
"""Left, right, bottom and top, as shares of the window."""
UNUSED_TASKS = "resetPrevTransform", "ivalLoop", "collisionLoop", "audioLoop"
"""ShowBase would run these in every frame."""

_pipes: dict[bool, GraphicsPipe] = {}
"""Kept for the life of the process: freeing an old one shuts EGL down under a later window."""


class _Base(ShowBase):
    def createBaseAudioManagers(self) -> None:  # noqa: N802
        """The mixer opens the sound device itself, and does so quietly when there is none."""


def letterbox(width: int, height: int) -> Box:
    """The largest rectangle of the arena's shape that fits the window, on whole pixels."""
    width, height = max(1, width), max(1, height)
    scale = min(width / WIDTH, height / HEIGHT)
    side, top = round((width - WIDTH * scale) / 2) / width, round((height - HEIGHT * scale) / 2) / height
    return side, 1 - side, top, 1 - top


class Window:
    """The attributes named `on_...` are callbacks for its owner to set.

    Without a `size`, it opens at `remembered_size` or the default, fitted to the monitor. It has a `depth`
    buffer only on request: the game needs none there, and software GL is faster without.
    """

    def __init__(
        self,
        assets: Assets,
        size: Size | None,
        *,
        offscreen: bool,
        vsync: bool,
        remembered_size: Size | None = None,
        depth: bool = False,
    ) -> None:
        self.on_resize: Callable[[Box], None] = lambda box: None
        self.on_focus: Callable[[bool], None] = lambda focused: None
        self.on_click: Callable[[], None] = lambda: None
        self.on_fullscreen: Callable[[bool], None] = lambda fullscreen: None
        """The desktop's own button or shortcut has changed the mode."""
        self.desktop: Desktop | None = None
        """None for an off-screen buffer."""
        _configure(assets, offscreen=offscreen, vsync=vsync)
        self.base = _Base(windowType="none")
        try:
            self.output = self._open(size, remembered_size, offscreen=offscreen, depth=depth)
        except NoOpenGLError:
            self.close()
            raise
        self._window = self.output if isinstance(self.output, GraphicsWindow) else None
        self.fullscreen = self.minimised = False
        self.chosen_size: Size | None = None
        """The last size that the player gave it outside fullscreen, if they have resized it."""
        self.box = letterbox(*self.size)
        self._opening_size, self._was_fullscreen = self.size, False
        self._focused = self._cursor_shown = True
        self._resting_pointer: tuple[float, float] | None = None
        self.base.disable_mouse()
        for task in UNUSED_TASKS:
            self.base.task_mgr.remove(task)
        for region in self.output.get_active_display_regions():
            region.set_active(False)  # ShowBase's own cameras: the game makes its own.
        self._close_requested = False
        if self._window:  # Or Panda3D would close it in any rendered frame, even while a fight is loading.
            self._window.set_close_request_event("close-request")
        self.base.accept("close-request", self._on_close_request)
        # ShowBase's handler would exit the process on a close, before the game has saved.
        self.base.accept("window-event", self._on_window_event)
        self.base.accept("mouse1", lambda: self.on_click())

    @property
    def size(self) -> Size:
        return self.output.get_x_size(), self.output.get_y_size()

    @property
    def rows(self) -> int:
        """The height of the letterboxed picture, in pixels."""
        _, _, bottom, top = self.box
        return max(1, round((top - bottom) * self.size[1]))

    @property
    def is_open(self) -> bool:
        """False once the player has asked to close it."""
        return not (self._close_requested or (self._window and self._window.is_closed()))

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen and self._window and self.desktop:
            self.desktop.toggle_fullscreen(self._window)
        self.fullscreen = fullscreen

    def show_cursor(self, shown: bool) -> None:
        if self._window and shown != self._cursor_shown:
            self._cursor_shown = shown
            wanted = WindowProperties()
            wanted.set_cursor_hidden(not shown)
            self._window.request_properties(wanted)

    def pointer(self) -> tuple[float, float] | None:
        """Where the mouse is in arena units, if it is in the window."""
        # The window's own `get_pointer` would wait for the X server, in every frame.
        if self._window is None or not (mouse := self.base.mouseWatcherNode).has_mouse():
            return None
        left, right, bottom, top = self.box
        x, y = (mouse.get_mouse_x() + 1) / 2, (mouse.get_mouse_y() + 1) / 2
        return (x - left) / (right - left) * WIDTH, (y - bottom) / (top - bottom) * HEIGHT

    def pointer_rests(self) -> bool:
        """Whether the mouse is where it was when the window last moved or resized."""
        if self.desktop and self._resting_pointer and self._resting_pointer != self.desktop.pointer():
            self._resting_pointer = None
        return self._resting_pointer is not None

    def skip_frame(self) -> None:
        """In place of a step of the task manager: handle the window's events, and draw nothing."""
        # Only rendering reads the events. It skips a minimised window, but not the buffers that feed it.
        active = [output for output in self.output.get_engine().get_windows() if output.is_active()]
        for output in active:
            output.set_active(False)
        self.render()
        for output in active:
            output.set_active(True)
        self.base.eventMgr.doEvents()

    def render(self) -> None:
        self.output.get_engine().render_frame()

    def picture(self) -> PNMImage:
        image = PNMImage()
        self.output.get_screenshot(image)
        image.remove_alpha()
        return image

    def pixels(self) -> bytes:
        """As `picture`, but quick: BGRA bytes, with the bottom row first."""
        return self.output.get_screenshot().get_ram_image_as("BGRA").get_data()

    def close(self) -> None:
        # A draw callback refers back to the pipeline, in a cycle that Python's collector cannot see.
        for output in self.base.graphics_engine.windows:
            for region in output.display_regions:
                region.clear_draw_callback()
        self.base.destroy()
        if self.desktop:
            self.desktop.close()

    def _open(
        self, size: Size | None, remembered_size: Size | None, *, offscreen: bool, depth: bool
    ) -> GraphicsOutput:
        place = WindowProperties.get_default()
        wanted = FrameBufferProperties(FrameBufferProperties.get_default())
        wanted.set_depth_bits(int(depth))
        self.base.windowType = "offscreen" if offscreen else "onscreen"
        try:
            if offscreen not in _pipes:
                self.base.make_default_pipe(printPipeTypes=False)
            self.base.pipe = _pipes.get(offscreen, self.base.pipe)
            if not offscreen:
                self.desktop = open_desktop(self.base.pipe)
                work_area = self.desktop.work_area()
                size = size or fitting_size(work_area, self.desktop.zoom, remembered_size)
                place.set_origin(*centred(size, work_area)[:2])
            place.set_size(*(size or DEFAULT_SIZE))
            self.base.open_default_window(startDirect=False, fbprops=wanted, props=place)
            output = self.base.win
            gsg = output.get_gsg()
            opengl = gsg.get_driver_version_major(), gsg.get_driver_version_minor()
            glsl = gsg.get_driver_shader_version_major(), gsg.get_driver_shader_version_minor()
        except Exception as error:  # ShowBase raises nothing more precise.
            raise NoOpenGLError from error
        if opengl < (3, 2) or glsl < (1, 50):
            raise NoOpenGLError
        _pipes[offscreen] = output.get_pipe()
        return output

    def _on_close_request(self) -> None:
        self._close_requested = True

    def _on_window_event(self, window: GraphicsWindow) -> None:
        if window != self._window or window.is_closed() or not self.desktop:
            return
        properties = window.get_properties()
        self.minimised = properties.get_minimized()
        # The first event comes before the desktop has given the focus.
        focused = (properties.get_foreground() or not properties.has_foreground()) and not self.minimised
        if focused != self._focused:
            self._focused = focused
            self.on_focus(focused)
        if self.minimised:  # Windows gives it a size of zero.
            return
        # On X11, hiding the cursor makes Panda3D erase the window manager's record that it is fullscreen.
        still_fullscreen = self.fullscreen and area_of(window) == self.desktop.monitor_of(window)
        if (fullscreen := still_fullscreen or self.desktop.is_fullscreen(window)) != self._was_fullscreen:
            self._was_fullscreen = fullscreen
            if fullscreen != self.fullscreen:
                self.fullscreen = fullscreen
                self.on_fullscreen(fullscreen)
        if not (fullscreen or self.fullscreen):
            self.chosen_size = None if self.size == self._opening_size else self.size
        self._resting_pointer = self.desktop.pointer()
        self.box = letterbox(*self.size)
        self.on_resize(self.box)


def _configure(assets: Assets, *, offscreen: bool, vsync: bool) -> None:
    if not vsync and sys.platform == "linux":
        # Panda3D's glXSwapIntervalSGI(0) is an error, and has no effect. Mesa and NVIDIA read these.
        for variable in ("vblank_mode", "__GL_SYNC_TO_VBLANK"):
            os.environ.setdefault(variable, "0")
    icon = assets.root / "assets" / "icon" / ("navicelle.ico" if sys.platform == "win32" else "icon-256.png")
    settings = {
        "window-title": "Navicelle",
        "icon-filename": panda_path(icon),
        "sync-video": int(vsync),
        "gl-version": "3 2",  # macOS offers nothing newer than 2.1 outside the core profile.
        # EGL draws with no display at all.
        "load-display": "p3headlessgl" if offscreen and sys.platform == "linux" else "pandagl",
        "aux-display": "pandagl",
        "model-cache-dir": "",
        "loader-support-entry-points": "false",  # Searching the installed packages would slow the launch.
        "textures-power-2": "none",
        "text-encoding": "utf8",
        "notify-level": "error",
        "notify-level-display": "fatal",
        "notify-level-glgsg": "error",
        "notify-level-device": "fatal",  # Panda3D's own pad support, which the game does not use.
        "notify-level-audio": "fatal",
        "default-directnotify-level": "error",
    }
    load_prc_file_data("navicelle", "\n".join(f"{key} {value}" for key, value in settings.items()))
