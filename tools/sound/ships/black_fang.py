"""Black Fang: thin steel, moving air and a low purr."""

from elements import crack, thump, whoosh
from studio import reverb
from synth import (
    Control,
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
    saw,
    sine,
)

BLADE_MODES = ((1, 1), (1.34, 0.8), (1.83, 0.6), (2.41, 0.4))
"""A blade's partials, as ratios and levels."""


def edge(time: Signal, pitch: Control) -> Signal:
    """Steel drawn along steel."""
    grit = noise(time, "edge")
    return 7 * sum(level * bandpass(grit, pitch * ratio, 26) for ratio, level in BLADE_MODES)


def ring(pitch: float, lifetime: float) -> Signal:
    """A blade left ringing."""
    time = clock(lifetime * 5)
    modes = sum(
        level * sine(time, pitch * ratio) * decay(time, lifetime / ratio) for ratio, level in BLADE_MODES
    )
    return modes * (1 + 0.3 * sine(time, 13)) / 2.5


def slash(pitch: float) -> Signal:
    """A swing that ends on steel."""
    return layer((0, 0.7 * whoosh(0.13, 900, pitch * 1.4, pitch * 2)), (0.05, 0.6 * ring(pitch, 0.09)))


def purr(time: Signal) -> Signal:
    """A big cat's throat."""
    return lowpass(saw(time, hertz("D2")), 330, 2) * (0.55 + 0.45 * sine(time, 23))


def bolt(pitch: float) -> Signal:
    """A thrown knife: a flick of air with an edge in it."""
    time = clock(0.15)
    flick = 3 * bandpass(noise(time, "flick"), pitch * fall(time, 4600, 900, 0.022), 3.5)
    steel = edge(time, 1900 * pitch) * decay(time, 0.035, 0.008)
    return lowpass(flick * decay(time, 0.026, 0.006) + 0.55 * steel, 5500)


def roar(time: Signal, sag: Signal) -> Signal:
    """A spinning blade against a stone."""
    return edge(time, 1760 * sag) * (0.65 + 0.35 * sine(time, 44 * sag)) + 0.3 * purr(time)


def draw(seconds: float, start: float, end: float) -> Signal:
    """A blade slides from pitch `start` to `end`, ever louder."""
    time = clock(seconds)
    return edge(time, glide(time, (0, start), (seconds, end))) * glide(time, (0, 0.1), (seconds, 1))


def snick() -> Signal:
    """A blade locks."""
    return layer(
        (0, 0.8 * crack(4200, 0.004)), (0, 0.25 * thump(300, 130, 0.012)), (0, 0.8 * ring(2700, 0.09))
    )


def entrance() -> Signal:
    """A glint, a purr out of nowhere, and a blade is drawn."""
    time = clock(0.9)
    dry = layer(
        (0.15, 0.3 * ring(3500, 0.07)),
        (0.2, 0.3 * purr(time) * line(time, (0, 0), (0.4, 1), (0.9, 0))),
        (0.7, 0.7 * draw(0.45, 1200, 2700)),
        (1.15, snick()),
    )
    return reverb(dry, 0.6, 0.25)


def victory() -> Signal:
    """It vanishes, cuts three times, and is back."""
    dry = layer(
        (0, 0.5 * draw(0.3, 1000, 2400)[::-1]),
        *((at - 0.05, slash(pitch)) for at, pitch in ((0.5, 1800), (0.62, 2200), (0.74, 2700))),
        (0.9, 0.6 * draw(0.25, 1200, 2700)),
        (1.15, snick()),
    )
    return reverb(dry, 0.7, 0.25)


def guard_warning() -> Signal:
    """A quick draw."""
    return reverb(layer((0, draw(0.07, 1500, 3000)), (0.06, 0.7 * ring(3000, 0.04))), 0.3, 0.2)


def guard() -> Signal:
    """Blades whirl round the ship."""
    time = clock(0.62)
    turn = sine(time, 12)
    blades = 0.6 * edge(time, 1050 * 2 ** (0.12 * turn)) + 2 * bandpass(
        noise(time, "whirl"), 700 * 2 ** (0.6 * turn), 3
    )
    return blades * (0.6 + 0.4 * turn) * line(time, (0, 0), (0.02, 1), (0.45, 0.7), (0.62, 0))


def parry() -> Signal:
    """Sword on sword: lower and harsher than the deflector's glass."""
    dry = layer(
        (0, ring(1245, 0.08)),
        (0, 0.7 * ring(1319, 0.05)),
        (0, 0.6 * crack(3600, 0.006)),
        (0.02, 0.5 * bolt(1.2)),
    )
    return reverb(drive(dry, 1.5), 0.45, 0.2)


def guard_hit() -> Signal:
    """A cut through plating."""
    time = clock(0.2)
    cut = 3 * bandpass(noise(time, "cut"), fall(time, 5200, 600, 0.04), 2.5) * decay(time, 0.06)
    return reverb(drive(layer((0, cut), (0.01, 0.55 * thump(280, 90, 0.035))), 1.6), 0.35, 0.14)
