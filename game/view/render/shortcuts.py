"""Shortcuts for software GL, where the CPU fills every pixel. A GPU gets `Shortcuts`, which takes none.

Mesa copies and blends about three times as fast when it can stay in 8 bits. For that the target must have no
depth buffer, the texture must be BGRA, the shader may only read it, and only axis-aligned rectangles may
touch the same 64-pixel tile in one batch. Mesa also fills one frame while the game prepares the next,
unless something forces the game to wait for it.
"""

import ctypes
import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from panda3d.core import CallbackData, DisplayRegion, GraphicsOutput, PythonCallbackObject, Texture

RENDERERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic")
TEXTURE_2D, TEXTURE_BINDING_2D, RGBA, BGRA, UNSIGNED_BYTE = 0x0DE1, 0x8069, 0x1908, 0x80E1, 0x1401
READ_FRAMEBUFFER, READ_FRAMEBUFFER_BINDING, COLOR_ATTACHMENT0 = 0x8CA8, 0x8CAA, 0x8CE0
VIEWPORT, COLOR_BUFFER_BIT, NEAREST = 0x0BA2, 0x4000, 0x2600
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


class Shortcuts:
    def __init__(self, *, software: bool = False) -> None:
        self.staggers_redraws = software
        """Whether to spread the redrawing of the backdrop and the impostors over several frames."""
        self.filters_interface = not software

    def flush(self) -> None:
        """End the batch, so that what is drawn next cannot slow it. Call it only while drawing."""

    def flush_after(self, region: DisplayRegion) -> None:
        """Call `flush` after `region` is drawn. The window's later regions need this too."""

    def blit(self, region: DisplayRegion, picture: Texture, unchanged: Callable[[], bool]) -> None:
        """As `flush_after`, but copy `picture`, top row first, while `region` would show it `unchanged`."""

    def make_bgra(self, texture: Texture) -> None:
        """Clear an 8-bit texture, and give it the window's channel order. Call it only while drawing."""

    def new_copy(self, size: tuple[int, int], original: Texture) -> Texture | None:
        """A texture for `copy_buffer` to fill, if reading a buffer's own texture would be slow."""
        return None

    def copy_buffer(self, copy: Texture) -> None:
        """Copy the buffer that is being drawn. Call it only while drawing."""

    def trim_heap(self) -> None:
        """Give the memory of freed textures and buffers back to the system."""


class MesaShortcuts(Shortcuts):
    """OpenGL calls that Panda3D does not offer, for llvmpipe on Linux. They change no pixel."""

    def __init__(self, window: GraphicsOutput) -> None:
        super().__init__(software=True)
        self._gl, self._gsg = _load_gl(), window.get_gsg()

    def flush(self) -> None:
        self._gl.glFlush()

    def flush_after(self, region: DisplayRegion) -> None:
        region.set_draw_callback(PythonCallbackObject(self._draw_and_flush))

    def blit(self, region: DisplayRegion, picture: Texture, unchanged: Callable[[], bool]) -> None:
        def draw(drawing: CallbackData) -> None:
            if not unchanged():
                self._draw_and_flush(drawing)
                return
            gl, source = self._gl, ctypes.c_uint()
            (before,) = self._integers(READ_FRAMEBUFFER_BINDING, 1)
            x, y, width, height = self._integers(VIEWPORT, 4)
            columns, rows = picture.get_x_size(), picture.get_y_size()
            gl.glGenFramebuffers(1, ctypes.byref(source))
            gl.glBindFramebuffer(READ_FRAMEBUFFER, source)
            gl.glFramebufferTexture2D(READ_FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, self._id(picture), 0)
            # Four times as fast as drawing a quad.
            gl.glBlitFramebuffer(0, rows, columns, 0, x, y, x + width, y + height, COLOR_BUFFER_BIT, NEAREST)
            gl.glBindFramebuffer(READ_FRAMEBUFFER, before)
            gl.glDeleteFramebuffers(1, ctypes.byref(source))

        region.set_draw_callback(PythonCallbackObject(draw))

    def make_bgra(self, texture: Texture) -> None:
        width, height = texture.get_x_size(), texture.get_y_size()
        with self._bound(texture) as gl:
            blank = bytes(4 * width * height)
            gl.glTexImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, BGRA, UNSIGNED_BYTE, blank)

    def new_copy(self, size: tuple[int, int], original: Texture) -> Texture | None:
        # Before it reads a texture that it has ever drawn into, Mesa blocks until its whole queue is filled.
        copy = Texture("copy")
        copy.setup_2d_texture(*size, Texture.T_unsigned_byte, Texture.F_rgba8)
        copy.set_default_sampler(original.get_default_sampler())
        copy.prepare(self._gsg.get_prepared_objects())
        return copy

    def copy_buffer(self, copy: Texture) -> None:
        with self._bound(copy) as gl:
            gl.glCopyTexSubImage2D(TEXTURE_2D, 0, 0, 0, 0, 0, copy.get_x_size(), copy.get_y_size())

    def trim_heap(self) -> None:
        # Without it, each resize leaves holes in the heap that are never used again.
        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)

    def _draw_and_flush(self, drawing: CallbackData) -> None:
        drawing.upcall()
        self.flush()

    @contextmanager
    def _bound(self, texture: Texture) -> Iterator[ctypes.CDLL]:
        (before,) = self._integers(TEXTURE_BINDING_2D, 1)
        self._gl.glBindTexture(TEXTURE_2D, self._id(texture))
        yield self._gl
        self._gl.glBindTexture(TEXTURE_2D, before)

    def _id(self, texture: Texture) -> int:
        return texture.prepare_now(0, self._gsg.get_prepared_objects(), self._gsg).get_native_id()

    def _integers(self, key: int, count: int) -> list[int]:
        values = (ctypes.c_int * count)()
        self._gl.glGetIntegerv(key, values)
        return list(values)


def shortcuts_for(window: GraphicsOutput) -> Shortcuts:
    if sys.platform == "linux" and "llvmpipe" in window.get_gsg().get_driver_renderer():
        with suppress(OSError):
            return MesaShortcuts(window)
    return Shortcuts(software=is_software(window))


def is_software(window: GraphicsOutput) -> bool:
    renderer = window.get_gsg().get_driver_renderer().lower()
    return any(name in renderer for name in RENDERERS)


@functools.cache
def _load_gl() -> ctypes.CDLL:
    gl = ctypes.CDLL("libGL.so.1")
    # Mesa's buffers are ordinary memory. With its default thresholds, glibc keeps some 60 MB of freed ones.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(M_MMAP_THRESHOLD, 2**20)
        mallopt(M_TRIM_THRESHOLD, 2**24)
    return gl
