"""Opens the sound device and loads files for it."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from panda3d.core import AudioManager, AudioSound

from game.view.assets import panda_path

STDERR = 2


def open_manager() -> AudioManager:
    """A group of sounds with one volume. With no device it is a dummy that plays nothing."""
    with _quiet_stderr():
        manager = AudioManager.create_AudioManager()
    # A sound's place only pans it: distance must not make it quieter.
    manager.audio_3d_set_drop_off_factor(0)
    return manager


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
