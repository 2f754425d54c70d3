"""The warnings of a boss's attacks. They are drawn from the very shots that the duel has planned."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.duel.arena import GROUND, HEIGHT, WIDTH
from game.duel.rules import BOSS
from game.duel.state import BossState, PlannedShot, State
from game.view import palette
from game.view.scene.boss.resources import BossResources
from game.view.scene.effects import PLAYER_COLOURS, Effects, smoothstep

GAP_COLOUR = palette.linear(palette.GOOD)[:3]
GUN_REACH, WALL_REACH = 24, 12
"""The radius at which a charge's ring starts."""
NARROWEST_LANE = 3.0
SCROLL_SPEED = 110
FADE_IN_TICKS = 6


class Lane(NamedTuple):
    x: float
    y: float
    angle: float
    length: float
    half_width: float
    fading: float = 1.0
    """The length over which its far end fades out."""


class Telegraphs:
    def __init__(self, effects: Effects, resources: BossResources) -> None:
        self._effects, self._resources = effects, resources
        self._lanes: list[Lane] = []
        self._charges: set[tuple[int, int, int]] = set()
        self._gap: Lane | None = None
        self._age, self._length = 0, 1

    def follow(self, state: State, boss: BossState) -> None:
        self._age, self._length = boss.age, max(boss.length, 1)
        wall_lane = self._resources.tuning.wall_lane
        self._lanes = list(dict.fromkeys(lanes(state, boss, wall_lane)))
        self._charges = {(shot.x, shot.y, GUN_REACH if shot.gun else WALL_REACH) for shot in boss.shots}
        self._gap = safe_lane(state, boss, wall_lane)

    def draw(self, alpha: float) -> None:
        effects, resources, colour = self._effects, self._resources, PLAYER_COLOURS[BOSS]
        progress = min((self._age + alpha) / self._length, 1)
        strength = 0.4 + 0.6 * smoothstep((self._age + alpha) / FADE_IN_TICKS)
        scroll = effects.now * effects.flashes * SCROLL_SPEED
        for x, y, angle, length, half_width, fading in self._lanes:
            extent = (0, length, half_width + 0.5)
            resources.lanes.add((x, y), angle, extent, colour, strength, (progress, scroll, fading, 0))
        for x, y, reach in self._charges:
            radius = resources.tuning.shot_radius * math.sqrt(reach / WALL_REACH)
            resources.charges.add(
                (x, y), 0, (reach, reach, reach), colour, strength, (progress, radius, 0, 0)
            )
        if gap := self._gap:
            extent = (0, gap.length, gap.half_width)
            params = (math.cos(gap.angle), math.sin(gap.angle), gap.length * 0.4, 0)
            resources.gaps.add((gap.x, gap.y), gap.angle, extent, GAP_COLOUR, strength, params)


def lanes(state: State, boss: BossState, wall_lane: float) -> Iterator[Lane]:
    """The path of each shot that is yet to be fired, and of each torpedo that is yet to climb."""
    radius = max(state.rules.shot.radius, NARROWEST_LANE)
    columns, torpedo = [x for _, x in boss.columns], state.rules.torpedo.radius + 4
    for shot in boss.shots:
        if shot.column is not None:
            columns.append(shot.column)
            yield Lane(shot.x, shot.y, _angle(shot), _distance_to_edge(shot), torpedo)
        elif shot.gun:
            yield Lane(shot.x, shot.y, _angle(shot), _distance_to_edge(shot), radius)
        else:
            yield Lane(shot.x, shot.y, _angle(shot), wall_lane, radius, wall_lane * 0.7)
    for x in columns:
        yield Lane(x, GROUND, math.pi / 2, HEIGHT - GROUND, torpedo, fading=60)


def safe_lane(state: State, boss: BossState, wall_lane: float) -> Lane | None:
    """The gap in a wall, or in a row of torpedoes, whose other spaces are too narrow for a fighter.

    It stays on the last wall's gap until that wall has passed, so the player can always follow it at once.
    """
    waiting = boss.age < boss.wait
    gap = boss.last_gap if waiting else boss.gap
    if not gap or not (boss.shots or boss.columns):
        return None
    (x, y), hull, clearance = gap, state.rules.hull, state.boss_rules.clearance
    match state.boss_rules.patterns[boss.pattern].kind:
        case "wall" if boss.shots:
            shot = boss.shots[0]
            skipped = wall_lane if waiting else 0  # The next wall's lanes are there.
            start, length = shot.x + math.copysign(skipped, shot.vx), _distance_to_edge(shot) - skipped
            return Lane(start, y, _angle(shot), max(length, 1), hull.height / 2 + clearance)
        case "torpedoes":
            return Lane(x, GROUND, math.pi / 2, HEIGHT - GROUND, hull.length / 2 + clearance)
    return None


def _angle(shot: PlannedShot) -> float:
    return math.atan2(shot.vy, shot.vx)


def _distance_to_edge(shot: PlannedShot) -> float:
    """To the screen's edge, or to the ground."""
    limits = (shot.x, shot.vx, 0, WIDTH), (shot.y, shot.vy, GROUND, HEIGHT)
    ticks = (((high if speed > 0 else low) - start) / speed for start, speed, low, high in limits if speed)
    return max(min(ticks, default=0) * math.hypot(shot.vx, shot.vy), 1)
