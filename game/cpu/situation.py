"""The pilot's guess at the present, from a late sight and the memory of its own buttons."""

from collections.abc import Iterable

from msgspec import Struct

from game.cpu.course import Point, clamp, inside
from game.cpu.levels import Level
from game.cpu.sight import SeenShip, Sight
from game.duel.buttons import DOWN, LEFT, RIGHT, UP, Buttons
from game.duel.rules import Rules

DRIFT = 0.45
"""The share of its delay for which the opponent is taken to have kept its heading along x."""


class Situation(Struct):
    """`me` and `foe` are as they were seen, `delay` ticks ago. The rest is reckoned for now."""

    sight: Sight
    rules: Rules
    me: SeenShip
    foe: SeenShip
    delay: int
    trail: list[Point]
    """Where its own ship has been on each tick since the sight."""
    x: float
    y: float
    ep: int
    facing: int
    foe_x: float
    foe_y: float
    """The height at which the opponent was seen, as well as the pilot judges it."""
    foe_climb: float
    """The opponent's vertical speed, as far as the pilot allows for it."""
    foe_held: int
    """Ticks for which its own beam still holds the opponent."""

    def foe_height(self, ticks: float) -> float:
        """The opponent's height `ticks` from now, if it keeps its heading."""
        arena = self.rules.arena
        return clamp(self.foe_y + self.foe_climb * (self.delay + ticks), arena.bottom, arena.top)

    def ready_in(self, combo: str) -> int:
        """Ticks until the combo's slot is ready."""
        return max(0, self.sight.cooldowns[combo] - self.delay)


def reckon(sight: Sight, level: Level, pressed: Iterable[Buttons], spent: int, error: float) -> Situation:
    """Carry a sight forward over the buttons `pressed` and the EP `spent` since."""
    me, foe, arena, delay = sight.me, sight.foe, sight.rules.arena, level.delay_ticks
    speed = me.spec.movement
    x, y = me.x, me.y
    trail: list[Point] = []
    for held in pressed:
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
    foe_held = max(0, foe.beam.over_in - delay) if foe.beam else 0
    climb = foe.dy * level.foresight
    return Situation(
        sight, sight.rules, me, foe, delay, trail, x, y, me.ep - spent, facing, foe_x, foe_y, climb, foe_held
    )
