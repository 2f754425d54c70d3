"""Ship select for the arcade, beside the records."""

from game.files.records import Record
from game.language import tr
from game.modes.arcade import Ladder
from game.screens.arcade.ladder import NextFight
from game.screens.common.labels import tag
from game.screens.common.ship_select import ShipSelect, side_area
from game.view.palette import ENERGY, MUTED, PLAYERS, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect

LISTED = 8


class ArcadeSelect(ShipSelect):
    side_count = 1

    def side_label(self, player: int) -> str:
        return tag(player)

    def begin(self) -> None:
        ladder = Ladder(self.ruleset, self.rules, self.sides[0].ship, self.profile.records)
        self.ui.screens.push(NextFight(self.ui, self.profile, ladder))

    def paint(self, brush: Brush) -> None:
        super().paint(brush)
        box = side_area(1)._replace(height=325)
        widgets.panel(brush, box, ENERGY)
        brush.headline(tr("ARCADE RECORDS"), box.left + 16, box.top - 24, 17, room=box.width - 32)
        columns = (
            (tr("Best score"), box.right - 138),
            (tr("Fights won"), box.right - 70),
            (tr("Clears"), box.right - 16),
        )
        for (label, x), room in zip(columns, (80, 62, 50), strict=True):
            brush.text(label, x, box.top - 54, 9.5, MUTED, align="right", room=room)
        ships, chosen = list(self.rules.ships), self.sides[0].ship
        first = max(0, ships.index(chosen) - LISTED + 1)
        listed = ships[first : first + LISTED]
        pitch = min(46, 240 / len(listed))
        for number, ship in enumerate(listed):
            y, found = box.top - 68 - (number + 0.5) * pitch, self.profile.records.find(self.ruleset, ship)
            record = found or Record()
            if ship == chosen:
                brush.plate(Rect(box.left + 9, y - 13, box.width - 18, 26), faded(PLAYERS[0], 0.22))
            ink = WHITE if found or ship == chosen else MUTED
            brush.headline(self.rules.ships[ship].name, box.left + 16, y, 13, ink, room=130)
            for (_, x), value in zip(columns, (record.score, record.fights_won, record.clears), strict=True):
                brush.headline(str(value) if value else "–", x, y, 15, ink, align="right", room=64)
