"""The on-screen keyboard, for pads and the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.duel.arena import WIDTH
from game.language import N_, tr
from game.screens.common.menu import OFFSETS
from game.view.palette import DIM, ENERGY, INK, PLATE, WHITE
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect, around, mixed

SHIFT, SPACE, DELETE, DONE = N_("Shift"), N_("Space"), N_("Erase"), N_("Done")
LEFT, RIGHT = "left", "right"

Page = Sequence[Sequence[str]]
"""Rows of equal length. A key is a character or one of the names above; repeating it makes it wider."""

_ACTIONS = (*[SHIFT] * 2, *[SPACE] * 4, LEFT, RIGHT, *[DELETE] * 2, *[DONE] * 2)
TEXT_PAGES: tuple[Page, ...] = (
    ("1234567890.:", "qwertyuiop-/", "asdfghjkl[]=", "zxcvbnm,;'`\\", _ACTIONS),
    ("!@#$%^&*()<>", "QWERTYUIOP_?", "ASDFGHJKL{}+", 'ZXCVBNM~|"àè', _ACTIONS),
)

_AREA = around(WIDTH / 2, 142, 500, 170)
_GAP = 4


class Keyboard:
    def __init__(self, pages: Sequence[Page]) -> None:
        self.row = self.column = 0
        self._pages, self._page = pages, 0

    @property
    def key(self) -> str:
        return self._rows[self.row][self.column]

    @property
    def has_shift(self) -> bool:
        return len(self._pages) > 1

    def shift(self) -> None:
        self._page = (self._page + 1) % len(self._pages)

    def move(self, direction: str) -> None:
        offset, key = OFFSETS[direction], self.key
        if direction in ("up", "down"):
            self.row = (self.row + offset) % len(self._rows)
            return
        while self.key == key:
            self.column = (self.column + offset) % len(self._rows[0])

    def move_to_done(self) -> None:
        self.row, self.column = len(self._rows) - 1, len(self._rows[0]) - 1

    def paint(
        self, brush: Brush, press: Callable[[str], None], point: Callable[[int, int], None], *, focused: bool
    ) -> None:
        """The mouse calls `press` with a key, and `point` with its row and column."""
        widgets.panel(brush, around(_AREA.x, _AREA.y, _AREA.width + 28, _AREA.height + 20))
        width, height = _AREA.width / len(self._rows[0]), _AREA.height / len(self._rows)
        for row, keys in enumerate(self._rows):
            column = 0
            for key, copies in groupby(keys):
                span = len(list(copies))
                left, bottom = _AREA.left + column * width, _AREA.top - (row + 1) * height
                cap = Rect(left + _GAP / 2, bottom + _GAP / 2, span * width - _GAP, height - _GAP)
                _paint_key(brush, key, cap, focused=focused and (row, key) == (self.row, self.key))
                brush.hotspot(cap, partial(press, key), partial(point, row, column))
                column += span

    @property
    def _rows(self) -> Page:
        return self._pages[self._page]


def _paint_key(brush: Brush, key: str, cap: Rect, *, focused: bool) -> None:
    plain = mixed(PLATE, DIM, 0.4) if len(key) == 1 else DIM
    brush.plate(cap, WHITE if focused else ENERGY if key == DONE else plain)
    ink = INK if focused or key == DONE else WHITE
    if key in (LEFT, RIGHT):
        glyphs.arrow(brush, key, cap.x, cap.y, 11, ink)
    elif len(key) == 1:
        brush.text(key, cap.x, cap.y, cap.height * 0.52, ink, align="centre")
    else:
        brush.headline(tr(key), cap.x, cap.y, cap.height * 0.42, ink, align="centre", room=cap.width - 10)
