"""Particles. Python writes each burst once, and `shaders/particle.vert` animates it."""

import math
import struct
from functools import cached_property
from typing import NamedTuple

from panda3d.core import NodePath

from game.view.assets import Assets
from game.view.render.passes import sampler
from game.view.render.pipeline import Pipeline
from game.view.scene.sprites import Quads, Triple
from game.view.scene.tuning import Emitter, load_bursts

COLUMNS = ("birth", "carry", "tint", "young", "old", "flight", "span", "body", "source", "number")
BIRTH = struct.Struct("12f")
CAPACITY = 512
NUMBERS = [struct.pack("4f", number, 0, 0, 0) for number in range(CAPACITY)]
OVER_FAR_HULL = 9
"""The drawing order between a hull that is behind, as a boss's is, and one in front."""
FLASH_SECONDS = 0.25
"""A particle that lives no longer than this counts as a flash, which "reduced flashes" dims."""


class _Live(NamedTuple):
    records: bytes
    size: int
    death: float


class _Pool:
    """The live particles of one shader. When it is full, the oldest are dropped."""

    def __init__(self, parent: NodePath, assets: Assets, fragment: str, order: int) -> None:
        self.quads = Quads(parent, assets.shader("particle", fragment), COLUMNS, order)
        self._emitters: list[_Live] = []
        self._next_number = 0
        self._changed = False

    def clear(self) -> None:
        self._emitters, self._next_number, self._changed = [], 0, True

    def add(self, record: bytes, count: int, death: float) -> None:
        first = self._next_number if self._next_number + count <= CAPACITY else 0
        self._next_number = first + count
        self._emitters.append(_Live(record + record.join(NUMBERS[first : first + count]), count, death))
        self._changed = True

    def draw(self, now: float) -> None:
        # A dead instance still costs time on software GL.
        living = [emitter for emitter in self._emitters if emitter.death > now]
        if self._changed or len(living) < len(self._emitters):
            excess = sum(emitter.size for emitter in living) - CAPACITY
            while excess > 0:
                excess -= living.pop(0).size
            self._emitters, self._changed = living, False
            self.quads.upload(b"".join([emitter.records for emitter in living]))
        if living:
            self.quads.node.set_shader_input("now", now)


class Particles:
    """A particle's randomness is seeded by its number, so the same fight always looks the same."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.now = 0.0
        self.flashes = 1.0
        self._pipeline, assets = pipeline, pipeline.assets
        # Puffs and lights are indexed by `Emitter.front`.
        self._puffs = [
            _Pool(pipeline.blended, assets, "particle_puff", order) for order in (-10, OVER_FAR_HULL)
        ]
        self._puffs[True].quads.node.set_depth_test(True)
        self._shards = _Pool(pipeline.blended, assets, "particle_shard", 38)
        self._lights = [_Pool(pipeline.additive, assets, "particle_light", order) for order in (-2, 40)]
        self._pools = *self._puffs, self._shards, *self._lights
        self._puff_texture = assets.texture("puffs.png")
        self._filtered: bool | None = None

    @cached_property
    def _bursts(self) -> dict[str, list[tuple[Emitter, bytes, _Pool]]]:
        """Read at the first burst, since the title has none."""
        special, lights = {"puff": self._puffs, "shard": [self._shards] * 2}, self._lights
        return {
            name: [(each, each.packed(), special.get(each.shape, lights)[each.front]) for each in emitters]
            for name, emitters in load_bursts().items()
        }

    def clear(self) -> None:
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
        """Emit a burst towards `angle`, from a line of `length` that way, with the velocity `carry`."""
        share = self._pipeline.quality.particles
        for emitter, look, pool in self._bursts[name]:
            if emitter.costly and share < 1:
                continue
            strength = self.flashes if emitter.costly or emitter.life[1] <= FLASH_SECONDS else 1
            record = BIRTH.pack(*at, self.now, angle, *carry, scale, length, *tint, strength) + look
            count = min(math.ceil(emitter.count * share), CAPACITY)
            pool.add(record, count, self.now + emitter.delay + emitter.life[1])

    def draw(self) -> None:
        if self._filtered != (filtered := self._pipeline.path.filters_particles):
            self._filtered = filtered
            for pool in self._puffs:
                pool.quads.node.set_shader_input("puffs", self._puff_texture, sampler(smooth=filtered))
        for pool in self._pools:
            pool.draw(self.now)
