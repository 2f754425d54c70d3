"""A single match between any two pilots, with its rematch."""

from game.screens.match import Match
from game.screens.replays.viewer import Viewer
from game.screens.results import Results
from game.screens.screen import Screen
from game.view.language import tr
from game.view.ui.widgets import Row


class Versus(Match):
    """It stands on ship select, so leaving it goes back there."""

    def ending(self) -> Screen:
        return Results(self.game, self, self._result_rows)

    def pause_rows(self) -> list[Row]:
        return [Row(tr("Restart match"), self._rematch), Row(tr("Change ships"), self.leave)]

    def _result_rows(self) -> list[Row]:
        screens = self.game.screens
        return [
            Row(tr("Rematch"), self._rematch),
            Row(tr("Change ships"), self.leave),
            Row(tr("Watch the replay"), lambda: screens.push(Viewer(self.game, self.recorder.replay()))),
            Row(tr("Quit to title"), screens.go_home),
        ]

    def _rematch(self) -> None:
        self.game.screens.pop(self, Versus(self.game, self.plan.reseeded(self.game.new_seed())))
