"""Keeps overlapping sounds from clipping. Panda3D has no limiter, and no access to the mixed samples.

The mix cannot exceed the sum of its sounds' peaks, which were measured when the sounds were made.
"""

from pathlib import Path
from typing import NamedTuple

import msgspec
from panda3d.core import AudioSound

from game.view.sound.device import is_audible

LOOK_BEHIND_SECONDS = 0.05
LOOK_AHEAD_SECONDS = 0.2
"""The gain is set once a frame, so it must hold until the end of a slow one."""

# Upper bounds on OpenAL Soft's stereo panning: a channel's gain in the middle, what it gains with the sine of
# the angle, and the most that the two channels of a stereo track add up to in one speaker.
MIDDLE_GAIN = 0.61
SIDE_GAIN = 0.7
STEREO_GAIN = 1.16


class Peaks(msgspec.Struct, frozen=True):
    """`assets/sounds/peaks.json`: each track's peak, and each effect's peak in every `step_seconds`."""

    step_seconds: float
    tracks: dict[str, float]
    effects: dict[str, list[float]]


class _Playing(NamedTuple):
    name: str
    voice: AudioSound
    side: float
    position: float


class Headroom:
    def __init__(self, peaks_file: Path) -> None:
        self._peaks = msgspec.json.decode(peaks_file.read_bytes(), type=Peaks)
        self._playing: dict[int, _Playing] = {}

    def add(self, name: str, voice: AudioSound, side: float, position: float) -> None:
        """Count a voice that is about to start `position` seconds in. `side` is the sine of its angle."""
        self._playing[id(voice)] = _Playing(name, voice, side, position)

    def forget_finished(self) -> None:
        self._playing = {key: each for key, each in self._playing.items() if is_audible(each.voice)}

    def names(self) -> list[str]:
        """The effects that are playing."""
        return [each.name for each in self._playing.values()]

    def safe_gain(self, track_gains: dict[str, float]) -> float:
        """The highest gain, up to 1, at which the effects cannot clip on top of these tracks."""
        music = STEREO_GAIN * sum(gain * self._peaks.tracks[name] for name, gain in track_gains.items())
        left = right = 0.0
        for name, voice, side, position in self._playing.values():
            now = voice.get_time() if is_audible(voice) else position
            first = int(max(0, now - LOOK_BEHIND_SECONDS) / self._peaks.step_seconds)
            last = int((now + LOOK_AHEAD_SECONDS) / self._peaks.step_seconds)
            peak = voice.get_volume() * max(self._peaks.effects[name][first : last + 1], default=0)
            left += peak * abs(MIDDLE_GAIN - SIDE_GAIN * side)
            right += peak * abs(MIDDLE_GAIN + SIDE_GAIN * side)
        room, needed = max(0.0, 1 - music), max(left, right)
        return 1.0 if needed <= room else room / needed
