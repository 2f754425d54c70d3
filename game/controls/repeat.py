"""Repeats a direction that is held in a menu."""

from dataclasses import dataclass

from game.controls.device import Device
from game.controls.names import DIRECTIONS
from game.controls.signals import Menu

DELAY_SECONDS = 0.4
INTERVAL_SECONDS = 0.09


@dataclass(slots=True)
class _Hold:
    control: str
    signal: Menu
    due: float | None = None


class Repeater:
    """Each device's latest direction repeats, until it is released or the device gives another command."""

    def __init__(self) -> None:
        self._holds: dict[Device, _Hold] = {}

    def press(self, control: str, signal: Menu) -> None:
        """Note the menu command that a control gave."""
        if signal.command in DIRECTIONS:
            self._holds[signal.device] = _Hold(control, signal)
        elif signal.command == "pause":
            self.stop()  # Whoever was flying must not scroll the pause menu.
        else:
            self._holds.pop(signal.device, None)

    def release(self, device: Device, control: str) -> None:
        """Note that a control was let go."""
        if device in self._holds and self._holds[device].control == control:
            del self._holds[device]

    def stop(self) -> None:
        """Repeat nothing until the next press."""
        self._holds.clear()

    def due(self, now: float) -> list[Menu]:
        """The repeats of this frame: one at most for each device, however long the frame was."""
        signals = []
        for device, hold in list(self._holds.items()):
            if not device.connected:
                del self._holds[device]
            elif hold.due is None:
                hold.due = now + DELAY_SECONDS
            elif now >= hold.due:
                hold.due = now + INTERVAL_SECONDS
                signals.append(hold.signal)
        return signals
