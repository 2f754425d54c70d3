"""Rebinding: every action, for each half of the keyboard and each pad."""

from functools import partial

from game.controls import ACTIONS, Captured, Device, Joystick, Menu, Signal, is_reserved
from game.files.profile import Profile
from game.language import tr
from game.screens.common.labels import device_name
from game.screens.common.menu import MenuScreen, choice
from game.screens.common.prompts import keys_of
from game.screens.common.screen import Ui
from game.screens.options.joystick import ACTION_NAMES, JoystickSetup
from game.view.palette import ALERT, ENERGY, MUTED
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
        self._conflict = ""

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
            self._conflict = ""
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
        box = Rect(500, 204, 264, 186)
        widgets.panel(brush, box)
        left, width = box.left + 14, box.width - 28
        widgets.caption(brush, tr("Always in menus"), left, box.top - 17, width)
        if self.device.is_pad:
            text = tr(
                "The d-pad, the stick and the usual buttons work the menus, whatever you bind. The stick "
                "always flies."
            )
        else:
            text = tr("The arrows, Enter and Esc work the menus, so you cannot lock yourself out.")
        brush.paragraph(text, Rect(left, box.top - 92, width, 62), 11, MUTED)
        if self._conflict:
            widgets.caption(brush, tr("Conflict"), left, box.top - 106, 200, ALERT)
            brush.paragraph(self._conflict, Rect(left, box.bottom + 6, width, 62), 11, ENERGY)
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
        key = tr(device.control_label(control))
        if is_reserved(device, control):
            self._conflict = tr("{key} is kept for the menus. Choose another.", key=key)
        elif conflict := self.ui.inputs.bind(device, action, control):
            other, lost = conflict
            names = {"action": tr(ACTION_NAMES[lost]), "device": device_name(other)}
            self._conflict = tr("That was in use for {action} ({device}). The two have swapped.", **names)
        self.ui.mixer.play("deny" if self._conflict else "confirm")
        self._store()

    def _restore(self) -> None:
        self.ui.inputs.restore_defaults(self.device)
        self._store()

    def _set_up(self, joystick: Joystick) -> None:
        self.ui.screens.push(JoystickSetup(self.ui, self.profile, joystick))

    def _store(self) -> None:
        self.profile.settings.controls.bindings = self.ui.inputs.export()
        self.profile.save()
