"""The course of a survival run: the next opponent and the fight, until the ending."""

from game.duel.listener import Tick
from game.files.profile import Profile
from game.language import tr
from game.modes.scoring import decides_match
from game.modes.survival import Survival
from game.screens.common.dialog import ask
from game.screens.common.screen import Screen, Ui
from game.screens.fight.after_fight import AfterFight
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.seats import Seat
from game.screens.survival.ending import SurvivalEnding
from game.screens.survival.opponent_view import OpponentView
from game.view.ui.brush import Action
from game.view.ui.widgets import Row


class FirstOpponent(OpponentView):
    def __init__(self, ui: Ui, profile: Profile, run: Survival) -> None:
        super().__init__(ui)
        self._profile = profile
        self.show(run)

    def rows(self) -> list[Row]:
        return [self.fight_row(self._fight), Row(tr("Back"), self.leave)]

    def _fight(self) -> None:
        self.ui.screens.pop(self, SurvivalFight(self.ui, self._profile, self.run))


class SurvivalFight(MatchScreen):
    mode_name = "survival"

    def __init__(self, ui: Ui, profile: Profile, run: Survival) -> None:
        seats = Seat(), Seat(cpu=run.next_challenger.step)
        super().__init__(ui, profile, self.new_match(profile, run.next_setup(), run.stage, seats), seats)
        self.run = run

    def on_confirmed(self, tick: Tick) -> None:
        if decides_match(tick):
            self.run.end_fight(tick.state)
            self.profile.save()

    def results(self) -> Screen:
        return self.ending() if self.run.is_over else NextOpponent(self)

    def ending(self) -> Screen:
        return SurvivalEnding(self, self.run, self._try_again)

    def abandon(self) -> None:
        if self.run.fights_won and not self.run.is_over:
            _ask_to_give_up(self.ui, super().abandon)
        else:
            super().abandon()

    def _try_again(self) -> None:
        old = self.run
        run = Survival(old.ruleset, old.rules, old.ship, old.records)
        self.ui.screens.pop(self, FirstOpponent(self.ui, self.profile, run))


class NextOpponent(AfterFight, OpponentView):
    def __init__(self, won: SurvivalFight) -> None:
        super().__init__(won)
        self._won = won
        self.show(won.run)

    def rows(self) -> list[Row]:
        give_up = Row(tr("Give up"), lambda: _ask_to_give_up(self.ui, self._give_up))
        return [self.fight_row(self._fight), give_up]

    def _fight(self) -> None:
        self.ui.screens.pop(self._won, SurvivalFight(self.ui, self._won.profile, self.run))

    def _give_up(self) -> None:
        self.ui.screens.pop(self, self._won.ending())


def _ask_to_give_up(ui: Ui, give_up: Action) -> None:
    text = tr("A survival run cannot be resumed. The fights that you have won count for the record.")
    ui.screens.push(ask(ui, tr("End this run?"), text, (tr("Give up"), give_up)))
