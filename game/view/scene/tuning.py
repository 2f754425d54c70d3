"""The tables of the files in `config/effects/`, which explain each key."""

import math
import struct
from typing import Literal, get_args

from msgspec import Struct, field

from game.config import data_folder, load_config
from game.duel.rules import Table

Shape = Literal["glow", "ring", "star", "shard", "puff"]
Range = tuple[float, float]
Light = tuple[float, float, float, float]
"""Linear red, green and blue, then how much of a burst's tint is added to them."""

LOOK = struct.Struct("24f")


class Emitter(Table, frozen=True):
    life: Range
    size: Range
    young: Light
    old: Light | None = None
    shape: Shape = "glow"
    costly: bool = False
    count: int = 1
    speed: Range = (0, 0)
    spread: float = 180
    drag: float = 0
    lift: float = 0
    streak: float = 0
    cover: float = 0
    area: Range = (0, 0)
    delay: float = 0
    inward: bool = False
    stretch: bool = False
    front: bool = False

    def packed(self) -> bytes:
        """These numbers as the last six columns of `shaders/particle.vert`."""
        return LOOK.pack(
            *self.young,
            *(self.old or self.young),
            *(*self.speed, math.radians(self.spread), self.drag),
            *(*self.life, *self.size),
            *(self.lift, self.streak, self.cover, get_args(Shape).index(self.shape)),
            *(*self.area, self.delay, -1 if self.stretch else self.inward),
        )


class EffectsFile(Table, frozen=True, kw_only=True):
    """The base of each file's table. A view reads its own with `load_config("effects/NAME", ...)`."""

    bursts: dict[str, tuple[Emitter, ...]] = field(default_factory=dict)


class LightTuning(Table, frozen=True):
    key: float
    ambient: float
    rim: float
    team_rim: float


class SceneTuning(EffectsFile, frozen=True):
    freeze_speed: float
    light: LightTuning


class HitTuning(Table, frozen=True):
    shove: float
    pitch: float
    roll: float
    frequency: float
    damping: float
    reduced: float
    shudder: float
    shake: float
    flash_seconds: float
    outline_seconds: float
    fire_interval: float


class SmokeTuning(Table, frozen=True):
    below: float
    burns_below: float
    rate: float
    wind: float
    rise: float


class PassingTuning(Table, frozen=True):
    reach: Range
    full: float
    growth: float
    shrinkage: float
    dimming: float
    gap: float
    hidden_within: Range


class ShipTuning(EffectsFile, frozen=True):
    tilt: float
    bank: float
    pitch: float
    agility: float
    flip_seconds: float
    flip_bank: float
    recoil: float
    inset: float
    inset_zone: float
    max_offset: float
    outline: float
    shield_seconds: float
    glow: float
    hit: HitTuning
    smoke: SmokeTuning
    passing: PassingTuning


class RoundEndTuning(EffectsFile, frozen=True):
    shake: float
    slow_speed: float
    slow_seconds: float
    recover_seconds: float
    fuse_seconds: float
    victory_at: float
    victory_across: Range
    victory_up: Range


class _Bursts(Struct):
    bursts: dict[str, tuple[Emitter, ...]] = {}


def load_bursts() -> dict[str, tuple[Emitter, ...]]:
    """The bursts of every file in the folder, by name."""
    bursts: dict[str, tuple[Emitter, ...]] = {}
    for path in sorted((data_folder() / "config" / "effects").glob("*.toml")):
        found = load_config(f"effects/{path.stem}", _Bursts).bursts
        if repeated := sorted(found.keys() & bursts.keys()):
            raise ValueError(f"{path}: another file already has the burst {repeated[0]}: rename one of them")
        bursts |= found
    return bursts
