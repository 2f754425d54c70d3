"""Hellraiser: mortars, open flame, a growl and a funeral bell."""

from elements import blast, crack, debris, metal, thump, whoosh
from studio import compress, reverb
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
    highpass,
    layer,
    line,
    lowpass,
    noise,
    release,
    saw,
    sine,
)


def growl(time: Signal, pitch: Control) -> Signal:
    """Two rough throats a tritone apart, on the vowel of "roar"."""
    rough = 1 + 2.5 * lowpass(noise(time, "throat"), 45)
    folds = drive(saw(time, pitch * rough) + 0.7 * saw(time, pitch * 1.414 * rough), 3)
    return 0.45 * lowpass(folds, 240) + 1.3 * bandpass(folds, 430, 4) + 0.8 * bandpass(folds, 760, 5)


def flame(time: Signal) -> Signal:
    """A steady jet of fire."""
    return 3 * lowpass(noise(time, "flame"), 1100) * (1 + 9 * lowpass(noise(time, "flicker"), 30))


def bell(note: str) -> Signal:
    """A church bell, with its minor third."""
    time = clock(0.9)
    partials = ((0.5, 0.5), (1, 0.8), (1.2, 0.7), (1.5, 0.3), (2, 1), (2.5, 0.35), (3, 0.4), (4.2, 0.25))
    tone = sum(
        level * sine(time, hertz(note) * ratio) * decay(time, 0.35 / ratio**0.5) for ratio, level in partials
    )
    return release(tone / 3, 0.4)


def bolt(pitch: float) -> Signal:
    """A mortar that coughs fire."""
    time = clock(0.28)
    cough = growl(time, pitch * fall(time, 150, 62, 0.05)) * decay(time, 0.06, 0.004)
    fire = lowpass(flame(time), fall(time, 1500, 350, 0.06)) * decay(time, 0.07, 0.02)
    return layer(
        (0, 0.4 * thump(190 * pitch, 70 * pitch, 0.04)),
        (0, highpass(1.2 * cough + 0.7 * fire, 190)),
        (0.04, 0.1 * debris(0.17, 5, "cinders")),
    )


def roar(time: Signal, sag: Signal) -> Signal:
    """A flame-thrower with a voice in it."""
    return drive(0.8 * growl(time, hertz("D2") * sag) + 0.7 * flame(time), 1.4)


def entrance() -> Signal:
    """A pillar of fire roars and bursts, and the bell tolls."""
    time = clock(0.75)
    pillar = 0.5 * flame(time) + 0.6 * growl(time, glide(time, (0, 50), (0.75, 95)))
    dry = layer(
        (0.1, pillar * line(time, (0, 0), (0.04, 0.6), (0.25, 0.45), (0.68, 0.9), (0.75, 0))),
        (0.8, 0.6 * blast(0.12, 2600, "eruption")),
        (0.8, 0.4 * thump(140, 46, 0.08)),
        (0.8, bell("A3")),
    )
    return reverb(dry, 0.6, 0.2)


def victory() -> Signal:
    """A salute of three shells, which burst overhead, and the bell."""
    salute = (0.35, 0.6, 0.85)
    time = clock(0.35)
    dry = layer(
        (0, 0.5 * growl(time, glide(time, (0, 55), (0.35, 90))) * line(time, (0, 0), (0.25, 1), (0.35, 0))),
        *((at, 0.8 * bolt(1)) for at in salute),
        *((at + 0.3, 0.5 * blast(0.06, 7000, f"salute {at}")) for at in salute),
        (1.15, 0.25 * debris(0.6, 22, "sparks")),
        (1.15, bell("D4")),
    )
    return reverb(dry, 0.8, 0.25)


def shell_launch() -> Signal:
    """The big mortar, and the shell's falling whistle."""
    time = clock(0.75)
    whistle = sine(time, glide(time, (0, 2500), (0.75, 1350)) * (1 + 0.012 * sine(time, 17)))
    dry = layer(
        (0, bolt(0.8)),
        (0, 0.5 * blast(0.06, 2200, "mortar")),
        (0.05, whistle * line(time, (0, 0), (0.1, 0.3), (0.5, 0.22), (0.75, 0))),
    )
    return reverb(compress(dry, 4), 0.5, 0.18)


def shell_fuse() -> Signal:
    """A fuse that spits ever faster and higher, up to the file's last sample."""
    time = clock(0.6)
    spits = (0.5 + 0.5 * sine(time, glide(time, (0, 9), (0.6, 36)))) ** 3
    pitch = glide(time, (0, 700), (0.35, 1050), (0.6, 2100))
    hiss = 2 * bandpass(noise(time, "fuse"), pitch * 3, 2)
    return (0.6 * sine(time, pitch) * spits + hiss * (0.3 + spits)) * glide(time, (0, 0.2), (0.6, 1))


def shell_burst() -> Signal:
    """A sharp report, the bell, and a ring of fragments flying out."""
    dry = layer(
        (0, crack(1800, 0.018)),
        (0, 0.5 * thump(200, 55, 0.06)),
        (0, 0.8 * blast(0.08, 7500, "shell")),
        (0, 0.7 * bell("D4")),
        (0.03, 0.5 * whoosh(0.45, 5000, 2600, 900)),
    )
    return reverb(compress(dry, 6), 0.7, 0.2)


def shell_hit() -> Signal:
    """Hot iron lodges and sizzles."""
    time = clock(0.3)
    sizzle = bandpass(noise(time, "sizzle"), 5200, 1.2) * decay(time, 0.09, 0.02)
    dry = layer(
        (0, 0.7 * thump(240, 80, 0.04)),
        (0, 0.8 * blast(0.04, 2600, "fragment")),
        (0, 0.5 * metal(220, 0.04)),
        (0.02, sizzle),
    )
    return reverb(drive(dry, 1.3), 0.35, 0.12)
