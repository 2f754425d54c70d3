"""The CPU's strengths: four levels, and the steps between them. `config/cpu.toml` explains the values."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import astuple

from game.config import LEVELS, STEPS, load_config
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
    opening_ticks: Annotated[int, Meta(ge=0, le=3600)]
    combo_rest_ticks: Annotated[int, Meta(ge=0, le=3600)]
    flair: Share
    denial: Share
    aggression: Share
    caution: Share
    mercy: Share
    temper: Share


class CpuConfig(Table, frozen=True):
    steps: dict[str, Annotated[float, Meta(ge=1, le=len(LEVELS))]]
    levels: dict[str, Level]


def load_level(step: str) -> Level:
    """One of `STEPS`."""
    return level_at(STEPS.index(step) + 1)


def level_at(step: float) -> Level:
    """The strength at a step, counted from 1. It may lie between two."""
    config = load_config("cpu", CpuConfig)
    lower, share = _split(step, len(STEPS))
    position = _mix(config.steps[STEPS[lower]], config.steps[STEPS[lower + 1]], share)
    lower, share = _split(position, len(LEVELS))
    return between(config.levels[LEVELS[lower]], config.levels[LEVELS[lower + 1]], share)


def between(lower: Level, upper: Level, share: float) -> Level:
    values: list[Any] = [
        round(_mix(low, high, share)) if isinstance(low, int) else _mix(low, high, share)
        for low, high in zip(astuple(lower), astuple(upper), strict=True)
    ]
    return Level(*values)


def _split(position: float, count: int) -> tuple[int, float]:
    """For a position from 1 to `count`: the index of the entry below, and how far it is to the next."""
    lower = min(int(position), count - 1)
    return lower - 1, position - lower


def _mix(low: float, high: float, share: float) -> float:
    return low * (1 - share) + high * share
