"""A sound device that mixes into samples, a tick at a time, so that a video sounds as the game does.

`Voice` and `Group` have those methods of Panda3D's `AudioSound` and `AudioManager` that the mixer uses.
"""

import functools
from array import array
from collections.abc import Sequence
from typing import cast

from panda3d.core import AudioManager, AudioSound, Datagram, Filename, MovieAudio

from game.view.sound.device import Device
from game.view.sound.headroom import MIDDLE_GAIN, SIDE_GAIN

SAMPLE_RATE = 44_100
_LOUDEST = 2**15 - 1


class Recording:
    """A sound file. It is decoded when it is first heard."""

    def __init__(self, path: Filename) -> None:
        self._audio = MovieAudio.get(path)
        cursor = self._audio.open()  # It is not kept, as it holds the file open.
        self.rate, self.seconds = cursor.audio_rate(), cursor.length()

    @functools.cached_property
    def channels(self) -> list["array[int]"]:
        cursor, decoded = self._audio.open(), Datagram()
        cursor.read_samples(round(self.seconds * self.rate), decoded)
        samples, count = array("h", bytes(decoded)), cursor.audio_channels()
        return [samples[channel::count] for channel in range(count)]


class Voice:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._seconds, self._speed, self._volume, self._side = 0.0, 1.0, 1.0, 0.0
        self._playing = self._loops = False
        self._gains: tuple[float, float] | None = None
        """Those of the last block, from which the next one slides: a step in gain would click."""

    def play(self) -> None:
        self._playing, self._gains = True, None

    def stop(self) -> None:
        self._playing, self._seconds = False, 0.0

    def status(self) -> int:
        return AudioSound.PLAYING if self._playing else AudioSound.READY

    def length(self) -> float:
        return self._recording.seconds

    def get_time(self) -> float:
        return self._seconds

    def set_time(self, seconds: float) -> None:
        self._seconds = seconds

    def get_volume(self) -> float:
        return self._volume

    def set_volume(self, volume: float) -> None:
        self._volume = volume

    def set_loop(self, loops: bool) -> None:
        self._loops = loops

    def set_play_rate(self, speed: float) -> None:
        self._speed = speed

    def set_3d_attributes(self, side: float, *_: float) -> None:
        self._side = side

    def add_to(self, mix: list[list[float]], gain: float) -> None:
        """Add its next samples to the left and the right channel of `mix`."""
        if not self._playing:
            return
        count, gains = len(mix[0]), self._panned(gain * self._volume)
        earlier, self._gains = self._gains or gains, gains
        if any(earlier + gains):
            blocks = [self._read(channel, count) for channel in self._recording.channels]
            for side, block in enumerate((blocks[0], blocks[-1])):
                start, slope = earlier[side], (gains[side] - earlier[side]) / count
                pairs = enumerate(zip(mix[side], block, strict=True))
                mix[side] = [total + sample * (start + slope * n) for n, (total, sample) in pairs]
        self._seconds += count / SAMPLE_RATE * self._speed
        if self._loops:
            self._seconds %= self.length()
        elif self._seconds >= self.length():
            self.stop()

    def _panned(self, gain: float) -> tuple[float, float]:
        if len(self._recording.channels) > 1:
            return gain, gain
        return gain * (MIDDLE_GAIN - SIDE_GAIN * self._side), gain * (MIDDLE_GAIN + SIDE_GAIN * self._side)

    def _read(self, channel: "array[int]", count: int) -> Sequence[float]:
        """At another pitch, samples are interpolated linearly."""
        rate = self._recording.rate
        start, stride = round(self._seconds * rate, 3), self._speed * rate / SAMPLE_RATE
        first, needed = int(start), int(count * stride) + 3
        source = channel[first : first + needed]
        missing = needed - len(source)
        source.extend(channel[:missing] if self._loops else [0] * missing)
        if stride == 1:
            return source[:count]
        places = (divmod(start - first + n * stride, 1) for n in range(count))
        return [source[int(at)] * (1 - share) + source[int(at) + 1] * share for at, share in places]


class Group:
    def __init__(self) -> None:
        self.voices: list[Voice] = []
        self._volume = 1.0
        self._recordings: dict[str, Recording] = {}

    def get_sound(self, path: Filename, *_: object) -> Voice:
        if str(path) not in self._recordings:
            self._recordings[str(path)] = Recording(path)
        self.voices.append(Voice(self._recordings[str(path)]))
        return self.voices[-1]

    def get_volume(self) -> float:
        return self._volume

    def set_volume(self, volume: float) -> None:
        self._volume = volume


class OfflineDevice(Device):
    """It opens no output. Its time passes only in `mix`."""

    def __init__(self) -> None:
        self._groups = Group(), Group()
        self.effects, self.music = (cast(AudioManager, group) for group in self._groups)

    def mix(self, count: int) -> bytes:
        """The next `count` samples of each channel: stereo, and signed 16-bit."""
        channels = [[0.0] * count, [0.0] * count]
        for group in self._groups:
            for voice in group.voices:
                voice.add_to(channels, group.get_volume())
        samples = array("h", bytes(4 * count))
        for side, channel in enumerate(channels):
            samples[side::2] = array("h", [max(-_LOUDEST, min(_LOUDEST, round(each))) for each in channel])
        return samples.tobytes()

    def needs_reopening(self, dt: float) -> bool:
        return False

    def update(self) -> None:
        pass

    def close(self) -> None:
        pass
