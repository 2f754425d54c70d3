"""A line of particles without gaps behind a moving point."""

import math

from game.view.scene.effects import Effects
from game.view.scene.sprites import Triple

LONGEST_PAUSE = 0.15
"""Seconds. After a longer one the trail starts afresh."""


class Trail:
    """Each burst covers the way back to the one before. Its emitters should have `stretch = true`."""

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._last, self._last_at = (0.0, 0.0), -math.inf

    def extend(
        self,
        burst: str,
        at: tuple[float, float],
        tint: Triple = (1, 1, 1),
        *,
        scale: float = 1.0,
        carry: tuple[float, float] = (0, 0),
    ) -> None:
        effects = self._effects
        seconds, dx, dy = effects.now - self._last_at, 0.0, 0.0
        if 0 <= seconds < LONGEST_PAUSE:
            dx, dy = self._last[0] + carry[0] * seconds - at[0], self._last[1] + carry[1] * seconds - at[1]
        self._last, self._last_at = at, effects.now
        angle, length = math.atan2(dy, dx), math.hypot(dx, dy)
        effects.burst(burst, at, tint, angle=angle, scale=scale, carry=carry, length=length)
