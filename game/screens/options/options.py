"""The options. Each change takes effect at once."""

import math
from collections.abc import Callable

from game.screens.dialog import Dialog
from game.screens.game import Game, quality_name
from game.screens.menu import MenuScreen, choice, slider, toggle
from game.screens.options.controls import ControlsMenu
from game.screens.options.input_test import InputTest
from game.view.language import LANGUAGES, tr
from game.view.scene import Exhibit
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

CONFIRM_SECONDS = 10
VOLUMES = range(0, 101, 10)


class Options(MenuScreen):
    area = Rect(MARGIN, 60, 440, 330)

    def title(self) -> str:
        return tr("Options")

    def rows(self) -> list[Row]:
        game, settings, change = self.game, self.game.settings, self._change
        display, sound = settings.display, settings.sound
        qualities = {"low": tr("Low"), "medium": tr("Medium"), "high": tr("High")}
        quality = quality_name(game.window, settings, game.quality_flag)
        modes = {False: tr("Window"), True: tr("Fullscreen")}
        return [
            choice(tr("Language"), LANGUAGES, game.language, change(settings, "language")),
            Row(
                tr("Controls"),
                lambda: game.screens.push(ControlsMenu(game)),
                hint=tr("Rebind keys and pads, or set up a joystick."),
            ),
            Row(
                tr("Input test"),
                lambda: game.screens.push(InputTest(game)),
                hint=tr("See your presses as short or long, and tune the threshold and the stick."),
            ),
            slider(tr("Music"), VOLUMES, sound.music, change(sound, "music")),
            slider(tr("Effects"), VOLUMES, sound.effects, change(sound, "effects")),
            toggle(tr("Rumble"), settings.controls.rumble, change(settings.controls, "rumble")),
            choice(tr("Display"), modes, display.fullscreen, self._try_mode),
            choice(
                tr("Quality"),
                qualities,
                quality,
                self._choose_quality,
                tr("High adds bloom and anti-aliasing. Low suits a machine with no graphics card."),
            ),
            toggle(
                tr("Vsync"),
                display.vsync,
                change(display, "vsync"),
                tr("Takes effect the next time the game starts."),
            ),
            toggle(tr("Frame counter"), display.frame_counter, change(display, "frame_counter")),
            toggle(tr("Reduced flashes"), display.reduced_flashes, change(display, "reduced_flashes")),
            toggle(tr("Reduced shake"), display.reduced_shake, change(display, "reduced_shake")),
        ]

    def exhibits(self) -> list[Exhibit]:
        """Something to judge the quality by."""
        return [Exhibit("roadster", 0, 640, 235, 2.3)]

    def paint_behind(self, brush: Brush) -> None:
        if any(screen.shows_duel for screen in self.game.screens.open):
            super().paint_behind(brush)

    def _change(self, group: object, name: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            setattr(group, name, value)
            self.game.apply_settings()
            self.game.save()

        return change

    def _choose_quality(self, name: str) -> None:
        self.game.quality_flag = None
        self._change(self.game.settings.display, "quality")(name)

    def _try_mode(self, fullscreen: bool) -> None:
        keep = self._change(self.game.settings.display, "fullscreen")
        self.game.window.set_fullscreen(fullscreen)
        self.game.screens.push(KeepDisplay(self.game, lambda: keep(fullscreen)))


class KeepDisplay(Dialog):
    """The setting changes only once the player has shown that they can see the new mode."""

    def __init__(self, game: Game, keep: Callable[[], None]) -> None:
        answers = [
            (tr("Keep it"), keep),
            (tr("Go back"), lambda: game.window.set_fullscreen(game.settings.display.fullscreen)),
        ]
        super().__init__(game, tr("Keep this display mode?"), self._countdown(CONFIRM_SECONDS), answers)
        self.focus = 1  # Blind presses of confirm must not keep a black screen.

    def update(self, dt: float) -> None:
        super().update(dt)
        text = self._countdown(math.ceil(CONFIRM_SECONDS - self.age))
        if self.age >= CONFIRM_SECONDS:
            self.back()
        elif text != self.text:
            self.text = text
            self.refresh()

    @staticmethod
    def _countdown(seconds: int) -> str:
        return tr("It goes back by itself in {seconds} s.", seconds=seconds)
