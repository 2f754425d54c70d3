"""A match of a set between any two pilots, with its rematch."""

from msgspec.structs import replace

from game.duel.match import is_decided
from game.duel.rules import Setup
from game.files.profile import Profile
from game.language import tr
from game.modes.sets import LocalSet, SetScore
from game.modes.setup import new_seed
from game.screens.common.screen import Screen, Ui
from game.screens.fight.seats import Seats
from game.screens.fight.set_match import SetMatch
from game.screens.replays.viewer import Viewer
from game.screens.versus.results import VersusResults
from game.view.ui.widgets import Row


class Versus(SetMatch):
    """Pushed above ship select. `stage` may be `random`. With no `local_set`, it starts one."""

    mode_name = "versus"

    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        setup: Setup,
        stage: str,
        seats: Seats,
        local_set: LocalSet | None = None,
    ) -> None:
        match = self.new_match(profile, setup, stage, seats)
        self._set = local_set or LocalSet(profile.settings.match.first_to)
        self._set.start_match(match.pilots)
        match.runner.listeners.append(self._set)
        super().__init__(ui, profile, match, seats, self._set.score)
        self._setup, self._chosen_stage = setup, stage

    @property
    def score(self) -> SetScore:
        return self._set.score

    def results(self) -> Screen:
        return VersusResults(self, lambda: self._play(self._set.rematch(self._setup)), self._result_rows)

    def pause_rows(self) -> list[Row]:
        """A match that is decided has counted, so to restart it would be a rematch without agreement."""
        restart = Row(tr("Restart match"), lambda: self._play(replace(self._setup, seed=new_seed())))
        return [*([] if is_decided(self.state) else [restart]), Row(tr("Change ships"), self.leave)]

    def _result_rows(self) -> list[Row]:
        return [
            Row(tr("Change ships"), self.leave),
            Row(tr("Watch the replay"), self._watch),
            Row(tr("Quit to title"), self.abandon),
        ]

    def _watch(self) -> None:
        self.ui.screens.push(Viewer(self.ui, self.profile, self.mode.recorder.replay()))

    def _play(self, setup: Setup) -> None:
        match = Versus(self.ui, self.profile, setup, self._chosen_stage, self.seats, self._set)
        self.ui.screens.pop(self, match)
