"""What suits software GL, where the processor fills every pixel.

Mesa copies and blends pictures about three times as fast when it can stay in 8 bits. For that the target must
have no depth buffer, the picture must be BGRA, the shader may do no more than read it, and nothing
but upright rectangles may touch the same 64-pixel tile in the same batch. Two of these need OpenGL
calls that Panda3D does not offer. They change no pixel, and are made only on Linux with no GPU.
"""

import ctypes
import functools
import sys

from panda3d.core import CallbackData, DisplayRegion, GraphicsOutput, PythonCallbackObject, Texture

RENDERERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic")
TEXTURE_2D, TEXTURE_BINDING_2D, RGBA, BGRA, UNSIGNED_BYTE = 0x0DE1, 0x8069, 0x1908, 0x80E1, 0x1401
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


def make_bgra(texture: Texture, window: GraphicsOutput) -> None:
    """Empty a buffer's 8-bit texture, and lay it out as the window is. Call it only while drawing."""
    if (gl := _mesa(window)) is None:
        return
    gsg, bound = window.get_gsg(), ctypes.c_int()
    gl.glGetIntegerv(TEXTURE_BINDING_2D, ctypes.byref(bound))
    gl.glBindTexture(TEXTURE_2D, texture.prepare_now(0, gsg.get_prepared_objects(), gsg).get_native_id())
    width, height = texture.get_x_size(), texture.get_y_size()
    gl.glTexImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, BGRA, UNSIGNED_BYTE, bytes(4 * width * height))
    gl.glBindTexture(TEXTURE_2D, bound)


def free_buffers_promptly(window: GraphicsOutput) -> None:
    """Mesa's buffers are plain memory. Left to glibc, those that come and go would strand some 60 MB."""
    if _mesa(window) and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_MMAP_THRESHOLD, 2**20)
        mallopt(M_TRIM_THRESHOLD, 2**24)


def _mesa(window: GraphicsOutput) -> ctypes.CDLL | None:
    on_llvmpipe = sys.platform == "linux" and "llvmpipe" in window.get_gsg().get_driver_renderer()
    return _library() if on_llvmpipe else None


@functools.cache
def _library() -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL("libGL.so.1")
    except OSError:
        return None
