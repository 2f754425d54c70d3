"""The band: a drum machine and six synthesisers. Notes are MIDI numbers; stereo sounds have two rows."""

from functools import cache

import numpy as np
from elements import chime
from studio import hall
from synth import (
    Signal,
    bandpass,
    clock,
    decay,
    drive,
    fall,
    glide,
    hertz,
    highpass,
    line,
    lowpass,
    noise,
    pulse,
    release,
    saw,
    saw_stack,
    sine,
)

SIDES = ("left", "right")


def held(time: Signal, seconds: float, attack: float) -> Signal:
    """Rises over `attack`, holds until `seconds`, then fades out over the rest of `time`."""
    return np.minimum(time / attack, 1) * line(time, (seconds, 1), (time[-1], 0)) ** 2


@cache
def kick() -> Signal:
    """A tight kick that settles on A, the dominant."""
    time = clock(0.3)
    body = drive(sine(time, fall(time, 210, hertz("A1"), 0.018)) * decay(time, 0.075), 1.8)
    return release(body + 0.35 * bandpass(noise(time, "beater"), 2800) * decay(time, 0.005), 0.08)


@cache
def snare() -> Signal:
    """A big snare whose room is gated shut after a fifth of a second."""
    time = clock(0.3)
    shell = (sine(time, fall(time, 290, hertz("F3"), 0.012)) + 0.4 * sine(time, 330)) * decay(time, 0.045)
    wires = lowpass(highpass(noise(time, "wires"), 1100), 8000) * decay(time, 0.06)
    gate = line(time, (0, 0), (0.02, 1), (0.19, 0.7), (0.27, 0))
    rooms = [hall(3, f"snare {side}")[: len(time)] for side in SIDES]
    dry = drive(0.7 * shell + wires, 1.5)
    return release(np.array([dry + 0.16 * gate * room / room.std() for room in rooms]))


@cache
def cymbal(lifetime: float) -> Signal:
    """Clashing square waves and noise: a closed hat, an open hat or a crash, by its lifetime."""
    time = clock(lifetime * 6)
    clash = sum(pulse(time, pitch) for pitch in (317, 461, 587, 733, 929, 1181))
    cutoff = 6500 if lifetime < 0.2 else 3500
    sides = [highpass(highpass(0.35 * clash + noise(time, side), cutoff), cutoff) for side in SIDES]
    return release(lowpass(np.array(sides), 12000) * decay(time, lifetime))


@cache
def tom(note: int) -> Signal:
    """An electronic tom that bends down to its note."""
    time = clock(0.5)
    skin = sine(time, fall(time, hertz(note) * 1.8, hertz(note), 0.05)) * decay(time, 0.1)
    return release(drive(skin + 0.5 * bandpass(noise(time, "stick"), 1800) * decay(time, 0.02), 1.6), 0.1)


@cache
def riser(seconds: float) -> Signal:
    """Noise that climbs into the next section."""
    time = clock(seconds)
    centre = glide(time, (0, 350), (seconds, 6000))
    sides = [lowpass(bandpass(noise(time, side), centre, 2), 9000) for side in SIDES]
    return release(np.array(sides) * (time / seconds) ** 2, 0.03)


@cache
def bass(note: int, seconds: float, brightness: float) -> Signal:
    """A plucked, driven saw over a clean sine."""
    time = clock(seconds + 0.02)
    pitch = hertz(note)
    tone = saw(time, pitch) + 0.4 * saw(time, pitch * 2.006)
    growl = drive(lowpass(tone, fall(time, brightness, 140 + brightness / 7, 0.06), 1.5), 1.6)
    return (
        (0.7 * growl + 0.5 * sine(time, pitch)) * held(time, seconds, 0.003) * (0.6 + 0.4 * decay(time, 0.1))
    )


@cache
def pad(note: int, seconds: float, brightness: float) -> Signal:
    """Slow, wide strings."""
    time = clock(seconds + 0.35)
    cutoff = brightness * glide(time, (0, 0.7), (seconds * 0.6, 1), (time[-1], 0.7))
    sides = [lowpass(saw_stack(time, hertz(note), 13, f"pad {note} {side}"), cutoff) for side in SIDES]
    return highpass(np.array(sides), 150) * held(time, seconds - 0.1, 0.22)


@cache
def pluck(note: int, brightness: float) -> Signal:
    """The arpeggio's short, hollow note."""
    time = clock(0.32)
    tone = pulse(time, hertz(note), 0.3) + 0.5 * saw(time, hertz(note) * 1.004)
    return release(lowpass(tone, fall(time, brightness, 450, 0.07), 1.8) * decay(time, 0.085, 0.002), 0.1)


@cache
def lead(note: int, previous: int, seconds: float, brightness: float) -> Signal:
    """A singing saw with a square an octave below. It slides in from `previous`, and long notes waver."""
    time = clock(seconds + 0.07)
    vibrato = 0.16 * sine(time, 5.4) * line(time, (0.2, 0), (0.55, 1))
    pitch = hertz(note) * 2 ** (((previous - note) * np.exp(-time / 0.014) + vibrato) / 12)
    sides = saw(time, pitch * 1.004, 0.3) + saw(time, pitch / 1.004, 0.6)
    tone = saw(time, pitch) + 0.35 * sides + 0.55 * pulse(time, pitch / 2)
    shape = held(time, seconds - 0.02, 0.012) * (0.75 + 0.25 * np.exp(-time / 0.25))
    return lowpass(tone, fall(time, brightness * 1.5, brightness, 0.2), 1.1) * shape


@cache
def horn(note: int, seconds: float) -> Signal:
    """Low brass in octaves. It starts a little flat, and brightens as it swells."""
    time = clock(seconds + 0.12)
    pitch = hertz(note) * 2 ** (-0.5 * np.exp(-time / 0.03) / 12)
    cutoff = hertz(note) * glide(
        time, (0, 2), (0.06, 11), (0.2, 7), (max(seconds, 0.21), 9), (seconds + 1, 2)
    )
    sides = [
        saw_stack(time, pitch, 9, f"horn {note} {side}", 3) + 0.6 * saw(time, pitch / 2) for side in SIDES
    ]
    tone = drive(0.6 * np.array([lowpass(side, cutoff, 1.2) for side in sides]), 1.5)
    return highpass(tone, 110) * held(time, seconds - 0.04, 0.025)


@cache
def bell(note: int) -> Signal:
    """Glass keys, for the quiet tunes."""
    return release(chime(note, 0.4), 0.3)
