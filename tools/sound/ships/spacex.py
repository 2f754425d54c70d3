"""SpaceX 2099: pure tones in fifths, and exact clicks."""

from elements import blast, crack, debris, metal, run, thump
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
    modulated,
    noise,
    sine,
)


def ping(note: str, seconds: float) -> Signal:
    """A level tone of telemetry."""
    time = clock(seconds)
    return sine(time, hertz(note)) * line(time, (0, 0), (0.003, 1), (seconds - 0.008, 1), (seconds, 0))


def bolt(pitch: float) -> Signal:
    """A coil gun: a click, and a chirp that settles at once on one note."""
    time = clock(0.17)
    frequency = pitch * fall(time, 3600, hertz("D6"), 0.009)
    tone = modulated(time, frequency, 1, 0.7 * decay(time, 0.015)) * decay(time, 0.03, 0.002)
    below = sine(time, frequency / 2) * decay(time, 0.022)
    return layer(
        (0, tone + 0.35 * below), (0.002, 0.3 * crack(6200, 0.002)), (0, 0.2 * thump(330, 190, 0.012))
    )


def roar(time: Signal, sag: Signal) -> Signal:
    """Stacked fifths that beat slowly."""
    partials = (("D3", 0.7), ("D4", 0.6), ("A4", 0.7), ("D5", 0.7), ("A5", 0.6), ("E6", 0.35), ("A6", 0.2))
    chord = sum(
        level * (modulated(time, hertz(note) * sag, 2, 0.5) + 0.35 * sine(time, (hertz(note) + 6) * sag))
        for note, level in partials
    )
    return chord / 3


def puff() -> Signal:
    """A gas thruster."""
    time = clock(0.11)
    return (
        2 * bandpass(noise(time, "gas"), 4600, 1.2) * line(time, (0, 0), (0.004, 1), (0.06, 0.7), (0.11, 0))
    )


def burn(seconds: float, start: float, end: float) -> Signal:
    """A smooth rocket, with its turbopump's whine gliding from `start` to `end`."""
    time = clock(seconds)
    pump = glide(time, (0, start), (seconds, end))
    jet = 1.6 * bandpass(noise(time, "booster"), pump / 2, 1.5) + 0.3 * sine(time, pump)
    return jet * line(time, (0, 0), (0.1, 0.8), (seconds * 0.85, 1), (seconds, 0))


def entrance() -> Signal:
    """A landing burn, the ping of touchdown, and two puffs as it levels."""
    dry = layer(
        (0, 0.8 * burn(0.82, hertz("D7"), hertz("D5"))),
        (0.8, 0.4 * thump(240, 147, 0.025)),
        (0.8, 0.6 * run("D5 A5 D6", 0.02, 0.1)),
        *((at, 0.4 * puff()) for at in (0.85, 1.25)),
    )
    return reverb(dry, 0.5, 0.2)


def victory() -> Signal:
    """A puff, three rising pings, and a chord as it lifts off."""
    dry = layer(
        (0, 0.4 * puff()),
        (0.4, 0.6 * run("D5 A5 E6", 0.2, 0.1)),
        (1.15, 0.4 * run("D4 A4 D6 A6", 0.02, 0.13)),
        (1.15, 0.4 * burn(0.55, hertz("D5"), hertz("D7"))),
    )
    return reverb(dry, 0.8, 0.25)


def satellite_drop() -> Signal:
    """A latch lets go, and the satellite calls in."""
    calls = [(0.09 + index * 0.06, 0.5 * ping(note, 0.045)) for index, note in enumerate(["A5", "E6", "A6"])]
    return reverb(layer((0, 0.6 * thump(420, 200, 0.014)), (0, 0.5 * puff()), *calls), 0.5, 0.25)


def satellite_aim() -> Signal:
    """Two pips of a lock."""
    return layer((0, ping("E7", 0.025)), (0.055, ping("E7", 0.025)))


def satellite_shot() -> Signal:
    """The ship's bolt, smaller, with the echo of a long way off."""
    return reverb(layer((0, bolt(1.5)), (0.07, 0.3 * bolt(1.5))), 0.3, 0.2)


def satellite_hit() -> Signal:
    """A neat hole."""
    dry = layer((0, 0.6 * thump(520, 160, 0.022)), (0, crack(2900, 0.012)), (0, 0.7 * metal(740, 0.035)))
    return reverb(drive(dry, 2.2), 0.3, 0.12)


def satellite_destroyed() -> Signal:
    """It breaks, and its call runs down."""
    calls = [
        (0.05 + index * 0.06, 0.3 * ping(note, 0.04)) for index, note in enumerate(["A6", "Eb6", "A5", "Eb5"])
    ]
    return reverb(
        layer((0, 0.7 * blast(0.04, 7000, "satellite")), (0, 0.5 * debris(0.3, 14, "panels")), *calls),
        0.4,
        0.15,
    )
