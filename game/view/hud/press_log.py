"""A player's recent presses, each with its length in ticks."""

from game.duel.buttons import BY_NAME, DIRECTIONS, FIRE, Buttons
from game.language import tr
from game.view.palette import ENERGY, INK, MUTED, WHITE, Colour, faded
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect

Presses = tuple[tuple[Buttons, int], ...]
"""Each press's button and ticks, the latest first."""

COLUMN_WIDTH, PITCH = 92, 15
MAX_TICKS_SHOWN = 999
_NAMES = {button: name for name, button in BY_NAME.items()}


class PressLog:
    """Turns each tick's buttons into presses."""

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
        fresh = [(button, 1) for button in _NAMES if button & buttons & ~self._held]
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
            name = f"{_NAMES[button]} {'long' if long else 'short'}".replace("right", "forward").replace(
                "left", "back"
            )
            glyphs.motion(brush, [name], left + 3, row.y, 11, colour)
            brush.text(
                tr("long") if long else tr("short"), left + 31, row.y, 9, WHITE if long else MUTED, room=36
            )
        else:
            brush.text(tr("FIRE") if button == FIRE else tr("SPECIAL"), left + 4, row.y, 9, ENERGY, room=60)
        brush.text(str(ticks), row.right - 4, row.y, 10, align="right")
