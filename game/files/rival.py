"""What Rival remembers of the player."""

from typing import Annotated

from msgspec import Meta, Struct

from game.config import STEPS


class RivalRecord(Struct):
    step: Annotated[float, Meta(ge=1, le=len(STEPS))] = 4.0
    """Its strength, counted in `STEPS` from 1. It may lie between two."""
    rounds: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """How many it has played against a person."""
