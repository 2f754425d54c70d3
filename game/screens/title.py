"""The title screen."""

from collections.abc import Callable

from game import __version__
from game.controls import Menu, Signal
from game.files.profile import Profile
from game.language import tr
from game.modes.scenario import Demo
from game.screens.common.dialog import Dialog
from game.screens.common.menu import MenuScreen
from game.screens.common.ruleset_offer import after_offer
from game.screens.common.screen import Open, Screen, Ui
from game.screens.fight.scenario import Attract
from game.screens.how_to_play import HowToPlay
from game.screens.options.options import Options
from game.screens.practice.tutorial import TutorialScreen
from game.screens.replays.browser import Browser
from game.screens.solo import SoloMenu
from game.screens.versus.select import VersusSelect
from game.view.exhibit import Exhibit
from game.view.palette import MUTED
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.canvas import SCREEN, Layer
from game.view.ui.logo import paint_logo
from game.view.ui.widgets import MARGIN, RIGHT, Prompt, Row

IDLE_SECONDS = 20


class Title(MenuScreen):
    area = Rect(MARGIN + 6, 60, 220, 228)

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile, self._idle = profile, 0.0
        self._logo = Layer(ui.canvas, SCREEN)  # It is too slow to paint again at each press.
        self._logo.node.reparent_to(self.layer.node, 1)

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
        modes: list[tuple[str, Open, str]] = [
            (tr("Versus"), after_offer(VersusSelect), tr("A match or a set, against a friend or the CPU.")),
            (tr("Online"), _online, tr("Play a friend in another home, or on this network.")),
            (tr("Solo"), SoloMenu, tr("Arcade, survival, trials, training and the tutorial.")),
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

    def set_visible(self, visible: bool) -> None:
        super().set_visible(visible)
        if visible:
            self._logo.show(paint_logo, 158, 342)
        else:
            self._logo.clear()

    def close(self) -> None:
        self._logo.destroy()
        super().close()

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
        brush.headline(tr("TWO SHIPS. ONE ARSENAL."), 460, 321, 13, align="right", room=230)
        brush.text(__version__, RIGHT, 20, 9, MUTED, align="right")

    def _opener(self, screen: Open) -> Callable[[], None]:
        return lambda: self.ui.screens.push(screen(self.ui, self._profile))


def _online(ui: Ui, profile: Profile) -> Screen:
    from game.screens.online.menu import OnlineMenu  # The network's libraries would slow every launch.

    return OnlineMenu(ui, profile)
