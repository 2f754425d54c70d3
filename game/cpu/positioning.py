"""Chooses where to fly: close while there is energy to spend, and away while it recharges."""

from random import Random

from game.cpu import aim, boss
from game.cpu.attacks import ComboOption
from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, inside
from game.cpu.levels import Level
from game.cpu.tempers import Temper
from game.cpu.weapons import TACTICS
from game.duel.rules import cost, weapon_of

CHARGED = 0.8
"""The share of its EP with which it starts an attack."""
APPROACH_TICKS = 55
"""It closes in for its preferred combo when the slot is ready within this long."""
CLOSE = 1.8
"""The range against a faster ship, in point-blank distances."""
STAND_OFF = 0.65
"""The range against a slower ship, as a share of the range at which that ship could dodge."""
RANGE_MARGIN = 1.3
"""Multiplies a distance that it must keep, since the opponent moves too."""
SAFE = 1.5
"""The range for recharging, as a multiple of the range at which it can dodge."""
WEAVE_TICKS = 16
"""About how long it flies on past the opponent's line of fire."""
LEAD_TICKS = 12
"""It aims for the height that the opponent will have reached in this long."""
CLEARANCE = 0.48
"""How far from the line of fire it recharges, as a share of the arena's height."""
FLOOR = 0.1
"""The share of that height which it keeps above the floor."""
RAISED_FLOOR = 0.45
"""The same, while the opponent descends with a combo ready that threatens the floor."""
SPENT = 0.35
"""An attack ends when its EP falls below one shot's cost plus this share of the maximum."""
MAX_RECHARGE_TICKS = 260
"""With a slow recharge, both thresholds are lowered so that it waits no longer than this."""
LINGER = 0.4
"""The share of a leg spent holding its height while attacking."""
SHORTEST_MOVE = 5
"""In ticks. Shorter moves would look like jitter."""
LOW_TIME_TICKS = 600
"""With this many ticks left, a ship that is behind attacks with whatever it has."""


class Positioner:
    """Splits the flight into legs: straight moves towards a goal."""

    def __init__(self, level: Level, temper: Temper, random: Random) -> None:
        self._level, self._temper, self._random = level, temper, random
        self._attacking = False

    def next_leg(self, now: Estimate, preferred: ComboOption | None, kept_range: float) -> tuple[Point, int]:
        """The next goal, and the ticks until it chooses another."""
        if now.seen.boss:
            return boss.next_leg(now, self._level, self._random)
        spec = now.me.spec
        approaching = bool(
            preferred
            and preferred.tactics.close_range
            and now.ep >= preferred.cost
            and now.ready_in(preferred.combo) < APPROACH_TICKS
        )
        spent, charged = _energy_thresholds(now)
        if approaching or now.ep >= charged or _is_losing_on_time(now):
            self._attacking = True
        elif now.foe_locked:
            self._attacking = now.ep >= spec.attack
        elif now.ep < spent:
            self._attacking = False
        if self._attacking and self._random.random() < self._level.aggression:
            x, y = self._attack(now, approaching)
        else:
            x, y = self._recharge(now)
        if abs(x - now.foe_x) < kept_range * RANGE_MARGIN:
            x = now.foe_x - now.facing * kept_range * RANGE_MARGIN
        if self._random.random() >= self._level.caution:
            y = now.foe_height(0)
        x, y = inside(now.rules.arena, x, max(y, self._lowest(now)))
        for tactics in TACTICS.values():
            x, y = tactics.keep_clear(now, (x, y))
        min_distance = SHORTEST_MOVE * spec.movement
        if abs(x - now.x) < min_distance:
            x = now.x
        if abs(y - now.y) < min(min_distance, now.rules.hull.height / 3):
            y = now.y
        ticks = self._level.leg_ticks * self._random.uniform(0.6, 1.4)
        if self._attacking and y != now.y:
            ticks = min(ticks, abs(y - now.y) / spec.movement + LINGER * self._level.leg_ticks)
        return (x, y), int(max(ticks, 2 * SHORTEST_MOVE))

    def _lowest(self, now: Estimate) -> float:
        """It stays off the floor, where torpedoes give no warning, unless it is attacking a ship there."""
        arena = now.rules.arena
        if now.foe.dy < 0 and _foe_threatens_floor(now):
            return arena.bottom + self._level.caution * RAISED_FLOOR * (arena.top - arena.bottom)
        floor = arena.bottom + FLOOR * (arena.top - arena.bottom)
        return min(floor, now.foe_y) if self._attacking else floor

    def _attack(self, now: Estimate, approaching: bool) -> Point:
        rules, me, foe = now.rules, now.me.spec, now.foe.spec
        reach = aim.point_blank(rules)
        if not (approaching or now.foe_locked):
            slower = foe.movement < me.movement
            reach = aim.undodgeable_range(rules, foe) * STAND_OFF if slower else reach * CLOSE
            reach *= self._temper.attack_range
        x = now.foe_x - now.facing * reach * self._random.uniform(0.7, 1.2)
        line = now.foe_height(LEAD_TICKS)
        if now.foe_locked or now.foe.ep < foe.attack:
            return x, line
        past = me.movement * WEAVE_TICKS * self._random.uniform(0.5, 1.5)
        past *= self._side(now, line)
        cornered = not rules.arena.bottom <= line - past <= rules.arena.top
        if cornered and abs(now.y - line) < 2 * rules.hull.height:
            return x, line + past  # No room to cross: it must not come to rest in the line of fire.
        return x, line - past

    def _recharge(self, now: Estimate) -> Point:
        arena, me = now.rules.arena, now.me.spec
        reach = aim.undodgeable_range(now.rules, me) * SAFE * self._temper.rest_range
        x = now.foe_x - now.facing * reach * self._random.uniform(0.8, 1.2)
        room = now.foe_x - arena.left if now.facing > 0 else arena.right - now.foe_x
        if room < 2 * aim.point_blank(now.rules):
            x = now.foe_x + now.facing * reach  # Cornered: the way out is through the opponent.
        line = now.foe_height(0)
        clearance = (arena.top - arena.bottom) * CLEARANCE * self._random.uniform(0.6, 1.4)
        side = self._side(now, line)
        if not arena.bottom <= line + side * clearance <= arena.top:
            side = -side
        return x, line + side * clearance

    def _side(self, now: Estimate, line: float) -> int:
        above = self._random.random() < 0.5 if now.y == line else now.y > line
        return 1 if above else -1


def _energy_thresholds(now: Estimate) -> tuple[float, float]:
    """The EP below which an attack ends, and the EP at which the next begins."""
    spec, rechargeable = now.me.spec, MAX_RECHARGE_TICKS / now.rules.energy.recharge_ticks
    spent = spec.attack + min(SPENT * spec.ep, rechargeable)
    return spent, min(CHARGED * spec.ep, spent + rechargeable)


def _is_losing_on_time(now: Estimate) -> bool:
    return now.seen.time_left < LOW_TIME_TICKS and now.me.hp * now.foe.spec.hp <= now.foe.hp * now.me.spec.hp


def _foe_threatens_floor(now: Estimate) -> bool:
    return any(
        TACTICS[weapon_of(spec, now.foe.spec)].threatens_floor
        and now.ready_in(combo) < APPROACH_TICKS
        and now.foe.ep >= cost(spec, now.foe.spec)
        for combo, spec in now.rules.combos.items()
    )
