"""Ship select for one player, beside a table of each ship's records."""

from game.screens.common.labels import tag
from game.screens.common.ship_select import ShipSelect, side_area
from game.view.palette import ENERGY, PLAYERS, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect

LISTED = 6
PANEL = side_area(1)._replace(height=325)
LEFT = PANEL.left + 16
NAME_WIDTH = 96
FIGURES = Rect(LEFT + NAME_WIDTH, PANEL.bottom, PANEL.width - 32 - NAME_WIDTH, PANEL.height)
"""The part of the panel beside the ships' names."""
HEADER_Y, FOOTER_Y = PANEL.top - 54, PANEL.bottom + 16


class SelectWithRecords(ShipSelect):
    side_count = 1

    def side_label(self, player: int) -> str:
        return tag(player)

    def records_title(self) -> str:
        raise NotImplementedError

    def paint_legend(self, brush: Brush) -> None:
        """The table's column headings, and the note below it."""
        raise NotImplementedError

    def paint_record(self, brush: Brush, ship: str, y: float) -> None:
        """One line of the table: the ship's name, and its figures."""
        raise NotImplementedError

    def paint_name(self, brush: Brush, ship: str, y: float) -> None:
        brush.headline(self.rules.ships[ship].name, LEFT, y, 13, room=NAME_WIDTH - 2)

    def paint(self, brush: Brush) -> None:
        super().paint(brush)
        widgets.panel(brush, PANEL, ENERGY)
        brush.headline(self.records_title(), LEFT, PANEL.top - 24, 17, room=PANEL.width - 32)
        self.paint_legend(brush)
        ships, chosen = list(self.rules.ships), self.sides[0].ship
        first = max(0, ships.index(chosen) - LISTED + 1)
        listed = ships[first : first + LISTED]
        pitch = 226 / len(listed)
        for number, ship in enumerate(listed):
            y = PANEL.top - 66 - (number + 0.5) * pitch
            if ship == chosen and not self.sides[0].random:
                brush.plate(Rect(PANEL.left + 9, y - 17, PANEL.width - 18, 34), faded(PLAYERS[0], 0.22))
            self.paint_record(brush, ship, y)
