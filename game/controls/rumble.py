"""Rumbles the pads of a ship that is hit."""

from collections.abc import Sequence

from game.config import load_config
from game.controls.device import Device, devices_in_play
from game.duel.rules import Table


class _Rumble(Table, frozen=True):
    """`config/rumble.toml`."""

    strength: tuple[float, float]
    seconds: tuple[float, float]


def rumble(devices: Sequence[Device], share: float) -> None:
    """`share` is the hit's damage over the ship's full HP."""
    config, share = load_config("rumble", _Rumble), min(share, 1.0)
    strength, seconds = (least + (most - least) * share for least, most in (config.strength, config.seconds))
    for device in devices_in_play(devices):
        device.rumble(strength, seconds)
