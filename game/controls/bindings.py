"""The bindings from actions to controls. No control is ever bound to two actions."""

import re
import sys
from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from game.controls.names import ARROWS, DIRECTIONS, DPAD, FIXED_KEYS, KEYS, PAD_BUTTONS, RESERVED_BUTTONS

ACTIONS = (*DIRECTIONS, "fire", "special")
KEYBOARD_DEFAULTS = {"keys1": tuple("wsadfg"), "keys2": (*ARROWS, "k", "l")}
PAD_DEFAULTS = (*DPAD, "a", "b")
PAD_ID = re.compile(r"[0-9a-f]{32}-[1-9][0-9]{0,2}")

Reason = Literal["device", "action", "unknown", "reserved", "duplicate"]
DeviceAction = tuple[str, str]
"""A device's id and one of its actions."""


class BindingProblem(Struct, frozen=True):
    """A binding in the settings that was not used. `choices` are the valid replacements for `value`.

    For an unknown device or action, `value` is that name.
    """

    device_id: str
    action: str
    value: str
    choices: tuple[str, ...]
    reason: Reason


def defaults(device_id: str) -> dict[str, str]:
    return dict(zip(ACTIONS, KEYBOARD_DEFAULTS.get(device_id, PAD_DEFAULTS), strict=True))


def bindable(device_id: str) -> tuple[str, ...]:
    return KEYS if device_id in KEYBOARD_DEFAULTS else PAD_BUTTONS


def reserved(device_id: str) -> tuple[str, ...]:
    return tuple(FIXED_KEYS) if device_id in KEYBOARD_DEFAULTS else RESERVED_BUTTONS


def on_windows() -> bool:
    return sys.platform == "win32"


def shifts_clash(keys: Iterable[str]) -> bool:
    """Windows reports no press of one Shift key while the other is down."""
    return on_windows() and {"lshift", "rshift"} <= set(keys)


class Bindings:
    """The bindings of every device ever seen, plugged or not."""

    def __init__(self) -> None:
        self._tables = {device_id: defaults(device_id) for device_id in KEYBOARD_DEFAULTS}

    def of(self, device_id: str) -> dict[str, str]:
        """A device's table from action to control. It is changed in place, so a device can keep it."""
        return self._tables.setdefault(device_id, defaults(device_id))

    def keys_in_use(self) -> set[str]:
        return {key for half in KEYBOARD_DEFAULTS for key in self.of(half).values()}

    def bind(self, device_id: str, action: str, control: str) -> DeviceAction | None:
        """Bind `control` to an action. An action that had it gets the old control, and is returned."""
        if control not in bindable(device_id):
            raise ValueError(f"{control!r} cannot be bound on {device_id}")
        table = self.of(device_id)
        conflict = next(
            (holder for holder in self._holders(device_id, control) if holder != (device_id, action)), None
        )
        if conflict:
            self.of(conflict[0])[conflict[1]] = table[action]
        table[action] = control
        return conflict

    def export(self) -> dict[str, dict[str, str]]:
        """Only what differs from the defaults, so that a save changes no other device's bindings."""
        changed = {
            device_id: {
                action: table[action]
                for action, usual in defaults(device_id).items()
                if table[action] != usual
            }
            for device_id, table in self._tables.items()
        }
        return {device_id: table for device_id, table in changed.items() if table}

    def load(self, written: Mapping[str, Mapping[str, str]]) -> list[BindingProblem]:
        """Replace every table. An action that is left out, or whose line is wrong, has its default."""
        for device_id, table in self._tables.items():
            table.update(defaults(device_id))
        problems = []
        for name, lines in written.items():
            device_id = _folded(name)
            if device_id in KEYBOARD_DEFAULTS or PAD_ID.fullmatch(device_id):
                results = (self._read(device_id, action, value) for action, value in lines.items())
                problems += [problem for problem in results if problem]
            else:
                problems.append(BindingProblem(name, "", name, tuple(self._tables), "device"))
        # A restored default can cause a new conflict. The defaults never conflict, so the loop ends.
        while duplicate := self._duplicate():
            problems.append(duplicate)
            self.of(duplicate.device_id)[duplicate.action] = defaults(duplicate.device_id)[duplicate.action]
        return problems

    def _read(self, device_id: str, name: str, value: str) -> BindingProblem | None:
        action = _match(name, ACTIONS)
        if action is None:
            return BindingProblem(device_id, name, name, ACTIONS, "action")
        control = _match(value, bindable(device_id))
        if control is None:
            reason: Reason = "reserved" if _match(value, reserved(device_id)) else "unknown"
            return BindingProblem(device_id, action, value, bindable(device_id), reason)
        self.of(device_id)[action] = control
        return None

    def _duplicate(self) -> BindingProblem | None:
        """The last action that is not on its default, and shares its control with another."""
        for device_id, table in reversed(self._tables.items()):
            for action, control in reversed(table.items()):
                if control != defaults(device_id)[action] and len(self._holders(device_id, control)) > 1:
                    free = tuple(name for name in bindable(device_id) if not self._holders(device_id, name))
                    return BindingProblem(device_id, action, control, free, "duplicate")
        return None

    def _holders(self, device_id: str, control: str) -> list[DeviceAction]:
        """The actions that have `control`. The keyboard's halves share their keys."""
        owners = KEYBOARD_DEFAULTS if device_id in KEYBOARD_DEFAULTS else [device_id]
        return [
            (owner, action) for owner in owners for action in ACTIONS if self.of(owner)[action] == control
        ]


def _folded(name: str) -> str:
    return re.sub(r"[\s_]", "", name.casefold())


def _match(name: str, choices: Iterable[str]) -> str | None:
    # A hyphen between letters is spacing; alone it is the minus key.
    folded = re.sub(r"(?<=\w)-(?=\w)", "", _folded(name))
    return next((choice for choice in choices if _folded(choice) == folded), None)
