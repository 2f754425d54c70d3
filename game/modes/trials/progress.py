"""What is kept of an attempt: a record, a replay, or a script that can be a trial's solution."""

import textwrap
from pathlib import Path

from game.files.names import look_up
from game.files.records import Records, stored_name
from game.files.replays import library
from game.files.scripts import format_script
from game.files.storage import user_folder_lock, write_atomically
from game.files.trial_library import trial_folder
from game.files.trial_records import TrialRecord
from game.files.trials import Trial
from game.modes.trials.attempt import Attempt, replay_label
from game.modes.trials.judge import Verdict

SOLUTIONS = "_solutions"
"""In the trials' folder. The search for misplaced mods leaves out a folder that begins with `_`."""


def best_result(records: Records, trial: Trial) -> TrialRecord | None:
    """None if the trial has no medal yet, or has been edited since."""
    record = records.trials.get(_key(records, trial))
    return record if record and record.medal and record.checksum == trial.checksum else None


def add_result(records: Records, trial: Trial, verdict: Verdict) -> bool:
    """Record it if it is the best so far, and return whether it is."""
    new = TrialRecord(verdict.medal, verdict.value, trial.medals.more_is_better, trial.checksum)
    old = best_result(records, trial)
    if improved := bool(new.medal) and (old is None or new.beats(old)):
        records.trials[_key(records, trial)] = new
    return improved


def save_as_best(attempt: Attempt) -> bool:
    """Store its replay, and delete the trial's earlier one unless it is kept. False if the write fails."""
    if not attempt.save_replay():
        return False
    for entry in library.list_replays():
        same_trial = f"_{replay_label(attempt.trial)}_" in entry.path.name
        if same_trial and entry.path != attempt.recorder.path and not entry.kept:
            library.delete(entry)
    return True


def keep_replay(attempt: Attempt) -> bool:
    """Store its replay so that it is never pruned or replaced. False if the write fails."""
    path = attempt.recorder.path if attempt.save_replay() else None
    return path is not None and library.set_kept(library.Entry(path), True).kept


def solution_table(attempt: Attempt) -> str:
    """The attempt as the `[solution]` of a trial's file."""
    buttons = attempt.recorder.replay().buttons[0][: attempt.judge.counts["seconds"]]
    own_threshold = [f"long_ticks = {attempt.long_ticks}"] if attempt.long_ticks else []
    script = textwrap.fill(format_script(buttons), 100)
    return "\n".join(["[solution]", *own_threshold, 'script = """', script, '"""', ""])


def save_solution(attempt: Attempt) -> Path | None:
    """Write `solution_table` to a file of its own. None if the write fails."""
    path = trial_folder() / SOLUTIONS / f"{attempt.trial.id}.txt"
    try:
        with user_folder_lock():
            write_atomically(path, solution_table(attempt).encode())
    except OSError:
        return None
    return path


def _key(records: Records, trial: Trial) -> str:
    return look_up(stored_name(trial.id), records.trials) or stored_name(trial.id)
