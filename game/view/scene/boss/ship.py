"""A boss in a fight: its slow pose, its guns, its scars, and how it looks in each stage."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from panda3d.core import LPoint3f

from game.duel.arena import SUBUNITS
from game.duel.boss.events import Absorbed, GunFired, PhaseBegan, Staggered
from game.duel.events import Event, Hit
from game.duel.rules import BOSS
from game.duel.state import BossState, State
from game.view.hit_weight import hit_weight
from game.view.scene.boss.resources import BossResources
from game.view.scene.boss.telegraphs import Telegraphs
from game.view.scene.boss.tuning import Scar
from game.view.scene.effects import BLACK, FIRE, PLAYER_COLOURS, Effects, smoothstep
from game.view.scene.model_instance import BACKWARD, ModelInstance, yaw_for
from game.view.scene.pose import Pose
from game.view.scene.ship import BACK_DEPTH, IDLE_THRUST, ShipView
from game.view.scene.weapons.base import Flight

CORE = 38, 0
"""The round reactor in its side, which gathers light during a claim."""
SIDE = 24
"""How far its side is from its centre line."""
BODY = 108, 40
"""Half the length and the height of the rounded box that the drawn hull fills."""
SHIELD_RADII = 152, 80
SCAR_DEPTH = 10
"""Between the boss and the fighter."""
EASE_TICKS = 12
"""A stage's look takes this long to come and to go."""
GOLDEN = (math.sqrt(5) - 1) / 2


class BossView(ShipView):
    """It is always behind the fighter. Its pose changes slowly, so that its impostor is seldom redrawn."""

    def __init__(self, hull: ModelInstance, effects: Effects, resources: BossResources, state: State) -> None:
        super().__init__(hull, effects, state.ships[BOSS])
        self.resources, self.style = resources, "boss"
        self._telegraphs = Telegraphs(effects, resources)
        self._engines = {(each.at.x, each.at.z): each for each in hull.model.engines}.values()
        """One of each pair: from the side, their flames coincide."""
        self._boss = BossState(0, "rest", 1)
        self._shots: list[tuple[float, float]] = []
        self._struck_at, self._struck = -math.inf, (0.0, 0.0)
        self._emitted = 0

    @property
    def depth(self) -> float:
        return BACK_DEPTH

    def follow_boss(self, state: State, boss: BossState, events: Sequence[Event]) -> None:
        self._boss = replace(boss)
        self._telegraphs.follow(state, boss)
        for event in events:
            self._show(event)
        own = (each for each in state.projectiles if each.owner == BOSS)
        self._shots = [(each.x / SUBUNITS, each.y / SUBUNITS) for each in own]

    def show_hits(self, hits: Sequence[Hit], state: State) -> None:
        effects = self._effects
        weight = hit_weight(state, BOSS, sum(hit.damage for hit in hits))
        for hit in hits:
            at, angle = self._on_hull(hit.x, hit.y), self.angle_to(hit.x, hit.y)
            effects.burst("boss_hit", at, PLAYER_COLOURS[1 - BOSS], angle=angle, scale=0.85 + 0.4 * weight)
        effects.flash(at, FIRE, 4 + 6 * weight)
        if weight == 1:
            effects.burst("boss_blast", at)
            effects.shake(self._tuning.hit.shake / 2)

    def draw_attack(self, alpha: float) -> None:
        """Its warnings, and the look of its stage. Call it before `draw`, and only during the fight."""
        self._telegraphs.draw(alpha)
        boss = self._boss
        age = boss.age + alpha
        share = smoothstep(min(age, boss.length - age) / EASE_TICKS)
        if boss.stage == "claim":
            self._draw_claim(age / boss.length)
        elif boss.stage == "stagger":
            self._draw_stagger(share)
        elif boss.stage == "break":
            self._draw_break(age / boss.length, share)

    def draw_shot(self, flight: Flight, at: tuple[float, float]) -> None:
        radius = self.resources.tuning.shot_radius
        extent = (min(radius * 4, flight.flown + radius + 4), radius + 4, radius + 4)
        angle = math.atan2(flight.vy, flight.vx)
        self.resources.shots.add(at, angle, extent, self.colour, 1, (radius, 0, 0, 0))

    def draw(self, *, roomy: bool = False, animated: bool = False) -> None:
        effects, pose = self._effects, self.pose
        self._recoil = effects.ease(self._recoil, 0, self._tuning.agility / 2)
        tremble = pose.tremble * effects.shakes
        x = self.at[0] + self.facing * (pose.ahead - self._recoil) + tremble * math.sin(effects.now * 97)
        y = self.at[1] + pose.up + math.sin(effects.now * 1.1) + tremble * math.sin(effects.now * 71)
        yaw, tilt = yaw_for(self.facing) - pose.yaw * self.facing, self.resources.tuning.tilt
        self.hull.impostor.outline(BLACK, 0)
        self.hull.pose((x, y, self.depth), yaw, pose.pitch, pose.roll, tilt)
        self._light(pose)
        self._draw_flames(pose)
        self._draw_scars()
        self.pose, self._wash = Pose(), BLACK

    def scatter(self) -> tuple[float, float]:
        """A point on the hull. Each is far from the one before."""
        self._emitted += 1
        along, up = (2 * (self._emitted * step % 1) - 1 for step in (GOLDEN, math.sqrt(2)))
        return self._on_side(along * BODY[0] * 0.9, up * BODY[1] * 0.75)

    def _show(self, event: Event) -> None:
        effects = self._effects
        match event:
            case GunFired(gun, shots, x, y) if gun and gun != "keel":
                effects.burst("boss_muzzle", (x, y), self.colour, scale=1.5 if shots > 3 else 1)
                self.recoil(1 if shots > 3 else 0.4)
            case Absorbed(target, x, y):
                effects.burst("deflection", (x, y), PLAYER_COLOURS[target])
                if target == BOSS:
                    angle = self.angle_to(x, y)
                    self._struck_at, self._struck = effects.now, (math.cos(angle), math.sin(angle))
            case Staggered():
                effects.burst("boss_wakes", self._on_side(*CORE), PLAYER_COLOURS[1 - BOSS], scale=0.7)
                effects.shake(self._tuning.hit.shake)
            case PhaseBegan():
                effects.burst("boss_shockwave", self.at, self.colour, angle=math.pi / 2)
                effects.shake(self.resources.tuning.shake)
                for scar in self._scars()[-3:]:
                    effects.burst("boss_blast", self._on_side(*scar.at), scale=1.4)
                for at in self._shots:
                    effects.burst("boss_shot_dies", at, self.colour)

    def _draw_claim(self, progress: float) -> None:
        core = self._on_side(*CORE)
        self.pose.glow += 0.5 * progress
        if self._effects.every(14):
            self._effects.burst("boss_gather", core, self.colour)

    def _draw_stagger(self, share: float) -> None:
        """Its lights and engines fail, and sparks in the fighter's colour run over it."""
        pose = self.pose
        pose.shade += 0.7 * share
        pose.pitch -= 3.5 * share
        pose.thrust -= IDLE_THRUST * share
        if self._effects.every(11):
            self._effects.burst("boss_arcs", self.scatter(), PLAYER_COLOURS[1 - BOSS])

    def _draw_break(self, progress: float, share: float) -> None:
        effects = self._effects
        self.pose.tremble += 1.5 * (1 - progress)
        self.pose.thrust += 0.4 * share * progress
        if progress < 0.5 and effects.every(7):
            effects.burst("boss_blast", self.scatter())
        ripple = min((effects.now - self._struck_at) / self._tuning.shield_seconds, 0.6)
        extent = (SHIELD_RADII[0], *SHIELD_RADII)
        effects.shields.add(self.at, 0, extent, self.colour, share / (1 - ripple), (*self._struck, ripple, 0))

    def _draw_flames(self, pose: Pose) -> None:
        self.hull.is_behind = True
        if (thrust := IDLE_THRUST + pose.thrust) > 0.01:
            for at, radius in self._engines:
                self.hull.draw_flame(at, BACKWARD, radius, (8 + radius * 11) * thrust, 0.6 + 0.5 * thrust)

    def _draw_scars(self) -> None:
        effects, scars = self._effects, self._scars()
        for number, scar in enumerate(scars):
            at, extent = self._on_side(*scar.at), (scar.radius * 1.2, scar.radius * 1.2, scar.radius * 0.9)
            params = (number * GOLDEN, effects.now, 0, 0)
            self.resources.scars.add(at, 0, extent, (1, 0.3, 0.05), 1, params, depth=SCAR_DEPTH)
        rate = self.resources.tuning.fire_rate * len(scars)
        if effects.every(rate):
            scar = scars[int(effects.now * rate) % len(scars)]
            at, wind = self._on_side(*scar.at), (-35 * self.facing, 0)
            effects.burst("boss_fire", at, angle=math.pi / 2, scale=scar.radius / 15, carry=wind)

    def _scars(self) -> list[Scar]:
        return [scar for scar in self.resources.tuning.scars if scar.lost <= 1 - self._health]

    def _on_side(self, ahead: float, up: float) -> tuple[float, float]:
        """Where a point of the side that faces the camera was last drawn."""
        return self.hull.locate(LPoint3f(ahead, -SIDE * self.facing, up))

    def _on_hull(self, x: float, y: float) -> tuple[float, float]:
        """A point of the hit box, moved in to the drawn hull, whose corners are rounder."""
        across, up = x - self._to[0], y - self._to[1]
        outside = max(((across / BODY[0]) ** 4 + (up / BODY[1]) ** 4) ** 0.25, 1)
        return self._to[0] + across / outside, self._to[1] + up / outside
