"""The screen at the end of an arcade run."""

from game.controls import Menu
from game.language import tr
from game.modes.arcade import Ladder
from game.screens.arcade.ladder_view import run_label
from game.screens.common.menu import MenuScreen
from game.screens.common.run_ending import MENU, ending_exhibits, paint_ending, paint_result
from game.screens.common.screen import Ui
from game.view.exhibit import Exhibit
from game.view.palette import MUTED
from game.view.ui.brush import Brush
from game.view.ui.widgets import MARGIN, Row

READING_SECONDS = 1.0
"""Input is ignored this long, so that the presses that hurried the tally do not skip the ending."""


class Ending(MenuScreen):
    """After the boss, or after giving up. Ship select, with the records, lies below it."""

    area = MENU

    def __init__(self, ui: Ui, ladder: Ladder) -> None:
        super().__init__(ui)
        self._ladder = ladder
        ui.mixer.play("match-won" if ladder.cleared else "match-drawn")

    def rows(self) -> list[Row]:
        return [Row(tr("Records"), self.leave), Row(tr("Quit to title"), self.ui.screens.go_home)]

    def command(self, menu: Menu) -> None:
        if self.age >= READING_SECONDS:
            super().command(menu)

    def exhibits(self) -> list[Exhibit]:
        return ending_exhibits(self._ladder.spec)

    def paint_behind(self, brush: Brush) -> None:
        ladder, run = self._ladder, self._ladder.run
        if ladder.cleared:
            story = tr(ladder.epilogue)
        else:
            story = tr("The run ends before {ship}. There is always another.", ship=ladder.opponent.spec.name)
        heading = tr("CHAMPION") if ladder.cleared else tr("GAME OVER")
        paint_ending(brush, heading, ladder.spec, run_label(ladder), story, is_triumph=ladder.cleared)
        paint_result(brush, tr("Final score"), run.score, ladder.old_record)
        won = tr("Fights won: {count} of {total}", count=run.fights_won, total=len(ladder.opponents))
        continues = tr("Continues used: {count}", count=run.continues)
        brush.text(f"{won} · {continues}", MARGIN, 134, 12, MUTED, room=400)
