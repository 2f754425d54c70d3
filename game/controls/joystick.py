"""A device's buttons, hats and axes by number, before any mapping names them."""

from msgspec import Struct

from game.controls.sdl import FULL_TILT, Handle, Sdl, text_of

NEEDED_CONTROLS = 6
"""Four directions, fire and special."""


class Reading(Struct, frozen=True):
    """Every control of a joystick at one moment. A hat is a mask of its four directions."""

    buttons: tuple[bool, ...] = ()
    hats: tuple[int, ...] = ()
    axes: tuple[float, ...] = ()


class Joystick:
    def __init__(self, sdl: Sdl, handle: Handle) -> None:
        self.name = text_of(sdl.SDL_JoystickName(handle)) or "Joystick"
        self.guid = bytes(sdl.SDL_JoystickGetGUID(handle).data).hex()
        self.serial = text_of(sdl.SDL_JoystickGetSerial(handle))
        self.standard_mapping = ""
        """Its mapping without the player's set-up, if it has one."""
        self.has_own_mapping = False
        self._sdl = sdl
        self._handle = handle
        sdl.SDL_JoystickUpdate()
        first = self.read()
        self.rest = Reading(axes=first.axes)
        """Its axes as they were when it was plugged in."""
        controls = len(first.buttons) + 4 * len(first.hats) + 2 * len(first.axes)
        self.playable = bool(first.buttons) and controls >= NEEDED_CONTROLS
        """False for the lamps, mice and pedals that call themselves joysticks."""

    @property
    def connected(self) -> bool:
        return self._handle is not None

    def read(self) -> Reading:
        """Its controls as of the last poll."""
        if not self.connected:
            return Reading()
        sdl, handle = self._sdl, self._handle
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
