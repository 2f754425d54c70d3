"""Who flies each ship. People, the CPU and recordings all come down to buttons."""

from collections.abc import Callable
from dataclasses import dataclass

from game.controls import Device, Hub
from game.cpu.levels import Level
from game.cpu.pilot import Pilot
from game.duel.buttons import Buttons
from game.duel.state import State
from game.files.config import load_config
from game.screens.prompter import keys_of
from game.view.language import later, tr
from game.view.ui.widgets import Prompt

Source = Callable[[State, int], Buttons]
"""Gives a player's buttons for the next tick, from the state and the ticks still to run in this frame."""

DIRECTIONS = ("up", "left", "down", "right")
"""In the order in which their keys are shown: W A S D."""
LEVEL_NAMES = {
    "easy": later("Easy"),
    "normal": later("Normal"),
    "hard": later("Hard"),
    "expert": later("Expert"),
}


@dataclass
class Seat:
    """One side of a match: a CPU level, or else a person, with the `device` on which they joined if any."""

    cpu: str | None = None
    device: Device | None = None

    @property
    def attended(self) -> bool:
        """Whether a device has joined, and is still plugged in."""
        return self.device is not None and self.device.connected


Seats = tuple[Seat, Seat]


def devices_of(hub: Hub, seats: Seats, player: int) -> list[Device]:
    """What the player flies with. Alone against the CPU, that is every device."""
    seat = seats[player]
    if seat.cpu:
        return []
    if seats[1 - player].cpu:
        return hub.devices
    return [seat.device] if seat.device else [hub.keyboards[player]]


def human(hub: Hub, devices: Callable[[], list[Device]]) -> Source:
    return lambda _state, ticks_left: hub.sample(devices(), ticks_left)


def cpu(level: str, player: int, seed: int) -> Source:
    pilot = Pilot(load_config("cpu", dict[str, Level])[level], player, seed)
    return lambda state, _ticks_left: pilot.buttons(state)


def tag(player: int, pilot: str = "human") -> str:
    """What the HUD calls a pilot, as a replay names it: a CPU level, or anything else for a player."""
    if pilot in LEVEL_NAMES:
        return tr("CPU {level}", level=tr(LEVEL_NAMES[pilot]))
    return tr("P{number}", number=player + 1)


def device_name(device: Device) -> str:
    if device.is_pad:
        return device.name
    return tr("Keyboard, left") if device.id == "keys1" else tr("Keyboard, right")


def fight_prompts(device: Device) -> list[Prompt]:
    """How to fly, fire and use special on a device."""
    controls = (DIRECTIONS, tr("Fly")), (("fire",), tr("Fire")), (("special",), tr("Special"))
    return [Prompt(keys_of(device, *actions), text) for actions, text in controls]
