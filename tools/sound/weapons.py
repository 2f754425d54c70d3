"""Guns, torpedoes and the laser. Guns fall in pitch; whatever is on its way to you rises."""

import numpy as np
from elements import beep, blast, chime, crack, debris, metal, thump, whoosh
from studio import reverb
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
    modulated,
    noise,
    saw,
    saw_stack,
    sine,
)

WIND_UP_SECONDS = 4.0


def bolt(pitch: float, lifetime: float) -> Signal:
    """The falling zap at the heart of every gun."""
    time = clock(lifetime * 6)
    frequency = fall(time, pitch * 5, pitch * 0.6, lifetime * 0.55)
    tone = modulated(time, frequency, 0.5, 1.8 * decay(time, lifetime)) + 0.5 * saw(time, frequency * 1.01)
    return drive(lowpass(tone, frequency * 4, 1.3) * decay(time, lifetime), 1.4)


def shot(attack: int) -> Signal:
    """From a needle at ATTACK 1 to a cannon at 5: lower, longer, and with more kick."""
    weight = (attack - 1) / 4
    dry = layer(
        (0, bolt(760 * 0.27**weight, 0.035 + 0.06 * weight)),
        (0, 0.45 * crack(5200 - 3200 * weight, 0.005 + 0.009 * weight)),
        (0, (0.1 + 0.45 * weight) * thump(300 - 120 * weight, 120 - 68 * weight, 0.025 + 0.055 * weight)),
        (0, 0.45 * weight * blast(0.06, 3500, f"shot {attack}")),
    )
    return reverb(dry, 0.45 + 0.3 * weight, 0.16)


def volley(notes: str, gap: float) -> Signal:
    """One bolt for each note, in quick succession, over a kick."""
    bolts = [(index * gap, 0.7 * bolt(hertz(note), 0.05)) for index, note in enumerate(notes.split())]
    rings = [(index * gap, 0.3 * chime(note, 0.11)) for index, note in enumerate(notes.split())]
    return layer((0, 0.45 * thump(230, 62, 0.07)), (0, 0.5 * crack(3100, 0.012)), *bolts, *rings)


def triple() -> Signal:
    """Three bolts up a chord."""
    return reverb(volley("D4 A4 D5", 0.06), 0.8, 0.25)


def fan() -> Signal:
    """Five bolts raked downwards through a sweep of air."""
    return reverb(
        layer((0, volley("A5 F5 D5 A4 F4", 0.036)), (0, 0.5 * whoosh(0.42, 1200, 5200, 700))), 1, 0.3
    )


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
    """The alarm as the wind-up begins: a tritone, which nothing else in the game plays."""
    calls = [(index * 0.085, 0.7 * beep(note, 0.085, 4)) for index, note in enumerate(["D6", "G#5"] * 2)]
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


def beam() -> Signal:
    """Half a second of roar on a power chord, dying away in embers."""
    time = clock(1.3)
    sag = glide(time, (0, 1.5), (0.05, 1), (0.5, 1), (1.3, 0.6))
    chord = sum(saw_stack(time, hertz(note) * sag, 22, note) for note in ("D2", "A2", "D3", "D4"))
    flame = 2 * bandpass(noise(time, "beam"), 1700, 0.5) * (1 + 0.5 * sine(time, 37))
    cutoff = glide(time, (0, 9000), (0.5, 4200), (1.3, 250))
    roar = lowpass(drive(0.5 * chord + flame, 2.2), cutoff, 1.2) + 0.45 * sine(time, hertz("D2") * sag)
    shape = glide(time, (0, 0.05), (0.004, 1), (0.5, 0.85), (0.75, 0.2), (1.3, 0.004))
    parts = (0, roar * shape), (0, 0.6 * thump(200, 42, 0.1)), (0.5, 0.25 * debris(0.9, 36, "embers"))
    return reverb(layer(*parts), 1.2, 0.2)


def beam_interrupted() -> Signal:
    """The charge shorts out and winds down."""
    time = clock(0.6)
    pitch = fall(time, 1250, 55, 0.12)
    stutter = 0.6 + 0.4 * sine(time, glide(time, (0, 34), (0.6, 9)))
    whine = lowpass(saw_stack(time, pitch, 15, "short", 3), pitch * 5, 2) * stutter * decay(time, 0.18)
    return reverb(layer((0, whine), (0, 0.5 * debris(0.3, 14, "short"))), 0.6, 0.2)
