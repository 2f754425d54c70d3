"""The signals that the devices send to the screens."""

from dataclasses import dataclass

from game.controls.device import Device
from game.controls.joystick import Joystick


@dataclass(frozen=True, slots=True)
class Menu:
    """A menu command: up, down, left, right, confirm, back, pause, extra or more."""

    device: Device
    command: str
    fixed: bool = False
    """Whether it came from a key that belongs to neither player, such as Enter."""


@dataclass(frozen=True, slots=True)
class Plugged:
    device: Device


@dataclass(frozen=True, slots=True)
class Unplugged:
    device: Device


@dataclass(frozen=True, slots=True)
class Captured:
    """The result of `InputManager.capture`: the control that was pressed, or None if it was cancelled."""

    device: Device
    control: str | None


@dataclass(frozen=True, slots=True)
class UnknownJoystick:
    """A joystick was plugged in that needs a `Mapper`."""

    joystick: Joystick


Signal = Menu | Plugged | Unplugged | Captured | UnknownJoystick
