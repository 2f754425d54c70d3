"""Turns frames of any length into ticks of a sixtieth of a second."""

import math

from game.duel.arena import TICK_RATE

LONGEST_FRAME = 0.2
"""Seconds. A longer frame counts as one tick, because catching up would be unplayable."""
_ROUNDING = 1e-6


class FixedTimestep:
    """A tick runs at the start of its interval, so the frame that reads a press already shows its effect."""

    def __init__(self) -> None:
        self.alpha = 1.0
        """How far the picture is from the previous tick to the latest: above 0, and at most 1."""

    def advance(self, dt: float, speed: float = 1) -> int:
        self.alpha += speed * (dt * TICK_RATE if dt <= LONGEST_FRAME else 1)
        ticks = max(0, math.ceil(self.alpha - 1 - _ROUNDING))
        self.alpha -= ticks
        return ticks
