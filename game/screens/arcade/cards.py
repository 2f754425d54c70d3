"""A menu whose rows are cards, with room for a second line and for figures."""

from functools import partial

from game.screens.common.menu import MenuScreen
from game.view.palette import DIM, ENERGY, INK, MUTED, PLATE, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import Row


class CardMenu(MenuScreen):
    """A row's `value` is its card's second line."""

    def paint_figures(self, brush: Brush, number: int, card: Rect, *, focused: bool) -> None:
        """What the right part of a card shows."""

    def paint_behind(self, brush: Brush) -> None:
        widgets.dim_left(brush)

    def paint_rows(self, brush: Brush) -> None:
        for number, row in enumerate(self.rows()):
            card, focused = self.card(number), number == self.focus
            paint_card(brush, row, card, focused=focused)
            self.paint_figures(brush, number, card, focused=focused)
            brush.hotspot(card, partial(self.press, "confirm"), partial(self.point_at, number))

    def card(self, number: int) -> Rect:
        area = self.area
        return Rect(area.left, area.top - (number + 1) * self.pitch + 7, area.width, self.pitch - 7)


def paint_card(brush: Brush, row: Row, card: Rect, *, focused: bool, opacity: float = 0.9) -> None:
    brush.plate(card, WHITE if focused else faded(PLATE, opacity))
    if focused:
        brush.plate(card._replace(left=card.left - 9, width=6), ENERGY)
    brush.headline(row.label.upper(), card.left + 22, card.y + 9, 21, INK if focused else WHITE, room=190)
    brush.text(row.value, card.left + 18, card.y - 13, 11, DIM if focused else MUTED, room=200)


def paint_figure(
    brush: Brush, card: Rect, inset: float, value: str, caption: str, *, focused: bool, room: float
) -> None:
    """A value over its caption, `inset` from the card's right edge."""
    x = card.right - inset
    brush.headline(value, x, card.y + 8, 19, INK if focused else ENERGY, align="right", room=room)
    brush.text(caption, x - 3, card.y - 13, 9.5, DIM if focused else MUTED, align="right", room=room)
