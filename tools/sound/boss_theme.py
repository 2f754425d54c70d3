"""The Ammiraglia's music: 48 bars at 144 beats a minute, in D minor with a flattened second."""

from dataclasses import replace

from mixdown import Channel, mix
from score import Beat, Section
from sequencer import Sequencer
from synth import Signal

TEMPO = 144

MARCH = Beat(kick="x..x..x.x..x..x.", snare="....-.--....x.--", toms="3.......3.....2.")
POUND = Beat(
    kick="x..x..x.x..x..x.", snare="....x.......x...", hat="x.-.x.-.x.-.x.--", toms="..............3."
)
CHASE = Beat(
    kick="x.x.x..xx.x.x..x", snare="....x.......x..-", hat="x-.-x-.-x-.-x-.-", open_hat="..x...x...x...x."
)
OARS = Beat(
    kick="x.......x.......", snare="............-.--", hat="..-...-...-...-.", toms="3..3..2.3......."
)
TOM_FILL = Beat(kick="x..x..x.x.......", snare="....x..x........", toms="........11222333")
ROLL = Beat(kick="x...x...x...x.x.", snare="x.--x.----x-xxxx")

MOTTO = """
    D3:6 D3:2 A3:6 Ab3:2
    G3:3 F3:3 Eb3:2 D3:6 -:2
    Eb3:6 Eb3:2 Bb3:6 A3:2
    G3:3 F3:3 Eb3:2 D3:6 -:2
    D3:6 D3:2 A3:6 D4:2
    Db4:6 C4:2 Bb3:6 F3:2
    G3:3 Bb3:3 Eb4:2 G4:6 Eb4:2
    E4:6 C#4:2 A3:6 -:2
"""
PURSUIT = """
    D5:2 -:1 D5:2 -:1 Eb5:2 D5:3 A4:3 D5:2
    F5:3 Eb5:3 D5:2 A5:6 -:2
    G5:2 -:1 G5:2 -:1 A5:2 G5:3 Eb5:3 G5:2
    A5:3 F5:3 Eb5:2 D5:6 -:2
    G5:2 -:1 G5:2 -:1 A5:2 Bb5:3 A5:3 G5:2
    F5:3 Db5:3 F5:2 Bb5:6 -:2
    Bb5:3 G5:3 Eb5:2 G5:3 Eb5:3 Bb4:2
    A4:3 C#5:3 E5:2 A5:6 -:2
"""
SWELLS = """
    D3:14 -:2
    F3:6 -:2 A3:6 -:2
    G3:14 -:2
    F3:6 -:2 D3:6 -:2
    G3:14 -:2
    F3:6 -:2 Db4:6 -:2
    Bb3:14 -:2
    A3:6 -:2 C#4:6 -:2
"""
ANTHEM = """
    G5:6 A5:2 Bb5:6 D6:2
    A5:6 F5:2 D5:6 F5:2
    G5:6 F5:2 Eb5:4 Bb5:4
    A5:12 F5:2 A5:2
    Bb5:6 C6:2 D6:6 Bb5:2
    Db6:6 Bb5:2 F5:6 Bb5:2
    A5:6 G5:2 E5:4 D5:4
    C#5:4 E5:4 A5:6 -:2
"""
ANSWER = """
    G3:8 D4:6 Bb3:2
    A3:8 F3:6 A3:2
    Bb3:8 G3:6 Eb3:2
    D3:3 F3:3 A3:2 D4:6 -:2
    D4:8 F4:6 D4:2
    F4:8 Db4:6 Bb3:2
    A3:8 D4:8
    E4:8 C#4:6 -:2
"""
FOG = """
    D5:6 D5:2 A5:6 Ab5:2
    G5:3 F5:3 Db5:2 Bb4:8
    D5:6 D5:2 A5:6 D6:2
    Db6:6 Bb5:2 F5:8
    G5:6 G5:2 D6:6 Bb5:2
    C6:6 G5:2 Eb5:8
    Eb5:4 G5:4 Bb5:8
    A5:4 E5:4 C#5:8
"""

THREAT = Section(
    "Dm Dm Eb Dm Dm Bbm Eb A",
    MARCH,
    TOM_FILL,
    "x=.x=.x.x=.x=.o.",
    "1..1..2.1..1..3.",
    (0.7, 1.0),
    horns=MOTTO,
    crash=True,
)
CLIMAX = Section(
    "Gm Dm Eb Dm Bb Bbm Asus A",
    CHASE,
    TOM_FILL,
    "xxoxxoxxxxoxxoxo",
    "4314314243143142",
    (1.2, 1.2),
    lead=ANTHEM,
    horns=ANSWER,
    crash=True,
)
SECTIONS = [
    THREAT,
    Section(
        "Dm Dm Eb Dm Gm Bbm Eb A",
        POUND,
        ROLL,
        "xxxoxxoxxxxoxxox",
        "1241241312412413",
        (0.9, 1.1),
        lead=PURSUIT,
        horns=SWELLS,
        crash=True,
        riser=True,
    ),
    CLIMAX,
    Section(
        "Dm Bbm Dm Bbm Gm Cm Eb A",
        OARS,
        ROLL,
        "x=====..x=====o.",
        "1..3..4.1..3..2.",
        (0.4, 0.9),
        bells=FOG,
        crash=True,
        riser=True,
    ),
    replace(THREAT, beat=POUND, bass="xxxoxxoxxxxoxxox", arpeggio="1241241312412413", brightness=(1.1, 1.2)),
    replace(CLIMAX, bells=ANTHEM, fill=ROLL, brightness=(1.3, 1.3)),
]

CHANNELS = {
    "kick": Channel(-1),
    "snare": Channel(-3, reverb=0.35),
    "hats": Channel(-13, reverb=0.1),
    "toms": Channel(-2, reverb=0.45),
    "crash": Channel(-9, reverb=0.3),
    "riser": Channel(-9, reverb=0.4),
    "bass": Channel(0, pump=0.5),
    "pad": Channel(-5.5, reverb=0.6, pump=0.5),
    "arpeggio": Channel(-6.5, reverb=0.2, echo=0.3, pump=0.3),
    "lead": Channel(-1, reverb=0.4, echo=0.2, pump=0.12),
    "horns": Channel(-0.5, reverb=0.5, pump=0.15),
    "bells": Channel(-4, reverb=0.6, echo=0.35),
}


def render() -> Signal:
    """The stereo loop."""
    return mix(Sequencer(TEMPO, SECTIONS), CHANNELS, hall_seconds=2.8)
