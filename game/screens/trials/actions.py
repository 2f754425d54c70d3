"""The actions that a trial's briefing, pause menu and result share."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from game.files.trials import Trial
from game.language import tr
from game.view.ui.brush import Action
from game.view.ui.widgets import Row


class TrialActions(Struct, frozen=True):
    trial: Trial
    start: Callable[[bool], None]
    """Begins an attempt, or with True the demonstration."""
    next_trial: Action | None
    """Opens the next trial, if there is one."""
    to_list: Action

    def show_me_row(self) -> list[Row]:
        return [Row(tr("Show me"), partial(self.start, True))] if self.trial.solution else []

    def list_row(self) -> Row:
        return Row(tr("All trials"), self.to_list)
