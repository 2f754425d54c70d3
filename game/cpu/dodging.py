"""Collects the threats that the CPU has noticed, and finds the safest place to fly to."""

from collections.abc import Hashable
from math import inf
from random import Random

from game.cpu import boss_threats
from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, inside
from game.cpu.weapons import TACTICS
from game.cpu.weapons.base import Threat

SIDESTEP = 36
"""A dodge just wide enough for one shot."""
FAR = 1000
GAP_STEPS = (18, 54, 72, 90, 110)
"""The further dodges that it tries against a boss, whose volleys have narrow gaps."""
DETOUR_COST = 0.0004
"""In HP for each unit between a dodge's end and the preferred position."""
SWERVE_COST = 0.17
"""In HP, for changing the current goal."""


class ThreatDetector:
    """Rolls once for each of the opponent's attacks, to decide whether the CPU notices it."""

    def __init__(self, alertness: float, random: Random) -> None:
        self._alertness, self._random = alertness, random
        self._noticed: dict[Hashable, bool] = {}

    def threats(self, now: Estimate, *, shielded: bool = False) -> list[Threat]:
        """A ship that is `shielded` by its own manoeuvre ignores shots."""
        incoming = [each for each in now.seen.incoming if not (shielded and each.is_shot)]
        found: dict[Hashable, Threat | None]
        if boss := now.seen.boss:
            found = boss_threats.of_volleys(now, boss, incoming)
        else:
            found = {each.id: TACTICS[each.kind].projectile_threat(now, each) for each in incoming}
        for tactics in TACTICS.values():
            found.update(tactics.other_threats(now).items())
        before = self._noticed
        self._noticed = {
            key: before[key] if key in before else self._random.random() < self._alertness for key in found
        }
        noticed = [threat for key, threat in found.items() if threat and self._noticed[key]]
        charging = shielded and not (now.me.manoeuvre and now.me.manoeuvre.kind == "guard")
        return [boss_threats.of_hull(now), *noticed] if boss and not charging else noticed


def risk(threats: list[Threat], goal: Point, limit: float = inf) -> float:
    """It stops adding once it has passed `limit`."""
    total = 0.0
    for threat in threats:
        total += threat(goal[0], goal[1])
        if total > limit:
            break
    return total


def safest(now: Estimate, threats: list[Threat], wanted: Point, current: Point) -> Point:
    """`wanted` if nothing threatens the way there, or else the best of the dodges."""
    least = risk(threats, wanted)
    if not least:
        return wanted
    best = wanted
    if wanted != current:
        least += SWERVE_COST
    heights = (wanted[1], now.y + SIDESTEP, now.y - SIDESTEP, FAR, -FAR, now.y)
    columns = (wanted[0], -FAR * now.facing, FAR * now.facing)
    dodges = [inside(now.rules.arena, x, y) for x in columns for y in heights]
    if now.seen.boss:
        ways = (0, 1), (0, -1), (1, 0), (-1, 0)
        dodges += [
            inside(now.rules.arena, now.x + x * far, now.y + y * far) for far in GAP_STEPS for x, y in ways
        ]
    for goal in (current, *dodges):
        cost = DETOUR_COST * (min(abs(goal[0] - wanted[0]), 100) + min(abs(goal[1] - wanted[1]), 100))
        if goal != current:
            cost += SWERVE_COST
        if cost < least and (cost := cost + risk(threats, goal, least)) < least:
            best, least = goal, cost
    return best
