"""Plays all of the game's sound."""

import math
from pathlib import Path

from panda3d.core import AudioSound

from game.config import load_config
from game.duel.arena import WIDTH
from game.view.sound.config import SoundConfig
from game.view.sound.device import Device, is_audible, load
from game.view.sound.headroom import Headroom
from game.view.sound.music import Music


class Mixer:
    """Plays the effects and tracks that `config/sound.toml` lists. With no sound device it is silent."""

    def __init__(self, root: Path, device: Device | None = None) -> None:
        self.config = load_config("sound", SoundConfig)
        self._folder = root / "assets" / "sounds"
        self._device = device or Device(root, self.config)
        self._music = Music(self._device, root / "assets" / "music", self.config.music)
        self._headroom = Headroom(self._folder / "peaks.json")
        self._music_volume = self._effects_volume = 1.0
        self._pools: dict[str, list[AudioSound]] = {}
        self._deadlines: dict[tuple[str, int], tuple[float, float]] = {}
        self._tags: dict[int, object] = {}
        self._unloaded = list(self.config.effects)

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = _slider_gain(music), _slider_gain(effects)
        self._apply_volumes()

    def play(
        self,
        name: str,
        x: float | None = None,
        pitch: float = 1.0,
        gain: float = 1.0,
        *,
        skip: float = 0.0,
        tag: object = None,
    ) -> None:
        """Play an effect on its oldest voice, at arena `x` or in the middle, from `skip` seconds in."""
        pool = self._pool(name)
        voice = pool.pop(0)
        pool.append(voice)
        voice.set_play_rate(pitch)
        self._tags[id(voice)] = tag
        self._start(name, voice, x, skip * pitch, gain)

    def cancel(self, name: str, tag: object) -> None:
        """Mute the voice that was played with `tag`, unless it has been reused since."""
        for voice in self._pool(name):
            if self._tags.get(id(voice)) == tag:
                voice.set_volume(0)

    def end_in(self, name: str, seconds: float, x: float, number: int) -> None:
        """Keep voice `number` of an effect timed to end in `seconds`. Call it on every tick."""
        # Applied in `update`, so that catch-up ticks after a slow frame do not restart the sound.
        self._deadlines[name, number] = seconds, x

    def mute(self, name: str, number: int | None = None) -> None:
        for index, voice in enumerate(self._pool(name)):
            if number in (None, index):
                self._deadlines.pop((name, index), None)
                # OpenAL smooths a change of volume, whereas a stop would click.
                voice.set_volume(0)

    def music(self, name: str | None) -> None:
        """Cross-fade to a track, or to silence. Asking for the current track changes nothing."""
        self._music.choose(name)

    def update(self, dt: float) -> None:
        """Advance the streams and the fades. Call it after each frame's ticks, with real time."""
        if self._device.needs_reopening(dt):
            self._reopen()
        # One effect is decoded a frame, so that neither the launch nor the first fight waits for them.
        self.load_ahead(1)
        self._sync_voices()
        self._headroom.forget_finished()
        self._music.update(dt, ducked=any(self.config.effects[name].ducks for name in self._headroom.names()))
        self._limit(rise=dt / self.config.recovery_seconds)
        self._device.update()

    def load_ahead(self, count: int) -> bool:
        """Decode up to `count` effects that have not been played yet. True if any are left."""
        for _ in range(count):
            if self._unloaded:
                self._pool(self._unloaded[0])
        return bool(self._unloaded)

    def close(self) -> None:
        self._device.close()

    def _reopen(self) -> None:
        self._music.stop()  # Or closing a lost device would first decode the music ahead once more.
        self._device.reopen()
        self._pools.clear()
        self._tags.clear()
        self._unloaded = list(self.config.effects)
        self._music.resume()
        self._apply_volumes()

    def _apply_volumes(self) -> None:
        self._device.music.set_volume(self._music_volume)
        self._limit(rise=1)

    def _pool(self, name: str) -> list[AudioSound]:
        if name not in self._pools:
            if name not in self.config.effects:
                raise ValueError(f"config/sound.toml has no effect '{name}': add it under [effects]")
            path, voices = self._folder / f"{name}.ogg", self.config.effects[name].voices
            self._pools[name] = [load(self._device.effects, path, streamed=False) for _ in range(voices)]
            self._unloaded.remove(name)
        return self._pools[name]

    def _sync_voices(self) -> None:
        for (name, number), (seconds, x) in self._deadlines.items():
            voice = self._pool(name)[number]
            position = voice.length() - seconds
            in_time = is_audible(voice) and abs(voice.get_time() - position) <= self.config.drift_seconds
            if position >= 0 and not in_time:
                self._start(name, voice, x, position)
        self._deadlines.clear()

    def _start(
        self, name: str, voice: AudioSound, x: float | None, position: float, gain: float = 1.0
    ) -> None:
        # Panda3D's OpenAL has no balance control, so the sound is placed on an arc in front of the listener.
        side = 0.0 if x is None else min(max(2 * x / WIDTH - 1, -1.0), 1.0)
        angle = math.radians(side * self.config.pan_degrees)
        voice.stop()
        voice.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
        voice.set_volume(self.config.effects[name].gain * gain)
        voice.set_time(position)
        self._headroom.forget_finished()
        self._headroom.add(name, voice, math.sin(angle), position)
        self._limit(rise=0)
        voice.play()

    def _limit(self, rise: float) -> None:
        """Turn the effects down at once if they could clip, or else back up by at most `rise`."""
        safe = self._headroom.safe_gain(self._music.gains())
        effects = self._device.effects
        effects.set_volume(min(self._effects_volume, safe, effects.get_volume() + rise))


def _slider_gain(volume: float) -> float:
    """Loudness is roughly logarithmic: on this curve, half the slider sounds about half as loud."""
    return math.pow(min(max(volume, 0.0), 1.0), 1.66)
