"""Ship select for survival, beside the records."""

from game.language import tr
from game.modes.survival import Survival
from game.screens.common.select_with_records import (
    FIGURES,
    FOOTER_Y,
    HEADER_Y,
    LEFT,
    PANEL,
    SelectWithRecords,
)
from game.screens.survival.fights import FirstOpponent
from game.view.palette import ENERGY, MUTED
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect

SHORTEST_SCALE, LONGEST_SCALE = 10, 50


class SurvivalSelect(SelectWithRecords):
    def begin(self) -> None:
        run = Survival(self.ruleset, self.rules, self.sides[0].ship, self.profile.records)
        self.ui.screens.push(FirstOpponent(self.ui, self.profile, run))

    def records_title(self) -> str:
        return tr("SURVIVAL RECORDS")

    def paint_legend(self, brush: Brush) -> None:
        brush.text(tr("Fights won"), FIGURES.right, HEADER_Y, 9.5, MUTED, align="right")
        legend = tr("One round a fight. Your HP carries over, and one loss ends the run.")
        brush.text(legend, LEFT, FOOTER_Y, 9.5, MUTED, room=PANEL.width - 32)

    def paint_record(self, brush: Brush, ship: str, y: float) -> None:
        self.paint_name(brush, ship, y)
        bests = {each: self.profile.records.best_survival(self.ruleset, each) for each in self.rules.ships}
        best, scale = bests[ship], min(LONGEST_SCALE, max(SHORTEST_SCALE, *bests.values()))
        bar = Rect(FIGURES.left + 10, y - 4, FIGURES.width - 48, 8)
        glyphs.segments(brush, bar, glyphs.filled(min(best, scale), scale, ENERGY), widest=bar.width)
        ink = ENERGY if best else MUTED
        brush.headline(str(best) if best else "–", FIGURES.right, y, 17, ink, align="right", room=32)
