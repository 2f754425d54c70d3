"""The looping music: cross-fades between tracks, and ducks under the important effects."""

import math
from pathlib import Path

from panda3d.core import AudioManager, AudioSound

from game.view.sound.config import MusicConfig
from game.view.sound.device import load


class Music:
    def __init__(self, manager: AudioManager, folder: Path, config: MusicConfig) -> None:
        self._manager = manager
        self._folder = folder
        self._config = config
        self._wanted: str | None = None
        self._streams: dict[str, AudioSound] = {}
        self._fades: dict[str, float] = {}
        self._ducking = 0.0

    def choose(self, name: str | None) -> None:
        """Fade to the track `name`, or to silence. One that can still be heard carries on where it is."""
        if name is not None and name not in self._streams:
            if name not in self._config.tracks:
                raise ValueError(f"config/sound.toml has no track '{name}': add it under [music.tracks]")
            stream = load(self._manager, self._folder / f"{name}.ogg", streamed=True)
            stream.set_loop(True)
            stream.set_volume(0)
            stream.play()
            self._streams[name], self._fades[name] = stream, 0.0
        self._wanted = name

    def gains(self) -> dict[str, float]:
        return {
            name: stream.get_volume() * self._manager.get_volume() for name, stream in self._streams.items()
        }

    def update(self, dt: float, *, ducked: bool) -> None:
        config = self._config
        self._ducking = _slide(self._ducking, dt / config.duck_seconds, up=ducked)
        duck = 1 - self._ducking * (1 - config.duck_gain)
        for name, stream in list(self._streams.items()):
            fade = self._fades[name] = _slide(
                self._fades[name], dt / config.fade_seconds, up=name == self._wanted
            )
            # The tracks differ in tempo, so this curve keeps their overlap short and quiet.
            stream.set_volume(config.tracks[name] * duck * math.sin(fade * math.pi / 2) ** 2)
            if fade == 0 and name != self._wanted:
                stream.stop()
                del self._streams[name], self._fades[name]


def _slide(share: float, step: float, *, up: bool) -> float:
    return min(1.0, share + step) if up else max(0.0, share - step)
