"""Collects the threats that the CPU has noticed, and finds the safest place to fly to."""

from random import Random

from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, inside
from game.cpu.weapons import TACTICS
from game.cpu.weapons.base import Threat

SIDESTEP = 36
"""A dodge just wide enough for one shot."""
FAR = 1000
DETOUR_COST = 0.0004
"""In HP for each unit between a dodge's end and the preferred position."""
SWERVE_COST = 0.17
"""In HP, for changing the current goal."""


class ThreatDetector:
    """Rolls once for each of the opponent's attacks, to decide whether the CPU notices it."""

    def __init__(self, alertness: float, random: Random) -> None:
        self._alertness, self._random = alertness, random
        self._noticed: dict[int | str, bool] = {}

    def threats(self, now: Estimate, *, shielded: bool = False) -> list[Threat]:
        """A ship that is `shielded` by its own manoeuvre ignores shots."""
        found: dict[int | str, Threat | None] = {
            each.id: TACTICS[each.kind].projectile_threat(now, each)
            for each in now.seen.incoming
            if not (shielded and each.is_shot)
        }
        for tactics in TACTICS.values():
            found.update(tactics.other_threats(now).items())
        before = self._noticed
        self._noticed = {
            key: before[key] if key in before else self._random.random() < self._alertness for key in found
        }
        return [threat for key, threat in found.items() if threat and self._noticed[key]]


def risk(threats: list[Threat], goal: Point) -> float:
    total = 0.0
    for threat in threats:
        total += threat(goal[0], goal[1])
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
    for goal in (current, *dodges):
        cost = DETOUR_COST * (min(abs(goal[0] - wanted[0]), 100) + min(abs(goal[1] - wanted[1]), 100))
        if goal != current:
            cost += SWERVE_COST
        if cost < least and (cost := cost + risk(threats, goal)) < least:
            best, least = goal, cost
    return best
