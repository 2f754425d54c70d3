"""Chooses the keys that prompts show: those of the device that the player is using."""

from game.controls import Device, InputManager, Menu
from game.controls.labels import NAMED_KEYS
from game.duel.buttons import FLY_ACTIONS
from game.language import tr
from game.view.ui.widgets import Key, Prompt

_FIXED = {"confirm": Key(NAMED_KEYS["enter"]), "back": Key(NAMED_KEYS["escape"])}


class Prompter:
    """The arrows and Enter belong to different halves of the keyboard, so the last device is not enough."""

    def __init__(self, inputs: InputManager) -> None:
        self._inputs = inputs
        self._half: Device = inputs.keyboards[0]
        self._uses_enter = True
        self.last_device: Device = inputs.keyboards[0]
        """The device of the command being handled. `inputs.last_used` may be a later one."""

    def note(self, menu: Menu) -> None:
        self.last_device = menu.device
        if not menu.device.is_pad:
            if not menu.fixed:
                self._half = menu.device
            if menu.command in _FIXED:
                self._uses_enter = menu.fixed

    def keys(self, *actions: str) -> tuple[Key, ...]:
        if self._inputs.last_used.is_pad:
            return keys_of(self._inputs.last_used, *actions)
        fixed = _FIXED if self._uses_enter else {}
        return tuple(fixed.get(action) or keys_of(self._half, action)[0] for action in actions)


def keys_of(device: Device, *actions: str) -> tuple[Key, ...]:
    return tuple(Key(device.label(action), device.is_pad) for action in actions)


def fight_prompts(device: Device) -> list[Prompt]:
    controls = (FLY_ACTIONS, tr("Fly")), (("fire",), tr("Fire")), (("special",), tr("Special"))
    return [Prompt(keys_of(device, *actions), text) for actions, text in controls]
