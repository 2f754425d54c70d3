"""Where the game's own data and the player's files are."""

import os
import sys
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder that holds `config/`, `models/`, `shaders/` and `assets/`: frozen, installed or checkout."""
    if getattr(sys, "frozen", False):
        folder = Path(sys.executable).resolve().parent
        return folder.parent / "Resources" if folder.parts[-2:] == ("Contents", "MacOS") else folder
    package = Path(__file__).resolve().parent.parent
    return package / "data" if (package / "data").is_dir() else package.parent


def user_folder() -> Path:
    """The folder of the player's settings, records, replays and mods. It may not exist yet."""
    chosen = os.environ.get("NAVICELLE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("navicelle", appauthor=False, roaming=True)


def files_in(folder: Path, suffix: str = "") -> list[Path]:
    """What a folder holds, by name, hidden files aside. Nothing if it cannot be read."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    return sorted(path for path in paths if not suffix or path.suffix.lower() == suffix)
