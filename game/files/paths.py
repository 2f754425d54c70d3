"""Where the player's files are."""

import os
from pathlib import Path

import platformdirs


def user_folder() -> Path:
    """The folder of the player's settings, records, replays and mods. It may not exist yet."""
    chosen = os.environ.get("NAVICELLE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("navicelle", appauthor=False, roaming=True)


def files_in(folder: Path, suffix: str = "") -> list[Path]:
    """A folder's entries, sorted, without hidden files. Empty if it cannot be read."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    return sorted(path for path in paths if not suffix or path.suffix.lower() == suffix)
