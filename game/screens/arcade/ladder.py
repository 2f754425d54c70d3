"""The arcade's ladder, and its fights."""

from collections.abc import Callable

from game.config import LEVELS
from game.files.profile import Profile
from game.language import tr
from game.modes.arcade import Ladder
from game.screens.arcade.ending import Ending
from game.screens.common.dialog import ask
from game.screens.common.labels import LEVEL_NAMES
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Screen, Ui
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.results import Results
from game.screens.fight.seats import Seat
from game.view.exhibit import Exhibit
from game.view.palette import GOOD, INK, MUTED, PLATE, PLAYERS, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Row


class NextFight(MenuScreen):
    area = Rect(MARGIN, 48, 300, 62)

    def __init__(self, ui: Ui, profile: Profile, ladder: Ladder) -> None:
        super().__init__(ui)
        self._profile, self._ladder, self.stage = profile, ladder, ladder.stage
        self._opponent = ladder.opponents[ladder.fights_won]

    def title(self) -> str:
        ladder = self._ladder
        return tr("Fight {number} of {total}", number=ladder.fights_won + 1, total=len(ladder.opponents))

    def rows(self) -> list[Row]:
        return [Row(tr("Fight!"), self._fight), Row(tr("Give up"), self.back)]

    def back(self) -> None:
        _give_up(self.ui, self._ladder, self.leave)

    def exhibits(self) -> list[Exhibit]:
        ships = self._ladder.rules.ships
        return [
            Exhibit(ships[self._ladder.ship], 0, 490, 120, 2.0, turning=False),
            Exhibit(ships[self._opponent], 1, 590, 280, 2.8, turning=False, facing=-1),
        ]

    def paint_behind(self, brush: Brush) -> None:
        ladder = self._ladder
        widgets.dim_left(brush)
        brush.headline(tr("Score {score}", score=ladder.score), RIGHT, 415, 18, align="right")
        for fight, ship in enumerate(ladder.opponents):
            rung = Rect(MARGIN + 9 * fight, 140 + 48 * fight, 270, 40)
            beaten, now = fight < ladder.fights_won, fight == ladder.fights_won
            brush.plate(rung, PLAYERS[1] if now else faded(PLATE, 0.86))
            ink = INK if now else MUTED if beaten else WHITE
            brush.headline(str(fight + 1), rung.left + 22, rung.y, 22, ink, align="centre")
            brush.headline(ladder.rules.ships[ship].name.upper(), rung.left + 46, rung.y, 15, ink, room=144)
            note = tr("Beaten") if beaten else tr(LEVEL_NAMES[ladder.level(fight)])
            brush.text(note, rung.right - 14, rung.y, 11, GOOD if beaten else ink, align="right", room=62)

    def _fight(self) -> None:
        self.ui.screens.pop(self, ArcadeFight(self.ui, self._profile, self._ladder))


class ArcadeFight(MatchScreen):
    mode_name = "arcade"

    def __init__(self, ui: Ui, profile: Profile, ladder: Ladder) -> None:
        seats = Seat(), Seat(cpu=ladder.level(ladder.fights_won))
        super().__init__(
            ui, profile, self.new_match(profile, ladder.next_setup(), ladder.stage, seats), seats
        )
        self._ladder = ladder
        self.mode.runner.listeners.append(ladder)

    def results(self) -> Screen:
        self.profile.save()
        rows = self._after_win if self.state.leader == 0 else self._after_loss
        return Results(self, rows, tr("Score {score}", score=self._ladder.score))

    def abandon(self) -> None:
        _give_up(self.ui, self._ladder, super().abandon)

    def _after_win(self) -> list[Row]:
        return [Row(tr("Onward"), self._go_on)]

    def _after_loss(self) -> list[Row]:
        ladder = self._ladder
        hint = tr("You keep {percent}% of your score.", percent=ladder.config.score.continue_keeps)
        if ladder.level(ladder.fights_won) != LEVELS[0]:
            hint += " " + tr("This opponent eases off.")
        return [
            Row(tr("Continue"), self._continue, hint=hint),
            Row(tr("Give up"), lambda: _give_up(self.ui, ladder, self.leave)),
        ]

    def _continue(self) -> None:
        self._ladder.use_continue()
        self._go_on()

    def _go_on(self) -> None:
        ui, ladder = self.ui, self._ladder
        ui.screens.pop(self, Ending(ui, ladder) if ladder.cleared else NextFight(ui, self.profile, ladder))


def _give_up(ui: Ui, ladder: Ladder, leave: Callable[[], None]) -> None:
    """Ask first once a fight has been won, so that a stray press cannot end the run."""
    if ladder.fights_won:
        text = tr("Your score so far counts for the records.")
        ui.screens.push(ask(ui, tr("Give up this run?"), text, (tr("Give up"), leave)))
    else:
        leave()
