"""One player's ship in a fight: its pose, flames, shield and smoke."""

import math

from panda3d.core import LPoint3f, LVector3f

from game.duel.buttons import DOWN, LEFT, RIGHT, UP
from game.duel.events import Deflected, Hit
from game.duel.state import Ship
from game.view.scene.effects import FIRE, PLAYER_COLOURS, Effects, scaled, smoothstep
from game.view.scene.model_instance import ModelInstance
from game.view.scene.sprites import Triple

DEPTHS = (-28.0, 28.0)
"""Ships pass through each other, so each has its own depth. The orthographic camera hides the gap."""
SHIELD = (55.0, 36.0)
HIT_FLASH: Triple = (2.4, 2.1, 1.8)
HIT_FLASH_SECONDS = 0.14
RETRO_JETS = (
    (LPoint3f(22, -9, 5), LVector3f(0.94, 0, 0.34)),
    (LPoint3f(22, -9, -5), LVector3f(0.94, 0, -0.34)),
)
LIFT_JETS = LPoint3f(17, 0, -10), LPoint3f(-19, 0, -12)
DIVE_JETS = LPoint3f(17, 0, 8), LPoint3f(-19, 0, 11)
UPWARD = LVector3f(0, 0, 1)


class ShipView:
    """Its rotation eases after the controls, but its position is always exact."""

    def __init__(self, hull: ModelInstance, effects: Effects, ship: Ship) -> None:
        self.hull = hull
        self.colour = PLAYER_COLOURS[hull.player]
        self.depth = DEPTHS[hull.player]
        self.at: tuple[float, float] = (ship.x, ship.y)
        self.facing = ship.facing
        self._effects = effects
        self._tuning = effects.ship_tuning
        self._from = self._to = self.at
        self._turn = 0.0 if ship.facing > 0 else 1.0
        self._forward = self._upward = 0
        self._surge = self._climb = self._recoil = 0.0
        self._health = 1.0
        self._hit_at = self._shield_at = -math.inf
        self._shield_point = (0.0, 0.0)
        self.follow(ship, flying=False)

    def follow(self, ship: Ship, *, flying: bool) -> None:
        self._from, self._to = self._to, (ship.x, ship.y)
        self.facing = ship.facing
        self._health = ship.hp / ship.spec.hp
        held = ship.buttons if flying and not ship.beam else 0
        self._forward = (bool(held & RIGHT) - bool(held & LEFT)) * ship.facing
        self._upward = bool(held & UP) - bool(held & DOWN)
        if flying and ship.beam and ship.beam.live:
            # Show the engines pushing against the beam's recoil.
            self._forward = 1

    def angle_to(self, x: float, y: float) -> float:
        return math.atan2(y - self._to[1], x - self._to[0])

    def recoil(self, weight: float) -> None:
        self._recoil = max(self._recoil, self._tuning.recoil * weight)

    def fire(self, burst: str, weight: float) -> None:
        nose = (self._to[0] + self.facing * self.hull.model.muzzle.x, self._to[1])
        self._effects.burst(burst, nose, self.colour, angle=self._heading(), scale=weight)
        self._effects.flash(nose, self.colour, 5 * weight)
        self.recoil(weight)

    def show_hit(self, hit: Hit) -> None:
        effects, at = self._effects, (hit.x, hit.y)
        weight = min(0.75 + 0.11 * hit.damage, 1.5)
        effects.burst("hit", at, PLAYER_COLOURS[1 - hit.target], angle=self.angle_to(*at), scale=weight)
        effects.flash(at, FIRE, 12 * weight)
        self._hit_at = effects.now
        self.recoil(weight)

    def show_deflection(self, shot: Deflected) -> None:
        angle = math.atan2((shot.y - self._to[1]) / SHIELD[1], (shot.x - self._to[0]) / SHIELD[0])
        across, up = self._shield_point = math.cos(angle), math.sin(angle)
        self._shield_at = self._effects.now
        at = (self._to[0] + across * SHIELD[0] * 0.94, self._to[1] + up * SHIELD[1] * 0.94)
        side = math.copysign(1, up * across) if abs(up) > 0.15 else shot.roll % 2 * 2 - 1
        glance = angle + side * (0.9 + 0.08 * shot.roll)
        self._effects.burst("deflection", at, self.colour, angle=angle)
        self._effects.burst("ricochet", at, PLAYER_COLOURS[1 - shot.target], angle=glance)

    def interpolate(self, alpha: float) -> None:
        (from_x, from_y), (to_x, to_y) = self._from, self._to
        self.at = from_x + (to_x - from_x) * alpha, from_y + (to_y - from_y) * alpha

    def draw(self, victory_roll: float = 0.0) -> None:
        """Pose the ship, with its flames, shield and smoke. `victory_roll` runs from 0 to 1."""
        effects, tuning = self._effects, self._tuning
        swoop = math.sin(victory_roll * math.pi) ** 2
        self._surge = effects.ease(self._surge, 1.4 if swoop > 0.01 else self._forward, tuning.agility * 2)
        self._climb = effects.ease(self._climb, self._upward, tuning.agility)
        self._recoil = effects.ease(self._recoil, 0, tuning.agility)
        step = effects.dt / tuning.flip_seconds
        self._turn = min(max(self._turn - self.facing * step, 0.0), 1.0)
        turning = math.sin(self._turn * math.pi)
        sway = math.sin(effects.now * 1.7 + self.depth)

        x = self.at[0] + self.facing * (swoop * 26 - self._recoil)
        y = self.at[1] + sway * 0.6 + swoop * (22 if self.at[1] < 340 else -22)
        pitch = (
            self._climb * tuning.pitch + self._recoil * 0.5 + 16 * math.sin(victory_roll * math.tau) * swoop
        )
        roll = -turning * tuning.flip_bank * self.facing + 720 * smoothstep(victory_roll)
        tilt = tuning.tilt + sway * 2.5 - self._climb * tuning.bank
        self.hull.pose((x, y, self.depth), -180 * smoothstep(self._turn), pitch, roll, tilt)

        flashed = max(1 - (effects.now - self._hit_at) / HIT_FLASH_SECONDS, 0.0)
        glow = effects.glow
        wash = scaled(glow.colour, 1.6 * glow.strength * max(1 - abs(self.at[1] - glow.y) / 260, 0))
        self.hull.light(wash=wash, flash=HIT_FLASH, flashed=flashed**2 * 0.8 * effects.flashes)
        self._draw_flames()
        self._draw_shield()
        self._draw_smoke()

    def _heading(self) -> float:
        return 0.0 if self.facing > 0 else math.pi

    def _draw_flames(self) -> None:
        hull, surge, climb = self.hull, self._surge, self._climb
        hull.draw_engines(0.42 + surge * (0.58 if surge > 0 else 0.24) + 0.12 * abs(climb))
        if surge < -0.1:
            for at, toward in RETRO_JETS:
                hull.draw_flame(at, toward, 1.9, -20 * surge, -surge)
        if abs(climb) > 0.1:
            for at in LIFT_JETS if climb > 0 else DIVE_JETS:
                hull.draw_flame(at, UPWARD * -math.copysign(1, climb), 2.2, 24 * abs(climb), abs(climb))
        if surge > 0.5 and self._effects.every(30):
            for engine in hull.model.engines:
                self._effects.burst(
                    "exhaust", hull.locate(engine.at), self.colour, angle=self._heading() + math.pi
                )

    def _draw_shield(self) -> None:
        age = (self._effects.now - self._shield_at) / self._tuning.shield_seconds
        if age < 1:
            self._effects.shields.add(
                self.at, 0, (SHIELD[0], *SHIELD), self.colour, 1, (*self._shield_point, age, 0)
            )

    def _draw_smoke(self) -> None:
        effects, tuning = self._effects, self._tuning
        if self._health > tuning.smoke_below:
            return
        source, wind = self.hull.locate(self.hull.model.smoke), (-70.0 * self.facing, 0.0)
        burning = self._health <= tuning.burn_below
        if effects.every(15 if burning else 10):
            effects.burst("smoke", source, carry=wind, scale=1 if burning else 0.7)
        if burning and effects.every(24):
            effects.burst("burning", source, angle=math.pi / 2 + 0.8 * self.facing, carry=wind)
        if effects.every(3.1 if burning else 1.3):
            effects.burst("short_circuit", source, angle=math.pi / 2)
