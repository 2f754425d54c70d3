"""What suits software GL, where the processor fills every pixel.

Mesa copies and blends pictures about three times as fast when it can stay in 8 bits. For that the target must
have no depth buffer, the picture must be BGRA, the shader may do no more than read it, and nothing
but upright rectangles may touch the same 64-pixel tile in the same batch. It also fills one frame while the
game prepares the next, unless something makes the game wait for it.

The OpenGL calls here are ones that Panda3D does not offer. They change no pixel, and are made only on Linux
with no GPU.
"""

import ctypes
import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from panda3d.core import CallbackData, DisplayRegion, GraphicsOutput, PythonCallbackObject, Texture

RENDERERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic")
TEXTURE_2D, TEXTURE_BINDING_2D, RGBA, BGRA, UNSIGNED_BYTE = 0x0DE1, 0x8069, 0x1908, 0x80E1, 0x1401
READ_FRAMEBUFFER, READ_FRAMEBUFFER_BINDING, COLOR_ATTACHMENT0 = 0x8CA8, 0x8CAA, 0x8CE0
VIEWPORT, COLOR_BUFFER_BIT, NEAREST = 0x0BA2, 0x4000, 0x2600
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


def is_software(window: GraphicsOutput) -> bool:
    """Whether there is no GPU behind `window`."""
    renderer = window.get_gsg().get_driver_renderer().lower()
    return any(name in renderer for name in RENDERERS)


def end_batch_after(region: DisplayRegion) -> None:
    """Have Mesa start to fill `region` at once: apart from what follows, and while the game works on.

    Every later region of the window needs this too: one without it, after one with it, comes out empty.
    """
    if (gl := _mesa(region.get_window())) is None:
        return

    def draw(drawing: CallbackData) -> None:
        drawing.upcall()
        gl.glFlush()

    region.set_draw_callback(PythonCallbackObject(draw))


def fill_from(region: DisplayRegion, picture: Texture, unchanged: Callable[[], bool]) -> None:
    """While `region` would only show `picture` `unchanged`, copy the memory instead: four times as fast.

    The picture's top row must come first, as a window's does. This takes the place of `end_batch_after`.
    """
    output = region.get_window()
    if (gl := _mesa(output)) is None:
        return

    def draw(drawing: CallbackData) -> None:
        if not unchanged():
            drawing.upcall()
            gl.glFlush()
            return
        (before,) = _integers(gl, READ_FRAMEBUFFER_BINDING, 1)
        x, y, width, height = _integers(gl, VIEWPORT, 4)
        columns, rows = picture.get_x_size(), picture.get_y_size()
        source = ctypes.c_uint()
        gl.glGenFramebuffers(1, ctypes.byref(source))
        gl.glBindFramebuffer(READ_FRAMEBUFFER, source)
        gl.glFramebufferTexture2D(READ_FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, _name(picture, output), 0)
        gl.glBlitFramebuffer(0, rows, columns, 0, x, y, x + width, y + height, COLOR_BUFFER_BIT, NEAREST)
        gl.glBindFramebuffer(READ_FRAMEBUFFER, before)
        gl.glDeleteFramebuffers(1, ctypes.byref(source))

    region.set_draw_callback(PythonCallbackObject(draw))


def make_bgra(texture: Texture, window: GraphicsOutput) -> None:
    """Empty an 8-bit texture, and lay it out as the window is. Call it only while drawing."""
    if (gl := _mesa(window)) is None:
        return
    width, height = texture.get_x_size(), texture.get_y_size()
    with _bound(gl, texture, window):
        gl.glTexImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, BGRA, UNSIGNED_BYTE, bytes(4 * width * height))


def blank_copy(size: tuple[int, int], original: Texture, window: GraphicsOutput) -> Texture | None:
    """A texture for `copy_drawing` to fill, where reading a buffer's own would be slow.

    Before it reads a texture that it has drawn into, even many frames ago, Mesa stops the game until all that
    is queued has been filled. A copy was never drawn into, so Mesa fills one frame during the next's Python.
    """
    if _mesa(window) is None:
        return None
    copy = Texture("copy")
    copy.setup_2d_texture(*size, Texture.T_unsigned_byte, Texture.F_rgba8)
    copy.set_default_sampler(original.get_default_sampler())
    copy.prepare(window.get_gsg().get_prepared_objects())
    return copy


def copy_drawing(copy: Texture, window: GraphicsOutput) -> None:
    """Copy the buffer that is being drawn. Call it only while drawing."""
    if gl := _mesa(window):
        with _bound(gl, copy, window):
            gl.glCopyTexSubImage2D(TEXTURE_2D, 0, 0, 0, 0, 0, copy.get_x_size(), copy.get_y_size())


def free_buffers_promptly(window: GraphicsOutput) -> None:
    """Mesa's buffers are plain memory. Left to glibc, those that come and go would strand some 60 MB."""
    if _mesa(window) and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_MMAP_THRESHOLD, 2**20)
        mallopt(M_TRIM_THRESHOLD, 2**24)


@contextmanager
def _bound(gl: ctypes.CDLL, texture: Texture, window: GraphicsOutput) -> Iterator[None]:
    (before,) = _integers(gl, TEXTURE_BINDING_2D, 1)
    gl.glBindTexture(TEXTURE_2D, _name(texture, window))
    yield
    gl.glBindTexture(TEXTURE_2D, before)


def _name(texture: Texture, window: GraphicsOutput) -> int:
    gsg = window.get_gsg()
    return texture.prepare_now(0, gsg.get_prepared_objects(), gsg).get_native_id()


def _integers(gl: ctypes.CDLL, key: int, count: int) -> list[int]:
    values = (ctypes.c_int * count)()
    gl.glGetIntegerv(key, values)
    return list(values)


def _mesa(window: GraphicsOutput) -> ctypes.CDLL | None:
    on_llvmpipe = sys.platform == "linux" and "llvmpipe" in window.get_gsg().get_driver_renderer()
    return _library() if on_llvmpipe else None


@functools.cache
def _library() -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL("libGL.so.1")
    except OSError:
        return None
