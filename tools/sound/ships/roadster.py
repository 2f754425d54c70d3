"""Roadster: bright detuned saws, a racing engine and tyres."""

from elements import crack, thump, whoosh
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
    highpass,
    layer,
    line,
    lowpass,
    noise,
    saw,
    saw_stack,
    sine,
)


def engine(time: Signal, pitch: Signal) -> Signal:
    """A racing engine whose exhaust sounds `pitch`."""
    cylinders = saw_stack(time, pitch, 14, "cylinders", 3) + 0.5 * saw(time, pitch / 2)
    return lowpass(drive(cylinders * (1 + 0.3 * sine(time, pitch / 4)), 2), pitch * 8, 2) * 0.7


def tyres(seconds: float) -> Signal:
    """A skid."""
    time = clock(seconds)
    pitch = glide(time, (0, 1500), (seconds, 1150)) * (1 + 1.2 * lowpass(noise(time, "grip"), 70))
    squeal = sine(time, pitch) + 0.4 * sine(time, pitch * 2) + bandpass(noise(time, "rubber"), 2400, 3)
    return squeal * line(time, (0, 0), (0.03, 1), (seconds * 0.6, 0.7), (seconds, 0))


def stab(notes: str, lifetime: float) -> Signal:
    """A plucked chord of detuned saws."""
    time = clock(lifetime * 5)
    chord = sum(saw_stack(time, hertz(note), 18, note) for note in notes.split())
    return 0.4 * lowpass(chord, fall(time, 7000, 1200, lifetime), 1.8) * decay(time, lifetime, 0.003)


def bolt(pitch: float) -> Signal:
    """A synthesiser that passes like a car, through a resonant filter and with one echo."""
    time = clock(0.14)
    frequency = pitch * glide(time, (0, hertz("D5")), (0.02, hertz("A5")), (0.13, hertz("A4")))
    saws = saw_stack(time, frequency, 22, "zap", 3)
    zap = (
        highpass(lowpass(saws, fall(time, 6500, 1200, 0.045), 3), 400)
        * line(time, (0, 0), (0.002, 1), (0.14, 0)) ** 2
    )
    return layer((0, zap), (0.09, 0.2 * zap))


def roar(time: Signal, sag: Signal) -> Signal:
    """A chord of saws at full revs, through a sweeping filter."""
    chord = sum(saw_stack(time, hertz(note) * sag, 20, note) for note in ("A3", "D4", "A4"))
    sweep = 1900 * 2 ** (0.8 * sine(time, 7))
    return 0.6 * engine(time, hertz("D4") * sag) + 0.2 * chord + 0.8 * bandpass(chord, sweep, 3)


def rev(seconds: float, top: float) -> Signal:
    """A blip of the throttle, up to pitch `top`."""
    time = clock(seconds)
    pitch = glide(time, (0, top * 0.45), (seconds * 0.35, top), (seconds, top * 0.5))
    return engine(time, pitch) * line(time, (0, 0), (seconds * 0.2, 1), (seconds * 0.5, 0.8), (seconds, 0))


def entrance() -> Signal:
    """It arrives flat out, skids round, and revs twice."""
    time = clock(0.85)
    pitch = glide(time, (0, 440), (0.3, 500), (0.45, 260), (0.85, 120))
    arrival = engine(time, pitch) * line(time, (0, 0), (0.28, 1), (0.5, 0.4), (0.85, 0))
    dry = layer(
        (0.1, arrival), (0.4, 0.45 * tyres(0.55)), (1.07, 0.7 * rev(0.2, 294)), (1.27, 0.8 * rev(0.33, 370))
    )
    return reverb(dry, 0.45, 0.18)


def victory() -> Signal:
    """Two spins on screaming tyres, then a rev and a chord."""
    dry = layer(
        *((at, 0.4 * tyres(0.52)) for at in (0.1, 0.6)),
        *((at, 0.5 * rev(0.55, top)) for at, top in ((0.05, 294), (0.55, 349))),
        (1.1, 0.7 * rev(0.5, 587)),
        (1.15, stab("D4 A4 D5 E5 A5", 0.13)),
        (1.15, 0.4 * thump(200, 73, 0.04)),
    )
    return reverb(dry, 0.7, 0.25)


def dash_warning() -> Signal:
    """A starting light, and the chirp of spinning tyres."""
    return reverb(layer((0, stab("A5 E6", 0.035)), (0.03, 0.4 * tyres(0.18))), 0.3, 0.18)


def dash_wind_up() -> Signal:
    """The engine climbs to its limit at the file's last sample."""
    time = clock(0.6)
    return engine(time, glide(time, (0, 130), (0.35, 240), (0.6, 660))) * glide(
        time, (0, 0.1), (0.35, 0.5), (0.6, 1)
    )


def dash() -> Signal:
    """A backfire, and the falling note of a car that goes past."""
    time = clock(0.5)
    pitch = glide(time, (0, 700), (0.1, 660), (0.22, 330), (0.5, 270))
    passing = engine(time, pitch) * line(time, (0, 0), (0.005, 1), (0.2, 0.4), (0.5, 0))
    return reverb(
        layer((0, passing), (0, 0.6 * crack(1500, 0.01)), (0, 0.5 * whoosh(0.3, 2500, 5000, 900))), 0.4, 0.15
    )


def trail() -> Signal:
    """A neon tube flickers and strikes."""
    time = clock(0.5)
    tube = bandpass(drive(saw(time, hertz("D3")), 4), 2300, 1.5) + 0.8 * bandpass(noise(time, "gas"), 3500)
    flicker = (
        line(time, (0, 0), (0.003, 1), (0.03, 0.1), (0.06, 1), (0.085, 0.15), (0.11, 1), (0.5, 0)) ** 1.5
    )
    return layer((0, tube * flicker), (0.03, 0.25 * whoosh(0.35, 300, 900, 500)))


def dash_hit() -> Signal:
    """An electric burn."""
    time = clock(0.3)
    arc = drive(saw_stack(time, fall(time, 900, 95, 0.03), 40, "arc", 3) + noise(time, "arc"), 3)
    burn = lowpass(arc, fall(time, 7000, 1200, 0.08)) * (0.65 + 0.35 * sine(time, 55)) * decay(time, 0.08)
    return reverb(drive(layer((0, burn), (0, 0.6 * thump(260, 80, 0.04))), 1.5), 0.4, 0.15)
