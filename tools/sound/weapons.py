"""Guns, torpedoes and the laser. Guns fall in pitch; whatever is on its way to you rises."""

from collections.abc import Callable

import numpy as np
from elements import beep, blast, chime, crack, debris, metal, thump, whoosh
from studio import compress, reverb
from synth import (
    Signal,
    bandpass,
    clock,
    cycles,
    decay,
    drive,
    fall,
    glide,
    hertz,
    layer,
    line,
    lowpass,
    noise,
    saw,
    saw_stack,
    sine,
)

WIND_UP_SECONDS = 4.0
ROAR_SECONDS = 0.5
"""`roar_seconds` in config/sound.toml."""

Bolt = Callable[[float], Signal]
"""A ship's dry shot, at a factor of its pitch."""


def shot(bolt: Bolt) -> Signal:
    """Nearly dry, so that a stream of them does not blur."""
    return reverb(compress(bolt(1), 4), 0.2, 0.1)


def volley(bolt: Bolt, notes: str, gap: float) -> Signal:
    """A bolt and a chime for each note, in quick succession, over a kick. A4 is the bolt's own pitch."""
    level = 0.8 / np.abs(bolt(1)).max()
    parts = [(0.0, 0.15 * thump(230, 62, 0.05))]
    for index, note in enumerate(notes.split()):
        parts += (
            (index * gap, level * bolt((hertz(note) / 440) ** 0.5)),
            (index * gap, 0.1 * chime(note, 0.08)),
        )
    return compress(layer(*parts), 4)


def triple(bolt: Bolt) -> Signal:
    """Three bolts up a chord."""
    return reverb(volley(bolt, "D4 A4 D5", 0.06), 0.6, 0.25)


def fan(bolt: Bolt) -> Signal:
    """Five bolts raked downwards through a sweep of air."""
    dry = layer((0, volley(bolt, "A5 F5 D5 A4 F4", 0.036)), (0, 0.13 * whoosh(0.42, 1200, 5200, 700)))
    return reverb(dry, 0.7, 0.3)


def torpedoes() -> Signal:
    """The bay's two latches, its motor, and a sonar call."""
    time = clock(0.26)
    motor = bandpass(saw(time, glide(time, (0, 85), (0.26, 150))), 750, 2) * np.sin(np.pi * time / 0.26)
    latches = layer((0, metal(310, 0.04)), (0, 0.6 * crack(2300, 0.007)), (0.08, metal(230, 0.06)))
    return reverb(layer((0, latches), (0.02, motor), (0.1, 0.4 * chime("A5", 0.13))), 1.1, 0.3)


def torpedo_launch() -> Signal:
    """A hollow pop from the tube, and the whistle of the drop."""
    time = clock(0.4)
    whistle = sine(time, glide(time, (0, 1500), (0.4, 620))) * line(time, (0, 0), (0.06, 0.16), (0.4, 0))
    air = bandpass(noise(time, "tube"), fall(time, 2600, 500, 0.06), 2) * decay(time, 0.07)
    return reverb(layer((0, 0.55 * thump(380, 115, 0.04)), (0, 2 * air), (0, whistle)), 0.5, 0.15)


def torpedo_ignite() -> Signal:
    """A knock on the ground, then a rocket that sputters along it."""
    time = clock(1.2)
    flame = lowpass(noise(time, "rocket"), glide(time, (0, 500), (0.1, 2600), (1.2, 800)), 1.4)
    sputter = 1 + 0.45 * sine(time, glide(time, (0, 24), (1.2, 41)))
    motor = 0.2 * lowpass(saw_stack(time, hertz("D2"), 30, "motor"), 500)
    burn = drive((1.6 * flame + motor) * sputter, 1.5) * line(time, (0, 0), (0.06, 0.7), (0.4, 0.4), (1.2, 0))
    return layer((0, 0.6 * thump(170, 70, 0.035)), (0, 0.4 * debris(0.2, 8, "gravel")), (0.01, burn))


def torpedo_climb() -> Signal:
    """A rising scream: the cue to move aside."""
    time = clock(0.7)
    pitch = glide(time, (0, 330), (0.15, 700), (0.7, 1900))
    scream = 0.4 * lowpass(saw_stack(time, pitch, 25, "scream", 3), 4000)
    jet = 2 * bandpass(noise(time, "jet"), pitch * 2, 2.5)
    shape = line(time, (0, 0), (0.025, 1), (0.3, 0.8), (0.7, 0))
    return reverb(layer((0, (scream + jet) * shape), (0, 0.7 * blast(0.04, 2500, "boost"))), 0.6, 0.2)


def laser() -> Signal:
    """The alarm as the wind-up begins: a tritone, quick enough to end before the shortest wind-up does."""
    calls = [(index * 0.065, 0.7 * beep(note, 0.065, 4)) for index, note in enumerate(["D6", "G#5"] * 2)]
    return reverb(layer((0, 0.35 * thump(140, 58, 0.08)), (0, 0.4 * metal(415, 0.08)), *calls), 0.7, 0.2)


def wind_up() -> Signal:
    """A whine that climbs and throbs ever faster up to the file's last sample.

    The game starts it part-way, so that it ends as the beam fires. A pitch therefore always means the same
    time left, however long the wind-up is.
    """
    time = clock(WIND_UP_SECONDS)
    end = WIND_UP_SECONDS
    pitch = glide(time, (0, hertz("D3")), (end - 2, hertz("A3")), (end - 1, hertz("F4")), (end, hertz("D6")))
    throb_rate = glide(time, (0, 4), (end - 2, 6), (end - 1, 10), (end, 30))
    depth = line(time, (end - 0.25, 0.4), (end - 0.05, 0.05))
    throb = 1 - depth + depth * np.cos(2 * np.pi * cycles(time, throb_rate))
    whine = lowpass(saw_stack(time, pitch, 9, "whine", 3), pitch * 5, 2) + 0.6 * sine(time, pitch * 2)
    hum = 0.35 * lowpass(saw(time, pitch / 4), 600)
    air = 2 * bandpass(noise(time, "intake"), pitch * 4, 2) * line(time, (end - 1.5, 0.1), (end, 1))
    swell = glide(time, (0, 0.001), (0.1, 0.3), (end - 2, 0.42), (end - 0.6, 0.6), (end, 1))
    return drive(0.6 * (whine + hum + air), 1.6) * throb * swell


def beam_burst() -> Signal:
    """The crack as any ship's beam leaves the nose."""
    dry = layer(
        (0, 0.7 * thump(260, 46, 0.07)), (0.003, crack(3800, 0.02)), (0.003, 0.7 * blast(0.05, 9000, "burst"))
    )
    return reverb(compress(dry, 4), 0.5, 0.2)


def beam(roar: Callable[[Signal, Signal], Signal]) -> Signal:
    """A level roar for `ROAR_SECONDS`, which then sinks and dies. The game skips into it for a shorter beam.

    `roar` takes the time and a factor for its pitch.
    """
    time = clock(ROAR_SECONDS + 0.45)
    sag = glide(time, (ROAR_SECONDS, 1), (time[-1], 0.6))
    cutoff = glide(time, (ROAR_SECONDS, 9000), (time[-1], 900))
    shape = glide(time, (0, 0.05), (0.004, 1), (ROAR_SECONDS, 0.9), (time[-1], 0.01))
    return reverb(compress(lowpass(roar(time, sag), cutoff), 4) * shape, 0.6, 0.2)


def beam_interrupted() -> Signal:
    """The charge shorts out and winds down."""
    time = clock(0.6)
    pitch = fall(time, 1250, 55, 0.12)
    stutter = 0.6 + 0.4 * sine(time, glide(time, (0, 34), (0.6, 9)))
    whine = lowpass(saw_stack(time, pitch, 15, "short", 3), pitch * 5, 2) * stutter * decay(time, 0.18)
    return reverb(layer((0, whine), (0, 0.5 * debris(0.3, 14, "short"))), 0.6, 0.2)
