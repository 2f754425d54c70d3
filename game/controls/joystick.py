"""A joystick that SDL has no mapping for."""

from msgspec import Struct

from game.controls.sdl import FULL_TILT, Handle, Sdl, text_of


class Reading(Struct, frozen=True):
    """Every control of a joystick at one moment. A hat is a mask of its four directions."""

    buttons: tuple[bool, ...] = ()
    hats: tuple[int, ...] = ()
    axes: tuple[float, ...] = ()


class Joystick:
    def __init__(self, sdl: Sdl, handle: Handle, guid: str) -> None:
        self.name = text_of(sdl.SDL_JoystickName(handle)) or "Joystick"
        self.guid = guid
        self._sdl = sdl
        self._handle = handle
        self.rest = Reading(axes=self.read().axes)
        """Its axes as they were when it was plugged in."""

    @property
    def connected(self) -> bool:
        """False once it is unplugged, or has become a pad."""
        return self._handle is not None

    def read(self) -> Reading:
        if not self.connected:
            return Reading()
        sdl, handle = self._sdl, self._handle
        sdl.SDL_JoystickUpdate()
        buttons = range(sdl.SDL_JoystickNumButtons(handle))
        hats = range(sdl.SDL_JoystickNumHats(handle))
        axes = range(sdl.SDL_JoystickNumAxes(handle))
        return Reading(
            tuple(bool(sdl.SDL_JoystickGetButton(handle, button)) for button in buttons),
            tuple(sdl.SDL_JoystickGetHat(handle, hat) for hat in hats),
            tuple(sdl.SDL_JoystickGetAxis(handle, axis) / FULL_TILT for axis in axes),
        )

    def disconnect(self) -> None:
        self._sdl.SDL_JoystickClose(self._handle)
        self._handle = None
