"""Ship select for the arcade, beside the records."""

from typing import get_args

from game.files.records import FIRST_RELEASE, LadderName
from game.language import tr
from game.screens.arcade.difficulty import DifficultyMenu, ladder_name
from game.screens.arcade.record_table import FIGURES, FOOTER_Y, HEADER_Y, PANEL, SelectWithRecords
from game.view.palette import ENERGY, MUTED, WHITE
from game.view.ui.brush import Brush


class ArcadeSelect(SelectWithRecords):
    def begin(self) -> None:
        self.ui.screens.push(DifficultyMenu(self))

    def records_title(self) -> str:
        return tr("ARCADE RECORDS")

    def paint_legend(self, brush: Brush) -> None:
        for ladder, x in self._columns().items():
            brush.text(ladder_name(ladder), x, HEADER_Y, 9.5, MUTED, align="right", room=44)
        legend = tr("A score in gold means that the ship has cleared that ladder.")
        brush.text(legend, PANEL.left + 16, FOOTER_Y, 9.5, MUTED, room=PANEL.width - 32)

    def paint_record(self, brush: Brush, ship: str, y: float) -> None:
        records = self.profile.records.by_ladder(self.ruleset, ship)
        for ladder, x in self._columns().items():
            record = records.get(ladder)
            ink = MUTED if not record else ENERGY if record.clears else WHITE
            brush.headline(str(record.score) if record else "–", x, y, 12, ink, align="right", room=43)

    def _columns(self) -> dict[LadderName, float]:
        """Each ladder's right edge. The first release's is left out if no ship has a record from it."""
        ladders = list(get_args(LadderName))
        if not any(
            FIRST_RELEASE in self.profile.records.by_ladder(self.ruleset, ship) for ship in self.rules.ships
        ):
            ladders.remove(FIRST_RELEASE)
        return {
            ladder: FIGURES.left + FIGURES.width * n / len(ladders) for n, ladder in enumerate(ladders, 1)
        }
