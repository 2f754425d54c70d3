"""How hard a replay's buttons make the motion reader search, told without playing them.

The search grows with the square of the presses in memory, so a forged file could hold up every tick.
"""

from game.duel.buttons import DIRECTIONS, SPECIAL
from game.duel.rules import Rules

MAX_TICK_EFFORT = 60_000
MAX_MATCH_EFFORT = 750_000_000
"""For one player. Under Classic's motions and match length, no buttons at all can reach either."""

_OLDER_PRESSES = 16
_DIRECTIONS_IN = bytes((buttons & DIRECTIONS).bit_count() for buttons in range(256))
_SPECIALS_IN = bytes(bool(buttons & SPECIAL) for buttons in range(256))


def is_too_hard(rules: Rules, buttons: bytes) -> bool:
    """Whether one player's buttons pass a limit."""
    held = int.from_bytes(buttons, "little")
    pressed = (held & ~(held << 8)).to_bytes(len(buttons), "little")
    specials = pressed.translate(_SPECIALS_IN).count(1)
    searches = min(len(buttons), specials * (rules.motions.special_wait_ticks + 1))
    directions, span = pressed.translate(_DIRECTIONS_IN), max(rules.motions.gap_ticks, _OLDER_PRESSES)
    busiest = max(
        (sum(directions[start : start + span]) for start in range(0, len(buttons), span)), default=0
    )
    effort = (busiest + _OLDER_PRESSES) ** 2 * sum(len(spec.motion) for spec in rules.combos.values())
    return searches > 0 and (effort > MAX_TICK_EFFORT or effort * searches > MAX_MATCH_EFFORT)
