"""Which control does what on each device, with never two actions on one control."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from game.controls.names import ARROWS, DIRECTIONS, DPAD, FIXED_KEYS, KEYS, PAD_BUTTONS, RESERVED_BUTTONS

ACTIONS = (*DIRECTIONS, "fire", "special")
KEYBOARD_DEFAULTS = {"keys1": tuple("wsadfg"), "keys2": (*ARROWS, "k", "l")}
PAD_DEFAULTS = (*DPAD, "a", "b")
PAD_ID = re.compile(r"[0-9a-f]{32}-[1-9][0-9]{0,2}")

Place = tuple[str, str]
"""A device's id and one of its actions."""


@dataclass(frozen=True, slots=True)
class BindingProblem:
    """A line of the settings that was not used. `choices` are what could stand in place of `value`.

    For an unknown device or action, `value` is that name.
    """

    device_id: str
    action: str
    value: str
    choices: tuple[str, ...]
    reason: Literal["device", "action", "unknown", "reserved", "doubled"]


def defaults(device_id: str) -> dict[str, str]:
    """A device's bindings as the game comes."""
    return dict(zip(ACTIONS, KEYBOARD_DEFAULTS.get(device_id, PAD_DEFAULTS), strict=True))


def bindable(device_id: str) -> tuple[str, ...]:
    """Every control that an action of this device can have."""
    return KEYS if device_id in KEYBOARD_DEFAULTS else PAD_BUTTONS


def reserved(device_id: str) -> tuple[str, ...]:
    """The controls of this device that no action can have."""
    return tuple(FIXED_KEYS) if device_id in KEYBOARD_DEFAULTS else RESERVED_BUTTONS


class Bindings:
    """The bindings of every device ever seen, plugged or not."""

    def __init__(self) -> None:
        self._tables = {device_id: defaults(device_id) for device_id in KEYBOARD_DEFAULTS}

    def of(self, device_id: str) -> dict[str, str]:
        """A device's table from action to control. It is changed in place, so a device can keep it."""
        return self._tables.setdefault(device_id, defaults(device_id))

    def bind(self, device_id: str, action: str, control: str) -> Place | None:
        """Give `control` to an action. Any other that had it takes the old control, and is returned."""
        if control not in bindable(device_id):
            raise ValueError(f"{control!r} cannot be bound on {device_id}")
        table = self.of(device_id)
        rival = next(
            (place for place in self._holders(device_id, control) if place != (device_id, action)), None
        )
        if rival:
            self.of(rival[0])[rival[1]] = table[action]
        table[action] = control
        return rival

    def export(self) -> dict[str, dict[str, str]]:
        """A copy of every table, by device id."""
        return {device_id: dict(table) for device_id, table in self._tables.items()}

    def load(self, written: Mapping[str, Mapping[str, str]]) -> list[BindingProblem]:
        """Replace every table. An action that is left out, or whose line is wrong, has its default."""
        for device_id, table in self._tables.items():
            table.update(defaults(device_id))
        problems = []
        for name, lines in written.items():
            device_id = _plain(name)
            if device_id in KEYBOARD_DEFAULTS or PAD_ID.fullmatch(device_id):
                results = (self._read(device_id, action, value) for action, value in lines.items())
                problems += [problem for problem in results if problem]
            else:
                problems.append(BindingProblem(name, "", name, tuple(self._tables), "device"))
        # Going back to a default can clash in its turn; the defaults never clash, so this ends.
        while doubled := self._doubled():
            problems.append(doubled)
            self.of(doubled.device_id)[doubled.action] = defaults(doubled.device_id)[doubled.action]
        return problems

    def _read(self, device_id: str, name: str, value: str) -> BindingProblem | None:
        action = _match(name, ACTIONS)
        if action is None:
            return BindingProblem(device_id, name, name, ACTIONS, "action")
        control = _match(value, bindable(device_id))
        if control is None:
            taken = _match(value, reserved(device_id))
            return BindingProblem(
                device_id, action, value, bindable(device_id), "reserved" if taken else "unknown"
            )
        self.of(device_id)[action] = control
        return None

    def _doubled(self) -> BindingProblem | None:
        """The last action that was moved from its default to a control which another has too."""
        for device_id, table in reversed(self._tables.items()):
            for action, control in reversed(table.items()):
                if control != defaults(device_id)[action] and len(self._holders(device_id, control)) > 1:
                    free = tuple(name for name in bindable(device_id) if not self._holders(device_id, name))
                    return BindingProblem(device_id, action, control, free, "doubled")
        return None

    def _holders(self, device_id: str, control: str) -> list[Place]:
        """The actions that have `control`. The keyboard's halves share their keys."""
        owners = KEYBOARD_DEFAULTS if device_id in KEYBOARD_DEFAULTS else [device_id]
        return [
            (owner, action) for owner in owners for action in ACTIONS if self.of(owner)[action] == control
        ]


def _plain(name: str) -> str:
    return re.sub(r"[\s_]", "", name.casefold())


def _match(name: str, choices: Iterable[str]) -> str | None:
    """The choice that `name` means, however it is capitalised or spaced."""
    # A hyphen between letters is spacing; alone it is the minus key.
    plain = re.sub(r"(?<=\w)-(?=\w)", "", _plain(name))
    return next((choice for choice in choices if _plain(choice) == plain), None)
