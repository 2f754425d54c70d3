"""The controls that skip through a replay. Each pair is the one that goes back, then the one that goes on."""

from collections.abc import Sequence

from game.controls.device import Device
from game.controls.signals import Skip, SkipUnit

Pair = tuple[str, str]

KEYS: dict[SkipUnit, tuple[Pair, ...]] = {
    "hit": (("q", "e"), (",", ".")),
    "round": (("z", "c"), ("page_up", "page_down")),
}
"""A key that the player has bound keeps its own command, so each unit has a second pair."""
PAD_BUTTONS: dict[SkipUnit, tuple[Pair, ...]] = {
    "hit": (("leftshoulder", "rightshoulder"),),
    "round": (("lefttrigger", "righttrigger"),),
}


def skip_of(device: Device, control: str) -> Skip | None:
    for unit, pairs in (PAD_BUTTONS if device.is_pad else KEYS).items():
        for pair in pairs:
            if control in pair:
                return Skip(device, unit, 1 if pair.index(control) else -1)
    return None


def skip_labels(unit: SkipUnit, device: Device, halves: Sequence[Device]) -> list[str]:
    """The labels of the pair that a prompt should show for `device`."""
    if device.is_pad:
        pair = PAD_BUTTONS[unit][0]
    else:
        pair = min(KEYS[unit], key=lambda keys: any(half.action_of(key) for half in halves for key in keys))
    return [device.control_label(control) for control in pair]
