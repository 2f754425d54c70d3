"""What training remembers between launches: `[training]` in the settings."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.config import STEPS
from game.duel.arena import TICK_RATE
from game.duel.buttons import BY_NAME
from game.files.errors import BadFileError
from game.files.schema import choose
from game.files.scripts import parse_script

HABITS = ("stand", "move", "fire", "repeat")
DUMMIES = (*HABITS, *STEPS)
Speed = Literal["full", "half", "quarter", "tick-by-tick"]

MAX_RECORDING_TICKS = 15 * TICK_RATE
_LONGEST_ENTRY = "+".join(BY_NAME) + ":1 "


class TrainingSettings(Struct):
    dummy: Annotated[str, Meta(max_length=200)] = "stand"
    """One of `DUMMIES`. With any other name, the dummy stands."""
    speed: Speed = "full"
    swapped_sides: bool = False
    hit_boxes: bool = False
    timing_bar: bool = True
    endless_hp: bool = True
    endless_ep: bool = True
    no_cooldowns: bool = True
    recording: Annotated[str, Meta(max_length=MAX_RECORDING_TICKS * len(_LONGEST_ENTRY))] = ""
    """The script that the dummy repeats, as if it faced right. It names no ship or ruleset."""


def parse_recording(script: str, file: Path | str = "") -> bytes:
    key = "training.recording"
    ticks = parse_script(script, file, key)
    if len(ticks) > MAX_RECORDING_TICKS:
        problem = f"it lasts {len(ticks)} ticks, and the limit is {MAX_RECORDING_TICKS}. Shorten it"
        raise BadFileError(file, key, problem)
    return ticks


def check_training(path: Path, training: TrainingSettings) -> None:
    """Raise for a dummy or a recording that training will leave out. The other settings still load."""
    choose(path, "training.dummy", training.dummy, DUMMIES, "dummy")
    parse_recording(training.recording, path)
