"""Rebinding: every action, for each half of the keyboard and each pad."""

from functools import partial

from game.controls import ACTIONS, Captured, Device, Joystick, Menu, Pad, Signal
from game.files.profile import Profile
from game.language import tr
from game.screens.common.dialog import ask
from game.screens.common.labels import ACTION_NAMES, device_name
from game.screens.common.menu import MenuScreen, choice
from game.screens.common.prompts import keys_of
from game.screens.common.screen import Ui
from game.screens.common.text import paragraph_height
from game.screens.options.joystick import JoystickSetup, forget
from game.screens.options.key_notes import note, refusal, standing_note
from game.view.palette import ALERT, ENERGY, MUTED, Colour
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Prompt, Row

CAPTURE_SECONDS = 6


class ControlsMenu(MenuScreen):
    area = Rect(MARGIN, 60, 440, 330)

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile
        self._chosen = ui.prompter.last_device
        self._capturing: str | None = None
        self._deadline = 0.0
        self._conflict = self._note = ""

    @property
    def device(self) -> Device:
        return self._chosen if self._chosen.connected else self.ui.inputs.keyboards[0]

    def title(self) -> str:
        return tr("Controls")

    def rows(self) -> list[Row]:
        inputs, device = self.ui.inputs, self.device
        names: dict[Device, str] = {each: device_name(each) for each in inputs.keyboards}
        names |= {pad: f"{number}: {pad.name}" for number, pad in enumerate(inputs.pads, 1)}
        rows = [choice(tr("Device"), names, device, partial(setattr, self, "_chosen"))]
        for action in ACTIONS:
            label = tr(ACTION_NAMES[action])
            if action == self._capturing:
                rows.append(Row(label, value=tr("Press a button…") if device.is_pad else tr("Press a key…")))
            else:
                rows.append(Row(label, partial(self._capture, action), key=keys_of(device, action)[0]))
        rows.append(Row(tr("Restore defaults"), self._restore))
        if isinstance(device, Pad):
            rows += self._set_up_rows(device.joystick)
        for joystick in inputs.unknown:
            label = tr("Set up {joystick}", joystick=joystick.name)
            rows.append(Row(label, partial(self._set_up, joystick)))
        return rows

    def prompts(self) -> list[Prompt]:
        cancel = Prompt(self.ui.prompter.keys("pause"), tr("Cancel"))
        return [cancel] if self._capturing else super().prompts()

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Captured) and self._capturing:
            action, self._capturing = self._capturing, None
            if signal.control is not None:
                self._bind(signal.device, action, signal.control)
        super().signal(signal)

    def command(self, menu: Menu) -> None:
        if not self._capturing:
            self._conflict = self._note = ""
            super().command(menu)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._capturing and self.age > self._deadline:
            self._stop_capturing()

    def cover(self) -> None:
        self._stop_capturing()
        super().cover()

    def close(self) -> None:
        self._stop_capturing()
        super().close()

    def paint(self, brush: Brush) -> None:
        super().paint(brush)
        if self.device.is_pad:
            text = tr(
                "The d-pad, the stick and the usual buttons work the menus, whatever you bind. The stick "
                "always flies."
            )
        else:
            text = tr("The arrows, Enter and Esc work the menus, so you cannot lock yourself out.")
        top = _paint_panel(brush, self.area.top, tr("Always in menus"), text, MUTED)
        remark = self._note or ("" if self.device.is_pad or self._conflict else standing_note(self.ui.inputs))
        for caption, text, colour in ((tr("Conflict"), self._conflict, ALERT), (tr("Note"), remark, ENERGY)):
            if text:
                top = _paint_panel(brush, top, caption, text, colour)
        if self._capturing:
            brush.hotspots.clear()
            brush.hotspot(widgets.EVERYTHING, self._stop_capturing)

    def _capture(self, action: str) -> None:
        self._capturing, self._deadline = action, self.age + CAPTURE_SECONDS
        self.ui.inputs.capture(self.device)

    def _stop_capturing(self) -> None:
        self._capturing = None
        self.ui.inputs.cancel_capture()
        self.refresh()

    def _bind(self, device: Device, action: str, control: str) -> None:
        if refused := refusal(self.ui.inputs, device, action, control):
            self._conflict = refused
        elif conflict := self.ui.inputs.bind(device, action, control):
            other, lost = conflict
            names = {"action": tr(ACTION_NAMES[lost]), "device": device_name(other)}
            self._conflict = tr("That was in use for {action} ({device}). The two have swapped.", **names)
        self._note = "" if refused else note(self.ui.inputs, device, control)
        self.ui.mixer.play("deny" if self._conflict else "confirm")
        self._store()

    def _restore(self) -> None:
        self.ui.inputs.restore_defaults(self.device)
        self._store()

    def _set_up_rows(self, joystick: Joystick) -> list[Row]:
        hint = tr("Press each control afresh, if buttons or directions are wrong.")
        rows = (
            [Row(tr("Set up again"), partial(self._set_up, joystick), hint=hint)] if joystick.playable else []
        )
        if joystick.has_own_mapping:
            rows.append(Row(tr("Forget the set-up"), partial(self._ask_to_forget, joystick)))
        return rows

    def _ask_to_forget(self, joystick: Joystick) -> None:
        if joystick.standard_mapping:
            text = tr("{joystick} goes back to its standard buttons.", joystick=joystick.name)
        else:
            text = tr("{joystick} will not work until it is set up again.", joystick=joystick.name)
        answer = tr("Forget it"), partial(forget, self.ui, self.profile, joystick)
        self.ui.screens.push(ask(self.ui, tr("Forget the set-up?"), text, answer))

    def _set_up(self, joystick: Joystick) -> None:
        self.ui.screens.push(JoystickSetup(self.ui, self.profile, joystick))

    def _store(self) -> None:
        self.profile.settings.controls.bindings = self.ui.inputs.export()
        self.profile.save()


def _paint_panel(brush: Brush, top: float, caption: str, text: str, colour: Colour) -> float:
    """A panel beside the rows, as high as its text needs. Returns where the next one starts."""
    left, width = 514, 236
    height = paragraph_height(brush, text, 11, width)
    box = Rect(left - 14, top - height - 42, width + 28, height + 42)
    widgets.panel(brush, box, colour)
    widgets.caption(brush, caption, left, top - 17, width, colour)
    brush.paragraph(text, Rect(left, box.bottom + 12, width, height), 11)
    return box.bottom - 8
