"""Oscillators, envelopes and filters. Signals are arrays of samples; times are in seconds."""

import zlib

import numpy as np
from numpy.typing import NDArray
from scipy import signal

Signal = NDArray[np.float64]
Control = float | Signal
"""A setting that is either steady or given sample by sample."""

RATE = 44100
HIGHEST_PARTIAL = 18000
TABLE_SIZE = 8192
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key_number(note: str) -> int:
    """The MIDI number of a note such as `A4`, `C#5` or `Bb3`."""
    return 12 * (int(note[-1]) + 1) + SEMITONES[note[0]] + note.count("#") - note.count("b")


def hertz(note: str | int) -> float:
    """The frequency of a note, given by name or MIDI number."""
    number = key_number(note) if isinstance(note, str) else note
    return 440 * 2 ** ((number - 69) / 12)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def dice(name: str) -> np.random.Generator:
    """Random numbers seeded by a name, so that changing one sound changes no other."""
    return np.random.default_rng(zlib.crc32(name.encode("utf-8")))


def noise(time: Signal, name: str) -> Signal:
    """White noise with about the power of a saw."""
    return dice(name).uniform(-1, 1, len(time))


def cycles(time: Signal, frequency: Control) -> Signal:
    """How many cycles an oscillator has run by each sample."""
    steps = np.broadcast_to(frequency, time.shape) / RATE
    return np.cumsum(steps) - steps


def sine(time: Signal, frequency: Control) -> Signal:
    """A pure tone."""
    return np.sin(2 * np.pi * cycles(time, frequency))


def saw(time: Signal, frequency: Control, phase: float = 0) -> Signal:
    """A sawtooth, read from a table that holds no partial high enough to alias."""
    count = int(min(HIGHEST_PARTIAL / np.max(frequency), TABLE_SIZE / 16))
    spectrum = np.concatenate([[0], -1j * TABLE_SIZE / np.pi / np.arange(1, count + 1)])
    table = np.fft.irfft(spectrum, TABLE_SIZE)
    position = (cycles(time, frequency) + phase) % 1 * TABLE_SIZE
    return np.interp(position, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))


def pulse(time: Signal, frequency: Control, width: float = 0.5) -> Signal:
    """A pulse wave; square at the default width."""
    return (saw(time, frequency) - saw(time, frequency, width)) * 0.7


def saw_stack(time: Signal, frequency: Control, cents: float, name: str, count: int = 5) -> Signal:
    """Saws detuned across `cents` either way, which beat against each other."""
    phases = dice(name).random(count)
    ratios = 2 ** (np.linspace(-cents, cents, count) / 1200)
    saws = [saw(time, frequency * ratio, phase) for ratio, phase in zip(ratios, phases, strict=True)]
    return np.sum(saws, axis=0) / np.sqrt(count)


def modulated(time: Signal, frequency: Control, ratio: float, depth: Control) -> Signal:
    """Two-operator FM: glassy at whole ratios, metallic between them."""
    angle = 2 * np.pi * cycles(time, frequency)
    return np.sin(angle + depth * np.sin(ratio * angle))


def decay(time: Signal, lifetime: float, attack: float = 0.001) -> Signal:
    """Rises over `attack`, then falls by a factor of e every `lifetime`."""
    return np.minimum(time / attack, 1) * np.exp(-time / lifetime)


def line(time: Signal, *points: tuple[float, float]) -> Signal:
    """Straight lines through (time, value) points."""
    times, values = zip(*points, strict=True)
    return np.interp(time, times, values)


def glide(time: Signal, *points: tuple[float, float]) -> Signal:
    """Like `line` but even in pitch, for frequencies."""
    return np.exp(line(time, *((at, np.log(value)) for at, value in points)))


def fall(time: Signal, start: float, end: float, lifetime: float) -> Signal:
    """A frequency that drops fast from `start` and settles on `end`."""
    return end + (start - end) * np.exp(-time / lifetime)


def lowpass(sound: Signal, cutoff: Control, resonance: float = 0.707) -> Signal:
    """Takes 12 dB an octave off above `cutoff`."""
    return _filter(sound, "low", cutoff, resonance)


def highpass(sound: Signal, cutoff: Control, resonance: float = 0.707) -> Signal:
    """Takes 12 dB an octave off below `cutoff`."""
    return _filter(sound, "high", cutoff, resonance)


def bandpass(sound: Signal, centre: Control, resonance: float = 1) -> Signal:
    """Keeps a band round `centre`, narrower with more resonance."""
    return _filter(sound, "band", centre, resonance)


def _filter(sound: Signal, kind: str, cutoff: Control, resonance: float) -> Signal:
    if np.ndim(cutoff) == 0:
        angle = 2 * np.pi * min(float(cutoff), HIGHEST_PARTIAL) / RATE
        cosine, damping = np.cos(angle), np.sin(angle) / (2 * resonance)
        zeros = {
            "low": np.array([1, 2, 1]) * (1 - cosine) / 2,
            "high": np.array([1, -2, 1]) * (1 + cosine) / 2,
            "band": np.array([1, 0, -1]) * damping,
        }[kind]
        return signal.lfilter(zeros, [1 + damping, -2 * cosine, 1 - damping], sound)
    # A sweep blends fixed filters a quarter of an octave apart, which has no steps to hear.
    place = 4 * np.log2(cutoff)
    swept = np.zeros_like(sound)
    for step in range(int(place.min()), int(place.max()) + 2):
        weight = np.maximum(0, 1 - np.abs(place - step))
        swept += weight * _filter(sound, kind, 2 ** (step / 4), resonance)
    return swept


def drive(sound: Signal, amount: float) -> Signal:
    """Soft distortion, run at four times the rate so that its new partials do not alias."""
    fine = signal.resample_poly(sound, 4, 1, axis=-1)
    return signal.resample_poly(np.tanh(amount * fine), 1, 4, axis=-1) / np.tanh(amount)


def release(sound: Signal, seconds: float = 0.01) -> Signal:
    """Fades the end to nothing, so that it does not click."""
    left = np.arange(sound.shape[-1])[::-1] / (seconds * RATE)
    return sound * np.sin(np.pi / 2 * np.minimum(left, 1)) ** 2


def layer(*parts: tuple[float, Signal]) -> Signal:
    """Adds up (start time, sound) parts."""
    starts = [round(at * RATE) for at, _ in parts]
    mix = np.zeros(max(start + len(sound) for start, (_, sound) in zip(starts, parts, strict=True)))
    for start, (_, sound) in zip(starts, parts, strict=True):
        mix[start : start + len(sound)] += release(sound)
    return mix
