"""A player's recent presses, each with its length in ticks."""

from game.duel.buttons import BY_NAME, DIRECTIONS, DOWN, FIRE, LEFT, RIGHT, UP, Buttons
from game.language import tr
from game.view.palette import ENERGY, INK, MUTED, WHITE, Colour, faded
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect

Presses = tuple[tuple[Buttons, int], ...]
"""Each press's button and ticks, the latest first."""

COLUMN_WIDTH, PITCH = 92, 15
MAX_TICKS_SHOWN = 999
_DIRECTIONS = {UP: "up", DOWN: "down", LEFT: "back", RIGHT: "forward"}
"""For a ship that faces right, so that each arrow is the key that was pressed."""


class PressLog:
    def __init__(self, limit: int = 10) -> None:
        self.presses: Presses = ()
        self._limit = limit
        self._held: Buttons = 0

    def record(self, buttons: Buttons) -> None:
        if not (buttons or self._held):
            return
        growing, presses = buttons & self._held, []
        for button, ticks in self.presses:
            presses.append((button, min(MAX_TICKS_SHOWN, ticks + 1) if button & growing else ticks))
            growing &= ~button
        fresh = [(button, 1) for button in BY_NAME.values() if button & buttons & ~self._held]
        self.presses, self._held = (*fresh, *presses)[: self._limit], buttons


def paint_presses(
    brush: Brush, presses: Presses, left: float, top: float, long_ticks: int, colour: Colour
) -> None:
    """A column of presses. Directions use the motions' glyphs, so short and long look as in the slots."""
    for number, (button, ticks) in enumerate(presses):
        row = Rect(left, top - (number + 1) * PITCH, COLUMN_WIDTH, PITCH - 1)
        brush.box(row, faded(INK, 0.66), radius=2)
        if button & DIRECTIONS:
            long = ticks >= long_ticks
            length = "long" if long else "short"
            glyphs.motion(brush, [f"{_DIRECTIONS[button]} {length}"], left + 3, row.y, 11, colour)
            word, ink = (tr("long"), WHITE) if long else (tr("short"), MUTED)
            brush.text(word, left + 31, row.y, 9, ink, room=36)
        else:
            brush.text(tr("FIRE") if button == FIRE else tr("SPECIAL"), left + 4, row.y, 9, ENERGY, room=60)
        brush.text(str(ticks), row.right - 4, row.y, 10, align="right")
