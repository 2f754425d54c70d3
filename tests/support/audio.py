"""Records what the game really plays, through OpenAL's `wave` driver, and finds sounds in the recording.

Run the game in a subprocess with `recording_environment(path)` added to its environment, then ask
`holds(read_recording(path), "hit-light")`. That records in real time, so on a busy machine sounds bunch up
and hide each other. A subprocess that steps the game itself should use `Tape`, which waits for it.
"""

import fcntl
import os
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from msgspec.structs import replace

ROOT = Path(__file__).resolve().parents[2]
RATE = 44100
FRAME_BYTES = 8
LIKENESS = 0.42
"""The least likeness that counts as a sound being there."""

EXCERPT_SECONDS = 0.3
EXCERPTS_AT = {"wind-up": 3.5, "match-won": 0.3, "match-drawn": 0.3, "music/menu": 1.0, "music/fight": 1.6}
"""Sounds whose opening is skipped in play, shared with another sound, or faded in."""


class Found(NamedTuple):
    """The place where a recording is most like a sound."""

    likeness: float
    """Near 1 for the sound on its own, and near 0 for anything else."""
    seconds: float
    """When the sound's first sample played, or would have."""
    left: float
    right: float
    """The sound's gain in each channel."""


def recording_environment(path: Path) -> dict[str, str]:
    """The variables that make a process play into the WAV file `path`.

    Samples are floats and OpenAL's limiter is off, so a mix that would clip shows as a peak above 1.
    """
    settings = path.with_suffix(".alsoft.conf")
    settings.write_text(
        f"[general]\nchannels=stereo\nsample-type=float32\nfrequency={RATE}\noutput-limiter=false\n"
        f"period_size=256\n[wave]\nfile={path}\n",
        encoding="utf-8",
    )
    return {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)}


class Tape:
    """Records this process in step with its frames, however slow they are. Make it before the mixer.

    OpenAL writes into a tiny pipe, so it can mix only as far as `advance` has read.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._data = bytearray()
        pipe = path.with_suffix(".pipe")
        os.mkfifo(pipe)
        self._pipe = os.open(pipe, os.O_RDWR)
        fcntl.fcntl(self._pipe, fcntl.F_SETPIPE_SZ, 4096)
        os.environ.update(recording_environment(pipe))

    def advance(self, seconds: float) -> None:
        """Let this much sound play."""
        goal = len(self._data) + round(seconds * RATE) * FRAME_BYTES
        while len(self._data) < goal:
            self._data += os.read(self._pipe, goal - len(self._data))

    def finish(self, close) -> None:
        """Calls `close`, which lets go of the device, and saves the recording."""
        # Closing waits for OpenAL's last write with Python's lock held, so another process reads it.
        with subprocess.Popen(["cat"], stdin=self._pipe, stdout=subprocess.DEVNULL) as drain:
            try:
                close()
            finally:
                drain.terminate()
        self._path.write_bytes(self._data)


def play_unaltered(mixer) -> None:
    """Has effects played whole and at their files' own pitch, which is all that `find` matches.

    Panda3D's clock for a sound is real time, so on a busy machine a wind-up would seem to drift from a tape.
    """
    mixer.config = replace(mixer.config, drift_seconds=60, fight=replace(mixer.config.fight, pitch_spread=0))


def read_recording(path: Path) -> np.ndarray:
    """The samples, with a column for each channel."""
    # The header is skipped, since it is only completed if the process closes the device.
    data = path.read_bytes()
    samples = data[data.index(b"data") + 8 :]
    return np.frombuffer(samples, "<f4", len(samples) // FRAME_BYTES * 2).reshape(-1, 2).astype(float)


@cache
def shipped(name: str) -> np.ndarray:
    """The samples of an effect, or of a track named as in `music/menu`."""
    folder = ROOT / "assets" if name.startswith("music/") else ROOT / "assets" / "sounds"
    return soundfile.read(folder / f"{name}.ogg")[0]


def find(recording: np.ndarray, name: str, excerpt_at: float | None = None) -> Found:
    """Looks for a short excerpt of a shipped sound: its opening, unless told where to take it."""
    if excerpt_at is None:
        excerpt_at = EXCERPTS_AT.get(name, 0.0)
    start = round(excerpt_at * RATE)
    excerpt = shipped(name)[start : start + round(EXCERPT_SECONDS * RATE)]
    excerpt = excerpt.mean(axis=1) if excerpt.ndim == 2 else excerpt
    pattern = _flatten(excerpt, floor=0.02)
    perfect = np.sum(pattern * _flatten(excerpt))
    heard = _flatten(np.pad(recording.sum(axis=1), (0, len(excerpt))))
    size = 1 << len(heard).bit_length()
    products = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(pattern, size).conj())[: len(recording)]
    best = int(products.argmax())
    there = recording[best : best + len(excerpt)]
    left, right = np.sum(pattern[: len(there), None] * there, axis=0) / np.sum(pattern * excerpt)
    return Found(float(products[best] / perfect), (best - start) / RATE, float(left), float(right))


def holds(recording: np.ndarray, name: str) -> bool:
    """Whether the effect `name`, or the opening of a track such as `music/menu`, was played."""
    return find(recording, name).likeness >= LIKENESS


def _flatten(sound: np.ndarray, floor: float = 1e-5) -> np.ndarray:
    """Evens out the level of every moment and frequency above `floor` times the strongest.

    Only the phases are left to agree, so a louder sound on top, or one shared note, counts for little.
    """
    hop = 256
    window = np.sin(np.pi * (np.arange(2 * hop) + 0.5) / (2 * hop))
    blocks = np.pad(sound, (hop, 2 * hop - len(sound) % hop)).reshape(-1, hop)
    spectra = np.fft.rfft(np.hstack([blocks[:-1], blocks[1:]]) * window)
    levels = np.abs(spectra)
    frames = np.fft.irfft(spectra / (levels + floor * levels.max() + 1e-12)) * window
    return (frames[1:, :hop] + frames[:-1, hop:]).ravel()[: len(sound)]
