"""The looping music: cross-fades between tracks, and ducks under the important effects."""

import math
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioSound

from game.duel.state import State
from game.view.sound.config import MusicConfig
from game.view.sound.device import Device, load


@dataclass
class _Track:
    stream: AudioSound
    fade: float = 0.0
    seconds: float = 0.0
    """Since it began. The stream's own clock is lost with its device."""


class Music:
    def __init__(self, device: Device, folder: Path, config: MusicConfig) -> None:
        self._device = device
        self._folder = folder
        self._config = config
        self._wanted: str | None = None
        self._tracks: dict[str, _Track] = {}
        self._ducking = 0.0

    def choose(self, name: str | None) -> None:
        """Fade to the track `name`, or to silence. One that can still be heard carries on where it is."""
        if name is not None and name not in self._config.tracks:
            raise ValueError(f"config/sound.toml has no track '{name}': add it under [music.tracks]")
        self._wanted = name

    def stop(self) -> None:
        for track in self._tracks.values():
            track.stream.stop()

    def resume(self) -> None:
        """Load each track again, and play it from where it would be by now."""
        for name, track in self._tracks.items():
            track.stream = self._start(name, track.seconds)

    def gains(self) -> dict[str, float]:
        volume = self._device.music.get_volume()
        return {name: track.stream.get_volume() * volume for name, track in self._tracks.items()}

    def update(self, dt: float, *, ducked: bool) -> None:
        config = self._config
        if self._wanted and self._wanted not in self._tracks:
            self._tracks[self._wanted] = _Track(self._start(self._wanted, 0))
        self._ducking = _slide(self._ducking, dt / config.duck_seconds, up=ducked)
        duck = 1 - self._ducking * (1 - config.duck_gain)
        for name, track in list(self._tracks.items()):
            track.seconds += dt
            track.fade = _slide(track.fade, dt / config.fade_seconds, up=name == self._wanted)
            # The tracks differ in tempo, so this curve keeps their overlap short and quiet.
            track.stream.set_volume(config.tracks[name] * duck * math.sin(track.fade * math.pi / 2) ** 2)
            if track.fade == 0 and name != self._wanted:
                track.stream.stop()
                del self._tracks[name]

    def _start(self, name: str, seconds: float) -> AudioSound:
        stream = load(self._device.music, self._folder / f"{name}.ogg", streamed=True)
        stream.set_loop(True)
        stream.set_volume(0)
        if stream.length():  # A dummy has none.
            stream.set_time(seconds % stream.length())
        stream.play()
        return stream


def track_for(state: State) -> str:
    return "boss" if state.boss else "fight"


def _slide(share: float, step: float, *, up: bool) -> float:
    return min(1.0, share + step) if up else max(0.0, share - step)
