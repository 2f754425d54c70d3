"""The course of an arcade run: the ladder, a fight and its tally, until the ending."""

from game.files.profile import Profile
from game.language import tr
from game.modes.arcade import Ladder, is_behind
from game.screens.arcade.ending import Ending
from game.screens.arcade.ladder_view import LadderView
from game.screens.arcade.tally import ScoreTally
from game.screens.common.dialog import ask
from game.screens.common.screen import Screen, Ui
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.seats import Seat
from game.view.ui.brush import Action
from game.view.ui.widgets import Row


class NextFight(LadderView):
    def __init__(self, ui: Ui, profile: Profile, ladder: Ladder) -> None:
        super().__init__(ui, ladder)
        self._profile = profile

    def rows(self) -> list[Row]:
        ladder = self.ladder
        first = _continue_row(ladder, self._fight) if ladder.run.lost else Row(tr("Fight!"), self._fight)
        return [first, *(_exit_rows(self, ladder) if ladder.has_begun else [Row(tr("Back"), self.leave)])]

    def back(self) -> None:
        if self.ladder.has_begun:
            self.point_at(1)
        else:
            self.leave()

    def _fight(self) -> None:
        self.ui.screens.pop(self, ArcadeFight(self.ui, self._profile, self.ladder))


class ArcadeFight(MatchScreen):
    mode_name = "arcade"

    def __init__(self, ui: Ui, profile: Profile, ladder: Ladder) -> None:
        seats = Seat(), Seat(cpu=ladder.opponent.pilot)
        match = self.new_match(profile, ladder.start_fight(), ladder.stage, seats)
        super().__init__(ui, profile, match, seats)
        self._ladder = ladder
        match.runner.listeners.append(ladder)

    def close(self) -> None:
        self._ladder.end_fight(self.mode.state)
        super().close()

    def results(self) -> Screen:
        return ScoreTally(self, self._rows, self._ladder)

    def abandon(self) -> None:
        ladder = self._ladder
        if ladder.has_begun and not ladder.cleared and not ladder.store.is_saved:
            _warn_unsaved(self.ui)
        elif is_behind(self.mode.state):
            text = tr("You are behind, so it counts as lost. You can resume the run with a continue.")
            self.ui.screens.push(ask(self.ui, tr("Leave this fight?"), text, (tr("Leave"), self._leave)))
        else:
            self._leave()

    def _leave(self) -> None:
        self.ui.screens.go_home()
        if self._ladder.store.is_saved:
            _say_saved(self.ui)

    def _rows(self) -> list[Row]:
        if self._ladder.run.lost:
            return [_continue_row(self._ladder, self._go_on), *_exit_rows(self, self._ladder)]
        return [Row(tr("Onward"), self._go_on)]

    def _go_on(self) -> None:
        ui, ladder = self.ui, self._ladder
        ui.screens.pop(self, Ending(ui, ladder) if ladder.cleared else NextFight(ui, self.profile, ladder))


def _continue_row(ladder: Ladder, then: Action) -> Row:
    def use() -> None:
        ladder.use_continue()
        then()

    hint = tr("Fight again, against the same strength.")
    if ladder.run.score:
        hint += " " + tr("Your score drops to {score}.", score=ladder.score_after_continue)
    return Row(tr("Continue"), use, hint=hint)


def _exit_rows(screen: Screen, ladder: Ladder) -> list[Row]:
    """The ending replaces `screen`."""
    ui = screen.ui
    counts = tr("The run ends, and its score of {score} goes into the records.", score=ladder.run.score)

    def give_up() -> None:
        ladder.end()
        ui.screens.pop(screen, Ending(ui, ladder))

    def save_and_quit() -> None:
        ladder.save()
        if ladder.store.is_saved:
            ui.screens.go_home()
            _say_saved(ui)
        else:
            _warn_unsaved(ui)

    def confirm() -> None:
        ui.screens.push(ask(ui, tr("Give up this run?"), counts, (tr("Give up"), give_up)))

    return [
        Row(tr("Save and quit"), save_and_quit, hint=tr("Arcade will offer to resume this run.")),
        Row(tr("Give up"), confirm, hint=counts),
    ]


def _warn_unsaved(ui: Ui) -> None:
    text = tr("Check that the disk has room, and that your folder can be written to.")
    ui.screens.push(ask(ui, tr("The run could not be saved"), text, (tr("Quit anyway"), ui.screens.go_home)))


def _say_saved(ui: Ui) -> None:
    ui.notices.say(tr("Your arcade run is saved."))
