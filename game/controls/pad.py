"""A gamepad that SDL has a mapping for."""

from game.controls.device import Device
from game.controls.labels import PAD_FAMILIES, XBOX
from game.controls.names import DPAD, PAD_MENU, SPARE_BUTTONS, STICK, TRIGGERS
from game.controls.sdl import FULL_TILT, Handle, Sdl, text_of

PRESS = 0.5
"""How far a trigger must go to count as pressed, and by default the stick too."""
RELEASE_SHARE = 0.7
"""Hysteresis: a control is released at this share of its press threshold, so that noise makes one press."""
FULL_RUMBLE = 0xFFFF

_STICK_ENDS = {"leftx": {"stickleft": -1, "stickright": 1}, "lefty": {"stickup": -1, "stickdown": 1}}
_AXIS_ENDS = _STICK_ENDS | {trigger: {trigger: 1} for trigger in TRIGGERS}
_MENU_BUTTONS = {command: control for control, command in PAD_MENU.items() if control not in STICK}

Change = tuple[str, bool]
"""A control, and whether it went down or up."""


class Pad(Device):
    """The same object is reused when the pad is replugged."""

    is_pad = True

    def __init__(self, device_id: str, bindings: dict[str, str], sdl: Sdl) -> None:
        super().__init__(device_id, "", bindings)
        self.serial = ""
        self._sdl = sdl
        self._handle: Handle = None
        self._labels = XBOX
        self._tilts: dict[str, float] = {}
        self._focused = True
        self._ignored: set[str] = set()
        """Controls that are down, but count only once they have been released and pressed again."""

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
        if self.connected and self._focused:
            level = round(min(max(strength, 0.0), 1.0) * FULL_RUMBLE)
            # To SDL a length of 0 means for ever.
            self._sdl.SDL_GameControllerRumble(self._handle, level, level, max(round(seconds * 1000), 1))

    def action_of(self, control: str) -> str | None:
        return super().action_of(control) or STICK.get(control) or SPARE_BUTTONS.get(control)

    def set_control(self, control: str, down: bool) -> bool:
        if not down:
            self._ignored.discard(control)
        elif control in self._ignored or not self._focused:
            self._ignored.add(control)
            return False
        return super().set_control(control, down)

    def set_focus(self, focused: bool) -> None:
        if not focused:
            self.rumble(0, 0)
            self._ignored |= self._down
            self.release_all()
        self._focused = focused

    def connect(self, handle: Handle, dead_zone: float, custom_mapping: bool) -> None:
        sdl, self._handle = self._sdl, handle
        self.name = text_of(sdl.SDL_GameControllerName(handle)) or "Gamepad"
        self.serial = text_of(sdl.SDL_GameControllerGetSerial(handle))
        kind = sdl.SDL_GameControllerGetType(handle)
        families = {getattr(sdl, f"SDL_CONTROLLER_TYPE_{name}"): own for name, own in PAD_FAMILIES.items()}
        self._labels = families.get(kind, XBOX)
        if custom_mapping:
            self._labels = self._labels | _numbered(text_of(sdl.SDL_GameControllerMapping(handle)))
        for button in range(sdl.SDL_CONTROLLER_BUTTON_MAX):
            self.press(button, bool(sdl.SDL_GameControllerGetButton(handle, button)))
        for axis in range(sdl.SDL_CONTROLLER_AXIS_MAX):
            self.tilt(axis, sdl.SDL_GameControllerGetAxis(handle, axis), dead_zone)

    def disconnect(self) -> None:
        self._sdl.SDL_GameControllerClose(self._handle)
        self._handle = None
        self._tilts.clear()
        self._ignored.clear()
        self.release_all()

    def press(self, button: int, down: bool) -> list[Change]:
        control = text_of(self._sdl.SDL_GameControllerGetStringForButton(button))
        return [(control, down)] if self.set_control(control, down) else []

    def tilt(self, axis: int, value: int, dead_zone: float) -> list[Change]:
        ends = _AXIS_ENDS.get(text_of(self._sdl.SDL_GameControllerGetStringForAxis(axis)), {})
        changes = []
        # The release goes first when the stick jumps from one end to the other.
        for control in sorted(ends, key=lambda end: ends[end] * value):
            tilt = self._tilts[control] = min(max(ends[control] * value / FULL_TILT, -1.0), 1.0)
            press = dead_zone if control in STICK else PRESS
            down = tilt >= (press * RELEASE_SHARE if control in self._down | self._ignored else press)
            if self.set_control(control, down):
                changes.append((control, down))
        return changes

    def moves_menu(self, control: str) -> bool:
        """False for the second direction of the stick's diagonal: a menu moves one way at a time."""
        return control not in STICK or not (self._down & STICK.keys()) - {control}


def _numbered(mapping: str) -> dict[str, str]:
    """Labels for a joystick with a custom mapping: B3 is its third button, and A3 its third axis."""
    fields = (field.partition(":") for field in mapping.split(",")[2:])
    sources = {control: source.strip("+-~") for control, _, source in fields if control not in DPAD}
    return {
        control: f"{source[0].upper()}{int(source[1:]) + 1}"
        for control, source in sources.items()
        if control in XBOX and source[1:].isdecimal()
    }
