"""A gamepad that SDL has a mapping for."""

from game.controls.device import Device
from game.controls.joystick import Joystick
from game.controls.labels import PAD_FAMILIES, XBOX
from game.controls.mappings import sources
from game.controls.names import DPAD, PAD_MENU, SPARE_BUTTONS, STICK, TRIGGERS
from game.controls.press_filter import Change, PressFilter
from game.controls.sdl import FULL_TILT, Handle, Sdl, text_of

PRESS = 0.5
"""How far a trigger must go to count as pressed, and by default the stick too."""
RELEASE_SHARE = 0.7
"""Hysteresis: a control is released at this share of its press threshold, so that noise makes one press."""
FULL_RUMBLE = 0xFFFF

_STICK_ENDS = {"leftx": {"stickleft": -1, "stickright": 1}, "lefty": {"stickup": -1, "stickdown": 1}}
_AXIS_ENDS = _STICK_ENDS | {trigger: {trigger: 1} for trigger in TRIGGERS}
_MENU_BUTTONS = {command: control for control, command in PAD_MENU.items() if control not in STICK}


class Pad(Device):
    """The same object is reused when the pad is replugged."""

    is_pad = True

    def __init__(self, device_id: str, bindings: dict[str, str], sdl: Sdl, joystick: Joystick) -> None:
        super().__init__(device_id, "", bindings)
        self.joystick = joystick
        self.mapping = ""
        self._sdl = sdl
        self._handle: Handle = None
        self._labels = XBOX
        self._tilts: dict[str, float] = {}
        self._filter = PressFilter()
        self._axis_buttons: set[str] = set()
        """Buttons that the mapping reads from an axis, which can be stuck like any other."""

    @property
    def connected(self) -> bool:
        return self._handle is not None

    @property
    def stick(self) -> tuple[float, float]:
        """The left stick's raw position, from -1 to 1, with y up."""
        return self._tilts.get("stickright", 0.0), self._tilts.get("stickup", 0.0)

    def label(self, action: str) -> str:
        return self.control_label(self.bindings.get(action) or _MENU_BUTTONS[action])

    def control_label(self, control: str) -> str:
        return self._labels[control]

    def rumble(self, strength: float, seconds: float) -> None:
        if self.connected and self._filter.enabled:
            level = round(min(max(strength, 0.0), 1.0) * FULL_RUMBLE)
            # To SDL a length of 0 means for ever.
            self._sdl.SDL_GameControllerRumble(self._handle, level, level, max(round(seconds * 1000), 1))

    def action_of(self, control: str) -> str | None:
        return super().action_of(control) or STICK.get(control) or SPARE_BUTTONS.get(control)

    def set_focus(self, focused: bool) -> None:
        if not focused:
            self.rumble(0, 0)
            self._filter.ignore_held()
            self.release_all()
        self._filter.enabled = focused

    def connect(self, handle: Handle, joystick: Joystick, mapping: str, dead_zone: float) -> None:
        sdl, self._handle, self.joystick, self.mapping = self._sdl, handle, joystick, mapping
        self.name = text_of(sdl.SDL_GameControllerName(handle)) or "Gamepad"
        kind = sdl.SDL_GameControllerGetType(handle)
        families = {getattr(sdl, f"SDL_CONTROLLER_TYPE_{name}"): own for name, own in PAD_FAMILIES.items()}
        self._labels = families.get(kind, XBOX) | (_numbered(mapping) if joystick.has_own_mapping else {})
        self._axis_buttons = {control for control, source in sources(mapping).items() if "a" in source}
        # What is down already is no press.
        focused, self._filter.enabled = self._filter.enabled, False
        for button in range(sdl.SDL_CONTROLLER_BUTTON_MAX):
            self.press(button, bool(sdl.SDL_GameControllerGetButton(handle, button)))
        for axis in range(sdl.SDL_CONTROLLER_AXIS_MAX):
            self.tilt(axis, sdl.SDL_GameControllerGetAxis(handle, axis), dead_zone)
        self._filter.enabled = focused

    def disconnect(self) -> None:
        self._sdl.SDL_GameControllerClose(self._handle)
        self._handle = None
        self._tilts.clear()
        self._filter.ignore_held()
        self.release_all()

    def press(self, button: int, down: bool) -> list[Change]:
        control = text_of(self._sdl.SDL_GameControllerGetStringForButton(button))
        return self._change(control, down, float(down) if control in self._axis_buttons else None)

    def tilt(self, axis: int, value: int, dead_zone: float) -> list[Change]:
        ends = _AXIS_ENDS.get(text_of(self._sdl.SDL_GameControllerGetStringForAxis(axis)), {})
        changes = []
        # The release goes first when the stick jumps from one end to the other.
        for control in sorted(ends, key=lambda end: ends[end] * value):
            tilt = self._tilts[control] = min(max(ends[control] * value / FULL_TILT, -1.0), 1.0)
            press = dead_zone if control in STICK else PRESS
            down = tilt >= (press * RELEASE_SHARE if control in self._filter.down else press)
            changes += self._change(control, down, tilt)
        return changes

    def moves_menu(self, control: str) -> bool:
        """False for the second direction of the stick's diagonal: a menu moves one way at a time."""
        return control not in STICK or not (self._down & STICK.keys()) - {control}

    def _change(self, control: str, down: bool, tilt: float | None) -> list[Change]:
        if not self._sdl.SDL_GameControllerGetAttached(self._handle):
            return []  # SDL centres the axes of a pad that has been unplugged, which is not a use of it.
        changes = self._filter.change(control, down, tilt)
        for change in changes:
            self.set_control(*change)
            self.in_play = True
        return changes


def _numbered(mapping: str) -> dict[str, str]:
    """Labels for a joystick with the player's own mapping: B3 is its third button, and A3 its third axis."""
    numbered = {control: source.strip("+-~") for control, source in sources(mapping).items()}
    return {
        control: f"{source[0].upper()}{int(source[1:]) + 1}"
        for control, source in numbered.items()
        if control in XBOX and control not in DPAD and source[1:].isdecimal()
    }
