"""What the screens call pilots and devices."""

from game.controls import Device
from game.language import N_, tr

LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard"), "expert": N_("Expert")}


def tag(player: int, pilot: str = "human") -> str:
    """`CPU Easy` if the pilot is a CPU level, and otherwise `P1` or `P2`."""
    if pilot in LEVEL_NAMES:
        return tr("CPU {level}", level=tr(LEVEL_NAMES[pilot]))
    return tr("P{number}", number=player + 1)


def device_name(device: Device) -> str:
    if device.is_pad:
        return device.name
    return tr("Keyboard, left") if device.id == "keys1" else tr("Keyboard, right")
