"""What the parts of the scene share: a clock, particles, sprite batches, lights and the screen shake."""

import math
from collections.abc import Collection
from typing import Literal, NamedTuple

from panda3d.core import NodePath, PointLight

from game.config import load_config
from game.duel.rules import LOOKS, Look, WeaponKind
from game.view import palette
from game.view.render.pipeline import Pipeline
from game.view.scene.particles import Particles
from game.view.scene.sprites import Sprites, Triple
from game.view.scene.tuning import SceneTuning, ShipTuning

Style = Look | Literal["boss"]
"""Whose beam a ship has."""
STYLES: tuple[Style, ...] = (*LOOKS, "boss")
Part = Style | WeaponKind
"""A look, the boss or a weapon. Its shaders are warmed up only for a match that has it."""

PLAYER_COLOURS: tuple[Triple, ...] = tuple(palette.linear(colour)[:3] for colour in palette.PLAYERS)
FIRE: Triple = (1.0, 0.55, 0.25)
WHITE_HOT: Triple = (2.4, 2.1, 1.8)
BLACK: Triple = (0.0, 0.0, 0.0)

DIMMED_FLASHES = 0.3
FLASH_DEPTH = -70
FLASH_REACH = 75
FLASH_FADE = 11
SHAKE_FADE = 7
FAINT_SHAKE = 0.5
"""A weaker shake is skipped: it would move the picture by under a pixel, and slow the stage's copy."""


def scaled(colour: Triple, factor: float) -> Triple:
    return colour[0] * factor, colour[1] * factor, colour[2] * factor


def plus_scaled(colour: Triple, other: Triple, factor: float) -> Triple:
    """`colour` plus `other` times `factor`."""
    return colour[0] + other[0] * factor, colour[1] + other[1] * factor, colour[2] + other[2] * factor


def saturated(colour: Triple, factor: float) -> Triple:
    """`colour` with more saturation, times `factor`, to offset the paling that tone mapping causes."""
    red, green, blue = (part * (0.55 + 0.45 * part) * factor for part in colour)
    return red, green, blue


def smoothstep(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


class Glow(NamedTuple):
    """A horizontal band of light at height `y`, which lights the stage and the ships."""

    colour: Triple = BLACK
    y: float = 0.0
    strength: float = 0.0


class Effects:
    """Its clock slows down during a knock-out, and nearly stops in a hit freeze."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.tuning = load_config("effects/scene", SceneTuning)
        self.ship_tuning = load_config("effects/ships", ShipTuning)
        self.particles = Particles(pipeline)
        self.burst = self.particles.burst
        self.now = self.dt = 0.0
        self.unfrozen_now, self.frozen = 0.0, False
        self.dust = self.rim = BLACK
        self.flashes = 1.0
        self.shakes = True
        self.pipeline, self.glow = pipeline, Glow()
        self._sprites: dict[Sprites, Part | None] = {}
        self._far_flames = self.new_sprites(pipeline.additive, "flame", 1)
        self._flames = self.new_sprites(pipeline.additive, "flame", 20)
        self._flames.node.set_depth_test(True)
        self.shields = self.new_sprites(pipeline.additive, "shield", -3)

        self._light = PointLight("flash")
        self._light.set_attenuation((1, 0, FLASH_REACH**-2))
        self._light_node = pipeline.root.attach_new_node(self._light)
        pipeline.root.set_light(self._light_node)
        self._flash_colour, self._flash = BLACK, 0.0
        self._shake = 0.0

    def set_reduced_effects(self, reduced_flashes: bool, reduced_shake: bool) -> None:
        self.flashes = self.particles.flashes = DIMMED_FLASHES if reduced_flashes else 1.0
        self.shakes = not reduced_shake

    def new_sprites(
        self, parent: NodePath, fragment: str, order: int, only_for: Part | None = None
    ) -> Sprites:
        """A batch that `shaders/FRAGMENT.frag` draws, flushed at the end of every frame.

        With `only_for`, it is warmed up only for a match that has that look or weapon.
        """
        sprites = Sprites(parent, self.pipeline.assets.shader("sprite", fragment), order)
        self._sprites[sprites] = only_for
        return sprites

    def flames(self, *, behind_hull: bool) -> Sprites:
        """The batch for a flame. Without a depth buffer, one behind the hull must be drawn before it."""
        return self._far_flames if behind_hull and not self.pipeline.path.has_depth else self._flames

    def clear(self) -> None:
        self.now = self.unfrozen_now = self.dt = self._flash = self._shake = 0.0
        self.particles.clear()

    def advance(self, dt: float, *, frozen: bool = False) -> None:
        self.frozen, self.glow = frozen, Glow()
        self.dt = dt * self.tuning.freeze_speed if frozen else dt
        self.now = self.particles.now = self.now + self.dt
        self.unfrozen_now += dt
        self._flash *= math.exp(-FLASH_FADE * dt)
        self._shake *= math.exp(-SHAKE_FADE * dt)

    def every(self, rate: float) -> int:
        """How many of `rate` events a second fall in this frame, for emitting at a steady rate."""
        # The offset keeps a frame of exactly one period from falling on the boundary.
        return int(self.now * rate + 0.01) - int((self.now - self.dt) * rate + 0.01)

    def ease(self, value: float, goal: float, rate: float) -> float:
        """`value` after one frame of exponential approach to `goal`."""
        return goal + (value - goal) * math.exp(-rate * self.dt)

    def flash(self, at: tuple[float, float], colour: Triple, strength: float) -> None:
        """Light the hulls from `at` for a moment, unless something brighter already does."""
        if strength >= self._flash:
            self._flash_colour, self._flash = colour, strength
            self._light_node.set_pos(at[0], FLASH_DEPTH, at[1])

    def add_glow(self, colour: Triple, y: float, strength: float) -> None:
        """Only the frame's strongest glow is shown."""
        if strength > self.glow.strength:
            self.glow = Glow(colour, y, strength)

    def shake(self, units: float) -> None:
        self._shake = max(self._shake, units)

    def batches_for(self, parts: Collection[Part]) -> list[Sprites]:
        """Those that a match with these looks and weapons can draw."""
        return [each for each, only_for in self._sprites.items() if only_for is None or only_for in parts]

    def finish(self) -> None:
        """End the frame: show all that was added during it."""
        self.particles.draw()
        for sprites in self._sprites:
            sprites.flush()
        self._light.set_color((*scaled(self._flash_colour, self._flash * self.flashes), 1))
        shake = self._shake if self.shakes and self._shake > FAINT_SHAKE else 0.0
        self.pipeline.shake(
            shake * math.sin(self.unfrozen_now * 83), shake * math.sin(self.unfrozen_now * 61 + 1)
        )
