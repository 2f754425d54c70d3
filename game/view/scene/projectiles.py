"""Shots and torpedoes in flight."""

import math
from dataclasses import dataclass

from game.duel.arena import FINE, GROUND, HEIGHT, TICK_RATE, WIDTH
from game.duel.events import TorpedoTurned
from game.duel.state import Leg, Projectile, State
from game.view.assets import Assets
from game.view.pipeline import Pipeline
from game.view.scene.craft import Craft
from game.view.scene.effects import TEAMS, Effects, scaled
from game.view.scene.hangar import Model
from game.view.scene.portrait import Portrait

TORPEDO_LENGTH = 20
TORPEDO_DEPTH = -90
TORPEDO_PITCH = {"drop": -62.0, "run": 0.0, "climb": 90.0}
POOLED_TORPEDOES = 4
PORTRAIT_FRAMES = 12
MARGIN = 90
LONGEST_GAP = 4


@dataclass(slots=True)
class _Flight:
    """A projectile as it is drawn. Places are in units, and velocities in units a tick."""

    owner: int
    damage: int
    leg: Leg
    x: float
    y: float
    yaw: float
    vx: float = 0.0
    vy: float = 0.0
    step_x: float = 0.0
    step_y: float = 0.0
    flown: float = 0.0
    pitch: float = 0.0
    facing: int = 1


class Projectiles:
    """Draws every projectile between its last two ticks, and lets them coast once the round is over."""

    def __init__(self, pipeline: Pipeline, assets: Assets, effects: Effects, torpedo: Model) -> None:
        self._pipeline = pipeline
        self._assets = assets
        self._effects = effects
        self._torpedo = torpedo
        self._portraits: list[Portrait] = []
        self._crafts: tuple[list[Craft], ...] = tuple(
            [self._new_craft(player, index) for index in range(POOLED_TORPEDOES)] for player in (0, 1)
        )
        self._shown: list[Craft] = []
        self._flights: dict[int, _Flight] = {}

    def clear(self) -> None:
        """Forget every projectile."""
        self._flights = {}
        self.draw(1)
        for portrait in self._portraits:
            portrait.release()

    def follow(self, state: State) -> None:
        """Take in the projectiles as a tick left them."""
        self._flights = {each.id: self._moved(each, state) for each in state.projectiles}

    def turn(self, event: TorpedoTurned) -> None:
        """Mark a torpedo's launch, its landing or the start of its climb."""
        effects = self._effects
        if event.leg == "drop":
            effects.burst("launch", (event.x, event.y - 14), TEAMS[event.player], angle=-math.pi / 2)
            return
        effects.burst("dust_cloud", (event.x, GROUND + 3), effects.dust, angle=math.pi / 2)
        if event.leg == "climb":
            effects.burst("lift_off", (event.x, GROUND + 2), TEAMS[event.player], angle=math.pi / 2)

    def coast(self) -> None:
        """Carry everything on, harmlessly, by this frame's time."""
        ticks = self._effects.dt * TICK_RATE
        for number, flight in list(self._flights.items()):
            flight.x, flight.y = flight.x + flight.vx * ticks, flight.y + flight.vy * ticks
            flight.flown += math.hypot(flight.vx, flight.vy) * ticks
            flight.step_x = flight.step_y = 0
            if flight.leg == "drop" and flight.y <= GROUND + 5:
                flight.leg, flight.vx, flight.vy = "run", -flight.vy * flight.facing, 0
            if not (-MARGIN < flight.x < WIDTH + MARGIN and -MARGIN < flight.y < HEIGHT + MARGIN):
                del self._flights[number]

    def draw(self, alpha: float) -> None:
        """Add this frame's shots, and pose its torpedoes."""
        before, self._shown = self._shown, []
        for flight in self._flights.values():
            at = flight.x - flight.step_x * (1 - alpha), flight.y - flight.step_y * (1 - alpha)
            if flight.leg == "straight":
                self._draw_shot(flight, at)
            else:
                self._draw_torpedo(flight, at, self._free_craft(flight.owner))
        for craft in before:
            if craft not in self._shown:
                craft.hide()

    def _moved(self, projectile: Projectile, state: State) -> _Flight:
        x, y = projectile.x / FINE, projectile.y / FINE
        flight = self._flights.get(projectile.id)
        if flight is None:
            facing = state.ships[projectile.owner].facing
            flight = _Flight(projectile.owner, projectile.damage, projectile.leg, x, y, 90 * facing - 90)
        flight.step_x, flight.step_y, flight.x, flight.y = x - flight.x, y - flight.y, x, y
        flight.flown += math.hypot(flight.step_x, flight.step_y)
        flight.leg, flight.vx, flight.vy = projectile.leg, projectile.vx / FINE, projectile.vy / FINE
        if projectile.kind == "torpedo" and projectile.leg != "climb":
            flight.facing = 1 if state.ships[1 - projectile.owner].x >= x else -1
            if projectile.leg == "run" and not flight.vx:
                # It has only just landed; it needs a speed in case the round ends now.
                flight.vx = flight.facing * state.rules.torpedo.speed
        return flight

    def _new_craft(self, player: int, index: int) -> Craft:
        portrait = Portrait(self._pipeline, self._assets, 2 * index + player, PORTRAIT_FRAMES)
        self._portraits.append(portrait)
        return Craft(self._pipeline.root, self._effects, self._torpedo, player, portrait)

    def _free_craft(self, player: int) -> Craft:
        crafts = self._crafts[player]
        index = sum(craft.player == player for craft in self._shown)
        if index == len(crafts):
            # Only a modded ruleset has so many in flight.
            crafts.append(self._new_craft(player, index))
        self._shown.append(crafts[index])
        return crafts[index]

    def _draw_shot(self, flight: _Flight, at: tuple[float, float]) -> None:
        effects, colour = self._effects, TEAMS[flight.owner]
        radius = effects.tuning.shot.radius + effects.tuning.shot.growth * min(flight.damage, 8)
        tail = min(30 + radius * 8, flight.flown + radius * 5)
        angle = math.atan2(flight.vy, flight.vx)
        # Its dark smudge grows in, so as not to blot out the muzzle flash.
        own = (radius, flight.owner, effects.now, min(flight.flown / 60, 0.97))
        effects.shots.add(at, angle, (tail, radius * 3, radius * 3.1), colour, 1, own)
        if effects.every(min(8 + 6 * flight.damage, 30)):
            effects.burst("wake", at, colour, angle=angle, scale=radius / 5)

    def _draw_torpedo(self, flight: _Flight, at: tuple[float, float], craft: Craft) -> None:
        effects, colour = self._effects, TEAMS[flight.owner]
        pitch = TORPEDO_PITCH[flight.leg]
        if flight.leg == "drop":
            # It pulls out of its dive just above the ground.
            pitch *= min(max((at[1] - GROUND - 10) / 45, 0), 1)
        flight.pitch = effects.ease(flight.pitch, pitch, 30)
        flight.yaw = effects.ease(flight.yaw, 90 * flight.facing - 90, 20)
        scale = effects.tuning.shot.torpedo_scale
        craft.pose((*at, TORPEDO_DEPTH), flight.yaw, flight.pitch, 0, 12, scale)
        craft.finish(wash=scaled(colour, 0.9))
        craft.burn(0.5 if flight.leg == "drop" else 0.95)
        x, y = craft.locate(self._torpedo.engines[0].at)
        # A puff for each tick since the last frame, or a slow machine would leave a dotted trail.
        for ticks_ago in range(min(effects.every(TICK_RATE), LONGEST_GAP)):
            effects.burst("torpedo_trail", (x - flight.vx * ticks_ago, y - flight.vy * ticks_ago), colour)
        if flight.leg == "run" and effects.every(20):
            angle = math.pi / 2 + 0.7 * flight.facing
            effects.burst("dust", (at[0], GROUND + 1), effects.dust, angle=angle, carry=(flight.vx * 12, 0))
