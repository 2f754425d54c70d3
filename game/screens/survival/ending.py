"""The screen at the end of a survival run."""

from game.language import tr
from game.modes.survival import Survival
from game.screens.common.labels import clock
from game.screens.common.run_ending import MENU, ending_exhibits, paint_ending, paint_result
from game.screens.fight.after_fight import AfterFight
from game.screens.fight.match_screen import MatchScreen
from game.screens.survival.opponent_view import strength
from game.view.exhibit import Exhibit
from game.view.ui import widgets
from game.view.ui.brush import Action, Brush
from game.view.ui.widgets import MARGIN, Row


class SurvivalEnding(AfterFight):
    """It opens over the run's last fight. Ship select, with the records, lies below that."""

    area = MENU._replace(height=92)

    def __init__(self, match: MatchScreen, run: Survival, try_again: Action) -> None:
        super().__init__(match)
        self._run, self._try_again = run, try_again
        if run.is_record:
            self.ui.mixer.play("success")

    def rows(self) -> list[Row]:
        return [
            Row(tr("Try again"), self._try_again),
            Row(tr("Records"), self._match.leave),
            Row(tr("Quit to title"), self.ui.screens.go_home),
        ]

    def exhibits(self) -> list[Exhibit]:
        return ending_exhibits(self._run.spec)

    def paint_behind(self, brush: Brush) -> None:
        run, last = self._run, self._run.next_challenger
        names = {"ship": last.spec.name, "strength": strength(last)}
        if run.is_over:
            story = tr("Stopped by {ship} ({strength}).", **names)
        else:
            story = tr("Withdrew in one piece, before meeting {ship} ({strength}).", **names)
        paint_ending(brush, tr("GAME OVER"), run.spec, tr(run.rules.name), story, is_triumph=run.is_record)
        paint_result(brush, tr("Fights won"), run.fights_won, run.old_record)
        widgets.caption(brush, tr("Time survived"), MARGIN, 253, 200)
        brush.headline(clock(run.ticks_fought), MARGIN, 231, 26)
