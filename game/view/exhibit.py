"""What a menu asks the scene to show behind it."""

from typing import NamedTuple


class Exhibit(NamedTuple):
    """A ship at `x`, `y` in the arena, `scale` times its size in a fight: turning slowly, or hovering."""

    model: str
    player: int
    x: float
    y: float
    scale: float
    turning: bool = True
    facing: int = 1
