"""What a menu asks the scene to show behind it."""

import math
from typing import NamedTuple

from game.duel.rules import ShipSpec


class Exhibit(NamedTuple):
    """A ship at `x`, `y` in the arena, `scale` times its size in a fight: turning slowly, or hovering."""

    ship: ShipSpec | str
    """A ship, or the name of one of the game's models."""
    player: int
    x: float
    y: float
    scale: float
    turning: bool = True
    facing: int = 1
    height: float = math.inf
    """The room for a turning ship. It is centred in it, and made smaller if any angle would not fit."""
