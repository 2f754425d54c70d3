"""Tough Thug: pistons, steel plate, steam and a diesel."""

from elements import blast, crack, debris, metal, thump, whoosh
from studio import reverb
from synth import (
    Control,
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
    pulse,
    saw_stack,
)


def steam(lifetime: float) -> Signal:
    """A valve lets go."""
    time = clock(lifetime * 5)
    return 2 * bandpass(noise(time, "steam"), 4300, 1.4) * decay(time, lifetime, 0.015)


def slam(pitch: float) -> Signal:
    """A press comes down on steel."""
    parts = (0, 0.6 * thump(170, 52, 0.07)), (0, 1.1 * metal(pitch, 0.13)), (0, 0.8 * crack(1700, 0.014))
    ring = (0.004, 0.9 * metal(pitch * 3.1, 0.09))
    return drive(layer(*parts, ring), 1.5)


def diesel(time: Signal, strokes: Control) -> Signal:
    """An engine that fires `strokes` times a second into a steel block."""
    knocks = (1 - cycles(time, strokes) % 1) ** 4
    rattle = noise(time, "diesel") * knocks
    block = sum(bandpass(rattle, centre, 7) for centre in (310, 520, 870, 1430))
    return drive(5 * block + 0.9 * lowpass(pulse(time, strokes * 4, 0.3), 700) * (0.3 + knocks), 1.8)


def horn(seconds: float) -> Signal:
    """A lorry's air horn."""
    time = clock(seconds)
    scoop = fall(time, 0.9, 1, 0.025)
    reeds = sum(saw_stack(time, hertz(note) * scoop, 6, note, 2) for note in ("D3", "F3", "A3"))
    shape = line(time, (0, 0), (0.015, 1), (seconds - 0.05, 0.9), (seconds, 0))
    return 1.6 * bandpass(drive(0.6 * reeds, 2.5), 800, 0.7) * shape


def bolt(pitch: float) -> Signal:
    """A rivet gun: the piston's bark, and then the clack of its breech."""
    time = clock(0.2)
    piston = bandpass(pulse(time, pitch * fall(time, 190, 98, 0.02), 0.25), 560 * pitch, 1.6)
    return layer(
        (0, drive(2.4 * piston * decay(time, 0.026), 2)),
        (0, 0.4 * thump(210 * pitch, 100 * pitch, 0.02)),
        (0, 0.8 * metal(587 * pitch, 0.03)),
        (0.075, 1.2 * metal(784 * pitch, 0.024)),
        (0.075, 0.35 * crack(2500, 0.004)),
    )


def roar(time: Signal, sag: Signal) -> Signal:
    """A rock drill."""
    return diesel(time, 24.5 * sag)


def chug(seconds: float, start: float, end: float) -> Signal:
    """The diesel runs for a moment, from `start` strokes a second to `end`."""
    time = clock(seconds)
    return diesel(time, glide(time, (0, start), (seconds, end))) * line(
        time, (0, 0), (0.005, 1), (seconds * 0.6, 0.9), (seconds, 0)
    )


def entrance() -> Signal:
    """It drops and lands with a clang. The diesel coughs twice, and catches."""
    dry = layer(
        (0.15, 0.3 * whoosh(0.45, 1400, 700, 250)),
        (0.55, slam(147)),
        (0.58, 0.25 * debris(0.3, 10, "landing")),
        *((at, 0.6 * chug(0.09, 12, 12)) for at in (0.9, 1.08)),
        (1.26, 0.55 * chug(0.45, 16, 26)),
    )
    return reverb(dry, 0.5, 0.2)


def victory() -> Signal:
    """It rears and slams twice, and sounds its horn."""
    dry = layer(
        (0, 0.35 * chug(0.45, 14, 26)),
        (0.45, 0.9 * slam(175)),
        (0.9, slam(147)),
        (1.15, 0.9 * horn(0.5)),
        (1.15, 0.2 * steam(0.12)),
    )
    return reverb(dry, 0.7, 0.22)


def charge_warning() -> Signal:
    """The armour locks, and the horn sounds."""
    return reverb(
        layer((0, 0.7 * metal(262, 0.04)), (0, 0.4 * crack(1900, 0.006)), (0.02, horn(0.27))), 0.4, 0.18
    )


def charge_wind_up() -> Signal:
    """The diesel races, up to the file's last sample."""
    time = clock(0.8)
    return diesel(time, glide(time, (0, 12), (0.45, 22), (0.8, 55))) * glide(
        time, (0, 0.1), (0.45, 0.5), (0.8, 1)
    )


def charge() -> Signal:
    """The brake comes off, and it thunders away."""
    time = clock(0.7)
    engine = diesel(time, glide(time, (0, 55), (0.7, 38))) * line(
        time, (0, 0), (0.01, 1), (0.4, 0.75), (0.7, 0)
    )
    return layer(
        (0, 0.7 * engine),
        (0, 0.6 * thump(190, 60, 0.05)),
        (0, 0.5 * steam(0.06)),
        (0, 0.4 * whoosh(0.7, 300, 1100, 400)),
    )


def charge_hit() -> Signal:
    """An anvil, and plating that buckles."""
    dry = layer(
        (0, slam(123)),
        (0, 0.9 * metal(523, 0.11)),
        (0.01, 0.7 * blast(0.09, 3800, "buckling")),
        (0.05, 0.35 * debris(0.45, 20, "rivets")),
    )
    return reverb(drive(dry, 1.3), 0.7, 0.2)


def blocked() -> Signal:
    """A shot dies on thick plate."""
    return reverb(
        layer((0, metal(830, 0.04)), (0, 0.6 * metal(349, 0.045)), (0, 0.3 * crack(3000, 0.003))), 0.25, 0.12
    )
