"""The title screen."""

from collections.abc import Callable

from game import __version__
from game.controls import Menu, Signal
from game.files.profile import Profile
from game.language import tr
from game.modes.scenario import Demo
from game.screens.arcade.select import ArcadeSelect
from game.screens.common.dialog import Dialog
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Screen, Ui
from game.screens.fight.scenario import Attract
from game.screens.how_to_play import HowToPlay
from game.screens.options.options import Options
from game.screens.practice.training import TrainingSelect
from game.screens.practice.tutorial import TutorialScreen
from game.screens.replays.browser import Browser
from game.screens.versus.select import VersusSelect
from game.view.exhibit import Exhibit
from game.view.palette import INK, MUTED, PLAYERS, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Prompt, Row

IDLE_SECONDS = 20


class Title(MenuScreen):
    area = Rect(MARGIN + 6, 62, 220, 232)
    pitch = 29

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile, self._idle = profile, 0.0

    def welcome(self) -> list[Dialog]:
        profile = self._profile
        if profile.settings.tutorial_offered:
            return []
        profile.settings.tutorial_offered = True
        text = tr(
            "Combos here are made of short and long presses. The tutorial teaches them in about three "
            "minutes."
        )
        answers = [(tr("Play the tutorial"), self._opener(TutorialScreen)), (tr("Skip it"), None)]
        return [Dialog(self.ui, tr("Welcome, pilot"), text, answers)]

    def rows(self) -> list[Row]:
        modes: list[tuple[str, Callable[[Ui, Profile], Screen], str]] = [
            (tr("Versus"), VersusSelect, tr("One match, against a friend or the CPU.")),
            (tr("Arcade"), ArcadeSelect, tr("Fight your way up the roster for a high score.")),
            (
                tr("Training"),
                TrainingSelect,
                tr("Practise on a dummy, with hit boxes and your inputs in view."),
            ),
            (tr("Tutorial"), TutorialScreen, tr("Learn the game by playing, in about three minutes.")),
            (tr("Replays"), Browser, tr("Watch your matches again, and take over at any moment.")),
            (tr("How to play"), lambda ui, _: HowToPlay(ui), tr("The controls, the rules and the combos.")),
            (tr("Options"), Options, tr("Picture, sound, controls and language.")),
        ]
        rows = [Row(label, self._opener(screen), hint=hint) for label, screen, hint in modes]
        return [*rows, Row(tr("Quit"), self.ui.screens.close_all)]

    def command(self, menu: Menu) -> None:
        """A pad's Start button confirms here."""
        starts = menu.command == "pause" and menu.device.is_pad
        super().command(Menu(menu.device, "confirm") if starts else menu)

    def back(self) -> None:
        self.point_at(len(self.rows()) - 1)

    def prompts(self) -> list[Prompt]:
        return [Prompt(self.ui.prompter.keys("up", "down"), tr("Move")), super().prompts()[0]]

    def exhibits(self) -> list[Exhibit]:
        return [
            Exhibit("spacex-2099", 0, 500, 150, 3.0, turning=False),
            Exhibit("hellraiser", 1, 630, 292, 2.1, turning=False, facing=-1),
        ]

    def enter(self) -> None:
        self._idle = 0
        super().enter()

    def signal(self, signal: Signal) -> None:
        self._idle = 0
        super().signal(signal)

    def point(self, x: float, y: float, *, clicked: bool) -> None:
        self._idle = 0
        super().point(x, y, clicked=clicked)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._idle += dt
        if self._idle > IDLE_SECONDS:
            self.ui.screens.push(Attract(self.ui, self._profile, Demo()))

    def paint_behind(self, brush: Brush) -> None:
        widgets.dim_left(brush)
        brush.headline("NAVICELLE", MARGIN + 3, 373, 76, faded(INK, 0.8))
        logo = brush.headline("NAVICELLE", MARGIN, 376, 76)
        half = logo.width / 2
        for player, colour in enumerate(PLAYERS):
            brush.plate(Rect(MARGIN + player * (half + 2), 334, half - 4, 5), colour)
        brush.headline(tr("TWO SHIPS. FOUR COMBOS. SHARED SLOTS."), MARGIN, 319, 12, MUTED, room=logo.width)
        brush.text(__version__, RIGHT, 20, 9, MUTED, align="right")

    def _opener(self, screen: Callable[[Ui, Profile], Screen]) -> Callable[[], None]:
        return lambda: self.ui.screens.push(screen(self.ui, self._profile))
