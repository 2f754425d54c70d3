"""What the player is told at launch about their files."""

from game.app.settings_check import check_choices
from game.files import mods
from game.files.crashes import unseen_crash
from game.files.errors import BadFileError
from game.files.profile import Profile
from game.files.replays.journal import recover
from game.files.settings import Choices
from game.language import tr
from game.screens.common.dialog import Dialog
from game.screens.common.screen import Ui

MAX_MOD_PROBLEMS = 3


def launch_messages(ui: Ui, profile: Profile) -> list[Dialog]:
    """Recover the replays that a crash left, and return a dialog for each problem with the player's files."""
    dialogs = []
    if recover():
        ui.notices.say(tr("Your interrupted match was saved as a replay."))
    if log := unseen_crash():
        text = tr("It hit an unexpected error last time. The details are in this file:")
        dialogs.append(Dialog(ui, tr("The game crashed"), text, detail=str(log)))
    headings = tr("The settings could not be read"), tr("The records could not be read")
    for store, heading in zip(profile.stores, headings, strict=True):
        if store.problem:
            if store.backup:
                name = store.backup.name
                text = tr("The game has started on defaults. Your file is safe, as {name}.", name=name)
            else:
                text = tr("The game has started on defaults, and leaves your file as it is.")
            dialogs.append(Dialog(ui, heading, text, detail=str(store.problem)))
    try:
        check_choices(profile.settings_store.path, profile.settings.match)
    except BadFileError as error:
        for name in ("rules", "ships", "cpu", "stage"):
            setattr(profile.settings.match, name, getattr(Choices(), name))
        text = tr("Something that you last played with is no longer there, so the usual choices are back.")
        dialogs.append(Dialog(ui, tr("Last match not found"), text, detail=str(error)))
    if problems := mods.problems():
        count = len(problems)
        text = tr(
            "Files that cannot be used as they are: {count}. Everything else works as usual.", count=count
        )
        detail = "\n".join(map(str, problems[:MAX_MOD_PROBLEMS]))
        dialogs.append(Dialog(ui, tr("A mod has a problem"), text, detail=detail))
    return dialogs
