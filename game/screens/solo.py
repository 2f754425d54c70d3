"""The menu of the modes for one player, with the player's progress in each."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.files.errors import BadFileError
from game.files.profile import Profile
from game.files.saved_run import SavedRun, load_run
from game.files.trial_library import medal_total
from game.files.trial_records import GOLD
from game.language import N_, tr
from game.screens.arcade.resume import open_arcade
from game.screens.common.card_menu import CardMenu, paint_figure, paint_title
from game.screens.common.medals import paint_medal
from game.screens.common.ruleset_offer import after_offer
from game.screens.common.screen import Open, Ui
from game.screens.practice.training import TrainingSelect
from game.screens.practice.tutorial import TutorialScreen
from game.screens.survival.select import SurvivalSelect
from game.screens.trials.listing import TrialList
from game.view.exhibit import Exhibit
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row


class SoloMode(NamedTuple):
    name: str
    motto: str
    hint: str
    open: Open
    exhibits: list[Exhibit]


_own = partial(Exhibit, player=0, turning=False)
_enemy = partial(Exhibit, player=1, turning=False, facing=-1)

MODES = (
    SoloMode(
        N_("Arcade"),
        N_("Four fights, then the flagship"),
        N_("Fight your way up the roster for a high score."),
        open_arcade,
        [_own("spacex-2099", x=545, y=115, scale=1.7), _enemy("ammiraglia", x=600, y=285, scale=4.2)],
    ),
    SoloMode(
        N_("Survival"),
        N_("How long can you last?"),
        N_("One ship, against ever harder opponents."),
        after_offer(SurvivalSelect),
        [
            _own("tough-thug", x=570, y=140, scale=2.4),
            _enemy("black-fang-v2", x=540, y=305, scale=1.3),
            _enemy("hellraiser", x=690, y=270, scale=1.3),
            _enemy("roadster", x=660, y=365, scale=1.1),
        ],
    ),
    SoloMode(
        N_("Trials"),
        N_("Bronze, silver and gold"),
        N_("Short challenges that teach one skill each."),
        TrialList,
        [_own("roadster", x=630, y=275, scale=3.2)],
    ),
    SoloMode(
        N_("Training"),
        N_("No clock, no score"),
        N_("Practise on a dummy, with hit boxes and your inputs in view."),
        after_offer(TrainingSelect),
        [_own("black-fang-v2", x=580, y=150, scale=2.5), _enemy("tough-thug", x=660, y=310, scale=1.9)],
    ),
    SoloMode(
        N_("Tutorial"),
        N_("Start here"),
        N_("Learn the game by playing, in about three minutes."),
        TutorialScreen,
        [Exhibit("spacex-2099", 0, 610, 225, 3.2)],
    ),
)


class SoloMenu(CardMenu):
    area = Rect(MARGIN + 8, 62, 370, 322)
    pitch = 64

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile
        self._progress: list[tuple[str, str] | None] = []
        """A value and its caption, for each of the first modes."""

    def title(self) -> str:
        return tr("Solo")

    def enter(self) -> None:
        records = self._profile.records
        survived = max(
            (best.fights_won for ships in records.survival.values() for best in ships.values()), default=0
        )
        self._progress = [
            self._arcade_progress(),
            (str(survived), tr("Most fights won")) if survived else None,
            ("{} / {}".format(*medal_total(records.trials)), tr("Medals")),
        ]
        super().enter()

    def rows(self) -> list[Row]:
        return [
            Row(tr(mode.name), partial(self._open, mode.open), value=tr(mode.motto), hint=tr(mode.hint))
            for mode in MODES
        ]

    def exhibits(self) -> list[Exhibit]:
        return MODES[self.focus].exhibits

    def paint_behind(self, brush: Brush) -> None:
        super().paint_behind(brush)
        if MODES[self.focus].open is TrialList:
            for medal in range(1, GOLD + 1):
                paint_medal(brush, medal, 450 + 80 * medal, 115 + 6 * medal, 20 + 4 * medal)

    def paint_card(self, brush: Brush, number: int, row: Row, card: Rect, *, focused: bool) -> None:
        paint_title(brush, row, card, focused=focused)
        if number < len(self._progress) and (progress := self._progress[number]):
            paint_figure(brush, card, 18, *progress, focused=focused, room=128)

    def _arcade_progress(self) -> tuple[str, str] | None:
        if run := _saved_run():
            return tr("Fight {number}", number=run.fights_won + 1), tr("Run to resume")
        ships = self._profile.records.arcade.values()
        best = max((record.score for records in ships for record in records.values()), default=0)
        return (str(best), tr("High score")) if best else None

    def _open(self, screen: Open) -> None:
        self.ui.screens.push(screen(self.ui, self._profile))


def _saved_run() -> SavedRun | None:
    with suppress(BadFileError, OSError):  # Opening the arcade explains it.
        return load_run()
    return None
