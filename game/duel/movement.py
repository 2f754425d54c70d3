"""Moves ships within the arena, and tells whether they touch."""

from game.duel.arena import crosses_box
from game.duel.buttons import DOWN, LEFT, RIGHT, UP, Buttons
from game.duel.rules import ArenaRules, HullRules
from game.duel.state import Ship


def fly(ship: Ship, held: Buttons, arena: ArenaRules) -> None:
    speed = ship.spec.movement
    dx = (speed if held & RIGHT else 0) - (speed if held & LEFT else 0)
    dy = (speed if held & UP else 0) - (speed if held & DOWN else 0)
    move_by(ship, dx, dy, arena)


def move_by(ship: Ship, dx: int, dy: int, arena: ArenaRules) -> None:
    x, y = ship.x + dx, ship.y + dy
    x = arena.left if x < arena.left else arena.right if x > arena.right else x
    y = arena.bottom if y < arena.bottom else arena.top if y > arena.top else y
    ship.dx, ship.dy, ship.x, ship.y = x - ship.x, y - ship.y, x, y


def hulls_touch(first: Ship, second: Ship, hull: HullRules) -> bool:
    return abs(first.x - second.x) <= hull.length and abs(first.y - second.y) <= hull.height


def hulls_met(first: Ship, second: Ship, hull: HullRules) -> bool:
    """Whether they touched at any point of the last tick, however fast they flew."""
    x, y = first.x - second.x, first.y - second.y
    return crosses_box(x - first.dx + second.dx, y - first.dy + second.dy, x, y, hull.length, hull.height)
