"""Bounds the cost of the motion search for a replay's buttons, without playing them.

The search grows with the square of the presses in memory, so a forged file could make every tick slow.
"""

from game.duel.buttons import DIRECTIONS, SPECIAL
from game.duel.rules import Rules

MAX_TICK_COST = 60_000
MAX_MATCH_COST = 750_000_000
"""For one player. Under Classic's motions and match length, no buttons at all can reach either."""

_OLDER_PRESSES = 16
_DIRECTIONS_IN = bytes((buttons & DIRECTIONS).bit_count() for buttons in range(256))
_SPECIALS_IN = bytes(bool(buttons & SPECIAL) for buttons in range(256))


def exceeds_search_limit(rules: Rules, buttons: bytes) -> bool:
    held = int.from_bytes(buttons, "little")
    pressed = (held & ~(held << 8)).to_bytes(len(buttons), "little")
    specials = pressed.translate(_SPECIALS_IN).count(1)
    searches = min(len(buttons), specials * (rules.motions.special_wait_ticks + 1))
    directions, span = pressed.translate(_DIRECTIONS_IN), max(rules.motions.gap_ticks, _OLDER_PRESSES)
    busiest = max(
        (sum(directions[start : start + span]) for start in range(0, len(buttons), span)), default=0
    )
    cost = (busiest + _OLDER_PRESSES) ** 2 * sum(len(spec.motion) for spec in rules.combos.values())
    return searches > 0 and (cost > MAX_TICK_COST or cost * searches > MAX_MATCH_COST)
