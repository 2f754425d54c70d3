"""The buttons that one player holds during one tick: the duel's only input."""

# Plain bits rather than an IntFlag, whose operators alone would cost more than the rest of a tick.
Buttons = int

IDLE = 0
UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
FIRE = 16
SPECIAL = 32

DIRECTIONS = UP | DOWN | LEFT | RIGHT
ALL = DIRECTIONS | FIRE | SPECIAL
BY_NAME = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "fire": FIRE, "special": SPECIAL}
FLY_ACTIONS = ("up", "left", "down", "right")
"""In the order in which their keys are shown: W A S D."""


def cancel_opposites(buttons: Buttons) -> Buttons:
    for pair in (UP | DOWN, LEFT | RIGHT):
        if buttons & pair == pair:
            buttons &= ~pair
    return buttons


def mirrored(buttons: Buttons) -> Buttons:
    """`buttons` with left and right swapped."""
    return buttons & ~(LEFT | RIGHT) | (buttons & LEFT) << 1 | (buttons & RIGHT) >> 1


def button_for(direction: str, facing: int) -> Buttons:
    """The button that makes a motion's `direction` (up, down, forward or back) under this facing."""
    if direction in ("up", "down"):
        return BY_NAME[direction]
    return RIGHT if (direction == "forward") == (facing > 0) else LEFT
