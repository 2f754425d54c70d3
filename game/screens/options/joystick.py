"""Teaches the game a joystick that SDL does not know."""

from game.controls import Joystick, Mapper, Menu
from game.duel.arena import WIDTH
from game.files.settings import MOST_DEVICES
from game.screens.game import Game
from game.screens.menu import BACK
from game.screens.screen import Screen
from game.view.language import later, tr
from game.view.palette import ALERT, ENERGY, MUTED
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, around
from game.view.ui.widgets import Prompt

ACTION_NAMES = {
    "up": later("Up"),
    "down": later("Down"),
    "left": later("Left"),
    "right": later("Right"),
    "fire": later("Fire"),
    "special": later("Special"),
    "pause": later("Pause"),
}
PATIENCE_SECONDS = 15
"""Someone with only this joystick has no way to cancel, so the screen gives up by itself."""


class JoystickSetup(Screen):
    def __init__(self, game: Game, joystick: Joystick) -> None:
        super().__init__(game)
        self._mapper = Mapper(joystick)
        self._deadline = float(PATIENCE_SECONDS)

    def command(self, menu: Menu) -> None:
        if menu.command in BACK:
            self.leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        mapper, game = self._mapper, self.game
        if not mapper.joystick.connected or self.age > self._deadline:
            self.leave()
            return
        was_refused = mapper.refused
        if mapper.poll():
            game.mixer.play("confirm")
            self._deadline = self.age + PATIENCE_SECONDS
            self.refresh()
        elif mapper.refused != was_refused:
            self.refresh()
        if mapper.asking is None:
            if game.hub.add_mapping(mapping := mapper.mapping()):
                joysticks = game.settings.controls.joysticks
                joysticks[:] = [*joysticks, mapping][-MOST_DEVICES:]
                game.save()
                game.notices.say(tr("{joystick} is ready to play.", joystick=mapper.joystick.name))
            self.leave()

    def paint(self, brush: Brush) -> None:
        mapper = self._mapper
        asking = mapper.asking or mapper.steps[-1]
        widgets.veil(brush, 0.45)
        widgets.heading(brush, tr("Set up a joystick"))
        box = around(WIDTH / 2, 225, 460, 200)
        widgets.panel(brush, box, ENERGY)
        brush.text(mapper.joystick.name, box.x, box.top - 24, 12, MUTED, align="centre", room=420)
        brush.text(tr("On the joystick, press:"), box.x, box.top - 56, 14, align="centre")
        brush.text(
            tr(ACTION_NAMES[asking]).upper(), box.x, box.y - 4, 40, ENERGY, face="display", align="centre"
        )
        done = glyphs.filled(mapper.steps.index(asking), len(mapper.steps), ENERGY)
        glyphs.points(brush, around(box.x, box.bottom + 50, 160, 6), done, widest=30)
        if mapper.refused:
            brush.text(
                tr("That one is in use. Choose another."), box.x, box.bottom + 24, 12, ALERT, align="centre"
            )
        widgets.prompts(brush, [Prompt(self.game.keys("back"), tr("Cancel"), self.leave)])
