"""A menu whose rows are cards, with room for a second line and for figures."""

from functools import partial

from game.screens.common.menu import MenuScreen
from game.view.palette import DIM, ENERGY, INK, MUTED, PLATE, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import Row


class CardMenu(MenuScreen):
    def paint_card(self, brush: Brush, number: int, row: Row, card: Rect, *, focused: bool) -> None:
        """Paint what is on a card. Its plate is already there."""
        raise NotImplementedError

    def paint_behind(self, brush: Brush) -> None:
        widgets.dim_left(brush)

    def paint_rows(self, brush: Brush) -> None:
        for number, row in enumerate(self.rows()):
            card, focused = self.card_area(number), number == self.focus
            brush.plate(card, WHITE if focused else faded(PLATE, 0.9))
            if focused:
                brush.plate(card._replace(left=card.left - 9, width=6), ENERGY)
            self.paint_card(brush, number, row, card, focused=focused)
            brush.hotspot(card, partial(self.press, "confirm"), partial(self.point_at, number))

    def card_area(self, number: int) -> Rect:
        area, pitch = self.area, min(self.pitch, self.area.height / len(self.rows()))
        return Rect(area.left, area.top - (number + 1) * pitch + 7, area.width, pitch - 7)


def paint_title(brush: Brush, row: Row, card: Rect, *, focused: bool) -> None:
    """The row's label over its value, at the left of the card."""
    brush.headline(row.label.upper(), card.left + 22, card.y + 9, 21, INK if focused else WHITE, room=190)
    brush.text(row.value, card.left + 18, card.y - 13, 11, DIM if focused else MUTED, room=200)


def paint_figure(
    brush: Brush, card: Rect, inset: float, value: str, caption: str, *, focused: bool, room: float
) -> None:
    """A value over its caption, `inset` from the card's right edge."""
    x = card.right - inset
    brush.headline(value, x, card.y + 8, 19, INK if focused else ENERGY, align="right", room=room)
    brush.text(caption, x - 3, card.y - 13, 9.5, DIM if focused else MUTED, align="right", room=room)
