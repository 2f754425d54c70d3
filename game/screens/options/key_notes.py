"""What the player is told about a key that cannot be bound, or that does more than they may expect."""

from string import digits

from game.controls import Device, InputManager, is_reserved
from game.controls.bindings import on_windows, shifts_clash
from game.controls.fullscreen_keys import ALT_KEYS, FULLSCREEN_KEY
from game.language import tr

_ALSO_ON_KEYPAD = (*digits, ".", "-", "/")
"""Panda3D gives the keypad's keys the same names as these."""


def refusal(inputs: InputManager, device: Device, action: str, control: str) -> str:
    """Why `control` cannot be bound to the action. Empty if it can."""
    if control == "enter":
        return tr("Both Enter keys are kept for the menus: the game cannot tell them apart. Choose another.")
    if is_reserved(device, control):
        return tr("{key} is kept for the menus. Choose another.", key=tr(device.control_label(control)))
    others = inputs.keys_in_use() - {device.bindings[action]}
    if shifts_clash({*others, control}) and not shifts_clash(others):
        return tr("The other Shift is in use, and Windows loses presses when both are. Choose another.")
    return ""


def note(inputs: InputManager, device: Device, control: str) -> str:
    """What to know about a key that has just been bound. Usually empty."""
    key = tr(device.control_label(control))
    if control in _ALSO_ON_KEYPAD:
        return tr(
            "The game cannot tell {key} on the main keys from {sign} on the keypad, so both do this.",
            key=key,
            sign=control,
        )
    if on_windows() and control in ("lcontrol", "ralt") and {"lcontrol", "ralt"} <= inputs.keys_in_use():
        return tr("Where Right Alt is AltGr, Windows presses Left Ctrl with it.")
    if on_windows() and control in ("lshift", "rshift"):
        return tr("Five taps of Shift open Windows' Sticky Keys, unless you turn that shortcut off.")
    if control in (FULLSCREEN_KEY, *ALT_KEYS):
        return tr("While {key} is bound, it does not switch to fullscreen.", key=key)
    return ""


def standing_note(inputs: InputManager) -> str:
    """A warning about keys that the settings already hold, and that could not be bound now."""
    if shifts_clash(inputs.keys_in_use()):
        return tr("Both Shift keys are bound, and Windows loses presses that way. Change one of them.")
    return ""
