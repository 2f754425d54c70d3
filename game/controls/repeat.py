"""Repeats a command that is held in a menu."""

from msgspec import Struct

from game.controls.device import Device
from game.controls.names import DIRECTIONS
from game.controls.signals import Menu

DELAY_SECONDS = 0.4
INTERVAL_SECONDS = 0.09
STUCK_REPEATS = 20
"""After this many, a press on another device ends a pad's hold: the control may be stuck."""


class _Hold(Struct):
    control: str
    signal: Menu
    due: float | None = None
    repeats: int = 0


class Repeater:
    """Each device's latest direction repeats, until it is released or the device gives another command."""

    def __init__(self) -> None:
        self.also: str | None = None
        """One more command that repeats, whatever else is pressed meanwhile."""
        self._holds: dict[tuple[Device, str], _Hold] = {}

    def press(self, control: str, signal: Menu) -> None:
        for key, hold in list(self._holds.items()):
            if (
                hold.repeats >= STUCK_REPEATS
                and hold.signal.device.is_pad
                and hold.signal.device is not signal.device
            ):
                del self._holds[key]
        if signal.command in DIRECTIONS:
            self._holds[signal.device, "direction"] = _Hold(control, signal)
        elif signal.command == self.also:
            self._holds[signal.device, "also"] = _Hold(control, signal)
        elif signal.command == "pause":
            self.stop()  # A direction held in the fight must not scroll the pause menu.
        else:
            self._holds.pop((signal.device, "direction"), None)

    def release(self, device: Device, control: str) -> None:
        for key, hold in list(self._holds.items()):
            if (hold.signal.device, hold.control) == (device, control):
                del self._holds[key]

    def stop(self) -> None:
        self._holds.clear()

    def due(self, now: float) -> list[Menu]:
        """The repeats of this frame: one at most for each hold, however long the frame was."""
        signals = []
        for key, hold in list(self._holds.items()):
            if not hold.signal.device.connected:
                del self._holds[key]
            elif hold.due is None:
                hold.due = now + DELAY_SECONDS
            elif now >= hold.due:
                hold.due = now + INTERVAL_SECONDS
                hold.repeats += 1
                signals.append(hold.signal)
        return signals
