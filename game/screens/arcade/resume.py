"""The way into the arcade: the offer to resume a saved run, or else ship select."""

from contextlib import suppress

from game.files.errors import BadFileError
from game.files.names import look_up
from game.files.profile import Profile
from game.files.rulesets import usable_rulesets
from game.files.run_store import RunStore
from game.files.saved_run import SavedRun, load_run, run_path
from game.files.storage import back_up
from game.language import tr
from game.modes.arcade import Ladder
from game.screens.arcade.ladder import NextFight
from game.screens.arcade.ladder_view import LadderView
from game.screens.arcade.select import ArcadeSelect
from game.screens.common.dialog import Dialog, ask
from game.screens.common.ruleset_offer import after_offer
from game.screens.common.screen import Screen, Ui
from game.screens.common.ship_select import Side
from game.view.ui.widgets import Row


def open_arcade(ui: Ui, profile: Profile) -> Screen:
    try:
        run = load_run()
    except (BadFileError, OSError) as error:
        return _unreadable(ui, profile, error)
    if not run:
        return _select(ui, profile)
    rulesets = usable_rulesets()
    ruleset = look_up(run.ruleset, rulesets)
    if not ruleset:
        return _unplayable(
            ui, profile, run, tr("Its ruleset, {name}, is gone or has a mistake.", name=run.ruleset)
        )
    if not look_up(run.ship, rulesets[ruleset].ships):
        return _unplayable(ui, profile, run, tr("Its ship, {name}, is gone or has a mistake.", name=run.ship))
    return ResumeOffer(ui, profile, Ladder(run, rulesets[ruleset], RunStore(profile)), ruleset)


class ResumeOffer(LadderView):
    def __init__(self, ui: Ui, profile: Profile, ladder: Ladder, ruleset: str) -> None:
        super().__init__(ui, ladder)
        self._profile, self._ruleset = profile, ruleset
        self._rules_changed = ladder.accept_rules()

    def title(self) -> str:
        return tr("Saved run")

    def rows(self) -> list[Row]:
        notes = [super().title() + "."]
        if self.ladder.run.lost:
            notes.append(tr("It was lost or interrupted, so it takes a continue to go on."))
        if self._rules_changed:
            notes.append(tr("The rules have changed since, and the new ones apply."))
        return [
            Row(tr("Resume"), self._resume, hint=" ".join(notes)),
            Row(tr("New run"), self._new_run, hint=_replacing(self.ladder.run)),
        ]

    def _resume(self) -> None:
        """Ship select goes below the run, and shows its records after the ending."""
        select = ArcadeSelect(self.ui, self._profile)
        select.sides = [Side(self.ladder.ship)]
        select.set_ruleset(self._ruleset)
        self.ui.screens.pop(self, select, NextFight(self.ui, self._profile, self.ladder))

    def _new_run(self) -> None:
        self.ui.screens.pop(self, _select(self.ui, self._profile))


_select = after_offer(ArcadeSelect)


def _replacing(run: SavedRun) -> str:
    return tr(
        "A new run's first fight ends this one, and its score of {score} goes into the records.",
        score=run.score,
    )


def _unplayable(ui: Ui, profile: Profile, run: SavedRun, reason: str) -> Dialog:
    """The file stays, so that the run can go on once the mod is back."""
    text = " ".join([reason, tr("Put that right, and the run can go on."), _replacing(run)])
    answer = tr("New run"), lambda: ui.screens.push(_select(ui, profile))
    return ask(ui, tr("The saved run cannot be resumed"), text, answer)


def _unreadable(ui: Ui, profile: Profile, error: BadFileError | OSError) -> Dialog:
    """A damaged file is renamed. One that cannot be opened is left as it is."""
    text = tr("Your file is left as it is.")
    if isinstance(error, BadFileError):
        with suppress(OSError):
            text = tr("Your file is safe, as {name}.", name=back_up(run_path()).name)
    answers = [(tr("New run"), lambda: ui.screens.push(_select(ui, profile))), (tr("Back"), None)]
    return Dialog(ui, tr("The saved run could not be read"), text, answers, str(error))
