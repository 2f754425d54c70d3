"""Reverb, limiting, loudness and the writing of Ogg files."""

from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage, signal
from synth import RATE, Signal, bandpass, clock, decay, highpass, lowpass, noise, release

PEAK = 0.84
"""1.5 dB under full scale, since Vorbis overshoots a little."""


def hall(seconds: float, name: str) -> Signal:
    """The echo of a hall that dies by 60 dB in `seconds`, its highs first. Its mid-range gain is one."""
    time = clock(seconds)
    echo = sum(
        weight * bandpass(noise(time, f"{name} {centre}"), centre) * decay(time, seconds * life / 6.9, 0.02)
        for centre, weight, life in ((450, 0.8, 1.0), (1400, 0.8, 0.85), (4000, 0.6, 0.6), (9000, 0.3, 0.3))
    )
    echo = highpass(echo, 220)
    frequencies = np.fft.rfftfreq(len(echo), 1 / RATE)
    middle = np.fft.rfft(echo)[(frequencies > 300) & (frequencies < 2000)]
    return echo / np.sqrt(np.mean(np.abs(middle) ** 2))


def reverb(sound: Signal, seconds: float, amount: float) -> Signal:
    """A mono effect with `amount` of a hall behind it."""
    wet = amount * signal.fftconvolve(release(sound), hall(seconds, "effects"))
    wet[: len(sound)] += release(sound)
    return wet


def finish_effect(sound: Signal, fade: float = 0.02) -> Signal:
    """Removes rumble and the silent tail, closes both ends and sets the peak."""
    sound = lowpass(highpass(sound, 32), 15000)
    sound = sound * PEAK / np.abs(sound).max()
    sound = sound[: np.flatnonzero(np.abs(sound) > 0.002)[-1]]
    return release(release(sound, fade)[::-1], 0.0005)[::-1]


def limit(loop: Signal, ceiling: float) -> Signal:
    """Holds a stereo loop under `ceiling`, easing the gain down ahead of each peak and across the seam."""
    window = round(0.008 * RATE) | 1
    gain = np.minimum(1, ceiling / np.maximum(np.abs(loop).max(axis=0), 1e-9))
    gain = ndimage.minimum_filter1d(gain, 2 * window, mode="wrap")
    for _ in range(2):
        gain = ndimage.uniform_filter1d(gain, window, mode="wrap")
    return loop * gain


def compress(sound: Signal, decibels: float) -> Signal:
    """Takes this much off a mono effect's peaks, so that it is louder for the headroom that it uses."""
    return limit(sound[np.newaxis], np.abs(sound).max() / 10 ** (decibels / 20))[0]


def loudness(sound: Signal) -> float:
    """Loudness in LUFS: K-weighted power over the 400 ms blocks within 10 dB of their mean."""
    channels = np.atleast_2d(sound)
    weighted = highpass(channels + 0.585 * highpass(channels, 1500, 0.5), 38, 0.5)
    power = ndimage.uniform_filter1d(np.sum(weighted**2, axis=0), round(0.4 * RATE), mode="constant")
    return float(-0.691 + 10 * np.log10(power[power > power.mean() / 10].mean()))


def write_ogg(path: Path, sound: Signal) -> None:
    """Writes mono samples, or stereo ones as two rows, as Ogg Vorbis."""
    frames = np.atleast_2d(sound).T
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, frames.shape[1], compression_level=0.5) as file:
        # libsndfile's Vorbis encoder overflows the stack on one long write.
        for start in range(0, len(frames), RATE):
            file.write(frames[start : start + RATE])
