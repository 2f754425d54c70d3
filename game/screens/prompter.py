"""Chooses the keys that prompts show: those that the player's hands are on."""

from game.controls import Device, Hub, Menu
from game.controls.labels import NAMED_KEYS
from game.view.ui.widgets import Key

_FIXED = {"confirm": Key(NAMED_KEYS["enter"]), "back": Key(NAMED_KEYS["escape"])}


class Prompter:
    """The arrows and Enter belong to different halves of the keyboard, so the last device is not enough."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._half: Device = hub.keyboards[0]
        self._uses_enter = True
        self.speaker: Device = hub.keyboards[0]
        """Whose command is being answered. The hub's last device may be a later one of the same frame."""

    def note(self, menu: Menu) -> None:
        self.speaker = menu.device
        if not menu.device.is_pad:
            if not menu.fixed:
                self._half = menu.device
            if menu.command in _FIXED:
                self._uses_enter = menu.fixed

    def keys(self, *actions: str) -> tuple[Key, ...]:
        """The keys or buttons for these actions and menu commands."""
        if self._hub.last_used.is_pad:
            return keys_of(self._hub.last_used, *actions)
        fixed = _FIXED if self._uses_enter else {}
        return tuple(fixed.get(action) or keys_of(self._half, action)[0] for action in actions)


def keys_of(device: Device, *actions: str) -> tuple[Key, ...]:
    """What is printed on one device for these actions."""
    return tuple(Key(device.label(action), device.is_pad) for action in actions)
