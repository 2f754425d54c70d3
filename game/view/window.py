"""The window, or an off-screen buffer in its place: the letterbox, fullscreen, the focus and the mouse."""

import ctypes  # noqa: F401 (a frozen Linux build crashes if OpenGL loads its own libffi before this one)
import sys
from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ClockObject,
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
from game.view.errors import NoOpenGLError

DEFAULT_SIZE = (1280, 720)
MAX_FPS = 300
"""Without vsync and this limit, the game would keep a whole core busy."""

Box = tuple[float, float, float, float]
"""Left, right, bottom and top, as shares of the window."""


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
    """`on_resize`, `on_focus_lost` and `on_click` are callbacks for its owner to set.

    It has a `depth` buffer only on request: the game needs none there, and software GL is faster without.
    """

    def __init__(
        self,
        assets: Assets,
        size: tuple[int, int] | None,
        *,
        offscreen: bool,
        vsync: bool,
        depth: bool = False,
    ) -> None:
        self.on_resize: Callable[[Box], None] = lambda box: None
        self.on_focus_lost: Callable[[], None] = lambda: None
        self.on_click: Callable[[], None] = lambda: None
        self._windowed_size = size or DEFAULT_SIZE
        _configure(assets, self._windowed_size, offscreen=offscreen, vsync=vsync)
        self.base = _Base(windowType="none")
        try:
            self.output = self._open(offscreen=offscreen, depth=depth)
        except NoOpenGLError:
            self.close()
            raise
        self._window = self.output if isinstance(self.output, GraphicsWindow) else None
        self._focused, self._cursor_shown = False, True
        self.box = letterbox(*self.size)
        self.base.disable_mouse()
        for region in self.output.get_active_display_regions():
            region.set_active(False)  # ShowBase's own cameras: the game makes its own.
        # ShowBase's handler would exit the process on a close, before the game has saved.
        self.base.accept("window-event", self._on_window_event)
        self.base.accept("mouse1", lambda: self.on_click())

    @property
    def size(self) -> tuple[int, int]:
        return self.output.get_x_size(), self.output.get_y_size()

    @property
    def is_open(self) -> bool:
        return self._window is None or not self._window.is_closed()

    def limit_frame_rate(self) -> None:
        self.base.clock.set_mode(ClockObject.M_limited)
        self.base.clock.set_frame_rate(MAX_FPS)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if self._window is None or fullscreen == self._window.is_fullscreen():
            return
        pipe = self._window.get_pipe()
        if fullscreen:
            self._windowed_size = self.size
        wanted = WindowProperties()
        wanted.set_fullscreen(fullscreen)
        wanted.set_size(
            *((pipe.get_display_width(), pipe.get_display_height()) if fullscreen else self._windowed_size)
        )
        self._window.request_properties(wanted)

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

    def render(self) -> None:
        self.output.get_engine().render_frame()

    def picture(self) -> PNMImage:
        image = PNMImage()
        self.output.get_screenshot(image)
        image.remove_alpha()
        return image

    def close(self) -> None:
        self.base.destroy()

    def _open(self, *, offscreen: bool, depth: bool) -> GraphicsOutput:
        wanted = FrameBufferProperties(FrameBufferProperties.get_default())
        wanted.set_depth_bits(int(depth))
        self.base.windowType = "offscreen" if offscreen else "onscreen"
        try:
            if offscreen not in _pipes:
                self.base.make_default_pipe(printPipeTypes=False)
            self.base.pipe = _pipes.get(offscreen, self.base.pipe)
            self.base.open_default_window(startDirect=False, fbprops=wanted)
            output = self.base.win
            gsg = output.get_gsg()
            glsl = gsg.get_driver_shader_version_major(), gsg.get_driver_shader_version_minor()
        except Exception as error:  # ShowBase raises nothing more precise.
            raise NoOpenGLError from error
        if glsl < (1, 50):
            raise NoOpenGLError
        _pipes[offscreen] = output.get_pipe()
        return output

    def _on_window_event(self, window: GraphicsWindow) -> None:
        if window != self._window or window.is_closed():
            return
        properties = window.get_properties()
        focused = properties.get_foreground() and not properties.get_minimized()
        if self._focused and not focused:
            self.on_focus_lost()
        self._focused = focused
        self.box = letterbox(*self.size)
        self.on_resize(self.box)


def _configure(assets: Assets, size: tuple[int, int], *, offscreen: bool, vsync: bool) -> None:
    icon = assets.root / "assets" / "icon" / ("navicelle.ico" if sys.platform == "win32" else "icon-256.png")
    settings = {
        "window-title": "Navicelle",
        "win-size": f"{size[0]} {size[1]}",
        "icon-filename": panda_path(icon),
        "sync-video": int(vsync),
        "gl-version": "3 2",  # macOS offers nothing newer than 2.1 outside the core profile.
        # EGL draws with no display at all.
        "load-display": "p3headlessgl" if offscreen and sys.platform == "linux" else "pandagl",
        "aux-display": "pandagl",
        "model-cache-dir": "",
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
