"""The tutorial's screen: the lesson's card over a fight."""

from game.controls import Menu
from game.duel.arena import WIDTH
from game.duel.listener import Tick
from game.duel.state import State
from game.files.profile import Profile
from game.language import tr
from game.modes.practice.tutorial import Tutorial
from game.screens.common.labels import tag
from game.screens.common.screen import Ui
from game.screens.fight.fight_screen import FightScreen, is_shortcut
from game.screens.fight.pause import Pause
from game.screens.practice.final_fight import FightIntroduction
from game.view.hud.die import paint_die
from game.view.hud.press_log import PressLog
from game.view.palette import DIM, ENERGY, GOOD, INK, MUTED, faded
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import Prompt, Row

_CARD = Rect(104, 324, WIDTH - 110, 82)
_TEXT = Rect(_CARD.left + 14, _CARD.bottom + 25, 520, 32)
_DIE_Y = 145


class TutorialScreen(FightScreen[Tutorial]):
    practice = True
    traced = False
    ceiling = _CARD.bottom - 1

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui, profile, Tutorial(profile.settings, self.human(0)))
        self._presses, self._column = PressLog(limit=6), self.add_layer()
        self._die = self.add_layer()
        self._progress = (False, 0)
        self._shown: object = None

    def tags(self) -> tuple[str, str]:
        return tag(0), tr("Dummy")

    def on_start(self, state: State) -> None:
        self._presses, self._progress = PressLog(limit=6), (self.mode.passed, self.mode.attempt.rings)
        self.resume()

    def on_confirmed(self, tick: Tick) -> None:
        self._presses.record(tick.buttons[0])
        if self._progress != (progress := (self.mode.passed, self.mode.attempt.rings)):
            self._progress = progress
            self.ui.mixer.play("success" if self.mode.passed else "confirm")

    def finish(self) -> None:
        self.ui.screens.pop(self, FightIntroduction(self.ui, self.profile, self.mode.config))

    def command(self, menu: Menu) -> None:
        if is_shortcut(menu, "extra"):
            self._demonstrate()
        elif is_shortcut(menu, "more"):
            self._skip()
        else:
            super().command(menu)

    def enter(self) -> None:
        super().enter()
        self.mode.apply_settings()

    def pause(self) -> None:
        rows = [
            Row(tr("Show me"), self._demonstrate),
            Row(tr("Skip this step"), self._skip),
            Row(tr("Skip to the fight"), self._skip_all),
        ]
        self.ui.screens.push(Pause(self, lambda: rows))

    def draw(self, dt: float) -> None:
        mode, opponent = self.mode, self.state.ships[1]
        shown = mode.number, mode.remark, mode.demonstrating, self._progress, self.facings()
        if shown != self._shown:
            self._shown = shown
            self.refresh()
        super().draw(dt)
        self.draw_presses(self._column, self._presses)
        if mode.lesson.goal == "deflection":
            self._die.show(paint_die, opponent.spec.deflector, mode.attempt.last_roll, opponent.x, _DIE_Y)
        else:
            self._die.clear()

    def paint(self, brush: Brush) -> None:
        mode, lesson = self.mode, self.mode.lesson
        for number, (x, y) in enumerate(lesson.rings[mode.attempt.rings :]):
            brush.disc(x, y, mode.config.ring_radius, faded(GOOD, 0.25 if number else 1), outline=3)
        widgets.panel(brush, _CARD, GOOD if mode.passed else ENERGY)
        count = brush.text(f"{mode.number + 1}/{mode.config.steps}", _TEXT.left, _CARD.top - 15, 11, MUTED)
        brush.headline(tr(lesson.title).upper(), count.right + 10, _CARD.top - 15, 15, ENERGY, room=290)
        brush.paragraph(tr(lesson.text), _TEXT, 12)
        self._paint_keys(brush, _TEXT.right, _CARD.top - 15)
        self._paint_remark(brush)
        prompts = [
            self.shortcut("extra", tr("Show me")),
            self.shortcut("more", tr("Skip this step")),
            self.prompt("pause", tr("Pause")),
        ]
        brush.box(Rect(_TEXT.right + 10, _CARD.bottom + 8, 0.8, _CARD.height - 16), DIM)
        for row, prompt in enumerate(prompts):
            size = 13 * min(1, 130 / widgets.prompts_width(brush, [prompt], 13))
            widgets.prompt(brush, prompt, _TEXT.right + 19, _CARD.top - 19 - 23 * row, size)

    def _paint_keys(self, brush: Brush, right: float, y: float) -> None:
        lesson = self.mode.lesson
        keys = Prompt(self.ui.prompter.keys(*(lesson.keys or ("special",))), "")
        left = right - widgets.prompts_width(brush, [keys], 17)
        widgets.prompt(brush, keys, left, y, 17)
        if lesson.combo:
            motion, facing = self.state.rules.combos[lesson.combo].motion, self.state.ships[0].facing
            brush.text("+", left - 10, y, 14, align="centre")
            glyphs.motion(brush, motion, left - 20 - glyphs.motion_width(motion, 18), y, 18, facing=facing)

    def _paint_remark(self, brush: Brush) -> None:
        mode = self.mode
        text = tr("Watch…") if mode.demonstrating else tr("Well done!") if mode.passed else mode.remark
        if text:
            width = min(_TEXT.width, brush.font.width(text, "display", 13) + 24)
            plate = Rect(_TEXT.left, _CARD.bottom + 4, width, 18)
            brush.plate(plate, GOOD if mode.passed and not mode.demonstrating else ENERGY)
            brush.headline(text, plate.x, plate.y, 13, INK, align="centre", room=width - 12)

    def _demonstrate(self) -> None:
        self.mode.begin(demonstrate=True)

    def _skip(self) -> None:
        self.mode.skip()
        if self.mode.finished:
            self.finish()

    def _skip_all(self) -> None:
        self.mode.skip_all()
        self.finish()
