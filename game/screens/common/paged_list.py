"""The parts that the list of replays and the list of trials share."""

from functools import partial

from game.screens.common.menu import OFFSETS
from game.screens.common.screen import Screen
from game.view.palette import ENERGY, MUTED, PLATE, WHITE, faded
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect, around


def paint_row_plate(brush: Brush, screen: Screen, number: int, row: Rect, *, focused: bool) -> None:
    """The focus is an outline, since a row has coloured text. A click confirms `number`."""
    brush.plate(row, faded(PLATE, 0.9))
    if focused:
        brush.plate(row, WHITE, outline=1.5)
        brush.plate(Rect(row.left - 8, row.bottom, 5, row.height), ENERGY)
    brush.hotspot(row, partial(screen.press, "confirm"), partial(screen.point_at, number))


def paint_page_number(brush: Brush, screen: Screen, page: int, count: int, x: float, y: float) -> None:
    """`page` counts from 0. A click on an arrow presses left or right. A single page shows nothing."""
    if count > 1:
        brush.headline(f"{page + 1} / {count}", x, y, 14, align="centre", room=66)
        for direction in ("left", "right"):
            arrow = around(x + 42 * OFFSETS[direction], y, 26, 26)
            glyphs.arrow(brush, direction, arrow.x, y, 10, MUTED)
            brush.hotspot(arrow, partial(screen.press, direction))
