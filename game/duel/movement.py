"""Moves ships within the arena, and tells whether they touch."""

from game.duel.arena import crosses_box
from game.duel.buttons import DOWN, LEFT, RIGHT, UP, Buttons
from game.duel.rules import ArenaRules
from game.duel.state import Pair, Ship, State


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


def within(arena: ArenaRules, x: int, y: int) -> Pair:
    """The nearest place that a ship can reach. `move_by` does the same without the cost of a call."""
    return max(arena.left, min(arena.right, x)), max(arena.bottom, min(arena.top, y))


def contact_range(state: State) -> Pair:
    """How near the ships' centres are, across and up, when their hulls touch."""
    first, second = state.setup.hulls
    return (first.length + second.length) // 2, (first.height + second.height) // 2


def extra_size(state: State, player: int) -> Pair:
    """How much further than a fighter's the player's hull reaches from its centre, across and up."""
    hull, fighter = state.hull(player), state.rules.hull
    return max(0, hull.length - fighter.length) // 2, max(0, hull.height - fighter.height) // 2


def hulls_touch(state: State) -> bool:
    (first, second), (across, up) = state.ships, contact_range(state)
    return abs(first.x - second.x) <= across and abs(first.y - second.y) <= up


def hulls_met(state: State) -> bool:
    """Whether they touched at any point of the last tick, however fast they flew."""
    first, second = state.ships
    x, y = first.x - second.x, first.y - second.y
    return crosses_box(x - first.dx + second.dx, y - first.dy + second.dy, x, y, *contact_range(state))
