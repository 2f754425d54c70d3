"""The signals that the devices send to the screens."""

from typing import Literal

from msgspec import Struct

from game.controls.device import Device
from game.controls.joystick import Joystick

SkipUnit = Literal["hit", "round"]


class Menu(Struct, frozen=True):
    """A menu command: up, down, left, right, confirm, back, pause, extra or more."""

    device: Device
    command: str
    fixed: bool = False
    """Whether it came from a key that belongs to neither player, such as Enter."""


class Skip(Struct, frozen=True):
    """A request for a replay's previous (-1) or next (1) hit or round. Other screens ignore it."""

    device: Device
    unit: SkipUnit
    direction: int


class Typed(Struct, frozen=True):
    """A printable character from the keyboard, in the player's layout. Sent only during text entry."""

    character: str


class Plugged(Struct, frozen=True):
    device: Device


class Unplugged(Struct, frozen=True):
    device: Device


class Captured(Struct, frozen=True):
    """The result of `InputManager.capture`: the control that was pressed, or None if it was cancelled."""

    device: Device
    control: str | None


class UnknownJoystick(Struct, frozen=True):
    joystick: Joystick


class ToggleFullscreen(Struct, frozen=True):
    """F11 or Alt+Enter was pressed."""


Signal = Menu | Skip | Typed | Plugged | Unplugged | Captured | UnknownJoystick | ToggleFullscreen
