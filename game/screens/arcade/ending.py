"""The screen after the arcade's last fight."""

from game.language import tr
from game.modes.arcade import Ladder
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, GOOD, MUTED, PLAYERS
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row


class Ending(MenuScreen):
    area = Rect(MARGIN, 48, 300, 62)

    def __init__(self, ui: Ui, ladder: Ladder) -> None:
        super().__init__(ui)
        self._ladder = ladder
        self._spec = ladder.rules.ships[ladder.ship]
        ui.mixer.play("success")

    def rows(self) -> list[Row]:
        return [Row(tr("Records"), self.leave), Row(tr("Quit to title"), self.ui.screens.go_home)]

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit(self._spec, 0, 580, 210, 4.0)]

    def paint_behind(self, brush: Brush) -> None:
        ladder = self._ladder
        widgets.dim_left(brush)
        brush.headline(tr("CHAMPION"), MARGIN, 385, 62, ENERGY, room=560)
        brush.headline(self._spec.name.upper(), MARGIN, 336, 24, PLAYERS[0], room=400)
        epilogue = ladder.config.epilogues.get(ladder.ship, ladder.config.epilogues["other"])
        brush.paragraph(tr(epilogue), Rect(MARGIN, 218, 340, 92), 13.5)
        widgets.caption(brush, tr("Final score"), MARGIN, 200, 200)
        score = brush.headline(str(ladder.score), MARGIN, 170, 42)
        if ladder.new_record:
            brush.headline(tr("NEW RECORD"), score.right + 16, 170, 15, GOOD)
        elif record := ladder.records.find(ladder.ruleset, ladder.ship):
            # It can be this run's own score, from before a continue.
            brush.headline(tr("Record: {score}", score=record.score), score.right + 16, 170, 15, MUTED)
        brush.text(tr("Continues used: {count}", count=ladder.continues), MARGIN, 138, 12, MUTED)
