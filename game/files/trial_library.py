"""Finds the trials: the game's own in their groups, and those in the player's folder."""

import itertools
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.config import data_folder, load_config
from game.files.cache import until_changed
from game.files.errors import BadFileError
from game.files.kinds import FOLDERS, kind_of
from game.files.paths import user_folder
from game.files.rulesets import SUFFIX, files_by_id
from game.files.storage import user_folder_lock, write_atomically
from game.files.trial_reader import TrialReader, read_trial_file
from game.files.trial_records import GOLD, TrialRecord
from game.files.trials import STOCK, Trial

_kind_of = until_changed(kind_of)


class Group(Struct, frozen=True):
    name: str
    trials: tuple[str, ...]


class TrialsConfig(Struct, frozen=True):
    ring_radius: int
    ready_ticks: int
    verdict_ticks: int
    groups: tuple[Group, ...]


def trials_config() -> TrialsConfig:
    return load_config("trials", TrialsConfig)


def stock_trials() -> dict[str, list[Trial]]:
    """Each group's trials, by its name, from the easiest."""
    reader, folder = TrialReader(), data_folder() / "config" / "trials"

    def read(name: str) -> Trial:
        return replace(reader.trial(folder / f"{name}{SUFFIX}", STOCK + name), checksum=0)

    return {group.name: [read(name) for name in group.trials] for group in trials_config().groups}


def stock_texts() -> list[str]:
    """For the catalogue of translations."""
    groups = stock_trials()
    trials = (trial for group in groups.values() for trial in group)
    return [*groups, *(text for trial in trials for text in (trial.title, trial.task, trial.tip))]


def medal_total(records: Mapping[str, TrialRecord]) -> tuple[int, int]:
    """The medals won in the game's own trials, and how many there are. A gold counts as all three."""
    ids = [STOCK + name for group in trials_config().groups for name in group.trials]
    return sum(records[each].medal for each in ids if each in records), GOLD * len(ids)


def trial_folder() -> Path:
    return user_folder() / FOLDERS["trial"]


def user_trial_files() -> dict[str, Path]:
    return {name: path for name, path in files_by_id(trial_folder()).items() if is_meant_as_trial(path)}


def user_trials() -> dict[Path, Trial | BadFileError]:
    """Each of the player's trials, or why it cannot be played."""
    reader = TrialReader()
    found: dict[Path, Trial | BadFileError] = {}
    for name, path in user_trial_files().items():
        try:
            found[path] = reader.trial(path, name)
        except BadFileError as error:
            found[path] = error
    return found


def add_example() -> bool:
    """Put a commented trial in the player's folder, under a name that is free. False if the write fails."""
    paths = (trial_folder() / f"example-{number}{SUFFIX}" for number in itertools.count(1))
    try:
        with user_folder_lock():
            example = (data_folder() / "config" / f"example_trial{SUFFIX}").read_bytes()
            write_atomically(next(path for path in paths if not path.exists()), example)
    except OSError:
        return False
    return True


def is_meant_as_trial(path: Path) -> bool:
    """For a file in the trials' folder, where a trial's ruleset or a scenario may lie too."""
    with suppress(BadFileError):
        read_trial_file(path)  # It is cached, so a valid trial is parsed only once.
        return True
    try:
        return _kind_of(path) == "trial"
    except BadFileError:
        return True
