"""Sets up a joystick that SDL has no mapping for."""

from game.controls import Joystick, Mapper, Menu
from game.duel.arena import WIDTH
from game.files.profile import Profile
from game.files.settings import MAX_DEVICES
from game.language import N_, tr
from game.screens.common.menu import BACK
from game.screens.common.screen import Screen, Ui
from game.view.palette import ALERT, ENERGY, MUTED
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, around

ACTION_NAMES = {
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
    "fire": N_("Fire"),
    "special": N_("Special"),
    "pause": N_("Pause"),
}
TIMEOUT_SECONDS = 15
"""The screen closes by itself, because a player with only this joystick cannot cancel."""


class JoystickSetup(Screen):
    def __init__(self, ui: Ui, profile: Profile, joystick: Joystick) -> None:
        super().__init__(ui)
        self._profile, self._mapper = profile, Mapper(joystick)
        self._deadline = float(TIMEOUT_SECONDS)

    def command(self, menu: Menu) -> None:
        if menu.command in BACK:
            self.leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        mapper, ui, profile = self._mapper, self.ui, self._profile
        if not mapper.joystick.connected or self.age > self._deadline:
            self.leave()
            return
        was_refused = mapper.refused
        if mapper.poll():
            ui.mixer.play("confirm")
            self._deadline = self.age + TIMEOUT_SECONDS
            self.refresh()
        elif mapper.refused != was_refused:
            self.refresh()
        if mapper.asking is None:
            if ui.inputs.add_mapping(mapping := mapper.mapping()):
                joysticks = profile.settings.controls.joysticks
                joysticks[:] = [*joysticks, mapping][-MAX_DEVICES:]
                profile.save()
                ui.notices.say(tr("{joystick} is ready to play.", joystick=mapper.joystick.name))
            self.leave()

    def paint(self, brush: Brush) -> None:
        mapper = self._mapper
        asking = mapper.asking or mapper.actions[-1]
        widgets.dim_screen(brush, 0.45)
        widgets.heading(brush, tr("Set up a joystick"))
        box = around(WIDTH / 2, 225, 460, 200)
        widgets.panel(brush, box, ENERGY)
        brush.text(mapper.joystick.name, box.x, box.top - 24, 12, MUTED, align="centre", room=420)
        brush.text(tr("On the joystick, press:"), box.x, box.top - 56, 14, align="centre")
        brush.headline(tr(ACTION_NAMES[asking]).upper(), box.x, box.y - 4, 40, ENERGY, align="centre")
        done = glyphs.filled(mapper.actions.index(asking), len(mapper.actions), ENERGY)
        glyphs.segments(brush, around(box.x, box.bottom + 50, 160, 6), done, widest=30)
        if mapper.refused:
            brush.text(
                tr("That one is in use. Choose another."), box.x, box.bottom + 24, 12, ALERT, align="centre"
            )
        widgets.prompts(brush, [self.prompt("back", tr("Cancel"))])
