"""The end of the tutorial: the modes to play next."""

from functools import partial

from game.files.profile import Profile
from game.language import tr
from game.screens.arcade.resume import open_arcade
from game.screens.common.menu import MenuScreen
from game.screens.common.ruleset_offer import after_offer
from game.screens.common.screen import Open, Ui
from game.screens.practice.training import TrainingSelect
from game.screens.trials.listing import TrialList
from game.screens.versus.select import VersusSelect
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row


class WhatNext(MenuScreen):
    area = Rect(MARGIN + 6, 60, 300, 196)

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile

    def rows(self) -> list[Row]:
        modes: list[tuple[str, Open, str]] = [
            (tr("Arcade"), open_arcade, tr("Start on Easy, and fight your way up to the boss.")),
            (tr("Trials"), TrialList, tr("Short challenges that teach one skill each.")),
            (
                tr("Versus"),
                after_offer(VersusSelect),
                tr("Play a friend, or Rival: a CPU that follows your results."),
            ),
            (tr("Training"), after_offer(TrainingSelect), tr("Sharpen your combos, and see their timings.")),
        ]
        rows = [Row(label, partial(self._open, screen), hint=hint) for label, screen, hint in modes]
        return [*rows, Row(tr("Quit to title"), self.ui.screens.go_home)]

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit("spacex-2099", 0, 570, 200, 3.6)]

    def paint_behind(self, brush: Brush) -> None:
        widgets.dim_left(brush)
        brush.headline(tr("Ready to fly").upper(), MARGIN, 385, 46, ENERGY, room=560)
        text = tr("That is the end of the tutorial. What next? The arcade is a good place to start.")
        brush.paragraph(text, Rect(MARGIN, 280, 330, 60), 14)

    def _open(self, screen: Open) -> None:
        self.ui.screens.pop(self, screen(self.ui, self._profile))
