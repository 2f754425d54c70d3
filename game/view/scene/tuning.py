"""The tables of `config/effects.toml`, which explains each key."""

import math
import struct
from typing import Literal, get_args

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

    def packed(self) -> bytes:
        """These numbers as the last six columns of `shaders/particle.vert`."""
        return LOOK.pack(
            *self.young,
            *(self.old or self.young),
            *(*self.speed, math.radians(self.spread), self.drag),
            *(*self.life, *self.size),
            *(self.lift, self.streak, self.cover, get_args(Shape).index(self.shape)),
            *(*self.area, self.delay, self.inward),
        )


class ShipTuning(Table, frozen=True):
    tilt: float
    bank: float
    pitch: float
    agility: float
    flip_seconds: float
    flip_bank: float
    recoil: float
    smoke_below: float
    burn_below: float
    shield_seconds: float
    glow: float


class ShotTuning(Table, frozen=True):
    radius: float
    growth: float
    torpedo_scale: float


class LightTuning(Table, frozen=True):
    key: float
    ambient: float
    rim: float
    team_rim: float


class ShakeTuning(Table, frozen=True):
    torpedo: float
    beam: float
    knockout: float


class KnockoutTuning(Table, frozen=True):
    slow_speed: float
    slow_seconds: float
    recover_seconds: float
    fuse_seconds: float
    victory_roll_at: float
    victory_roll_seconds: float


class Tuning(Table, frozen=True):
    ship: ShipTuning
    shot: ShotTuning
    light: LightTuning
    shake: ShakeTuning
    knockout: KnockoutTuning
    bursts: dict[str, tuple[Emitter, ...]]
