"""The fight's music: 48 bars of D minor at 126 beats a minute."""

from dataclasses import replace

from mixdown import Channel, mix
from score import Beat, Section
from sequencer import Sequencer
from synth import Signal

TEMPO = 126

DRIVE = Beat(kick="x...x...x...x...", snare="....x.......x...", hat="-.x.-.x.-.x.-.x-")
GALLOP = Beat(
    kick="x...x...x...x..-", snare="....x.......x...", hat="--x---x---x---.-", open_hat="..............x."
)
FULL = Beat(
    kick="x...x...x...x...", snare="....x.......x...", hat="x-.-x-.-x-.-x-.-", open_hat="..x...x...x...x."
)
HALF_TIME = Beat(kick="x.........x.....", snare="........x.......", hat="-...x...-...x.-.")
SNARE_FILL = Beat(kick="x...x...x...x...", snare="....x.....-.x-xx", hat="-.x.-.x.-.x.....")
TOM_FILL = Beat(
    kick="x...x...x.......", snare="....x..-x.......", hat="-.x.-.x.........", toms="..........112233"
)
ROLL = Beat(kick="x...x...x.x.....", snare="-.-.-.-.----xxx.")

VERSE = """
    A4:3 D5:3 E5:2 F5:6 E5:2
    D5:3 E5:3 F5:2 A4:6 -:2
    Bb4:3 D5:3 E5:2 F5:6 G5:2
    E5:6 D5:2 C5:6 -:2
    A4:3 D5:3 E5:2 F5:6 G5:2
    A5:6 G5:2 F5:4 D5:4
    G5:3 F5:3 D5:2 Bb4:6 D5:2
    C#5:6 D5:2 E5:6 -:2
"""
ANSWER = """
    A4:3 D5:3 E5:2 F5:6 E5:2
    C5:3 F5:3 G5:2 A5:6 -:2
    Bb5:3 A5:3 G5:2 D5:6 G5:2
    F5:6 E5:2 D5:6 -:2
    Bb4:3 D5:3 F5:2 G5:6 A5:2
    Bb5:6 A5:2 F5:4 D5:4
    E5:6 D5:2 E5:4 D5:4
    C#5:4 E5:4 A5:6 -:2
"""
CHORUS = """
    F5:6 D5:2 F5:4 Bb5:4
    G5:6 E5:2 G5:4 C6:4
    A5:10 G5:2 F5:2 G5:2
    A5:6 F5:2 C5:6 -:2
    D5:6 Bb4:2 D5:4 G5:4
    F5:6 D5:2 F5:4 Bb5:4
    A5:8 G5:4 E5:4
    E5:6 C#5:2 A4:6 -:2
"""
DESCANT = """
    D5:8 D5:4 F5:4
    E5:8 E5:4 G5:4
    F5:4 A4:4 D5:8
    F5:8 A5:4 F5:4
    Bb5:8 G5:4 D5:4
    D5:8 D5:4 F5:4
    E5:8 D5:8
    C#5:8 E5:4 A5:4
"""
LULL = """
    D5:3 G5:3 A5:2 Bb5:8
    A5:6 F5:2 D5:8
    Bb4:3 Eb5:3 F5:2 G5:8
    F5:6 E5:2 D5:8
    D5:3 G5:3 A5:2 Bb5:8
    G5:6 Eb5:2 Bb4:8
    A4:4 D5:4 E5:8
    C#5:4 E5:4 A5:8
"""

OPENING = Section(
    "Dm Dm Bb C Dm Dm Bb A", DRIVE, SNARE_FILL, "x.xxx.xxx.xxx.ox", "1324132413241342", (0.5, 1.0), crash=True
)
REFRAIN = Section(
    "Bb C Dm F Gm Bb Asus A",
    FULL,
    TOM_FILL,
    "xxoxxxoxxxoxxxox",
    "1234234312342343",
    (1.2, 1.2),
    lead=CHORUS,
    crash=True,
)
SECTIONS = [
    OPENING,
    Section(
        "Dm Dm Bb C Dm Dm Gm A",
        DRIVE,
        TOM_FILL,
        "x.xxx.xxx.xxx.ox",
        "1.2.3.2.1.2.3.4.",
        (0.8, 0.8),
        lead=VERSE,
        crash=True,
    ),
    Section(
        "Dm F Gm Bb Gm Bb Asus A",
        GALLOP,
        SNARE_FILL,
        "xxxxxxoxxxxxxxox",
        "1324132413241342",
        (0.8, 1.0),
        lead=ANSWER,
        riser=True,
    ),
    REFRAIN,
    Section(
        "Gm Dm Eb Dm Gm Eb Asus A",
        HALF_TIME,
        ROLL,
        "x=========x===o=",
        "1..3..2..4..3.2.",
        (0.4, 0.9),
        bells=LULL,
        crash=True,
        riser=True,
    ),
    replace(REFRAIN, bells=DESCANT, arpeggio="4321432143214231", brightness=(1.3, 1.3)),
]

CHANNELS = {
    "kick": Channel(-1),
    "snare": Channel(-3, reverb=0.3),
    "hats": Channel(-12, reverb=0.1),
    "toms": Channel(-2, reverb=0.3),
    "crash": Channel(-9, reverb=0.3),
    "riser": Channel(-9, reverb=0.4),
    "bass": Channel(0, pump=0.7),
    "pad": Channel(-4.5, reverb=0.6, pump=0.6),
    "arpeggio": Channel(-5, reverb=0.2, echo=0.4, pump=0.3),
    "lead": Channel(-0.5, reverb=0.4, echo=0.25, pump=0.12),
    "bells": Channel(-4, reverb=0.5, echo=0.35),
}


def render() -> Signal:
    """The stereo loop."""
    return mix(Sequencer(TEMPO, SECTIONS), CHANNELS, hall_seconds=2.2)
