"""The flags of a video, and the clip that they ask for."""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

from game.duel.arena import TICK_RATE
from game.files.errors import BadFileError
from game.files.names import quoted
from game.files.replays.replay import Replay


class Format(NamedTuple):
    size: tuple[int, int]
    """Unless `--size` is given."""
    frame_steps: int
    """The steps from one frame to the next."""
    side_multiple: int
    has_sound: bool


MP4 = Format((1280, 720), frame_steps=1, side_multiple=2, has_sound=True)
"""Its colour is stored for blocks of two pixels by two, so its sides are even."""
GIF = Format((640, 360), frame_steps=3, side_multiple=1, has_sound=False)
"""Its delays are whole hundredths of a second, which 20 frames a second meets exactly."""
FORMATS = {".mp4": MP4, ".gif": GIF}

_TIME = re.compile(r"(?:([0-9]{1,6}):(?=[0-5][0-9](?:\.|$)))?([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)")


class Clip(NamedTuple):
    out: Path
    format: Format
    size: tuple[int, int]
    steps: range
    """The steps that it plays, counted from 0."""

    @property
    def frames(self) -> int:
        return len(self.steps[:: self.format.frame_steps])


def video_path(text: str) -> Path:
    """A flag's type."""
    if Path(text).suffix.lower() not in FORMATS:
        raise argparse.ArgumentTypeError(f"{quoted(text)} must end in {' or '.join(FORMATS)}")
    return Path(text)


def seconds(text: str) -> float:
    """A flag's type for `75`, `7.5`, or `1:15` as the viewer shows it."""
    if not (found := _TIME.fullmatch(text.strip())):
        advice = "Write the seconds from the replay's start, such as 12 or 7.5, or a time such as 1:15"
        raise argparse.ArgumentTypeError(f"{quoted(text)} will not do. {advice}")
    return 60 * int(found[1] or 0) + float(found[2])


def clip_of(arguments: argparse.Namespace, replay: Replay) -> Clip:
    first = round((arguments.start or 0) * TICK_RATE)
    end = replay.length if arguments.end is None else round(arguments.end * TICK_RATE)
    lasts = f"the replay lasts {replay.length / TICK_RATE:.2f} seconds"
    if not replay.length:
        raise BadFileError(arguments.file, "", "it has no ticks to make a video of. Choose another replay")
    if first >= replay.length:
        raise BadFileError(arguments.file, "--from", f"{lasts}. Give an earlier time")
    if end > replay.length:
        raise BadFileError(arguments.file, "--to", f"{lasts}. Give an earlier time, or leave it out")
    if first >= end:
        problem = f"it must come after the clip's start, at {first / TICK_RATE:g} seconds. Give a later time"
        raise BadFileError(arguments.file, "--to", problem)
    kind = FORMATS[arguments.video.suffix.lower()]
    width, height = (side - side % kind.side_multiple for side in arguments.size or kind.size)
    return Clip(arguments.video, kind, (width, height), range(first, end))
