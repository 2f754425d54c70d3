"""A boss's destruction: explosions run along the hull, it breaks in two, and the halves fall and burn."""

import math

from game.duel.arena import GROUND
from game.view.scene.boss.resources import HALVES
from game.view.scene.boss.ship import BossView
from game.view.scene.effects import FIRE, Effects, scaled
from game.view.scene.model_instance import ModelInstance, yaw_for
from game.view.scene.ship import IDLE_THRUST

SAG = 16
"""How far it sinks before it breaks."""
LAUNCH_SPEED = 45.0
SPREAD = 34
"""How far each half drifts from the other's side."""
RESTING_HEIGHT = GROUND + 44.0
RESTING_PITCH = 13


class BossWreck:
    """Its path depends on time alone, so a replay can seek into it."""

    def __init__(self, effects: Effects, ship: BossView) -> None:
        self._effects, self._ship, self._tuning = effects, ship, ship.resources.tuning.sinking
        self._height = ship.at[1] - SAG
        drop, gravity = max(self._height - RESTING_HEIGHT, 0), self._tuning.gravity
        self._fall_seconds = (LAUNCH_SPEED + math.sqrt(LAUNCH_SPEED**2 + 2 * gravity * drop)) / gravity

    def show_last_hit(self) -> None:
        self._effects.burst("last_blow", self._ship.at, self._ship.colour, scale=1.8)
        self._effects.shake(self._tuning.shake / 2)
        for _ in range(3):
            self._effects.burst("boss_blast", self._ship.scatter(), scale=1.5)

    def draw(self, seconds: float) -> None:
        """Draw it `seconds` of scene time after the last hit."""
        effects, ship, tuning = self._effects, self._ship, self._tuning
        if seconds < tuning.break_at:
            self._draw_failing(seconds / tuning.break_at)
            return
        seconds -= tuning.break_at
        ship.hull.hide()
        if seconds < effects.dt:
            centre = ship.at[0], self._height
            effects.burst("explosion", centre, ship.colour, angle=math.pi / 2, scale=1.5)
            effects.burst("boss_breaks", centre, angle=math.pi / 2)
            effects.burst("boss_shockwave", centre, ship.colour, angle=math.pi / 2 + 0.3, scale=1.5)
            effects.flash(centre, FIRE, 90)
            effects.shake(tuning.shake)
        for half, ahead in zip(ship.resources.halves, HALVES.values(), strict=True):
            self._draw_half(half, ahead, seconds)

    def _draw_failing(self, share: float) -> None:
        effects, ship, pose = self._effects, self._ship, self._ship.pose
        pose.up, pose.pitch, pose.tremble = -SAG * share**2, -4 * math.sin(share * math.pi), 0.6 + 2 * share
        pose.thrust, pose.shade, pose.heat = -IDLE_THRUST * share, 0.6 * share, 2.5 * share**3
        ship.draw()
        first, last = self._tuning.blast_rate
        if effects.every(first if share < 0.55 else last):
            at = ship.scatter()
            effects.burst("boss_blast", at, scale=0.9 + 0.6 * share)
            effects.flash(at, FIRE, 14)
            effects.shake(1.5 + 2 * share)

    def _draw_half(self, half: ModelInstance, ahead: float, seconds: float) -> None:
        effects, ship, end = self._effects, self._ship, math.copysign(1, ahead)
        falling = min(seconds, self._fall_seconds)
        share = falling / self._fall_seconds
        x = ship.at[0] + ship.facing * (ahead + end * SPREAD * (1 - (1 - share) ** 2))
        y = self._height + (LAUNCH_SPEED - self._tuning.gravity * falling / 2) * falling
        pitch, tilt = -end * RESTING_PITCH * share, ship.resources.tuning.tilt
        half.pose((x, y, ship.depth), yaw_for(ship.facing), pitch, end * 14 * share, tilt)
        half.light(wash=scaled((1, 0.2, 0.03), 0.15 + 1.4 * math.exp(-seconds * 1.4)), shading=0.28)
        if 0 <= seconds - self._fall_seconds < effects.dt:
            effects.burst("crash", (x, GROUND + 6), effects.dust, angle=math.pi / 2, scale=1.6)
            effects.burst("boss_blast", (x, GROUND + 14), scale=1.5)
            effects.shake(self._tuning.shake / 2)
        if effects.every(11):
            torn_end = x - ship.facing * ahead, y + 12 * share
            effects.burst("wreck", torn_end, angle=math.pi / 2, scale=1.4)
            along = 45 * math.sin(effects.now * 37)
            effects.burst("boss_fire", (x + along, y + 8), angle=math.pi / 2, scale=1.4)
