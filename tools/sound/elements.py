"""The small sounds that the effects are built from."""

import numpy as np
from synth import (
    Signal,
    bandpass,
    clock,
    decay,
    dice,
    drive,
    fall,
    glide,
    hertz,
    layer,
    line,
    lowpass,
    modulated,
    noise,
    pulse,
    saw_stack,
    sine,
)


def thump(start: float, end: float, lifetime: float) -> Signal:
    """A falling tone, driven so that small speakers carry it too."""
    time = clock(lifetime * 6)
    return drive(sine(time, fall(time, start, end, lifetime / 3)) * decay(time, lifetime), 2)


def crack(centre: float, lifetime: float) -> Signal:
    """A snap of noise."""
    time = clock(lifetime * 7)
    return 2 * bandpass(noise(time, f"crack {centre}"), centre, 0.8) * decay(time, lifetime, 0.0004)


def metal(pitch: float, lifetime: float) -> Signal:
    """A struck plate: partials in no harmony, the high ones dying first."""
    time = clock(lifetime * 6)
    ratios = (1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.71)
    return sum(sine(time, pitch * ratio) * decay(time, lifetime / ratio**0.6) / ratio for ratio in ratios) / 2


def debris(seconds: float, count: int, name: str) -> Signal:
    """Scattered ticks that thin out and fade."""
    random = dice(name)
    return layer(
        *(
            (
                seconds * when,
                (1 - when) ** 1.5 * crack(random.uniform(900, 5500), random.uniform(0.002, 0.008)),
            )
            for when in random.random(count) ** 1.6
        )
    )


def blast(lifetime: float, brightness: float, name: str) -> Signal:
    """Fire: torn noise that darkens as it dies."""
    time = clock(lifetime * 6)
    cutoff = fall(time, brightness, 170, lifetime * 0.7)
    tearing = 1 + 7 * lowpass(noise(time, f"{name} tearing"), 60)
    fire = lowpass(noise(time, name), cutoff) * np.sqrt(6000 / cutoff) * tearing
    return drive(fire * decay(time, lifetime, 0.002), 2.5)


def whoosh(seconds: float, start: float, middle: float, end: float) -> Signal:
    """Air that swells and passes, through three pitches."""
    time = clock(seconds)
    centre = glide(time, (0, start), (seconds * 0.4, middle), (seconds, end))
    swell = line(time, (0, 0), (seconds * 0.35, 1), (seconds, 0)) ** 1.5
    return 4 * lowpass(bandpass(noise(time, f"whoosh {middle}"), centre, 2.2), centre * 3) * swell


def chime(note: str | int, lifetime: float) -> Signal:
    """A glassy bell."""
    time = clock(lifetime * 6)
    return modulated(time, hertz(note), 2, 1.3 * decay(time, lifetime / 2)) * decay(time, lifetime, 0.002)


def beep(note: str, seconds: float, brightness: float = 3) -> Signal:
    """A level, hollow tone, filtered at `brightness` times its pitch."""
    time = clock(seconds)
    shape = line(time, (0, 0), (0.003, 1), (seconds * 0.6, 0.7), (seconds, 0))
    return lowpass(pulse(time, hertz(note)), hertz(note) * brightness) * shape


def brass(notes: str, hold: float, tail: float = 0.1) -> Signal:
    """A chord of synthetic brass."""
    time = clock(hold + tail * 6)
    chord = [saw_stack(time, hertz(note), 11, note) for note in notes.split()]
    cutoff = glide(time, (0, 900), (0.03, 5500), (hold + 0.03, 2400), (time[-1], 500))
    shape = np.minimum(time / 0.006, 1) * np.exp(-np.maximum(time - hold, 0) / tail)
    return lowpass(np.sum(chord, axis=0), cutoff, 1.1) * shape / np.sqrt(len(chord))


def run(notes: str, gap: float, lifetime: float) -> Signal:
    """Chimes, one after another."""
    return layer(*((index * gap, chime(note, lifetime)) for index, note in enumerate(notes.split())))
