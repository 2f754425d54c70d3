"""Ammiraglia: a ship's horn, heavy guns and groaning plate. All of it is lower than a fighter's."""

import numpy as np
from elements import beep, blast, brass, chime, crack, debris, metal, run, thump, whoosh
from studio import compress, reverb
from synth import (
    Signal,
    bandpass,
    clock,
    cycles,
    decay,
    dice,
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
    sine,
)

CLAIM_SECONDS = 4.5
BREAK_SECONDS = 3.04
"""From the last hit until the scene breaks the hull in two, with its slow motion."""


def horn(notes: str, seconds: float) -> Signal:
    """A foghorn, which scoops up to its pitch."""
    time = clock(seconds)
    scoop = 2 ** (-2 * np.exp(-time / 0.06) / 12)
    chord = sum(saw_stack(time, hertz(note) * scoop, 8, f"horn {note}", 3) for note in notes.split())
    shape = line(time, (0, 0), (0.04, 1), (seconds * 0.75, 0.85), (seconds, 0))
    return lowpass(drive(0.5 * chord, 2.5), 1500, 1.6) * shape


def groan(seconds: float, start: float, end: float) -> Signal:
    """Plate that bends."""
    time = clock(seconds)
    pitch = glide(time, (0, start), (seconds, end)) * (1 + 0.04 * sine(time, 7))
    scrape = 5 * bandpass(noise(time, f"groan {start}"), pitch * 3, 12)
    return (0.4 * bandpass(pulse(time, pitch, 0.2), 480, 2) + scrape) * np.sin(np.pi * time / seconds)


def explosion(size: float, name: str) -> Signal:
    """A warhead is of `size` 1."""
    return layer(
        (0, 0.7 * thump(170 / size**0.4, 46, 0.12 * size)),
        (0, 0.7 * crack(2300 / size**0.5, 0.02)),
        (0.004, blast(0.2 * size, 6000, name)),
    )


def entrance() -> Signal:
    """Three sirens over the engines, the brakes, and the jolt as it powers up at 2.3 seconds."""
    call, time = clock(0.55), clock(2.5)
    siren = lowpass(
        pulse(call, glide(call, (0, hertz("D4")), (0.35, hertz("Ab4")), (0.55, hertz("A4")))), 2200
    )
    siren *= line(call, (0, 0), (0.03, 1), (0.48, 1), (0.55, 0))
    pitch = glide(time, (0, hertz("A1")), (2.5, hertz("D1")))
    engines = lowpass(saw_stack(time, pitch, 35, "engines") + 3 * noise(time, "engines"), 320, 1.5)
    dry = layer(
        *((at, 0.5 * siren) for at in (0, 0.72, 1.44)),
        (0, 0.5 * drive(engines, 2) * line(time, (0, 0), (1.4, 1), (2.1, 0.6), (2.5, 0))),
        (1.3, 0.3 * whoosh(0.95, 2600, 1500, 500)),
        (2.3, 0.7 * thump(170, 44, 0.16)),
        (2.3, 0.5 * metal(110, 0.25)),
        (2.3, 0.9 * horn("D2 A2 D3 Eb3", 1.1)),
    )
    return reverb(compress(dry, 3), 1.8, 0.25)


def aim() -> Signal:
    """A turret's motor rises, and locks."""
    time = clock(0.26)
    pitch = glide(time, (0, 130), (0.26, 330))
    motor = bandpass(saw_stack(time, pitch, 12, "turret", 3), pitch * 4, 2) * np.sin(np.pi * time / 0.26)
    return reverb(layer((0, 0.5 * metal(240, 0.03)), (0, motor), (0.2, 0.5 * beep("A5", 0.07))), 0.5, 0.15)


def shot() -> Signal:
    """One turret: a short, hollow boom."""
    time = clock(0.2)
    bark = lowpass(pulse(time, fall(time, 520, 110, 0.03)), 1900) * decay(time, 0.04)
    dry = layer((0, 0.6 * thump(240, 80, 0.03)), (0, bark), (0, 0.6 * blast(0.03, 3600, "turret")))
    return reverb(compress(dry, 4), 0.3, 0.12)


def salvo() -> Signal:
    """A broadside: five guns, not quite together."""
    guns = [(0.022 * number, 0.5 * blast(0.07, 4500, f"salvo {number}")) for number in range(5)]
    dry = layer(*guns, (0, 0.8 * thump(200, 55, 0.09)), (0, 0.25 * whoosh(0.5, 2600, 1300, 400)))
    return reverb(compress(dry, 4), 0.9, 0.22)


def claim() -> Signal:
    """Two strokes of the ship's bell."""
    stroke = layer((0, metal(hertz("D5"), 0.22)), (0, 0.5 * chime("A5", 0.16)), (0, 0.3 * crack(3400, 0.004)))
    return reverb(compress(layer((0, stroke), (0.17, stroke)), 4), 1, 0.25)


def claim_clock() -> Signal:
    """Pips that climb and quicken up to the file's last sample, when the boss takes the slot."""
    time, end = clock(CLAIM_SECONDS), CLAIM_SECONDS
    beat = cycles(time, glide(time, (0, 3), (end - 1.5, 5), (end, 16))) % 1
    pitch = glide(time, (0, hertz("D4")), (end - 2.5, hertz("F4")), (end, hertz("D5")))
    pips = lowpass(pulse(time, pitch), pitch * 3) * line(beat, (0, 0), (0.02, 1), (0.4, 0)) ** 2
    return pips * glide(time, (0, 0.35), (end - 2.5, 0.45), (end, 1))


def stagger() -> Signal:
    """The reactor shorts out and runs down, under a rising call for the player."""
    time = clock(1.2)
    pitch = fall(time, 700, 36, 0.25)
    stutter = 0.6 + 0.4 * sine(time, glide(time, (0, 28), (1.2, 6)))
    reactor = lowpass(saw_stack(time, pitch, 25, "stall"), pitch * 5, 2) * stutter * decay(time, 0.4)
    dry = layer(
        (0, 0.6 * thump(220, 50, 0.08)),
        (0, 0.7 * reactor),
        (0, 0.5 * debris(0.8, 34, "stall")),
        (0.05, 0.6 * run("D5 A5 D6 F6", 0.06, 0.14)),
    )
    return reverb(compress(dry, 4), 1, 0.22)


def phase_break() -> Signal:
    """Armour blows off, the hull groans, and the horn answers."""
    dry = layer(
        (0, explosion(1.6, "armour")),
        (0, 0.6 * metal(98, 0.3)),
        *((at, 0.5 * explosion(0.7, f"armour {at}")) for at in (0.3, 0.55, 0.85)),
        (0.2, 0.4 * groan(1.1, 150, 95)),
        (0.1, 0.3 * debris(1.2, 40, "armour")),
        (1.15, 0.9 * horn("Eb2 Bb2 Eb3 A3", 0.9)),
    )
    return reverb(compress(dry, 4), 1.6, 0.25)


def destruction() -> Signal:
    """Ever quicker explosions and a climbing reactor, a moment's silence, the break, and the long fall."""
    time, random = clock(BREAK_SECONDS - 0.1), dice("sinking")
    pitch = glide(time, (0, 70), (time[-1], 1100))
    reactor = lowpass(saw_stack(time, pitch, 30, "meltdown"), pitch * 3, 2) * (time / time[-1]) ** 2
    moments = 0.7 + (BREAK_SECONDS - 1.05) * np.linspace(0, 1, 13) ** 0.7
    dry = layer(
        (0, 0.8 * explosion(1.5, "last hit")),
        (0, 0.5 * metal(87, 0.4)),
        (0, 0.3 * reactor),
        (0.4, 0.35 * groan(2.2, 170, 80)),
        *((at, 0.4 * explosion(random.uniform(0.4, 0.8), f"chain {at}")) for at in moments),
        (BREAK_SECONDS, 1.5 * explosion(3.2, "break")),
        (BREAK_SECONDS, 0.7 * metal(65, 0.5)),
        (BREAK_SECONDS + 0.1, 0.4 * debris(2.8, 110, "break")),
        (BREAK_SECONDS + 0.4, 0.3 * groan(1.4, 120, 55)),
        (BREAK_SECONDS + 1.4, 0.55 * explosion(2, "fall")),
    )
    return reverb(drive(0.7 * dry, 1.3), 2.4, 0.28)


def victory() -> Signal:
    """Three guns in salute, and the first notes of its music."""
    motto = (0, "D2 D3", 0.5), (0.6, "D2 D3", 0.2), (1.0, "A2 A3", 0.3), (1.4, "Ab2 Ab3", 0.5)
    dry = layer(
        *((at, 0.7 * brass(notes, hold, 0.05)) for at, notes, hold in motto),
        *((at, 0.5 * explosion(0.6, f"salute {at}")) for at in (0.6, 1.0, 1.4)),
        (2.05, 0.7 * explosion(1.3, "salute")),
        (2.05, horn("D2 A2 D3 F3", 1.3)),
    )
    return reverb(compress(dry, 3), 2, 0.28)


def roar(time: Signal, pitch: Signal) -> Signal:
    """The bow cannon: a fifth in the bass, which throbs."""
    chord = sum(
        saw_stack(time, hertz(note) * pitch, 22, f"cannon {note}") for note in ("D1", "A1", "D2", "A2")
    )
    air = 1.5 * bandpass(noise(time, "cannon"), 1400 * pitch)
    return drive(0.5 * chord + air, 3) * (0.8 + 0.2 * sine(time, 17))
