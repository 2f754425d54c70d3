"""What the player is told at launch about their files, and about devices as they come and go."""

from game.controls import Hub, Plugged, Signal, UnknownJoystick, Unplugged
from game.files import mods, replays
from game.files.crashes import unseen_crash
from game.files.errors import BadFileError
from game.files.settings import Choices, Settings
from game.files.stores import Store
from game.screens.dialog import Dialog
from game.screens.game import Game
from game.screens.options.joystick import JoystickSetup
from game.screens.vetting import check_choices, check_controls
from game.view.language import tr

MOST_MOD_PROBLEMS = 3


def load_controls(hub: Hub, store: Store[Settings]) -> None:
    """Give the hub the stored mappings and bindings. A wrong one makes the file a damaged one."""
    try:
        check_controls(store.path, store.value.controls)
    except BadFileError as error:
        store.reject(error)
    for mapping in store.value.controls.joysticks:
        hub.add_mapping(mapping)
    hub.load(store.value.controls.bindings)


def launch_messages(game: Game) -> list[Dialog]:
    """Seal the replays that a crash left, and return a dialog for each thing that the player should know."""
    dialogs = []
    if replays.recover():
        game.notices.say(tr("Your interrupted match was saved as a replay."))
    if log := unseen_crash():
        text = tr("It hit an unexpected error last time. The details are in this file:")
        dialogs.append(Dialog(game, tr("The game crashed"), text, detail=str(log)))
    for store, heading in zip(
        game.stores, (tr("The settings could not be read"), tr("The records could not be read")), strict=True
    ):
        if store.problem:
            if store.aside:
                text = tr(
                    "The game has started on defaults. Your file is safe, as {name}.", name=store.aside.name
                )
            else:
                text = tr("The game has started on defaults, and leaves your file as it is.")
            dialogs.append(Dialog(game, heading, text, detail=str(store.problem)))
    try:
        check_choices(game.stored_settings.path, game.settings.match)
    except BadFileError as error:
        usual, choices = Choices(), game.settings.match
        choices.rules, choices.ships, choices.cpu, choices.stage = (
            usual.rules,
            usual.ships,
            usual.cpu,
            usual.stage,
        )
        text = tr("Something that you last played with is no longer there, so the usual choices are back.")
        dialogs.append(Dialog(game, tr("Last match not found"), text, detail=str(error)))
    if problems := mods.problems():
        text = tr(
            "Files that cannot be used as they are: {count}. Everything else works as usual.",
            count=len(problems),
        )
        detail = "\n".join(map(str, problems[:MOST_MOD_PROBLEMS]))
        dialogs.append(Dialog(game, tr("A mod has a problem"), text, detail=detail))
    return dialogs


def announce(game: Game, signal: Signal) -> None:
    """Say that a device has come or gone. In the menus, an unknown joystick goes straight to its set-up."""
    if isinstance(signal, Plugged):
        game.notices.say(tr("Connected: {device}", device=signal.device.name))
    elif isinstance(signal, Unplugged):
        game.notices.say(tr("Disconnected: {device}", device=signal.device.name))
    elif isinstance(signal, UnknownJoystick):
        if any(screen.shows_duel for screen in game.screens.open) or isinstance(
            game.screens.top, JoystickSetup
        ):
            game.notices.say(
                tr("To use {joystick}, set it up under Options, Controls.", joystick=signal.joystick.name)
            )
        else:
            game.screens.push(JoystickSetup(game, signal.joystick))
