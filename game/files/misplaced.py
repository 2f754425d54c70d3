"""Searches the player's folder for mods that lie where the game does not look, and says where they go."""

import os
import zipfile
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePath

from game.config import data_folder
from game.files.errors import BadFileError
from game.files.kinds import FOLDERS, KIND_BY_FOLDER, KIND_BY_NAME, Kind, kind_of_text
from game.files.links import is_same, is_within, resolved
from game.files.models import is_model, models_in
from game.files.names import look_up
from game.files.paths import user_folder
from game.files.rulesets import SUFFIX, Reader, user_ships
from game.files.scenarios import named_rules
from game.files.text import decode, read_text
from game.files.trial_library import user_trial_files
from game.files.trial_reader import read_trial_file
from game.language import N_, tr

MAX_DEPTH = 4
MAX_ENTRIES = 2000
MAX_OPENED = 200
MAX_READ_BYTES = 512 * 1024
"""These four bound the whole search, so that a large folder does not delay the launch."""
MAX_TEXT_BYTES = 64 * 1024
MAX_ZIP_BYTES = 16 * 1024 * 1024

_ZIP_ENTRY_BYTES = 100
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst")
_MOD_PACKS = (".zip", ".7z", ".rar")
"""Outside the mods' folders, any other archive is more likely a backup."""
_BACKUPS = ("~", ".bak", ".old", ".orig")
_TEXTS = (SUFFIX, ".txt", ".text", ".tml", ".tom", ".ini", ".cfg", ".conf", "")
_DOCUMENTS = (".rtf", ".doc", ".docx", ".odt")
_SET_ASIDE = (".", "_")
_NOT_LOADED = {
    "ruleset": N_("this ruleset is not loaded"),
    "ship": N_("this ship is not loaded"),
    "model": N_("this model is not loaded"),
    "trial": N_("this trial is not loaded"),
}


def is_archive(path: PurePath) -> bool:
    return path.suffix.lower() in _ARCHIVES


def is_searched(path: Path) -> bool:
    """Whether a file is in the player's folder, and not in a folder there that is set aside."""
    folders = (folder for folder in path.absolute().parents if is_within(folder.parent, user_folder()))
    return is_within(path, user_folder()) and not any(each.name.startswith(_SET_ASIDE) for each in folders)


def packed(archive: Path) -> BadFileError:
    problem = tr(
        "the game does not read archives. Unpack it, put its files straight into the folders rulesets,"
        " ships, models and trials, and remove it"
    )
    return BadFileError(archive, "", problem)


def belongs_elsewhere(path: Path, kind: Kind) -> BadFileError:
    """The error for a mod in the wrong folder, or without its extension."""
    name, folder = _proper_name(path, kind), FOLDERS[kind]
    if is_same(path.parent, user_folder() / folder):
        fix = tr("Rename it to {name}", name=name)
    elif name == path.name and _is_misspelt(path.parent, folder):
        fix = tr("Rename the folder {name} to {folder}", name=path.parent.name, folder=folder)
    else:
        fix = tr("Move it to {path}", path=user_folder() / folder / name)
    if path.suffix.lower() == ".gltf":
        fix += tr(", with the files that it uses")
    return BadFileError(path, "", f"{tr(_NOT_LOADED[kind])}. {fix}")


def rule_files(reader: Reader, path: Path) -> list[Path]:
    """The ruleset that a scenario or a trial names, and its bases, as far as they can be read."""
    files: list[Path] = []
    with suppress(BadFileError):
        files.extend(reader.chain(reader.locate(_named_rules(path), path, "rules")))
    return files


def _named_rules(path: Path) -> str:
    try:
        return read_trial_file(path)[0].rules  # It is cached.
    except BadFileError:
        return named_rules(path)


class Search:
    """`used` are the resolved paths of the files that the game reads: mods in their places, and bases."""

    def __init__(self, reader: Reader, used: set[Path]) -> None:
        self._reader, self._used = reader, set(used)
        models = models_in(data_folder()) + models_in(user_folder())
        self._installed: dict[Kind, dict[str, Path]] = {
            "ruleset": reader.rulesets,
            "ship": user_ships(),
            "model": {path.stem: path for path in models},
            "trial": user_trial_files(),
        }
        self._opened = self._read_bytes = 0

    def problems(self, first: Path | None = None) -> list[BadFileError]:
        """`first` is a file to judge even if the search would stop before it."""
        paths = dict.fromkeys([*([first] if first else []), *_walk()])
        found = {path: problem for path in paths if (problem := self._problem(path))}
        # A scenario that is found later may name a ruleset that was found earlier.
        return [problem for path, problem in found.items() if resolved(path) not in self._used]

    def _problem(self, path: Path) -> BadFileError | None:
        with suppress(BadFileError, OSError):
            if is_archive(path):
                return packed(path) if self._may_hold_new_mods(path) else None
            if path.suffix.lower() in _DOCUMENTS and path.stem.lower().endswith(SUFFIX):
                return BadFileError(path, "", tr("save it as plain text, named {name}", name=path.stem))
            if not (path.suffix.lower() in _TEXTS or is_model(path) or _lies_among_mods(path)):
                return None
            if path.name.lower() in KIND_BY_NAME or resolved(path) in self._used:
                return None
            kind = self._kind_of_file(path)
            if kind in ("scenario", "trial"):
                self._used.update(map(resolved, rule_files(self._reader, path)))
            if kind in FOLDERS:
                return self._unless_installed(path, kind)
        return None

    def _kind_of_file(self, path: Path) -> Kind | None:
        if is_model(path):
            return None if is_same(path.parent, user_folder() / "models") else "model"
        named_as_mod = path.name.lower().endswith(f"{SUFFIX}.txt")
        fallback = KIND_BY_FOLDER.get(path.parent.name) if named_as_mod else None
        if self._may_read(path.stat().st_size):
            return kind_of_text(read_text(path, MAX_TEXT_BYTES)) or fallback
        return fallback

    def _unless_installed(self, path: Path, kind: Kind) -> BadFileError | None:
        installed = self._installed_as(path, kind)
        # Models go by size, because comparing their bytes would be slow.
        same_size = installed and installed.stat().st_size == path.stat().st_size
        if installed and same_size and (kind == "model" or installed.read_bytes() == path.read_bytes()):
            return None
        if installed and _is_players(installed):
            problem = tr("the game uses {path} instead. Replace that file, or remove this", path=installed)
            return BadFileError(path, "", problem)
        return belongs_elsewhere(path, kind)

    def _may_hold_new_mods(self, archive: Path) -> bool:
        """Only a small zip is looked into. It is no problem if each mod in it has been installed."""
        among_mods = any(is_within(archive, user_folder() / folder) for folder in FOLDERS.values())
        if archive.stat().st_size > MAX_ZIP_BYTES or archive.suffix.lower() not in _MOD_PACKS:
            return among_mods
        if not self._may_read(0):
            return True
        try:
            with zipfile.ZipFile(archive) as opened:
                members = opened.infolist()
                self._read_bytes += len(members) * _ZIP_ENTRY_BYTES
                return any(self._is_new_mod(opened, each) for each in members[:MAX_ENTRIES])
        except Exception:  # Each method of compression has errors of its own, and so has encryption.
            return True

    def _is_new_mod(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
        path = PurePath(member.filename.replace("\\", "/"))
        if member.is_dir() or path.name.startswith("."):
            return False
        kind: Kind | None = "model" if is_model(Path(path)) else None
        if path.suffix.lower() in _TEXTS and self._may_read(member.file_size):
            with suppress(BadFileError), archive.open(member) as file:
                kind = kind_of_text(decode(Path(path), file.read(MAX_TEXT_BYTES)))
        if kind not in FOLDERS:
            return is_archive(path)
        installed = self._installed_as(path, kind)
        return not (installed and (_is_players(installed) or installed.stat().st_size == member.file_size))

    def _may_read(self, size: int) -> bool:
        if size > MAX_TEXT_BYTES:
            return False
        self._opened += 1
        self._read_bytes += size
        return self._opened <= MAX_OPENED and self._read_bytes <= MAX_READ_BYTES

    def _installed_as(self, path: PurePath, kind: Kind) -> Path | None:
        installed = self._installed[kind]
        return installed.get(look_up(PurePath(_proper_name(path, kind)).stem, installed) or "")


def _walk() -> Iterator[Path]:
    """The player's files, nearest first, without replays, folders set aside, or the game's own files."""
    root, game, left = user_folder(), data_folder(), MAX_ENTRIES
    seen = {resolved(folder) for folder in (root, root / "replays", game, game / "config")}
    # Many other games keep their mods beside the program.
    folders = deque([(root, 0), *((game / name, 1) for name in ("rulesets", "ships", "trials", "mods"))])
    while folders and left:
        folder, depth = folders.popleft()
        entries = []
        with suppress(OSError), os.scandir(folder) as listing:
            entries = sorted(islice(listing, left), key=lambda entry: entry.name)
        left -= len(entries)
        for entry in entries:
            with suppress(OSError):
                path = Path(entry)
                wanted = entry.is_dir() and not entry.name.startswith(_SET_ASIDE) and depth < MAX_DEPTH
                if wanted and resolved(path) not in seen:
                    seen.add(resolved(path))
                    folders.append((path, depth + 1))
                elif entry.is_file() and not entry.name.startswith("."):
                    yield path


def _lies_among_mods(path: Path) -> bool:
    """Directly in a folder of TOML mods, a file with any extension may be one with a mistyped name."""
    in_folder = any(is_same(path.parent, user_folder() / folder) for folder in KIND_BY_FOLDER)
    return in_folder and not path.name.lower().endswith(_BACKUPS)


def _proper_name(path: PurePath, kind: Kind) -> str:
    """Notepad saves `mine.toml` as `mine.toml.txt`, and Windows hides the difference."""
    if kind == "model" or path.suffix.lower() == SUFFIX:
        return path.name
    return path.stem if path.stem.lower().endswith(SUFFIX) else path.stem + SUFFIX


def _is_misspelt(folder: Path, proper: str) -> bool:
    """Whether renaming `folder` would make it the player's folder `proper`."""
    alike = look_up(folder.name, (proper, proper[:-1])) and is_same(folder.parent, user_folder())
    return bool(alike) and not (user_folder() / proper).exists()


def _is_players(installed: Path) -> bool:
    return installed.parent.parent == user_folder()
