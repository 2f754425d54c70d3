"""Starts SDL for pads alone, beside Panda3D's window."""

import contextlib
import ctypes.util
import os
import warnings
from collections.abc import Iterator
from typing import Any

Sdl = Any
"""The `sdl2` module, which has no type hints."""
Handle = Any
"""A pointer to one of SDL's open joysticks or controllers."""

FULL_TILT = 32767
_HINTS = {
    "SDL_NO_SIGNAL_HANDLERS": "1",  # Ctrl+C stays Python's.
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # SDL owns no window, so it never has the focus.
    "SDL_JOYSTICK_RAWINPUT": "0",  # Windows gives raw input to one window a process, and Panda3D asks too.
}


def start_sdl() -> Sdl | None:
    """SDL with its controller subsystem started, or None if it cannot load. Pair it with `stop_sdl`."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # It announces where it found the library.
            with contextlib.suppress(ImportError), _without_find_library():
                import sdl2
            import sdl2  # Where no SDL came with the game, the system may have one.
    except (ImportError, OSError, RuntimeError):
        return None
    # On Windows a library may not see variables that were set after the process began.
    for name in _HINTS:
        sdl2.SDL_SetHint(name.encode(), os.environ[name].encode())
    return sdl2 if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) == 0 else None


@contextlib.contextmanager
def _without_find_library() -> Iterator[None]:
    """PySDL2 searches even when it has found its own library, which on Linux starts a compiler six times."""
    search = ctypes.util.find_library
    ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def allow_bluetooth_rumble(sdl: Sdl) -> None:
    """PS4 and PS5 pads need a mode for it, in which some other games cannot read them until they restart."""
    for model in (b"PS4", b"PS5"):
        sdl.SDL_SetHint(b"SDL_JOYSTICK_HIDAPI_%s_RUMBLE" % model, b"1")


def stop_sdl(sdl: Sdl) -> None:
    sdl.SDL_QuitSubSystem(sdl.SDL_INIT_GAMECONTROLLER)


def text_of(raw: bytes | None) -> str:
    """One of SDL's strings. A device's own name is not always valid UTF-8."""
    return (raw or b"").decode("utf-8", "replace").strip()
