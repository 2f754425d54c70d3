"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

OPENER = "/usr/bin/open" if sys.platform == "darwin" else "xdg-open"


class FolderOpener:
    """Starts to open `folder`, and makes it first if need be. It does not wait: the opener may run on."""

    def __init__(self, folder: Path) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._started = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._start(folder.resolve())  # An absolute path cannot be taken for a flag or a URL.
            self._started = True
        except OSError:
            pass

    @property
    def failed(self) -> bool:
        """This can become true later, when the opener exits."""
        return not self._started or bool(self._process and self._process.poll())

    def _start(self, folder: Path) -> None:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            nothing = subprocess.DEVNULL
            # In a session of its own, the file manager outlives a Ctrl+C in the game's terminal.
            self._process = subprocess.Popen(
                [OPENER, folder], stdin=nothing, stdout=nothing, stderr=nothing, start_new_session=True
            )
