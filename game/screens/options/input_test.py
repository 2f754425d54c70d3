"""Shows presses as short or long and where the stick is, and sets the two thresholds."""

from game.controls import Menu
from game.duel.arena import TICK_RATE
from game.duel.buttons import DIRECTIONS
from game.files.errors import BadFileError
from game.files.profile import Profile
from game.files.rulesets import load_rules
from game.files.settings import DEAD_ZONES, LONG_TICKS
from game.language import tr
from game.modes.timestep import FixedTimestep
from game.screens.common.labels import device_name
from game.screens.common.menu import MenuScreen, choice, slider
from game.screens.common.screen import Screen, Ui
from game.view.hud.press_log import PressLog, paint_presses
from game.view.palette import DIM, ENERGY, GOOD, MUTED, WHITE
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.widgets import MARGIN, Row


class InputTest(MenuScreen):
    """The test itself is a screen of its own, so that trying the directions does not move the sliders."""

    area = Rect(MARGIN, 260, 440, 130)

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile
        try:
            rules = load_rules(profile.settings.match.rules, named_in=profile.settings_store.path)
        except BadFileError:
            rules = load_rules()
        self._usual = rules.motions.long_ticks
        """The threshold of the ruleset that was last played."""

    @property
    def long_ticks(self) -> int:
        return self.profile.settings.controls.long_press_ticks or self._usual

    def title(self) -> str:
        return tr("Input test")

    def rows(self) -> list[Row]:
        hint = tr(
            "A press is long from this many ticks on: {milliseconds} ms. Usually {ticks}. A match in "
            "progress keeps its value.",
            milliseconds=round(1000 * self.long_ticks / TICK_RATE),
            ticks=self._usual,
        )
        origins = {False: tr("As ruleset ({value})", value=self._usual), True: tr("Your own")}
        own = self.profile.settings.controls.long_press_ticks is not None
        scope = tr("Your own length applies to every ruleset. Moving the slider chooses it.")
        dead_zone = self.profile.settings.controls.dead_zone
        lean = tr("How far the stick must lean to press a direction.")
        return [
            Row(tr("Start the test"), lambda: self.ui.screens.push(LiveInputTest(self.ui, self.long_ticks))),
            choice(
                tr("Long press"),
                origins,
                own,
                lambda own: self._set_long(self._usual if own else None),
                scope,
            ),
            slider(tr("Length in ticks"), LONG_TICKS, self.long_ticks, self._set_long, "", hint),
            slider(tr("Stick dead zone"), DEAD_ZONES, dead_zone, self._set_dead_zone, "%", lean),
        ]

    def _set_long(self, ticks: int | None) -> None:
        self.profile.settings.controls.long_press_ticks = ticks
        self.profile.save()

    def _set_dead_zone(self, percent: int) -> None:
        self.profile.change(self.profile.settings.controls, "dead_zone", percent)


class LiveInputTest(Screen):
    """Every direction and button is under test here, so only pause leaves."""

    def __init__(self, ui: Ui, long_ticks: int) -> None:
        super().__init__(ui)
        self._long_ticks = long_ticks
        self._log, self._timestep = PressLog(limit=16), FixedTimestep()
        self._shown: object = None
        ui.inputs.flush()

    def command(self, menu: Menu) -> None:
        if menu.command == "pause":
            self.ui.mixer.play("back")
            self.leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        inputs = self.ui.inputs
        for ticks_left in reversed(range(self._timestep.advance(dt))):
            self._log.record(inputs.sample(inputs.devices, ticks_left))
        if self._shown != (shown := (self._log.presses, inputs.last_used.stick)):
            self._shown = shown
            self.refresh()

    def paint(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.45)
        widgets.heading(brush, tr("Input test"))
        self._paint_latest(brush, Rect(MARGIN, 90, 340, 290))
        history = Rect(384, 90, 124, 290)
        widgets.panel(brush, history)
        widgets.caption(brush, tr("Presses"), history.left + 16, history.top - 17, 100)
        paint_presses(brush, self._log.presses, history.left + 16, history.top - 32, self._long_ticks, WHITE)
        self._paint_stick(brush, Rect(516, 90, 248, 290))
        widgets.prompts(brush, [self.prompt("pause", tr("Back"))])

    def _paint_latest(self, brush: Brush, box: Rect) -> None:
        widgets.panel(brush, box)
        widgets.caption(brush, tr("Tap and hold the directions"), box.left + 16, box.top - 17, box.width - 32)
        ticks = next((ticks for button, ticks in self._log.presses if button & DIRECTIONS), 0)
        long = ticks >= self._long_ticks
        colour = ENERGY if long else GOOD
        if ticks:
            word = tr("long") if long else tr("short")
            brush.headline(word.upper(), box.x, box.y + 40, 52, colour, align="centre", room=300)
            brush.text(tr("Ticks: {ticks}", ticks=ticks), box.x, box.y - 4, 14, align="centre")
        bar = Rect(box.left + 30, box.bottom + 70, box.width - 60, 14)
        brush.box(bar, DIM)
        brush.box(bar._replace(width=bar.width * min(1, ticks / (2 * self._long_ticks))), colour)
        brush.stroke(bar.x, bar.bottom - 5, bar.x, bar.top + 5, 2, WHITE)
        for text, x in ((tr("short"), bar.x - 70), (str(self._long_ticks), bar.x), (tr("long"), bar.x + 70)):
            brush.text(text, x, bar.bottom - 16, 11, MUTED, align="centre")

    def _paint_stick(self, brush: Brush, box: Rect) -> None:
        inputs, reach = self.ui.inputs, 90
        widgets.panel(brush, box)
        widgets.caption(brush, device_name(inputs.last_used), box.left + 16, box.top - 17, box.width - 32)
        brush.box(around(box.x, box.y, 2 * reach, 2 * reach), MUTED, radius=24, outline=1.5)
        dead_zone = 2 * reach * inputs.dead_zone
        brush.box(around(box.x, box.y, dead_zone, dead_zone), DIM, radius=3)
        x, y = inputs.last_used.stick
        pressing = inputs.last_used.held & DIRECTIONS
        brush.disc(box.x + x * reach, box.y + y * reach, 7, ENERGY if pressing else WHITE)
        note = tr("Inside the square, nothing is pressed.")
        brush.text(note, box.x, box.bottom + 24, 10.5, MUTED, align="centre", room=box.width - 20)
