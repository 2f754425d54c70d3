"""Shakes the pads of a ship that is hit."""

from collections.abc import Iterable

from msgspec import Struct

from game.controls import Device
from game.files.config import load_config


class _Rumble(Struct, frozen=True, forbid_unknown_fields=True):
    """`config/rumble.toml`."""

    strength: tuple[float, float]
    seconds: tuple[float, float]


def rumble(devices: Iterable[Device], share: float) -> None:
    """Answer a blow that took this `share` of a ship's full HP."""
    config, share = load_config("rumble", _Rumble), min(share, 1.0)
    strength, seconds = (least + (most - least) * share for least, most in (config.strength, config.seconds))
    for device in devices:
        device.rumble(strength, seconds)
