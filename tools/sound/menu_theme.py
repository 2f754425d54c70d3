"""The menu's music: 32 bars of D minor at 90 beats a minute, on a slow form of the fight's opening motif."""

from mixdown import Channel, mix
from score import Beat, Section
from sequencer import Sequencer
from synth import Signal

TEMPO = 90

HEARTBEAT = Beat(kick="x..-....x..-....", hat="..-...-...-...-.")
SLOW = Beat(kick="x......-x.-.....", snare="....x.......x...", hat="x.-.x.-.x.-.x.--")
LIFT = Beat(
    kick="x...x...x...x...", snare="....x.......x...", hat="x-.-x-.-x-.-x-.-", open_hat="..x...x...x...x."
)
PICKUP = Beat(kick="x..-....x.......", hat="..-...-...-.....", toms="............1.23")
SNARE_FILL = Beat(kick="x......-x.-.....", snare="....x.......x.-x", hat="x.-.x.-.x.-.....")
TOM_FILL = Beat(
    kick="x...x...x.......", snare="....x...........", hat="x.-.x.-.........", toms="........1.122.33"
)

CALL = """
    A4:6 D5:2 F5:8
    -:8 E5:4 A4:4
    Bb4:6 D5:2 F5:8
    -:8 G5:4 E5:4
"""
THEME = """
    A4:6 D5:2 F5:6 E5:2
    D5:12 -:2 Bb4:2
    C5:6 F5:2 A5:6 G5:2
    E5:12 -:4
    D5:6 G5:2 Bb5:6 A5:2
    F5:6 E5:2 D5:4 A4:4
    Bb4:6 D5:2 F5:4 D5:4
    E5:8 C#5:6 -:2
"""
FLIGHT = """
    D5:4 F5:4 Bb5:6 A5:2
    G5:6 E5:2 C5:4 G5:4
    A5:6 G5:2 E5:4 C5:4
    D5:2 E5:2 F5:10 -:2
    D5:4 G5:4 Bb5:6 A5:2
    G5:6 F5:2 Eb5:4 Bb4:4
    D5:8 E5:8
    C#5:12 -:4
"""
HOMECOMING = """
    D5:12 -:4
    -:16
    -:16
    -:16
"""
REPLY = """
    -:8 A5:3 F5:3 D5:2
    F5:6 D5:2 Bb4:8
    D5:6 G5:2 Bb5:8
    A5:8 E5:4 C#5:4
"""

SECTIONS = [
    Section("Dm Dm Bb C", HEARTBEAT, PICKUP, "x=======x=======", "1.2.3.4.3.2.3.2.", (0.4, 0.7), bells=CALL),
    Section(
        "Dm Bb F C Gm Dm Bb A",
        SLOW,
        SNARE_FILL,
        "x=x=x=x=x=x=x=o=",
        "1.2.3.4.3.2.3.2.",
        (0.6, 0.7),
        lead=THEME,
        crash=True,
    ),
    Section(
        "Dm Bb F C Gm Dm Bb A",
        SLOW,
        TOM_FILL,
        "x.xxx.xxx.xxx.ox",
        "1234323413243234",
        (0.6, 0.9),
        bells=THEME,
        riser=True,
    ),
    Section(
        "Bb C Am Dm Gm Eb Asus A",
        LIFT,
        SNARE_FILL,
        "xxoxxxoxxxoxxxox",
        "1234323413243234",
        (1.0, 1.0),
        lead=FLIGHT,
        crash=True,
    ),
    Section(
        "Dm Bb Gm A",
        HEARTBEAT,
        Beat(kick="x..-............"),
        "x===============",
        "1..3..2..4..3.2.",
        (0.8, 0.4),
        lead=HOMECOMING,
        bells=REPLY,
        crash=True,
    ),
]

CHANNELS = {
    "kick": Channel(-3.5),
    "snare": Channel(-5.5, reverb=0.4),
    "hats": Channel(-15, reverb=0.2),
    "toms": Channel(-3, reverb=0.45),
    "crash": Channel(-11, reverb=0.4),
    "riser": Channel(-11, reverb=0.5),
    "bass": Channel(-0.5, pump=0.5),
    "pad": Channel(-2.5, reverb=0.6, pump=0.3),
    "arpeggio": Channel(-5.5, reverb=0.3, echo=0.5, pump=0.15),
    "lead": Channel(0, reverb=0.45, echo=0.28),
    "bells": Channel(-2, reverb=0.55, echo=0.35),
}


def render() -> Signal:
    """The stereo loop."""
    return mix(Sequencer(TEMPO, SECTIONS), CHANNELS, hall_seconds=3.4)
