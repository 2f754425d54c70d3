"""Fighting a boss: where to fly, when to hold fire, and what winning the race for a slot is worth."""

from random import Random

from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, inside
from game.cpu.levels import Level
from game.cpu.weapons import TACTICS
from game.duel.rules import cost

STAND_OFF = (110, 260)
"""The range of distances that it keeps from the bow."""
PASSING_ROOM = 20
"""The room that it leaves when it flies round the hull."""
RACE_WORTH = 3
"""Winning the race for a slot is worth this many times the combo's cost, to a level that denies in full."""


def next_leg(now: Estimate, level: Level, random: Random) -> tuple[Point, int]:
    """Level with the hull and well ahead of it, or else the way back to there."""
    foe, arena, (across, up) = now.foe, now.rules.arena, now.contact_range
    x = foe.x + foe.facing * (across + random.uniform(*STAND_OFF))
    y = now.foe_y + random.uniform(-1, 1) * foe.hull.height / 4
    if (now.x - foe.x) * foe.facing <= across:
        sides = [foe.y + side * (up + PASSING_ROOM) for side in (1, -1)]
        y = min(sides, key=lambda y: (not arena.bottom <= y <= arena.top, abs(y - now.y)))
        x = x if abs(now.y - foe.y) > up else now.x
    goal = TACTICS["beam"].keep_clear(now, inside(arena, x, y))
    return goal, int(level.leg_ticks * random.uniform(0.6, 1.4))


def holds_fire(now: Estimate, spend: int, combo: str | None = None) -> bool:
    """Whether an attack would meet a boss's shield, or would use the energy for the slot that it claims."""
    if not (boss := now.seen.boss):
        return False
    if boss.stage == "break":
        return True
    if boss.claim is None or boss.claim == combo:
        return False
    needed = cost(now.rules.combos[boss.claim], now.me.spec)
    regained = boss.left / now.rules.energy.recharge_ticks / 2
    return now.ep - spend < needed <= min(now.me.spec.ep, now.ep + regained)


def race_worth(now: Estimate, level: Level, combo: str, wait: int) -> float:
    """In damage, for firing `combo` in `wait` ticks."""
    boss = now.seen.boss
    if not (boss and boss.claim == combo and wait < boss.left - now.delay):
        return 0.0
    return RACE_WORTH * level.denial * max(1, cost(now.rules.combos[combo], now.me.spec))
