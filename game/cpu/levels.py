"""A level of the CPU. `config/cpu.toml` has the values, and explains each."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from game.duel.rules import Table

FASTEST_REACTION = 12
"""No level may see the fight fewer ticks late than this."""

Share = Annotated[float, Meta(ge=0, le=1)]


class Level(Table, frozen=True):
    delay_ticks: Annotated[int, Meta(ge=FASTEST_REACTION, le=120)]
    glance_ticks: Annotated[int, Meta(ge=1, le=30)]
    tap_ticks: Annotated[int, Meta(ge=2, le=30)]
    leg_ticks: Annotated[int, Meta(ge=8, le=240)]
    alertness: Share
    foresight: Share
    aim_error: Annotated[int, Meta(ge=0, le=200)]
    thrift: Share
    fire_rest_ticks: Annotated[int, Meta(ge=0, le=600)]
    combo_rest_ticks: Annotated[int, Meta(ge=0, le=3600)]
    denial: Share
    aggression: Share
    caution: Share
    mercy: Share


def between(lower: Level, upper: Level, share: float) -> Level:
    """The level `share` of the way from `lower` to `upper`."""
    values = []
    for low, high in zip(astuple(lower), astuple(upper), strict=True):
        value = low * (1 - share) + high * share
        values.append(round(value) if isinstance(low, int) else value)
    return Level(*values)
