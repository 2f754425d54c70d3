"""Keeps the system's default sound output open, and loads files for it."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from panda3d.core import AudioManager, AudioSound

from game.view.assets import panda_path
from game.view.sound.config import SoundConfig
from game.view.sound.default_output import DefaultOutput

STDERR = 2
PROBE_RATE = 0.01
"""Slows the probe down, so that it lasts far longer than any frame."""


class Device:
    """The open output. `effects` and `music` are groups of sounds, each with one volume.

    With no output they are dummies that play nothing.
    """

    def __init__(self, root: Path, config: SoundConfig) -> None:
        self._root = root
        self._config = config
        self._default = DefaultOutput()
        self._connected = False
        self._until_check = config.check_seconds
        self._missing_seconds = 0.0
        self._open()

    def needs_reopening(self, dt: float) -> bool:
        """Whether the output is missing, lost or no longer the default. Call it first in each frame."""
        self._connected = self._connected and self._probe_plays()
        self._missing_seconds = 0 if self._connected else self._missing_seconds + dt
        self._until_check -= dt
        if self._until_check > 0:
            return False
        self._until_check = self._config.check_seconds
        return self._missing_seconds > self._retry_after or self._default.name() != self._name

    def reopen(self) -> None:
        """Every sound must be loaded again afterwards."""
        self.effects.shutdown()
        self._open()

    def update(self) -> None:
        # On a lost device each buffer counts as played at once, so the music would be decoded without end.
        if self._connected:
            self.effects.update()
            self.music.update()

    def close(self) -> None:
        self.effects.shutdown()  # This shuts every group down.
        self._default.close()

    def _open(self) -> None:
        self._name = self._default.name()
        with _quiet_stderr(), _openal_defaults(self._root / "config" / "openal"):
            self.effects = AudioManager.create_AudioManager()
            self._connected = self.effects.is_valid()
            self.music = AudioManager.create_AudioManager() if self._connected else self.effects
        # Tries get rarer, since Panda3D never closes an output that opens but then will not start.
        self._retry_after = 0 if self._connected else self._missing_seconds * self._config.retry_growth
        # A sound's place only pans it: distance must not make it quieter.
        for manager in (self.effects, self.music):
            manager.audio_3d_set_drop_off_factor(0)
        # Beyond this limit Panda3D forgets an idle sound, and decodes it again in the middle of a fight.
        self.effects.set_cache_limit(len(self._config.effects))
        self._probe = load(self.effects, self._root / "assets" / "sounds" / "move.ogg", streamed=False)
        self._probe.set_volume(0)
        self._probe.set_play_rate(PROBE_RATE)

    def _probe_plays(self) -> bool:
        """Panda3D does not report a lost device, but there a muted sound ends as soon as it is played."""
        self.effects.update()
        if self._probe.status() != AudioSound.PLAYING:
            self._probe.play()
            self.effects.update()
        return self._probe.status() == AudioSound.PLAYING


def load(manager: AudioManager, path: Path, *, streamed: bool) -> AudioSound:
    """A stereo track, decoded as it plays; or a mono effect, held in memory, that can be panned."""
    # Panda3D itself would only log the error, and play silence.
    if not path.is_file():
        raise FileNotFoundError(f"{path} is missing, though config/sound.toml lists it: reinstall the game")
    mode = AudioManager.SM_stream if streamed else AudioManager.SM_sample
    return manager.get_sound(panda_path(path), not streamed, mode)


def is_audible(sound: AudioSound) -> bool:
    return sound.status() == AudioSound.PLAYING and sound.get_volume() > 0


@contextmanager
def _openal_defaults(folder: Path) -> Iterator[None]:
    """Have OpenAL read `folder`'s alsoft.conf before the player's files, which therefore override it."""
    before = os.environ.get("XDG_CONFIG_DIRS")
    os.environ["XDG_CONFIG_DIRS"] = f"{before or '/etc/xdg'}:{folder.resolve()}"
    try:
        yield
    finally:
        if before is None:
            del os.environ["XDG_CONFIG_DIRS"]
        else:
            os.environ["XDG_CONFIG_DIRS"] = before


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """OpenAL and ALSA log their device search straight to file descriptor 2, bypassing Python."""
    with ExitStack() as undo:
        # A windowed Windows build has no stderr.
        with suppress(OSError):
            terminal = os.dup(STDERR)
            undo.callback(os.close, terminal)
            undo.callback(os.dup2, terminal, STDERR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), STDERR)
        yield
