"""Small trials for tests, and attempts at them with no window."""

from game.files.scripts import parse_script
from game.files.trial_reader import TrialReader
from game.modes.sources import script_source
from game.modes.trials.attempt import Attempt

ROUND = "ships = ['roadster', 'hellraiser']\nseconds = 3\n"
MEDALS = "[medals]\nmeasure = 'seconds'\ngold = 1\nsilver = 2\n"
ONE_HIT = f"{ROUND}[goal]\nhits = 1\n{MEDALS}"
"""A shot fired on tick 1 wins it on tick 29."""


def write_trial(folder, text, name="mine"):
    path = folder / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def trial_of(folder, text, name="mine"):
    return TrialReader().trial(write_trial(folder, text, name), name)


def played(trial, script, long_ticks=None):
    """The attempt, once it has its verdict. `script` is text, or a byte for each tick."""
    buttons = parse_script(script) if isinstance(script, str) else script
    attempt = Attempt(trial, script_source(buttons), long_ticks)
    attempt.play_out()
    return attempt
