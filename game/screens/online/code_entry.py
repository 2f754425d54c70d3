"""Shows a join code in its groups, and asks for one."""

from collections.abc import Callable
from functools import partial

from game.language import tr
from game.net.codes import ALPHABET, GROUP, LENGTH, normalise
from game.screens.common.screen import Ui
from game.screens.online.keyboard import DELETE, DONE, LEFT, RIGHT
from game.screens.online.text_entry import FIELD, Field, TextEntry
from game.view.palette import DIM, ENERGY, INK, MUTED, WHITE, Colour, faded
from game.view.ui.brush import Brush, Rect, around

_COLUMNS = 10
_KEYS = (*ALPHABET, LEFT, RIGHT, *[DELETE] * 5, *[DONE] * 5)
_GROUP_GAP = 0.55
"""Of a cell's pitch."""


class CodeEntry(TextEntry):
    """In a complete code, a character replaces the one at the caret."""

    pages = ([_KEYS[start : start + _COLUMNS] for start in range(0, len(_KEYS), _COLUMNS)],)

    def __init__(self, ui: Ui, code: str, accept: Callable[[str], object]) -> None:
        hint = tr("Type your friend's code. Case, dashes and look-alikes such as O and 0 do not matter.")
        super().__init__(ui, Field(tr("Join with a code"), hint, LENGTH, _problem), code, accept)
        if len(code) == LENGTH:
            self.keyboard.move_to_done()

    def insert(self, character: str) -> bool:
        if not (character := normalise(character)[:1]):
            return True  # Spaces and dashes may be typed, and do not count.
        if len(self.text) == LENGTH:
            self.text = self.text[: self.caret] + self.text[self.caret + 1 :]
        inserted = super().insert(character)
        if self.caret == LENGTH:
            self.keyboard.move_to_done()
        return inserted

    def paint_field(self, brush: Brush) -> None:
        for number, cell in enumerate(paint_code(brush, self.text, FIELD, WHITE)):
            brush.hotspot(cell, partial(self.place_caret, number))
            if number == self.caret:
                brush.box(cell, ENERGY, radius=3, outline=2)


def paint_code(brush: Brush, code: str, area: Rect, ink: Colour) -> list[Rect]:
    """A cell for each character, whether `code` has it yet or not. Returns the cells."""
    pitch = area.width / (LENGTH + (LENGTH // GROUP - 1) * _GROUP_GAP)
    cells = []
    for number in range(LENGTH):
        x = area.left + pitch * (number + number // GROUP * _GROUP_GAP + 0.5)
        cells.append(cell := around(x, area.y, pitch - 3, area.height))
        brush.box(cell, faded(INK, 0.95), radius=3)
        brush.box(cell, DIM, radius=3, outline=1)
        brush.text(code[number : number + 1], x, area.y, pitch * 0.85, ink, align="centre")
        if number and not number % GROUP:
            brush.box(around(x - pitch * (1 + _GROUP_GAP) / 2, area.y, pitch * 0.3, pitch * 0.08), MUTED)
    return cells


def _problem(code: str) -> str | None:
    if len(code) == LENGTH:
        return None
    return tr("A code has {length} characters, and this has {count}.", length=LENGTH, count=len(code))
