"""Sets up a joystick or a pad by asking for its controls, and keeps or forgets the result."""

from game.controls import Joystick, Mapper, Menu, Pad
from game.controls.mappings import is_for
from game.duel.arena import WIDTH
from game.files.profile import Profile
from game.files.settings import MAX_DEVICES
from game.language import tr
from game.screens.common.labels import ACTION_NAMES
from game.screens.common.menu import BACK
from game.screens.common.prompts import keys_of
from game.screens.common.screen import Screen, Ui
from game.view.palette import ALERT, ENERGY, MUTED
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, around

TIMEOUT_SECONDS = 15
"""The screen closes by itself, because a player with only this joystick cannot cancel."""


def is_dismissed(profile: Profile, joystick: Joystick) -> bool:
    return joystick.guid in map(str.lower, profile.settings.controls.dismissed_joysticks)


def point_to_set_up(ui: Ui, joystick: Joystick) -> None:
    ui.notices.say(tr("To use {joystick}, set it up under Options, Controls.", joystick=joystick.name))


def forget(ui: Ui, profile: Profile, joystick: Joystick) -> None:
    """Drop all that the settings hold about this model of joystick."""
    _clear_settings(ui, profile, joystick)
    ui.inputs.forget_mapping(joystick)
    profile.save()


def _clear_settings(ui: Ui, profile: Profile, joystick: Joystick) -> None:
    """The bindings go too: they name buttons of the old mapping."""
    controls, guid = profile.settings.controls, joystick.guid
    controls.joysticks = [mapping for mapping in controls.joysticks if not is_for(mapping, guid)]
    controls.dismissed_joysticks = [each for each in controls.dismissed_joysticks if each.lower() != guid]
    controls.bindings = {name: own for name, own in ui.inputs.export().items() if not name.startswith(guid)}
    ui.inputs.load(controls.bindings)


class JoystickSetup(Screen):
    """Nothing changes until the last answer."""

    def __init__(self, ui: Ui, profile: Profile, joystick: Joystick) -> None:
        super().__init__(ui)
        self._profile, self._joystick, self._mapper = profile, joystick, Mapper(joystick)
        self._seconds_left = float(TIMEOUT_SECONDS)
        self._focused = True

    def command(self, menu: Menu) -> None:
        is_answer = isinstance(menu.device, Pad) and menu.device.joystick is self._joystick and not menu.fixed
        if menu.command in BACK and not is_answer:
            self._dismiss()

    def update(self, dt: float) -> None:
        super().update(dt)
        was_focused, self._focused = self._focused, self.ui.inputs.focused
        if not self._joystick.connected:
            self.leave()
        elif not (was_focused and self._focused):
            self._mapper.ignore_held()
        elif self._seconds_left < 0:
            self._dismiss()
        else:
            self._listen(dt)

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
        elif asking == "pause":
            skip = tr("No button left? Press fire again to go without.")
            brush.text(skip, box.x, box.bottom + 24, 12, MUTED, align="centre", room=420)
        wait = tr("To cancel, touch nothing for {seconds} s.", seconds=TIMEOUT_SECONDS)
        brush.text(wait, box.x, box.bottom - 18, 11, align="centre", room=460)
        escape = keys_of(self.ui.inputs.keyboards[0], "pause")
        widgets.prompts(brush, [self.prompt("back", tr("Cancel"))._replace(keys=escape)])

    def _listen(self, dt: float) -> None:
        mapper, was_refused = self._mapper, self._mapper.refused
        self._seconds_left -= dt
        if mapper.poll():
            self.ui.mixer.play("confirm")
            self._seconds_left = TIMEOUT_SECONDS
            self.refresh()
        elif mapper.refused != was_refused:
            self.refresh()
        if mapper.asking is None:
            self._finish(mapper.mapping())

    def _finish(self, mapping: str) -> None:
        controls = self._profile.settings.controls
        _clear_settings(self.ui, self._profile, self._joystick)
        self.ui.inputs.add_mapping(mapping)
        controls.joysticks = [*controls.joysticks, mapping][-MAX_DEVICES:]
        self._profile.save()
        self.ui.notices.say(tr("{joystick} is ready to play.", joystick=self._joystick.name))
        self.leave()

    def _dismiss(self) -> None:
        controls, joystick = self._profile.settings.controls, self._joystick
        if joystick in self.ui.inputs.unknown and not is_dismissed(self._profile, joystick):
            controls.dismissed_joysticks = [*controls.dismissed_joysticks, joystick.guid][-MAX_DEVICES:]
            self._profile.save()
            point_to_set_up(self.ui, joystick)
        self.leave()
