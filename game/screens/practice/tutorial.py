"""The tutorial's screen: the lesson's card over a real duel."""

from game.controls import Device, Menu
from game.duel.arena import WIDTH
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.screens.dialog import Dialog
from game.screens.duel_screen import DuelScreen, is_shortcut
from game.screens.game import Game
from game.screens.pause import Pause
from game.screens.pilots import tag
from game.screens.plans import with_threshold
from game.screens.practice.course import Course
from game.screens.practice.lessons import LESSONS, RING_RADIUS, SEED, SHIPS
from game.view.hud import inputs
from game.view.language import tr
from game.view.palette import ENERGY, GOOD, INK, MUTED, PLAYERS, faded
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.widgets import Prompt, Row

_CARD = Rect(104, 322, WIDTH - 208, 84)


class Tutorial(DuelScreen):
    practice = True
    traced = False

    def __init__(self, game: Game) -> None:
        self.course = Course(_setup(game))
        super().__init__(game, self.course.attempt.state, game.stage, ("human", "script"))
        self._presses, self._column = inputs.PressLog(kept=6), self.add_aid()
        self._shown: object = None

    def tags(self) -> tuple[str, str]:
        return tag(0), tr("Dummy")

    def devices(self, player: int) -> list[Device]:
        return [] if player else self.game.hub.devices

    def tick(self, ticks_left: int) -> None:
        course = self.course
        progress = course.passed, course.attempt.rings
        self.present(course.tick(self.game.hub.sample(self.devices(0), ticks_left)))
        self._presses.record(course.buttons)
        if (course.passed, course.attempt.rings) != progress:
            self.game.mixer.play("success" if course.passed else "confirm")
        course.move_on()
        self._follow()

    def command(self, menu: Menu) -> None:
        if is_shortcut(menu, "extra"):
            self._demonstrate()
        elif is_shortcut(menu, "more"):
            self._skip()
        else:
            super().command(menu)

    def enter(self) -> None:
        super().enter()
        if (setup := _setup(self.game)) != self.course.setup:  # The threshold was changed in the options.
            self.course.setup = setup
            self.course.begin()
            self._follow()

    def pause(self) -> None:
        rows = [Row(tr("Show me"), self._demonstrate), Row(tr("Skip this step"), self._skip)]
        self.game.screens.push(Pause(self.game, self, lambda: rows))

    def draw(self, dt: float) -> None:
        course = self.course
        shown = (
            course.number,
            course.remark,
            course.passed,
            course.demonstrating,
            course.attempt.rings,
            self.state.ships[0].y > _CARD.bottom - 20,
        )
        if shown != self._shown:
            self._shown = shown
            self.refresh()
        super().draw(dt)
        self._column.show(
            inputs.paint_presses,
            self._presses.presses,
            6,
            404,
            self.state.rules.motions.long_ticks,
            PLAYERS[0],
        )

    def paint(self, brush: Brush) -> None:
        course, lesson = self.course, self.course.lesson
        for number, (x, y) in enumerate(lesson.rings[course.attempt.rings :]):
            brush.disc(x, y, RING_RADIUS, faded(GOOD, 0.25 if number else 1), outline=3)
        # The card thins out when the ship flies under it.
        opacity = 0.4 if self.state.ships[0].y > _CARD.bottom - 20 else 0.86
        widgets.panel(brush, _CARD, GOOD if course.passed else ENERGY, opacity)
        count = brush.text(
            f"{min(course.number + 1, len(LESSONS))}/{len(LESSONS)}",
            _CARD.left + 14,
            _CARD.top - 16,
            11,
            MUTED,
        )
        brush.text(
            tr(lesson.title).upper(), count.right + 10, _CARD.top - 16, 15, ENERGY, face="display", room=290
        )
        brush.paragraph(tr(lesson.text), Rect(_CARD.left + 14, _CARD.bottom + 22, _CARD.width - 28, 34), 12)
        self._paint_keys(brush, _CARD.right - 14, _CARD.top - 17)
        self._paint_remark(brush)
        prompts = [
            self.shortcut("extra", tr("Show me")),
            self.shortcut("more", tr("Skip this step")),
            self.prompt("pause", tr("Pause")),
        ]
        widgets.prompts(brush, prompts, _CARD.bottom + 11, size=13, centre=_CARD.x)

    def _paint_keys(self, brush: Brush, right: float, y: float) -> None:
        lesson = self.course.lesson
        keys = Prompt(self.game.keys(*(lesson.keys or ("special",))), "")
        left = right - widgets.prompts_width(brush, [keys], 17)
        widgets.prompt(brush, keys, left, y, 17)
        if lesson.combo:
            motion = self.state.rules.combos[lesson.combo].motion
            brush.text("+", left - 10, y, 14, align="centre")
            glyphs.motion(brush, motion, left - 20 - glyphs.motion_width(motion, 18), y, 18)

    def _paint_remark(self, brush: Brush) -> None:
        course = self.course
        text = tr("Watch…") if course.demonstrating else tr("Well done!") if course.passed else course.remark
        if text:
            plate = around(WIDTH / 2, _CARD.bottom - 15, brush.type.width(text, "display", 13) + 30, 22)
            brush.plate(plate, GOOD if course.passed and not course.demonstrating else ENERGY)
            brush.text(text, plate.x, plate.y, 13, INK, face="display", align="centre")

    def _demonstrate(self) -> None:
        self.course.begin(demonstrate=True)
        self._follow()

    def _skip(self) -> None:
        self.course.skip()
        self._follow()

    def _follow(self) -> None:
        """Keep up with the course, which may have set a lesson up afresh or come to its end."""
        game = self.game
        if self.course.finished:
            text = tr("That is the whole game. Try the arcade, or sharpen your combos in the training room.")
            game.screens.pop(self, Dialog(game, tr("Ready to fly"), text))
        elif self.state is not self.course.attempt.state:
            self._presses = inputs.PressLog(kept=6)
            self.jump_to(self.course.attempt.state)
            self.resume()


def _setup(game: Game) -> Setup:
    return with_threshold(Setup(load_rules(), SHIPS, SEED), game.settings)
