"""Ship select for the arcade, beside the records."""

from game.files.records import FIRST_RELEASE, Record
from game.language import tr
from game.screens.arcade.difficulty import DIFFICULTIES, DifficultyMenu, ladder_name
from game.screens.common.select_with_records import (
    FIGURES,
    FOOTER_Y,
    HEADER_Y,
    LEFT,
    PANEL,
    SelectWithRecords,
)
from game.view.palette import ENERGY, MUTED, WHITE, Colour
from game.view.ui.brush import Brush

COLUMN_WIDTH = FIGURES.width / len(DIFFICULTIES)
COLUMNS = {each: FIGURES.left + COLUMN_WIDTH * n for n, each in enumerate(DIFFICULTIES, 1)}
"""Each difficulty's right edge."""
ROOM = COLUMN_WIDTH - 9


class ArcadeSelect(SelectWithRecords):
    def begin(self) -> None:
        self.ui.screens.push(DifficultyMenu(self))

    def records_title(self) -> str:
        return tr("ARCADE RECORDS")

    def paint_legend(self, brush: Brush) -> None:
        for difficulty, x in COLUMNS.items():
            brush.text(ladder_name(difficulty), x, HEADER_Y, 9.5, MUTED, align="right", room=ROOM)
        legend = tr("A score in gold means that the ship has cleared that ladder.")
        brush.text(legend, LEFT, FOOTER_Y, 9.5, MUTED, room=PANEL.width - 32)

    def paint_record(self, brush: Brush, ship: str, y: float) -> None:
        """A record from the first release has no difficulty, so it is shown under the ship's name."""
        records = self.profile.records.by_ladder(self.ruleset, ship)
        old = records.get(FIRST_RELEASE)
        self.paint_name(brush, ship, y + 6 if old else y)
        if old:
            text = f"{ladder_name(FIRST_RELEASE)}: {old.score}"
            brush.text(text, LEFT, y - 8, 9.5, _ink(old), room=FIGURES.left - LEFT)
        for difficulty, x in COLUMNS.items():
            record = records.get(difficulty)
            brush.headline(
                str(record.score) if record else "–", x, y, 12, _ink(record), align="right", room=ROOM
            )


def _ink(record: Record | None) -> Colour:
    return MUTED if not record else ENERGY if record.clears else WHITE
