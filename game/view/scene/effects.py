"""What the parts of the scene share: its clock, its particles, its glowing quads, a flash and a shake."""

import math

from panda3d.core import NodePath, PointLight

from game.view import palette
from game.view.assets import Assets
from game.view.pipeline import Pipeline
from game.view.scene.particles import Particles
from game.view.scene.sprites import Sprites, Triple
from game.view.scene.tuning import Tuning

TEAMS: tuple[Triple, ...] = tuple(palette.linear(colour)[:3] for colour in palette.PLAYERS)
FIRE: Triple = (1.0, 0.55, 0.25)
BLACK: Triple = (0.0, 0.0, 0.0)

DIMMED_FLASHES = 0.3
FLASH_DEPTH = -70
FLASH_REACH = 75
FLASH_FADE = 11
SHAKE_FADE = 7


def scaled(colour: Triple, factor: float) -> Triple:
    """`colour`, so many times as bright."""
    return colour[0] * factor, colour[1] * factor, colour[2] * factor


def deepened(colour: Triple, factor: float) -> Triple:
    """A richer `colour`, times `factor`. Strong light pales a hue, and this one comes back to `colour`."""
    red, green, blue = (part * (0.55 + 0.45 * part) * factor for part in colour)
    return red, green, blue


def smooth(share: float) -> float:
    """An S-curve from 0 to 1, flat beyond both ends."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


class Effects:
    """The pools that ships, projectiles and beams draw into. Its time slows down for a knockout."""

    def __init__(self, pipeline: Pipeline, assets: Assets) -> None:
        self.tuning = assets.config("effects", Tuning)
        self.particles = Particles(pipeline, assets, self.tuning.bursts)
        self.burst = self.particles.burst
        self.now = 0.0
        self.dt = 0.0
        self.dust = BLACK
        self.rim = BLACK
        self.flashes = 1.0
        self._shakes = True
        self._pipeline = pipeline

        self._sprites: list[Sprites] = []

        def sprites(parent: NodePath, fragment: str, order: int) -> Sprites:
            self._sprites.append(Sprites(parent, assets.shader("sprite", fragment), order))
            return self._sprites[-1]

        self.warnings = sprites(pipeline.glowing, "beam_warning", -30)
        self.beams = sprites(pipeline.glowing, "beam", -20)
        self.edges = sprites(pipeline.glowing, "beam_edge", -5)
        self._far_flames = sprites(pipeline.shining, "flame", 1)
        self._flames = sprites(pipeline.shining, "flame", 20)
        self.charges = sprites(pipeline.shining, "charge", 30)
        self.shields = sprites(pipeline.shining, "shield", 35)
        self.shots = sprites(pipeline.glowing, "shot", 50)
        self.beams.node.set_shader_inputs(plasma=assets.texture("plasma.png", srgb=False), clash=0)
        self._flames.node.set_depth_test(True)

        self._lamp = PointLight("flash")
        self._lamp.set_attenuation((1, 0, FLASH_REACH**-2))
        self._lamp_node = pipeline.root.attach_new_node(self._lamp)
        pipeline.root.set_light(self._lamp_node)
        self._flash_colour, self._flash = BLACK, 0.0
        self._shake = 0.0

    def set_comfort(self, reduced_flashes: bool, reduced_shake: bool) -> None:
        """Dim every sudden flash, or hold the view still."""
        self.flashes = self.particles.flashes = DIMMED_FLASHES if reduced_flashes else 1.0
        self._shakes = not reduced_shake

    def flames(self, *, behind_hull: bool) -> Sprites:
        """Where a flame goes. The direct preset has no depth buffer, so there a hull hides it by order."""
        return self._far_flames if behind_hull and self._pipeline.quality.direct else self._flames

    def clear(self) -> None:
        """Remove everything and start the clock again."""
        self.now = self.dt = self._flash = self._shake = 0.0
        self.particles.clear()

    def advance(self, dt: float) -> None:
        """Begin a frame, `dt` seconds after the last."""
        self.dt = dt
        self.now = self.particles.now = self.now + dt
        self._flash *= math.exp(-FLASH_FADE * dt)
        self._shake *= math.exp(-SHAKE_FADE * dt)

    def every(self, rate: float) -> int:
        """How many beats of `rate` a second fall in this frame: paces a plume, whatever the frame rate."""
        # The offset keeps a frame of exactly one period from falling on the boundary.
        return int(self.now * rate + 0.01) - int((self.now - self.dt) * rate + 0.01)

    def ease(self, value: float, goal: float, rate: float) -> float:
        """`value` after this frame's share of an approach to `goal`."""
        return goal + (value - goal) * math.exp(-rate * self.dt)

    def flash(self, at: tuple[float, float], colour: Triple, strength: float) -> None:
        """Light the hulls from `at` for a moment, unless something brighter already does."""
        if strength >= self._flash:
            self._flash_colour, self._flash = colour, strength
            self._lamp_node.set_pos(at[0], FLASH_DEPTH, at[1])

    def shake(self, units: float) -> None:
        """Jolt the view."""
        self._shake = max(self._shake, units)

    def sample(self, at: tuple[float, float]) -> None:
        """Add a speck drawn by each shader, for this frame alone."""
        for sprites in self._sprites:
            sprites.add(at, 0, (9, 9, 9), FIRE, 1, (1, 1, 1, 1))
        self.burst("warm_up", at)

    def finish(self) -> None:
        """End the frame: show all that was added during it."""
        self.particles.draw()
        for sprites in self._sprites:
            sprites.flush()
        self._lamp.set_color((*scaled(self._flash_colour, self._flash * self.flashes), 1))
        shake = self._shake if self._shakes and self._shake > 0.1 else 0.0
        self._pipeline.shake(shake * math.sin(self.now * 83), shake * math.sin(self.now * 61 + 1))
