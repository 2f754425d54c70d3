"""A single match between any two pilots, with its rematch."""

from msgspec.structs import replace

from game.duel.rules import Setup
from game.files.profile import Profile
from game.language import tr
from game.modes.setup import new_seed
from game.screens.common.screen import Screen, Ui
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.results import Results
from game.screens.fight.seats import Seats
from game.screens.replays.viewer import Viewer
from game.view.ui.widgets import Row


class Versus(MatchScreen):
    """Pushed above ship select. `stage` may be `random`."""

    mode_name = "versus"

    def __init__(self, ui: Ui, profile: Profile, setup: Setup, stage: str, seats: Seats) -> None:
        super().__init__(ui, profile, self.new_match(profile, setup, stage, seats), seats)
        self._setup, self._chosen_stage = setup, stage

    def results(self) -> Screen:
        return Results(self, self._result_rows)

    def pause_rows(self) -> list[Row]:
        return [Row(tr("Restart match"), self._rematch), Row(tr("Change ships"), self.leave)]

    def _result_rows(self) -> list[Row]:
        return [
            Row(tr("Rematch"), self._rematch),
            Row(tr("Change ships"), self.leave),
            Row(tr("Watch the replay"), self._watch),
            Row(tr("Quit to title"), self.abandon),
        ]

    def _watch(self) -> None:
        self.ui.screens.push(Viewer(self.ui, self.profile, self.mode.recorder.replay()))

    def _rematch(self) -> None:
        setup = replace(self._setup, seed=new_seed())
        self.ui.screens.pop(self, Versus(self.ui, self.profile, setup, self._chosen_stage, self.seats))
