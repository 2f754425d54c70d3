"""The arcade's loop: the ladder, a fight, its results, and round again."""

from collections.abc import Callable, Sequence

from game.cpu.levels import LEVELS
from game.duel.events import Event, RoundOver
from game.duel.rules import Setup
from game.files.config import stage_names
from game.screens.arcade.ending import Ending
from game.screens.arcade.ladder import Ladder
from game.screens.dialog import ask
from game.screens.game import Game
from game.screens.match import Match
from game.screens.menu import MenuScreen
from game.screens.pilots import LEVEL_NAMES, Seat
from game.screens.plans import Plan
from game.screens.results import Results
from game.screens.screen import Screen
from game.view.language import tr
from game.view.palette import GOOD, INK, MUTED, PLATE, PLAYERS, WHITE, faded
from game.view.scene import Exhibit
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row


class NextFight(MenuScreen):
    """The ladder, with the next opponent lit."""

    area = Rect(MARGIN, 48, 300, 62)

    def __init__(self, game: Game, ladder: Ladder) -> None:
        super().__init__(game)
        self._ladder = ladder
        self._opponent = ladder.opponents[ladder.fights_won]
        stages = list(stage_names())
        game.set_stage(stages[ladder.fights_won % len(stages)])

    def title(self) -> str:
        ladder = self._ladder
        return tr("Fight {number} of {total}", number=ladder.fights_won + 1, total=len(ladder.opponents))

    def rows(self) -> list[Row]:
        return [Row(tr("Fight!"), self._fight), Row(tr("Give up"), self.back)]

    def back(self) -> None:
        _give_up(self.game, self._ladder, self.leave)

    def exhibits(self) -> list[Exhibit]:
        ships = self._ladder.rules.ships
        return [
            Exhibit(ships[self._ladder.ship].model, 0, 490, 120, 2.0, turning=False),
            Exhibit(ships[self._opponent].model, 1, 590, 280, 2.8, turning=False, facing=-1),
        ]

    def paint_behind(self, brush: Brush) -> None:
        ladder = self._ladder
        widgets.side_veil(brush)
        brush.text(
            tr("Score {score}", score=ladder.score), 800 - MARGIN, 415, 18, face="display", align="right"
        )
        for fight, ship in enumerate(ladder.opponents):
            rung = Rect(MARGIN + 9 * fight, 140 + 48 * fight, 270, 40)
            beaten, now = fight < ladder.fights_won, fight == ladder.fights_won
            brush.plate(rung, PLAYERS[1] if now else faded(PLATE, 0.86))
            ink = INK if now else MUTED if beaten else WHITE
            brush.text(str(fight + 1), rung.left + 22, rung.y, 22, ink, face="display", align="centre")
            brush.text(
                ladder.rules.ships[ship].name.upper(),
                rung.left + 46,
                rung.y,
                15,
                ink,
                face="display",
                room=144,
            )
            note = tr("Beaten") if beaten else tr(LEVEL_NAMES[ladder.level(fight)])
            brush.text(note, rung.right - 14, rung.y, 11, GOOD if beaten else ink, align="right", room=62)

    def _fight(self) -> None:
        self.game.screens.pop(self, ArcadeFight(self.game, self._ladder))


class ArcadeFight(Match):
    def __init__(self, game: Game, ladder: Ladder) -> None:
        setup = Setup(ladder.rules, (ladder.ship, ladder.opponents[ladder.fights_won]), game.new_seed())
        super().__init__(game, Plan(setup, game.stage, (Seat(), Seat(cpu=ladder.level(ladder.fights_won)))))
        self._ladder = ladder

    def present(self, events: Sequence[Event]) -> None:
        super().present(events)
        if any(isinstance(event, RoundOver) for event in events):
            self._ladder.score_round(self.state)

    def ending(self) -> Screen:
        game, ladder = self.game, self._ladder
        won = self.state.leader == 0
        if won:
            ladder.win()
        ladder.note_in(game.stored_records.value)
        game.save()
        return Results(
            game, self, self._after_win if won else self._after_loss, tr("Score {score}", score=ladder.score)
        )

    def abandon(self) -> None:
        _give_up(self.game, self._ladder, super().abandon)

    def _after_win(self) -> list[Row]:
        return [Row(tr("Onward"), self._go_on)]

    def _after_loss(self) -> list[Row]:
        ladder = self._ladder
        hint = tr("You keep {percent}% of your score.", percent=ladder.config.score.continue_keeps)
        if ladder.level(ladder.fights_won) != LEVELS[0]:
            hint += " " + tr("This opponent eases off.")
        return [
            Row(tr("Continue"), self._continue, hint=hint),
            Row(tr("Give up"), lambda: _give_up(self.game, ladder, self.leave)),
        ]

    def _continue(self) -> None:
        self._ladder.use_continue()
        self._go_on()

    def _go_on(self) -> None:
        following = Ending if self._ladder.cleared else NextFight
        self.game.screens.pop(self, following(self.game, self._ladder))


def _give_up(game: Game, ladder: Ladder, leave: Callable[[], None]) -> None:
    """A stray press must not end a run that has come some way."""
    if ladder.fights_won:
        text = tr("Your score so far counts for the records.")
        game.screens.push(ask(game, tr("Give up this run?"), text, (tr("Give up"), leave)))
    else:
        leave()
