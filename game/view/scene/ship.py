"""One player's ship in a fight: its pose, light and flames."""

import math
from collections.abc import Sequence

from panda3d.core import LPoint3f, LVector3f

from game.duel.arena import WIDTH
from game.duel.buttons import DOWN, LEFT, RIGHT, UP
from game.duel.events import Deflected, Hit
from game.duel.rules import look_of
from game.duel.state import Ship, State
from game.view.scene.damage import Impacts, Smoke
from game.view.scene.effects import BLACK, PLAYER_COLOURS, Effects, Style, plus_scaled, saturated, smoothstep
from game.view.scene.model_instance import ModelInstance, heading_of
from game.view.scene.pose import Pose
from game.view.scene.shield import Shield
from game.view.scene.sprites import Triple

FRONT_DEPTH, BACK_DEPTH = -28.0, 78.0
"""Far enough apart for both ships to turn while they pass. The orthographic camera hides the gap."""
HIT_WHITE: Triple = (0.14, 0.14, 0.14)
"""A hit flashes the hull in its player's colour, with only this much white, to stand out from the fire."""
HEAT: Triple = (1.0, 0.26, 0.04)
IDLE_THRUST = 0.42
FAINT = 0.001
RETRO_JETS = (
    (LPoint3f(22, -9, 5), LVector3f(0.94, 0, 0.34)),
    (LPoint3f(22, -9, -5), LVector3f(0.94, 0, -0.34)),
)
LIFT_JETS = LPoint3f(17, 0, -10), LPoint3f(-19, 0, -12)
DIVE_JETS = LPoint3f(17, 0, 8), LPoint3f(-19, 0, 11)
UPWARD = LVector3f(0, 0, 1)


class ShipView:
    """`at` is always exact. The hull eases after the controls, and is drawn a few units off when it rocks.

    `boost`, `light_up` and `lean` last for one frame, and must be called before `draw`.
    """

    def __init__(self, hull: ModelInstance, effects: Effects, ship: Ship) -> None:
        self.hull, self.look = hull, look_of(ship.spec)
        self.style: Style = self.look
        self.colour = PLAYER_COLOURS[hull.player]
        self._flash = plus_scaled(HIT_WHITE, saturated(self.colour, 1), 1.6)
        self.at: tuple[float, float] = (ship.x, ship.y)
        self.facing = ship.facing
        self.pose = Pose()
        self.nearness = 0.0
        """From 1, when it is passing in front of the other ship, to -1, behind it."""
        self.hidden = 0.0
        """Rises to 1 as the other ship hides it, and shows its outline through that ship."""
        self._effects, self._tuning = effects, effects.ship_tuning
        self._impacts, self._smoke = Impacts(effects, hull.player), Smoke(effects, hull)
        self._shield = Shield(effects, hull.player)
        self._from = self._to = self.at
        self._turn = 0.0 if ship.facing > 0 else 1.0
        self._forward = self._upward = 0
        self._surge = self._climb = self._recoil = 0.0
        self._health, self._wash = 1.0, BLACK
        self.follow(ship, flying=False)

    @property
    def depth(self) -> float:
        return BACK_DEPTH if self.nearness < 0 else FRONT_DEPTH

    def follow(self, ship: Ship, *, flying: bool) -> None:
        self._from, self._to = self._to, (ship.x, ship.y)
        self.facing = ship.facing
        self._health = ship.hp / ship.spec.hp
        held = ship.buttons if flying and not ship.locked else 0
        self._forward = (bool(held & RIGHT) - bool(held & LEFT)) * ship.facing
        self._upward = bool(held & UP) - bool(held & DOWN)
        if flying and ship.manoeuvre:
            self._upward = (ship.dy > 0) - (ship.dy < 0)
        if flying and ship.beam and ship.beam.live:
            # Show the engines pushing against the beam's recoil.
            self._forward = 1

    def angle_to(self, x: float, y: float) -> float:
        return math.atan2(y - self._to[1], x - self._to[0])

    def recoil(self, weight: float) -> None:
        self._recoil = max(self._recoil, self._tuning.recoil * weight)

    def fire(self, burst: str, weight: float) -> None:
        nose = (self._to[0] + self.facing * self.hull.model.muzzle.x, self._to[1])
        self._effects.burst(burst, nose, self.colour, angle=heading_of(self.facing), scale=weight)
        self._effects.flash(nose, self.colour, 5 * weight)
        self.recoil(weight)

    def boost(self, thrust: float) -> None:
        """Run the engines at `thrust`, where 1 is full power."""
        self.pose.thrust = thrust - IDLE_THRUST

    def light_up(self, colour: Triple) -> None:
        """Light the hull's edges."""
        self._wash = colour

    def lean(self, *, back: float = 0, pitch: float = 0, roll: float = 0, tremble: float = 0) -> None:
        self.pose.ahead -= back
        self.pose.pitch += pitch
        self.pose.roll += roll
        self.pose.tremble += tremble

    def show_hits(self, hits: Sequence[Hit], state: State) -> None:
        self._impacts.add(hits, state)

    def show_deflection(self, shot: Deflected) -> None:
        self._shield.strike(shot, self._to)

    def interpolate(self, alpha: float) -> None:
        (from_x, from_y), (to_x, to_y) = self._from, self._to
        self.at = from_x + (to_x - from_x) * alpha, from_y + (to_y - from_y) * alpha

    def draw(self, *, roomy: bool = False, animated: bool = False) -> None:
        """Draw it with `pose` added, and then reset `pose`. See `ModelInstance.pose` for `roomy`.

        Unless it is `animated`, by an entrance or a victory, the hull stays near its hit box.
        """
        effects, tuning, pose = self._effects, self._tuning, self.pose
        self._surge = effects.ease(self._surge, 0 if pose.thrust else self._forward, tuning.agility * 2)
        self._climb = effects.ease(self._climb, self._upward, tuning.agility)
        self._recoil = effects.ease(self._recoil, 0, tuning.agility)
        self._turn = min(max(self._turn - self.facing * effects.dt / tuning.flip_seconds, 0.0), 1.0)
        self._impacts.rock(pose)
        self._outline(pose)
        self._place(pose, roomy, animated)
        self._light(pose)
        if not pose.cloak:
            self._draw_flames(pose)
            self._smoke.draw(self._health, self.facing)
        self._shield.draw(self.at)
        self.pose, self._wash = Pose(), BLACK

    def _outline(self, pose: Pose) -> None:
        """A dark outline costs fill, so it is drawn only against fire, a beam or the other ship."""
        outline = self.hull.impostor.outline
        if pose.ghost or pose.cloak:
            outline(saturated(self.colour, pose.ghost), min(max(pose.ghost, FAINT), 1) * 0.5)
        elif self.hidden:
            outline(saturated(self.colour, self.hidden), FAINT, on_top=True)
        else:
            hit = (self._tuning.hit.outline_seconds - self._impacts.age) * 5
            cover = max(hit, abs(self.nearness) * 4, self._effects.glow.strength * 2 - 1, 0)
            outline(BLACK, min(cover, 1) * self._tuning.outline)

    def _place(self, pose: Pose, roomy: bool, animated: bool) -> None:
        effects, tuning, near = self._effects, self._tuning, self.nearness
        sway = math.sin(effects.now * 1.7 + self.hull.player * 2)
        tremble = pose.tremble * effects.shakes
        # At the arena's limit a tail nearly touches the screen's edge, so the hull is drawn a little inward.
        x, zone = self.at[0] + self.facing * (pose.ahead - self._recoil), tuning.inset_zone
        x += tuning.inset * (max(zone - x, 0) - max(x + zone - WIDTH, 0)) / zone
        y = self.at[1] + pose.up + sway * 0.6
        if not animated and (offset := math.dist(self.at, (x, y))) > tuning.max_offset:
            share = tuning.max_offset / offset
            x, y = self.at[0] + (x - self.at[0]) * share, self.at[1] + (y - self.at[1]) * share
        x += tremble * math.sin(effects.unfrozen_now * 170)
        y += tremble * 0.4 * math.sin(effects.unfrozen_now * 131)
        yaw = -180 * smoothstep(self._turn) - pose.yaw * self.facing
        pitch = pose.pitch + self._climb * tuning.pitch + self._recoil * 0.5
        roll = pose.roll - math.sin(self._turn * math.pi) * tuning.flip_bank * self.facing
        tilt = tuning.tilt + sway * 2.5 - self._climb * tuning.bank
        zoom = 1 + pose.zoom + near * (tuning.passing.growth if near > 0 else tuning.passing.shrinkage)
        self.hull.pose((x, y, self.depth), yaw, pitch, roll, tilt, zoom=zoom, roomy=roomy)
        self.hull.cloak(pose.cloak, self.facing)

    def _light(self, pose: Pose) -> None:
        effects, glow = self._effects, self._effects.glow
        wash = plus_scaled(
            self._wash, glow.colour, 1.6 * glow.strength * max(1 - abs(self.at[1] - glow.y) / 260, 0)
        )
        if pose.glow or pose.heat:
            wash = plus_scaled(
                plus_scaled(wash, self.colour, pose.glow * effects.flashes), HEAT, pose.heat * effects.flashes
            )
        shading = (1 - pose.shade) * (1 + min(self.nearness, 0) * self._tuning.passing.dimming)
        flashed = max(1 - self._impacts.age / self._tuning.hit.flash_seconds, 0.0) ** 2 * 0.5
        self.hull.light(wash=wash, shading=shading, flash=self._flash, flashed=flashed * effects.flashes)

    def _draw_flames(self, pose: Pose) -> None:
        hull, surge, climb = self.hull, self._surge, self._climb + pose.jets
        thrust = IDLE_THRUST + pose.thrust + surge * (0.58 if surge > 0 else 0.24) + 0.12 * abs(self._climb)
        hull.is_behind = self.nearness < 0
        if thrust > 0.01:
            # At full length the flames would hide the other ship.
            hull.draw_engines(thrust * (1 - 0.4 * abs(self.nearness)))
        if surge < -0.1:
            for at, toward in RETRO_JETS:
                hull.draw_flame(at, toward, 1.9, -20 * surge, -surge)
        if abs(climb) > 0.1:
            for at in LIFT_JETS if climb > 0 else DIVE_JETS:
                hull.draw_flame(at, UPWARD * -math.copysign(1, climb), 2.2, 24 * abs(climb), abs(climb))
        if surge > 0.5 and self._effects.every(30):
            for engine in hull.model.engines:
                self._effects.burst(
                    "exhaust", hull.locate(engine.at), self.colour, angle=heading_of(self.facing) + math.pi
                )
