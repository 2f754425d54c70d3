"""How much a course would cost in HP, and the nearest one that costs less."""

from collections.abc import Callable
from random import Random

from game.cpu.aim import beam_escape, getting_through
from game.cpu.course import Point, clamp, inside, toward
from game.cpu.sight import SeenProjectile
from game.cpu.situation import Situation
from game.duel.arena import GROUND

MARGIN = 3
"""Units of room that it leaves round its hit box."""
SIDESTEP = 36
"""A dodge just wide enough for one shot."""
FAR = 1000
HORIZON = 40
"""A blow this many ticks off counts half: there is still time to think again."""
BEAM_SLACK = 10
"""Ticks that it keeps in hand when it leaves a beam's band."""
DETOUR_COST = 0.0004
"""In HP for each unit between a dodge's end and the place where it wanted to be."""
SWERVE_COST = 0.17
"""In HP, for giving up the course that it is on."""

Threat = Callable[[float, float], float]
"""The HP that it expects to lose to one weapon by flying to a point."""


class Lookout:
    """Notices each of the opponent's weapons, or fails to, once and for good."""

    def __init__(self, alertness: float, random: Random) -> None:
        self._alertness, self._random = alertness, random
        self._noticed: dict[int, bool] = {}

    def threats(self, now: Situation) -> list[Threat]:
        before, self._noticed = self._noticed, {}
        found = [
            _shot(now, each) if each.leg == "straight" else _torpedo(now, each)
            for each in now.sight.incoming
            if self._notices(each.id, before)
        ]
        if now.foe.beam and self._notices(-1, before):
            found.append(_beam(now))
        return [threat for threat in found if threat]

    def _notices(self, weapon: int, before: dict[int, bool]) -> bool:
        noticed = before[weapon] if weapon in before else self._random.random() < self._alertness
        self._noticed[weapon] = noticed
        return noticed


def risk(threats: list[Threat], goal: Point) -> float:
    total = 0.0
    for threat in threats:
        total += threat(goal[0], goal[1])
    return total


def safest(now: Situation, threats: list[Threat], wish: Point, current: Point) -> Point:
    """`wish` if nothing threatens the way there, or else the best of the dodges."""
    least = risk(threats, wish)
    if not least:
        return wish
    best = wish
    if wish != current:
        least += SWERVE_COST
    heights = (wish[1], now.y + SIDESTEP, now.y - SIDESTEP, FAR, -FAR, now.y)
    dodges = [
        inside(now.rules.arena, x, y) for x in (wish[0], -FAR * now.facing, FAR * now.facing) for y in heights
    ]
    for goal in (current, *dodges):
        cost = DETOUR_COST * (min(abs(goal[0] - wish[0]), 100) + min(abs(goal[1] - wish[1]), 100))
        if goal != current:
            cost += SWERVE_COST
        if cost < least and (cost := cost + risk(threats, goal)) < least:
            best, least = goal, cost
    return best


def _harm(now: Situation, seen: SeenProjectile) -> float:
    return seen.damage * getting_through(now.me.spec, seen.deflectable)


def _shot(now: Situation, shot: SeenProjectile) -> Threat | None:
    rules, speed = now.rules, now.me.spec.movement
    half_length = rules.hull.length / 2 + rules.shot.radius
    half_height = rules.hull.height / 2 + rules.shot.radius + MARGIN
    heading, pace = (1 if shot.vx > 0 else -1), abs(shot.vx)
    gap = (now.x - shot.x - shot.vx * now.delay) * heading
    if gap < -half_length or not pace:
        return None
    height, harm = shot.y + shot.vy * now.delay, _harm(now, shot)

    def meeting(distance: float, retreat: float) -> float:
        """When the shot has made up `distance` on a ship that gives way by `retreat` and then stops."""
        if distance <= 0:
            return 0.0
        if retreat < 0:
            return max(distance / (pace + speed), (distance + retreat) / pace)
        stopped = (distance + retreat) / pace
        return min(distance / (pace - speed), stopped) if pace > speed else stopped

    def threat(x: float, y: float) -> float:
        retreat = (x - now.x) * heading
        enters, leaves = meeting(gap - half_length, retreat), meeting(gap + half_length, retreat)
        first = toward(now.y, y, speed * enters) - height - shot.vy * enters
        last = toward(now.y, y, speed * leaves) - height - shot.vy * leaves
        if min(first, last) > half_height or max(first, last) < -half_height:
            return 0.0
        return harm * HORIZON / (HORIZON + enters)

    return threat


def _torpedo(now: Situation, torpedo: SeenProjectile) -> Threat | None:
    rules, speed = now.rules, now.me.spec.movement
    half_length = rules.hull.length / 2 + rules.torpedo.radius + MARGIN
    half_height = rules.hull.height / 2 + rules.torpedo.radius
    floor, rise = float(GROUND + rules.torpedo.altitude), rules.torpedo.speed
    run = max(rise, speed + 1)
    at, height, leg = torpedo.x, torpedo.y, torpedo.leg
    for own_x, _ in now.trail:
        if leg == "climb":
            height += rise
        elif leg == "run":
            at = toward(at, own_x, run)
            leg = "climb" if at == own_x else leg
        else:
            height = max(floor, height - rise)
            leg = "run" if height == floor else leg
    if leg == "climb" and height > now.y + half_height:
        return None
    falling = (height - floor) / rise if leg == "drop" else 0.0
    harm = _harm(now, torpedo)

    def threat(x: float, y: float) -> float:
        turns, column, base = 0.0, at, height
        if leg != "climb":
            start = toward(now.x, x, speed * falling)
            closing = run - speed if (x - start) * (start - at) > 0 else run + speed
            chase = abs(start - at) / closing
            turns = falling + (chase if speed * chase < abs(x - start) else abs(x - at) / run)
            column, base = toward(now.x, x, speed * turns), floor
        arrives = turns
        for _ in range(2):  # The ship's height and the time of impact depend on each other.
            arrives = turns + max(0.0, toward(now.y, y, speed * arrives) - half_height - base) / rise
        leaves = arrives + 2 * half_height / rise
        first, last = toward(now.x, x, speed * arrives) - column, toward(now.x, x, speed * leaves) - column
        if min(first, last) > half_length or max(first, last) < -half_length:
            return 0.0
        # Height buys time, so a high course is the better one even if it is not yet safe.
        return harm * (1 - 0.5 * min(abs(first), half_length) / half_length) * clamp(2 - turns / 25, 0, 1)

    return threat


def _beam(now: Situation) -> Threat | None:
    foe, beam, speed = now.foe, now.foe.beam, now.me.spec.movement
    if beam is None or beam.spent or not now.foe_held:
        return None
    spec = now.rules.combos[beam.combo]
    harm = spec.damage * foe.spec.attack * getting_through(now.me.spec, spec.deflectable)
    warning = max(0, beam.live_in - now.delay)

    def way_out(x: float, y: float) -> float:
        return beam_escape(now.rules, (foe.x, foe.y), foe.facing, (x, y), MARGIN) / speed

    if way_out(now.x, now.y) > warning + 2:
        return None  # Too late to run: the time is better spent shooting.

    def threat(x: float, y: float) -> float:
        reach = speed * BEAM_SLACK
        needed = way_out(toward(now.x, x, reach), toward(now.y, y, reach))
        late = needed - max(0, warning - 2 * BEAM_SLACK)
        return harm * min(1.5, 0.5 + late / 30) if late > 0 else 0.0

    return threat
