"""What the devices tell the screens."""

from dataclasses import dataclass

from game.controls.device import Device
from game.controls.joystick import Joystick


@dataclass(frozen=True, slots=True)
class Menu:
    """A menu command: up, down, left, right, confirm, back, pause, extra or more."""

    device: Device
    command: str
    fixed: bool = False
    """It came from one of the keyboard's fixed keys, which say nothing of who pressed them."""


@dataclass(frozen=True, slots=True)
class Plugged:
    """A pad has arrived, or come back."""

    device: Device


@dataclass(frozen=True, slots=True)
class Unplugged:
    """A pad has gone."""

    device: Device


@dataclass(frozen=True, slots=True)
class Captured:
    """The answer to `Hub.capture`: the control that was pressed, or None if the player gave up."""

    device: Device
    control: str | None


@dataclass(frozen=True, slots=True)
class UnknownJoystick:
    """A joystick has arrived that needs a `Mapper` before it can play."""

    joystick: Joystick


Signal = Menu | Plugged | Unplugged | Captured | UnknownJoystick
