"""Bounds the cost of the motion search for a replay's buttons, without playing them.

The search grows with the square of the presses in memory, so a forged file could make every tick slow.
"""

from game.duel.buttons import DIRECTIONS, SPECIAL
from game.duel.rules import Rules

MAX_TICK_COST = 100_000
"""Any rules allow at least 36 direction presses in two seconds."""
MAX_MATCH_COST = 750_000_000
"""For one player. Under Classic's motions and match length, no buttons at all can reach either."""

_OLDER_PRESSES = 16


class SearchBudget:
    """One player's. The reader refuses a replay that exceeds it, and the recorder stops just before."""

    def __init__(self, rules: Rules) -> None:
        self._span = max(rules.motions.gap_ticks, _OLDER_PRESSES)
        self._searches_per_special = rules.motions.special_wait_ticks + 1
        self._motion_presses = sum(len(spec.motion) for spec in rules.combos.values())
        self._steps = self._held = self._specials = self._presses = self._busiest = 0

    def spend(self, buttons: bytes) -> bool:
        """Count these further steps. False once the limit is exceeded."""
        for step, held in enumerate(buttons, self._steps):
            if step % self._span == 0:
                self._presses = 0
            if pressed := held & ~self._held:
                self._presses += (pressed & DIRECTIONS).bit_count()
                self._busiest = max(self._busiest, self._presses)
                self._specials += bool(pressed & SPECIAL)
            self._held = held
        self._steps += len(buttons)
        searches = min(self._steps, self._specials * self._searches_per_special)
        cost = (self._busiest + _OLDER_PRESSES) ** 2 * self._motion_presses
        return not searches or (cost <= MAX_TICK_COST and cost * searches <= MAX_MATCH_COST)
