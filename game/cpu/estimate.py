"""The CPU's estimate of the present, from a delayed observation and its own buttons since."""

from collections.abc import Iterable
from itertools import islice

from msgspec import Struct

from game.cpu.geometry import Point, clamp, inside
from game.cpu.levels import Level
from game.cpu.observation import Observation, SeenShip
from game.cpu.schedule import Schedule, schedule
from game.duel.buttons import DOWN, LEFT, RIGHT, UP, Buttons
from game.duel.rules import Rules
from game.duel.state import Manoeuvre

DRIFT = 0.45
"""Scales the extrapolation of the opponent's x over the delay."""


class Estimate(Struct):
    """`me` and `foe` were observed `delay` unfrozen ticks ago. The later fields are estimated for now."""

    seen: Observation
    rules: Rules
    me: SeenShip
    foe: SeenShip
    delay: int
    trail: list[Point]
    """Where its own ship has been on each tick since the observation."""
    x: float
    y: float
    ep: int
    facing: int
    foe_x: float
    foe_y: float
    """The opponent's observed height, plus the level's aiming error."""
    foe_climb: float
    """The opponent's vertical speed, times the level's foresight."""
    foe_locked: int
    """Ticks for which the opponent is held still by its own weapon, or is staggered."""

    @property
    def contact_range(self) -> Point:
        """How near the ships' centres are, across and up, when their hulls touch."""
        mine, theirs = self.me.hull, self.foe.hull
        return (mine.length + theirs.length) / 2, (mine.height + theirs.height) / 2

    def foe_height(self, ticks: float) -> float:
        """The opponent's height `ticks` from now, if it keeps its heading."""
        arena = self.rules.arena
        return clamp(self.foe_y + self.foe_climb * (self.delay + ticks), arena.bottom, arena.top)

    def schedule(self, manoeuvre: Manoeuvre) -> Schedule:
        return schedule(self.rules, manoeuvre, self.delay)

    def ready_in(self, combo: str) -> int:
        return max(0, self.seen.cooldowns[combo] - self.delay)


def extrapolate(
    seen: Observation, level: Level, pressed: Iterable[Buttons], spent: int, error: float
) -> Estimate:
    """Advance an observation by the buttons `pressed` and the EP `spent` since."""
    me, foe, arena, delay = seen.me, seen.foe, seen.rules.arena, max(0, level.delay_ticks - seen.freeze)
    speed = me.spec.movement
    x, y = _carried_to(seen.rules, me, delay), me.y
    trail: list[Point] = []
    for held in islice(pressed, seen.freeze, None):
        if held & RIGHT:
            x = min(x + speed, arena.right)
        elif held & LEFT:
            x = max(x - speed, arena.left)
        if held & UP:
            y = min(y + speed, arena.top)
        elif held & DOWN:
            y = max(y - speed, arena.bottom)
        trail.append((x, y))
    foe_x, foe_y = inside(arena, foe.x + foe.dx * delay * DRIFT * level.foresight, foe.y + error)
    facing = me.facing if foe_x == x else 1 if foe_x > x else -1
    foe_locked = _held_still_for(seen.rules, foe, delay)
    if seen.boss and seen.boss.stage == "stagger":
        foe_locked = max(0, seen.boss.left - delay)
    climb = foe.dy * level.foresight
    return Estimate(
        seen, seen.rules, me, foe, delay, trail, x, y, me.ep - spent, facing, foe_x, foe_y, climb, foe_locked
    )


def _carried_to(rules: Rules, ship: SeenShip, delay: int) -> int:
    """The ship's x once its own charge has carried it for the delay, or its dash is done."""
    manoeuvre = ship.manoeuvre
    if not manoeuvre or manoeuvre.kind == "guard":
        return ship.x
    if manoeuvre.kind == "dash":
        return manoeuvre.end_x
    times = schedule(rules, manoeuvre, delay)
    ticks = max(0, min(0, times.recovery) - max(-delay, times.active))
    return max(rules.arena.left, min(rules.arena.right, ship.x + ship.facing * rules.charge.speed * ticks))


def _held_still_for(rules: Rules, ship: SeenShip, delay: int) -> int:
    if ship.beam:
        return max(0, ship.beam.over_in - delay)
    if ship.manoeuvre and (ship.manoeuvre.kind, ship.manoeuvre.stage) == ("charge", "recovery"):
        return max(0, schedule(rules, ship.manoeuvre, delay).over)
    return 0
