"""Points, and movement at full speed on each axis until that axis reaches its goal."""

from game.duel.rules import ArenaRules

Point = tuple[float, float]


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def toward(start: float, goal: float, reach: float) -> float:
    """Where one axis is after covering at most `reach` units."""
    return start + reach if goal > start + reach else start - reach if goal < start - reach else goal


def inside(arena: ArenaRules, x: float, y: float) -> Point:
    """The nearest point that a ship can reach."""
    return clamp(x, arena.left, arena.right), clamp(y, arena.bottom, arena.top)
