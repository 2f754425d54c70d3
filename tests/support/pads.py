"""Pads with no hardware, which reach the game through SDL just as real ones do."""

import ctypes

from game.controls.sdl import FULL_TILT, start_sdl, stop_sdl

XBOX = (0x045E, 0x02EA)
PLAYSTATION = (0x054C, 0x09CC)
NINTENDO = (0x057E, 0x2009)
TRIGGERS = ("lefttrigger", "righttrigger")


class VirtualPad:
    """A gamepad, plugged in from the start. Use it in a `with`, or `close` it.

    Controls have SDL's names: "a", "start", "dpup", "righttrigger", "leftx". Each change reaches SDL at
    once, so a press and its release may both come before the `InputManager`'s next poll. It must have
    polled once since the pad was plugged for a press to give a menu signal.
    """

    def __init__(self, name="Virtual pad", model=(0, 0)):
        self.sdl = start_sdl()
        assert self.sdl, "SDL did not load"
        self.rumbles = []
        """The strength, from 0 to 1, of each rumble that the pad was asked for."""
        self.rumbling = False
        self._handle = None
        self._description = self._describe()
        self._description.version = self.sdl.SDL_VIRTUAL_JOYSTICK_DESC_VERSION
        self._description.name = name.encode()
        self._description.vendor_id, self._description.product_id = model
        self._description.Rumble = type(self._description.Rumble)(self._rumble)
        self.replug()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def press(self, name):
        self._set(name, True)

    def release(self, name):
        self._set(name, False)

    def tap(self, name):
        self.press(name)
        self.release(name)

    def axis(self, name, value):
        """Move a stick's axis, from -1 to 1 with y down as SDL has it, or a trigger, from 0 to 1."""
        number = self.sdl.SDL_GameControllerGetAxisFromString(name.encode())
        self._move(number, 2 * value - 1 if name in TRIGGERS else value)

    @property
    def guid(self):
        return bytes(self.sdl.SDL_JoystickGetGUID(self._handle).data).hex()

    def unplug(self):
        sdl = self.sdl
        instances = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
        self._check(sdl.SDL_JoystickDetachVirtual(instances.index(sdl.SDL_JoystickInstanceID(self._handle))))
        sdl.SDL_JoystickClose(self._handle)
        self._handle = None

    def replug(self):
        index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        assert index >= 0, self.sdl.SDL_GetError()
        self._handle = self.sdl.SDL_JoystickOpen(index)
        self._rest()
        self.sdl.SDL_JoystickUpdate()

    def close(self):
        if self._handle:
            self.unplug()
        if self.sdl:
            stop_sdl(self.sdl)
            self.sdl = None

    def _describe(self):
        return self.sdl.SDL_VirtualJoystickDesc(
            type=self.sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            naxes=self.sdl.SDL_CONTROLLER_AXIS_MAX,
            nbuttons=self.sdl.SDL_CONTROLLER_BUTTON_MAX,
        )

    def _rest(self):
        """SDL puts a gamepad's axes at rest by itself."""

    def _set(self, name, down):
        if name in TRIGGERS:
            self.axis(name, float(down))
        else:
            self._push(self.sdl.SDL_GameControllerGetButtonFromString(name.encode()), down)

    def _push(self, number, down):
        self._check(self.sdl.SDL_JoystickSetVirtualButton(self._handle, number, down))

    def _move(self, number, value):
        self._check(self.sdl.SDL_JoystickSetVirtualAxis(self._handle, number, round(value * FULL_TILT)))

    def _check(self, status):
        assert status == 0, self.sdl.SDL_GetError()
        self.sdl.SDL_JoystickUpdate()

    def _rumble(self, _userdata, low, high):
        self.rumbling = bool(low or high)
        if self.rumbling:
            self.rumbles.append(max(low, high) / 0xFFFF)
        return 0


class VirtualJoystick(VirtualPad):
    """A joystick that SDL has no mapping for: buttons, a hat, and axes that rest where `rests` says.

    Buttons and axes are numbers. `press` also takes "up", "down", "left" and "right" for the hat.
    """

    def __init__(self, name="Virtual stick", rests=(0, 0, -1), buttons=10, hats=1):
        self._rests, self._buttons, self._hats = rests, buttons, hats
        self._hat = 0
        super().__init__(name)

    def axis(self, name, value):
        self._move(name, value)

    def _describe(self):
        kind = self.sdl.SDL_JOYSTICK_TYPE_ARCADE_STICK
        return self.sdl.SDL_VirtualJoystickDesc(
            type=kind, naxes=len(self._rests), nbuttons=self._buttons, nhats=self._hats
        )

    def _rest(self):
        for number, value in enumerate(self._rests):
            self._move(number, value)

    def _set(self, name, down):
        if isinstance(name, int):
            self._push(name, down)
        else:
            direction = getattr(self.sdl, f"SDL_HAT_{name.upper()}")
            self._hat = self._hat | direction if down else self._hat & ~direction
            self._check(self.sdl.SDL_JoystickSetVirtualHat(self._handle, 0, self._hat))
