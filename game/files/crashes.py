"""The log of an unexpected error."""

import contextlib
import platform
import sys
import traceback
from pathlib import Path

from game import __version__
from game.files.paths import user_folder
from game.files.storage import user_folder_lock, write_atomically

LOG, UNSEEN_MARKER = "crash.log", "crash.unseen"


def log_crash(error: BaseException) -> str:
    """Write the log, and return a sentence that says where; or the whole report, if the write fails."""
    heading = f"Navicelle {__version__}, Python {platform.python_version()}, {platform.platform()}"
    report = "\n".join([heading, " ".join(sys.argv), "".join(traceback.format_exception(error))])
    try:
        with user_folder_lock():
            write_atomically(user_folder() / LOG, report.encode(errors="backslashreplace"))
        (user_folder() / UNSEEN_MARKER).touch()
    except OSError:
        return f"The log could not be written, so here it is:\n{report}"
    return f"The details are in {user_folder() / LOG}"


def unseen_crash() -> Path | None:
    """The log's path, once after each crash. The game shows it, because the player may have no console."""
    with contextlib.suppress(OSError):
        (user_folder() / UNSEEN_MARKER).unlink()
        return user_folder() / LOG
    return None
