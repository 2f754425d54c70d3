"""The menu of the modes for one player."""

from functools import partial

from game.files.profile import Profile
from game.language import tr
from game.screens.arcade.select import ArcadeSelect
from game.screens.common.menu import MenuScreen
from game.screens.common.ruleset_offer import after_offer
from game.screens.common.screen import Open, Ui
from game.screens.practice.training import TrainingSelect
from game.screens.practice.tutorial import TutorialScreen
from game.screens.survival.select import SurvivalSelect
from game.screens.trials.listing import TrialList
from game.view.ui.widgets import Row


class SoloMenu(MenuScreen):
    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile

    def title(self) -> str:
        return tr("Solo")

    def rows(self) -> list[Row]:
        modes: list[tuple[str, Open, str]] = [
            (tr("Arcade"), after_offer(ArcadeSelect), tr("Fight your way up the roster for a high score.")),
            (tr("Survival"), after_offer(SurvivalSelect), tr("One ship, against ever harder opponents.")),
            (tr("Trials"), TrialList, tr("Short challenges that teach one skill each.")),
            (
                tr("Training"),
                after_offer(TrainingSelect),
                tr("Practise on a dummy, with hit boxes and your inputs in view."),
            ),
            (tr("Tutorial"), TutorialScreen, tr("Learn the game by playing, in about three minutes.")),
        ]
        return [Row(label, partial(self._open, screen), hint=hint) for label, screen, hint in modes]

    def _open(self, screen: Open) -> None:
        self.ui.screens.push(screen(self.ui, self._profile))
