"""Turns keys and pads into buttons for the duel and into signals for the menus. Start at `InputManager`."""

from game.controls.bindings import ACTIONS
from game.controls.device import Device, is_reserved
from game.controls.joystick import Joystick
from game.controls.manager import InputManager
from game.controls.mapper import Mapper
from game.controls.pad import Pad
from game.controls.signals import (
    Captured,
    Menu,
    Plugged,
    Signal,
    Skip,
    ToggleFullscreen,
    Typed,
    UnknownJoystick,
    Unplugged,
)

__all__ = [
    "ACTIONS",
    "Captured",
    "Device",
    "InputManager",
    "Joystick",
    "Mapper",
    "Menu",
    "Pad",
    "Plugged",
    "Signal",
    "Skip",
    "ToggleFullscreen",
    "Typed",
    "UnknownJoystick",
    "Unplugged",
    "is_reserved",
]
