"""What Rival remembers of the player."""

from typing import Annotated

from msgspec import Meta, Struct

from game.config import LEVELS, STEPS

LONGEST_STREAK = 10


class RivalRecord(Struct):
    step: Annotated[float, Meta(ge=1, le=len(STEPS))] = float(STEPS.index(LEVELS[1]) + 1)
    """Its strength, counted in `STEPS` from 1. It may lie between two."""
    rounds: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """How many it has won or lost against a person."""
    streak: Annotated[int, Meta(ge=-LONGEST_STREAK, le=LONGEST_STREAK)] = 0
    """The player's latest rounds won in a row, or if negative, lost."""
