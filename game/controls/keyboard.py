"""The keyboard, as two devices."""

from game.controls.device import Device
from game.controls.layout import Layout
from game.controls.names import FIXED_KEYS

_COMMANDS = {"fire": "confirm", "special": "back"}
_ACTIONS = {command: action for action, command in _COMMANDS.items()}
_FIXED = {command: key for key, command in FIXED_KEYS.items()}


class KeyboardHalf(Device):
    def __init__(self, device_id: str, name: str, bindings: dict[str, str], layout: Layout) -> None:
        super().__init__(device_id, name, bindings)
        self._layout = layout

    def label(self, action: str) -> str:
        return self.control_label(self.bindings.get(_ACTIONS.get(action, action)) or _FIXED[action])

    def control_label(self, control: str) -> str:
        return self._layout.label(control)

    def command_of(self, key: str) -> str | None:
        """What a key does in the menus, if it is one of this half's."""
        action = self.action_of(key)
        return action and _COMMANDS.get(action, action)
