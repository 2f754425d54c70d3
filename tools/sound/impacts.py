"""What happens to a hull. Damage is low, dirty and unpitched; a deflection is high, clean and rings."""

from elements import blast, chime, crack, debris, metal, thump, whoosh
from studio import reverb
from synth import (
    Signal,
    bandpass,
    clock,
    decay,
    drive,
    fall,
    glide,
    hertz,
    layer,
    line,
    lowpass,
    noise,
    saw_stack,
    sine,
)


def hit_light() -> Signal:
    """A short crunch of plating."""
    dry = layer(
        (0, 0.68 * thump(300, 100, 0.04)),
        (0, 1.1 * crack(1250, 0.022)),
        (0, 0.9 * blast(0.06, 4200, "light hit")),
        (0, 0.6 * metal(287, 0.045)),
        (0.03, 0.2 * debris(0.16, 7, "light hit")),
    )
    return reverb(drive(dry, 1.3), 0.4, 0.12)


def hit_heavy() -> Signal:
    """A blow that tears something off."""
    dry = layer(
        (0, 0.7 * thump(220, 56, 0.09)),
        (0, 1.3 * crack(1200, 0.05)),
        (0, blast(0.14, 5600, "heavy hit")),
        (0.012, 0.8 * metal(163, 0.12)),
        (0.05, 0.3 * debris(0.42, 18, "heavy hit")),
    )
    return reverb(drive(dry, 1.4), 0.7, 0.16)


def hit_weight() -> Signal:
    """Played with any heavy hit: a punch, and a boom that swells as a hit freeze ends.

    It is driven hard, so that speakers with no bass still carry its overtones.
    """
    time = clock(0.65)
    swell = line(time, (0, 0), (0.004, 1), (0.045, 0.5), (0.1, 1), (0.2, 0.7), (0.65, 0)) ** 1.5
    boom = drive(sine(time, fall(time, 125, 44, 0.13)) + 0.3 * sine(time, fall(time, 250, 88, 0.13)), 3.5)
    groan = 5 * bandpass(noise(time, "groan"), fall(time, 520, 190, 0.2), 6)
    return layer((0, lowpass(boom + groan, 900) * swell), (0, 0.4 * thump(420, 120, 0.015)))


def deflection() -> Signal:
    """The shield rings like glass and the shot sings away upwards. There is no bass in it at all."""
    time = clock(0.55)
    ripple = 1 + 0.35 * sine(time, 19)
    partials = (("A6", 1, 0.11), ("E7", 0.55, 0.08), ("A7", 0.3, 0.05))
    ring = sum(level * sine(time, hertz(note)) * decay(time, life) for note, level, life in partials)
    ricochet = sine(time, fall(time, 1100, 4700, 0.09)) * decay(time, 0.07, 0.01)
    return reverb(layer((0, ring * ripple), (0, 0.55 * ricochet), (0, 0.4 * crack(7500, 0.003))), 0.7, 0.25)


def torpedo_blast() -> Signal:
    """A warhead."""
    dry = layer(
        (0, 0.7 * thump(150, 45, 0.14)),
        (0, 0.7 * crack(2600, 0.02)),
        (0.005, 1.2 * blast(0.24, 6000, "warhead")),
        (0.1, 0.3 * debris(0.8, 26, "warhead")),
    )
    return reverb(drive(dry, 1.1), 1.1, 0.2)


def ram() -> Signal:
    """Two hulls clang and scrape."""
    time = clock(0.4)
    scrape = bandpass(noise(time, "scrape"), glide(time, (0, 2900), (0.4, 1300)), 7) * (1 + sine(time, 47))
    dry = layer(
        (0, 0.8 * thump(160, 60, 0.06)),
        (0, metal(196, 0.16)),
        (0.018, 0.8 * metal(337, 0.13)),
        (0, 0.6 * crack(1400, 0.012)),
        (0.02, 1.6 * scrape * decay(time, 0.12, 0.02)),
    )
    return reverb(drive(dry, 1.4), 0.7, 0.2)


def flip() -> Signal:
    """The air of a half-turn."""
    return whoosh(0.27, 380, 1500, 520)


def knockout() -> Signal:
    """A first burst, the reactor's failing whine, two more bursts and a long fall of wreckage."""
    time = clock(2.2)
    pitch = fall(time, 880, 40, 0.42)
    reactor = lowpass(saw_stack(time, pitch, 30, "reactor"), pitch * 4, 2) * decay(time, 0.55, 0.05)
    dry = layer(
        (0, 0.8 * crack(2000, 0.04)),
        (0, 0.8 * blast(0.2, 8000, "first burst")),
        (0, 0.7 * metal(131, 0.3)),
        (0, 0.15 * chime("D6", 0.3)),
        (0.03, 0.35 * reactor),
        (0.16, 0.8 * thump(130, 38, 0.36)),
        (0.16, 1.1 * blast(0.55, 5000, "main burst")),
        (0.62, 0.45 * blast(0.25, 3000, "last burst")),
        (0.25, 0.3 * debris(2.2, 70, "wreckage")),
    )
    return reverb(drive(dry, 1.1), 2.2, 0.28)
