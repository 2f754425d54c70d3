"""What the game tells the player, in the music's key of D minor. Good news rises and bad news falls."""

import numpy as np
from elements import beep, blast, brass, chime, crack, run, thump, whoosh
from studio import compress, reverb
from synth import Signal, clock, drive, glide, hertz, layer, line, lowpass, pulse, saw, saw_stack


def buzz(note: str, seconds: float) -> Signal:
    """Two tones a semitone apart, grinding."""
    time = clock(seconds)
    tones = pulse(time, hertz(note), 0.3) + saw(time, hertz(note) * 1.06)
    return lowpass(tones, 1700, 1.4) * line(time, (0, 0), (0.004, 1), (seconds * 0.75, 0.8), (seconds, 0))


def refusal() -> Signal:
    """A dry click and two falling buzzes."""
    return layer((0, 0.7 * crack(2800, 0.003)), (0, buzz("F3", 0.07)), (0.095, buzz("D3", 0.12)))


def denied() -> Signal:
    """A rip upwards, and one bright, clashing chord that shudders and dives. A refusal is low and dull."""
    rip, time = clock(0.05), clock(0.33)
    snatch = lowpass(saw_stack(rip, glide(rip, (0, 300), (0.05, 2400)), 30, "snatch", 3), 6000) * line(
        rip, (0, 0.3), (0.05, 1)
    )
    dive = glide(time, (0.2, 1), (0.33, 0.6))
    chord = sum(saw_stack(time, hertz(note) * dive, 7, note, 3) for note in ("A5", "Bb5", "E6"))
    shudder = 0.65 + 0.35 * np.cos(2 * np.pi * 15 * time)
    sting = (
        lowpass(drive(0.6 * chord, 2), 4500)
        * shudder
        * line(time, (0, 0), (0.003, 1), (0.24, 0.85), (0.33, 0))
    )
    dry = layer(
        (0, 0.6 * snatch), (0.05, sting), (0.05, 0.5 * crack(4100, 0.008)), (0.05, 0.3 * thump(240, 90, 0.03))
    )
    return reverb(compress(dry, 5), 0.4, 0.18)


def slot_ready() -> Signal:
    """A soft rising fourth, well below the deflection's ring."""
    return reverb(layer((0, 0.6 * beep("G4", 0.06, 2)), (0.06, run("C5 G5", 0.05, 0.08))), 0.7, 0.25)


def countdown() -> Signal:
    """A pip on the dominant, which the fight's start resolves."""
    return reverb(
        layer(
            (0, beep("A4", 0.17, 5)),
            (0, 0.4 * chime("A5", 0.06)),
            (0, 0.5 * thump(180, 110, 0.03)),
            (0, 0.6 * crack(3300, 0.012)),
        ),
        0.7,
        0.2,
    )


def fight() -> Signal:
    """An open chord on the tonic, with a cannon under it."""
    dry = layer(
        (0, brass("D3 A3 D4 A4 D5", 0.26, 0.13)),
        (0, 0.5 * beep("D5", 0.4, 5)),
        (0, 0.7 * thump(190, 49, 0.12)),
        (0, 0.5 * blast(0.14, 9000, "fight")),
    )
    return reverb(dry, 1.3, 0.3)


def last_seconds() -> Signal:
    """A clock's tick with a heartbeat under it."""
    dry = layer((0, chime("E6", 0.03)), (0, 0.5 * crack(3600, 0.003)), (0, 0.25 * thump(150, 82, 0.04)))
    return reverb(dry, 0.4, 0.15)


def time_out() -> Signal:
    """A horn: two short calls and a long, lower one."""
    calls = [(at, brass("A3 E4 A4", 0.09, 0.02)) for at in (0, 0.17)]
    return reverb(
        layer(*calls, (0.34, brass("D3 A3 D4", 0.5, 0.14)), (0.34, 0.7 * thump(130, 49, 0.14))), 1.4, 0.3
    )


def match_won() -> Signal:
    """A fanfare that climbs by B flat and C to an open D, with no third to quarrel with the music."""
    dry = layer(
        (0, brass("Bb2 F3 Bb3 D4 F4", 0.2, 0.03)),
        (0.3, brass("C3 G3 C4 E4 G4", 0.09, 0.02)),
        (0.45, brass("C3 G3 C4 G4 C5", 0.09, 0.02)),
        (0.6, 1.2 * brass("D2 D3 A3 D4 A4 D5", 0.8, 0.28)),
        *((at, 0.7 * thump(170, 58, 0.05)) for at in (0, 0.3, 0.45)),
        (0.6, thump(170, 49, 0.16)),
        (0.6, 0.35 * blast(0.3, 12000, "cymbal")),
        (0.75, 0.3 * run("D5 A5 D6 E6 A6", 0.075, 0.2)),
    )
    return reverb(dry, 2, 0.35)


def match_drawn() -> Signal:
    """The fanfare's opening, left hanging on the dominant."""
    chords = (0, brass("Bb2 F3 Bb3 D4 F4", 0.2, 0.03)), (0.3, brass("A2 E3 A3 D4 E4", 0.6, 0.25))
    return reverb(layer(*chords, (0.3, 0.7 * thump(150, 55, 0.12))), 1.8, 0.35)


def move() -> Signal:
    """A tick short enough to repeat all day."""
    return reverb(layer((0, chime("A5", 0.024)), (0, 0.5 * crack(4400, 0.006))), 0.25, 0.1)


def confirm() -> Signal:
    """Up to the tonic."""
    return reverb(
        layer(
            (0, run("A5 D6", 0.055, 0.055)), (0, 0.5 * thump(260, 147, 0.025)), (0, 0.6 * crack(5100, 0.009))
        ),
        0.6,
        0.22,
    )


def back() -> Signal:
    """Down from the tonic."""
    return reverb(layer((0, run("D5 A4", 0.055, 0.04)), (0, 0.4 * whoosh(0.16, 3600, 1900, 600))), 0.45, 0.18)


def deny() -> Signal:
    """One low buzz."""
    return reverb(layer((0, buzz("A2", 0.17)), (0, 0.5 * thump(150, 80, 0.03))), 0.3, 0.1)


def join() -> Signal:
    """A ship powers up."""
    dry = layer(
        (0, 0.6 * thump(200, 73, 0.05)),
        (0, 0.5 * whoosh(0.3, 500, 2400, 5000)),
        (0, run("D4 A4 D5 A5", 0.05, 0.08)),
    )
    return reverb(dry, 0.8, 0.25)


def success() -> Signal:
    """A bright run up F major."""
    return reverb(layer((0, run("F5 A5 C6 F6", 0.07, 0.13)), (0.21, 0.3 * brass("F4 A4 C5", 0.12))), 1.1, 0.3)
