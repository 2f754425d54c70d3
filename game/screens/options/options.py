"""The options. Each change takes effect at once."""

import math
from collections.abc import Callable
from functools import partial

from game.files.profile import Profile
from game.files.settings import RENDER_SCALES
from game.language import LANGUAGES, language_name, tr
from game.screens.common.dialog import Dialog
from game.screens.common.menu import MenuScreen, choice, slider, toggle
from game.screens.common.screen import Ui
from game.screens.options.controls import ControlsMenu
from game.screens.options.input_test import InputTest
from game.view.exhibit import Exhibit
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

CONFIRM_SECONDS = 10
VOLUMES = range(0, 101, 10)


class Options(MenuScreen):
    area = Rect(MARGIN, 60, 440, 330)

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile

    def title(self) -> str:
        return tr("Options")

    def rows(self) -> list[Row]:
        ui, profile, change = self.ui, self._profile, self._change
        settings = profile.settings
        languages: dict[str, str] = {code: language_name(code) for code in LANGUAGES}
        display, sound = settings.display, settings.sound
        return [
            choice(tr("Language"), languages, profile.language, change(settings, "language")),
            Row(
                tr("Controls"),
                lambda: ui.screens.push(ControlsMenu(ui, profile)),
                hint=tr("Rebind keys and pads, or set up a joystick."),
            ),
            Row(
                tr("Input test"),
                lambda: ui.screens.push(InputTest(ui, profile)),
                hint=tr("See your presses as short or long, and tune the threshold and the stick."),
            ),
            slider(tr("Music"), VOLUMES, sound.music, change(sound, "music")),
            slider(tr("Effects"), VOLUMES, sound.effects, change(sound, "effects")),
            toggle(tr("Rumble"), settings.controls.rumble, change(settings.controls, "rumble")),
            *self._picture_rows(),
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
        """A ship to judge the quality by."""
        return [Exhibit("roadster", 0, 640, 235, 2.3)]

    def paint_behind(self, brush: Brush) -> None:
        if self.ui.screens.has_fight:
            super().paint_behind(brush)

    def _picture_rows(self) -> list[Row]:
        """Left out during an online match, which a change would hold up for seconds on both sides."""
        if any(screen.real_time and screen.shows_fight for screen in self.ui.screens.open):
            return []
        profile, display = self._profile, self._profile.settings.display
        presets = {"low": tr("Low"), "medium": tr("Medium"), "high": tr("High")}
        qualities = {"auto": tr("Auto ({preset})", preset=presets[profile.auto_preset]), **presets}
        modes = {False: tr("Window"), True: tr("Fullscreen")}
        hints = {
            "auto": tr("Times your fights, and changes the quality and the render scale between rounds."),
            "low": tr("Suits a machine with no graphics card."),
            "medium": tr("Adds parallax, more particles and better light."),
            "high": tr("Adds bloom, anti-aliasing and every layer of the stage."),
        }
        return [
            choice(tr("Display"), modes, display.fullscreen, self._try_mode),
            choice(tr("Quality"), qualities, profile.quality, self._choose_quality, hints[profile.quality]),
            self._scale_row(),
        ]

    def _scale_row(self) -> Row:
        profile, label = self._profile, tr("Render scale")
        if profile.quality == "auto":
            hint = tr("Auto sets this. To set it yourself, choose another quality.")
            return Row(label, value=f"{profile.auto_scale}%", hint=hint)
        display = profile.settings.display
        hint = tr("A lower scale draws the ships and the stage with fewer pixels. Text stays sharp.")
        choose = self._change(display, "render_scale")
        return slider(label, RENDER_SCALES, display.render_scale, choose, "%", hint)

    def _change(self, group: object, name: str) -> Callable[[object], None]:
        return partial(self._profile.change, group, name)

    def _choose_quality(self, name: str) -> None:
        self._profile.quality_flag = None
        self._profile.change(self._profile.settings.display, "quality", name)

    def _try_mode(self, fullscreen: bool) -> None:
        self._profile.try_fullscreen(fullscreen)
        self.ui.screens.push(KeepDisplay(self.ui, self._profile, fullscreen))


class KeepDisplay(Dialog):
    """The setting is saved only once the player confirms that they can see the new mode."""

    def __init__(self, ui: Ui, profile: Profile, fullscreen: bool) -> None:
        display = profile.settings.display
        answers = [
            (tr("Keep it"), lambda: profile.change(display, "fullscreen", fullscreen)),
            (tr("Go back"), lambda: profile.try_fullscreen(display.fullscreen)),
        ]
        super().__init__(ui, tr("Keep this display mode?"), self._countdown(CONFIRM_SECONDS), answers)
        self.focus = 1  # Pressing confirm at a black screen must not keep it.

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
