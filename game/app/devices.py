"""What the player is told about devices as they come and go."""

from game.controls import Plugged, Signal, UnknownJoystick, Unplugged
from game.files.profile import Profile
from game.language import tr
from game.screens.common.screen import Ui
from game.screens.options.joystick import JoystickSetup


def announce_device(ui: Ui, profile: Profile, signal: Signal) -> None:
    """Say that a device has come or gone. In the menus, an unknown joystick goes straight to its set-up."""
    if isinstance(signal, Plugged):
        ui.notices.say(tr("Connected: {device}", device=signal.device.name))
    elif isinstance(signal, Unplugged):
        ui.notices.say(tr("Disconnected: {device}", device=signal.device.name))
    elif isinstance(signal, UnknownJoystick):
        if ui.screens.has_fight or isinstance(ui.screens.top, JoystickSetup):
            ui.notices.say(
                tr("To use {joystick}, set it up under Options, Controls.", joystick=signal.joystick.name)
            )
        else:
            ui.screens.push(JoystickSetup(ui, profile, signal.joystick))
