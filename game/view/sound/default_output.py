"""Asks the system, through SDL, which sound output is its default. SDL itself plays nothing."""

import ctypes
import sys

NEEDS_POLLING = sys.platform in ("win32", "darwin")
"""There, OpenAL Soft stays on the output that it opened. On Linux the sound server moves the stream."""


class DefaultOutput:
    def __init__(self) -> None:
        self._sdl = None
        if NEEDS_POLLING:
            try:
                import sdl2
            except (ImportError, OSError, RuntimeError):
                return
            if sdl2.dll.version_tuple >= (2, 24) and sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO) == 0:
                self._sdl = sdl2

    def name(self) -> bytes | None:
        """None if there is no output, or no way to tell."""
        sdl, text = self._sdl, ctypes.c_char_p()
        if not sdl or sdl.SDL_GetDefaultAudioInfo(ctypes.byref(text), sdl.SDL_AudioSpec(0, 0, 0, 0), 0) < 0:
            return None
        name = text.value
        sdl.SDL_free(text)
        return name

    def close(self) -> None:
        if self._sdl:
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_AUDIO)
