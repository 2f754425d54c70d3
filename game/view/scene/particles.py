"""Sparks, smoke, fire and debris. Python writes a burst once; `shaders/particle.vert` flies each particle."""

import math
import struct
from collections.abc import Mapping
from typing import NamedTuple

from panda3d.core import NodePath

from game.view.assets import Assets
from game.view.passes import sampler
from game.view.pipeline import Pipeline
from game.view.scene.sprites import Quads, Triple
from game.view.scene.tuning import Spray

COLUMNS = ("birth", "carry", "tint", "young", "old", "flight", "span", "body", "source", "number")
BIRTH = struct.Struct("12f")
CAPACITY = 512
NUMBERS = [struct.pack("4f", number, 0, 0, 0) for number in range(CAPACITY)]
FLASH_SECONDS = 0.25
"""What lives no longer than this is a flash, which some players ask to have dimmed."""


class _Live(NamedTuple):
    records: bytes
    size: int
    death: float


class _Pool:
    """The living particles of one shader. When it is full, the oldest spray makes room."""

    def __init__(self, parent: NodePath, assets: Assets, fragment: str, order: int) -> None:
        self.quads = Quads(parent, assets.shader("particle", fragment), COLUMNS, order)
        self._sprays: list[_Live] = []
        self._next_number = 0
        self._changed = False

    def clear(self) -> None:
        self._sprays, self._next_number, self._changed = [], 0, True

    def add(self, record: bytes, count: int, death: float) -> None:
        first = self._next_number if self._next_number + count <= CAPACITY else 0
        self._next_number = first + count
        self._sprays.append(_Live(record + record.join(NUMBERS[first : first + count]), count, death))
        self._changed = True

    def draw(self, now: float) -> None:
        # Software GL pays for each instance, alive or not.
        living = [spray for spray in self._sprays if spray.death > now]
        if self._changed or len(living) < len(self._sprays):
            excess = sum(spray.size for spray in living) - CAPACITY
            while excess > 0:
                excess -= living.pop(0).size
            self._sprays, self._changed = living, False
            self.quads.upload(b"".join([spray.records for spray in living]))
        if living:
            self.quads.node.set_shader_input("now", now)


class Particles:
    """Every particle in the scene. A particle's chance comes from its number, so runs repeat."""

    def __init__(self, pipeline: Pipeline, assets: Assets, bursts: Mapping[str, tuple[Spray, ...]]) -> None:
        self.now = 0.0
        self.flashes = 1.0
        self._pipeline = pipeline
        self._puffs = _Pool(pipeline.glowing, assets, "particle_puff", -10)
        shards = _Pool(pipeline.glowing, assets, "particle_shard", 38)
        lights = _Pool(pipeline.shining, assets, "particle_light", 40)
        self._pools = self._puffs, shards, lights
        self._billows = assets.texture("puffs.png", srgb=False)
        self._direct: bool | None = None
        special = {"puff": self._puffs, "shard": shards}
        self._bursts = {
            name: [(spray, spray.packed(), special.get(spray.shape, lights)) for spray in sprays]
            for name, sprays in bursts.items()
        }

    def clear(self) -> None:
        """Remove every particle and start the clock again."""
        self.now = 0.0
        for pool in self._pools:
            pool.clear()

    def burst(
        self,
        name: str,
        at: tuple[float, float],
        tint: Triple = (1, 1, 1),
        *,
        angle: float = 0.0,
        scale: float = 1.0,
        carry: tuple[float, float] = (0, 0),
        length: float = 0.0,
    ) -> None:
        """Set off a burst toward `angle`, moving at `carry`, from a line `length` long that way."""
        share = self._pipeline.quality.particles
        for spray, look, pool in self._bursts[name]:
            if spray.lavish and share < 1:
                continue
            strength = self.flashes if spray.lavish or spray.life[1] <= FLASH_SECONDS else 1
            record = BIRTH.pack(*at, self.now, angle, *carry, scale, length, *tint, strength) + look
            count = min(math.ceil(spray.count * share), CAPACITY)
            pool.add(record, count, self.now + spray.delay + spray.life[1])

    def draw(self) -> None:
        """Show the particles as they are at `now`."""
        if self._direct != self._pipeline.quality.direct:
            self._direct = self._pipeline.quality.direct
            # Filtering would nearly double the cost of smoke on software GL.
            self._puffs.quads.node.set_shader_input("puffs", self._billows, sampler(smooth=not self._direct))
        for pool in self._pools:
            pool.draw(self.now)
