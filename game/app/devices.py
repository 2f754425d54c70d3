"""What the player is told about devices as they come and go."""

from game.controls import Plugged, Signal, UnknownJoystick, Unplugged
from game.files.profile import Profile
from game.language import tr
from game.screens.common.screen import Ui
from game.screens.options.joystick import JoystickSetup, is_dismissed, point_to_set_up


def announce_device(ui: Ui, profile: Profile, signal: Signal) -> None:
    """Say that a device has come or gone. In the menus, an unknown joystick goes straight to its set-up."""
    if isinstance(signal, Plugged):
        ui.notices.say(tr("Connected: {device}", device=signal.device.name))
    elif isinstance(signal, Unplugged):
        ui.notices.say(tr("Disconnected: {device}", device=signal.device.name))
    elif isinstance(signal, UnknownJoystick) and not is_dismissed(profile, signal.joystick):
        if ui.screens.has_fight or isinstance(ui.screens.top, JoystickSetup):
            point_to_set_up(ui, signal.joystick)
        else:
            ui.screens.push(JoystickSetup(ui, profile, signal.joystick))
