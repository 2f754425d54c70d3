"""What the player is told at launch about their files."""

import os

from game.app.settings_check import check_choices
from game.app.stored_controls import control_notes
from game.files import controller_db, file_warnings, mods
from game.files.crashes import unseen_crash
from game.files.errors import BadFileError, FileWarning
from game.files.paths import user_folder
from game.files.profile import Profile
from game.files.replays.journal import recover
from game.files.settings import Choices
from game.files.training_settings import check_training
from game.language import tr
from game.screens.common.dialog import Answer, Dialog
from game.screens.common.screen import Ui

MAX_PROBLEM_LENGTH = 700
"""In characters. A longer text would not fit the screen."""


def launch_messages(ui: Ui, profile: Profile, *, in_match: bool = False) -> list[Dialog]:
    """Recover the replays that a crash left, and return a dialog for each problem with the player's files.

    A match from the command line has checked the mods that it uses, so the others do not hold it up.
    """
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
    if in_match:
        if mods.problems():
            ui.notices.say(tr("A mod has a problem. Start the game with no flags to see it."))
        return dialogs
    readable = [store.path for store in profile.stores if not store.problem]
    notes = control_notes(profile.settings_store.path, profile.settings.controls)
    warnings: list[BadFileError] = [*file_warnings.about_stored(readable), *notes]
    try:
        check_training(profile.settings_store.path, profile.settings.training)
    except BadFileError as error:
        warnings.append(error)
    if problems := [*controller_db.problems(), *mods.problems(), *warnings]:
        dialogs.append(_problem_dialog(ui, problems, 0))
    return dialogs


def _problem_dialog(ui: Ui, problems: list[BadFileError], number: int) -> Dialog:
    problem, folder = problems[number], user_folder()
    if isinstance(problem, FileWarning):
        heading, outcome = tr("A file may have a mistake"), tr("It is loaded all the same.")
    else:
        heading, outcome = tr("A file has a problem"), tr("You can still play.")
    answers: list[Answer] = [(tr("OK"), None)]
    if number + 1 < len(problems):
        label = tr("Next problem ({count} more)", count=len(problems) - number - 1)
        following = label, lambda: ui.screens.push(_problem_dialog(ui, problems, number + 1))
        answers = [following, (tr("Close"), None)]
    where = tr("Your folder is {folder}", folder=folder)
    text = " ".join(str(problem).replace(f"{folder}{os.sep}", "").split())[:MAX_PROBLEM_LENGTH]
    return Dialog(ui, heading, text, answers, f"{outcome} {where}")
