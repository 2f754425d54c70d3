"""The notation that the music is written in. A step is a sixteenth note, and a bar is sixteen steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from synth import key_number

STEPS = 16

CHORDS = {
    "Dm": "D2 A3 D4 F4 A4",
    "Bb": "Bb1 Bb3 D4 F4 Bb4",
    "C": "C2 G3 C4 E4 G4",
    "F": "F2 A3 C4 F4 A4",
    "Gm": "G1 G3 Bb3 D4 G4",
    "Am": "A1 A3 C4 E4 A4",
    "Eb": "Eb2 G3 Bb3 Eb4 G4",
    "Bbm": "Bb1 Bb3 Db4 F4 Bb4",
    "Cm": "C2 G3 C4 Eb4 G4",
    "Asus": "A1 A3 D4 E4 A4",
    "A": "A1 A3 C#4 E4 A4",
}
"""Each chord's bass note, then its four upper voices, placed so that they move little between chords."""


@dataclass(frozen=True)
class Beat:
    """One bar of drums, a character a step: `x` is a stroke, `-` a soft one, and toms are 1 (high) to 3."""

    kick: str = ""
    snare: str = ""
    hat: str = ""
    open_hat: str = ""
    toms: str = ""


@dataclass(frozen=True)
class Section:
    """A stretch of music with one chord a bar.

    `bass` is a bar of steps: `x` plays the root, `o` its octave, `=` holds and `.` rests. `arpeggio` is a bar
    of the chord's voices, 1 to 4. `lead`, `horns` and `bells` are tunes. `fill` replaces `beat` in the last
    bar. `brightness` opens the filters from its first value to its second.
    """

    chords: str
    beat: Beat
    fill: Beat
    bass: str
    arpeggio: str
    brightness: tuple[float, float]
    lead: str = ""
    horns: str = ""
    bells: str = ""
    crash: bool = False
    riser: bool = False

    @property
    def bars(self) -> int:
        """The section's length."""
        return len(self.chords.split())


class Note(NamedTuple):
    """A note of a tune; `step` and `length` are in steps."""

    step: int
    length: int
    key: int


def voices(chord: str) -> list[int]:
    """The MIDI numbers of a chord, bass first."""
    return [key_number(note) for note in CHORDS[chord].split()]


def read_tune(tune: str) -> Iterator[Note]:
    """The notes of a tune written a bar to a line, as `NOTE:STEPS`, with `-` for a rest."""
    for bar, text in enumerate(tune.strip().splitlines()):
        step = bar * STEPS
        for word in text.split():
            name, length = word.split(":")
            if name != "-":
                yield Note(step, int(length), key_number(name))
            step += int(length)
        if step != (bar + 1) * STEPS:
            raise ValueError(f"the bar '{text.strip()}' must last {STEPS} steps")


def check_harmony(section: Section) -> None:
    """Raises if a note held for a beat or more is outside its chord, and a semitone above a note of it."""
    chords = section.chords.split()
    for note in (*read_tune(section.lead), *read_tune(section.horns), *read_tune(section.bells)):
        chord = chords[note.step // STEPS]
        tones = {key % 12 for key in voices(chord)}
        if note.length >= 4 and note.key % 12 not in tones and (note.key - 1) % 12 in tones:
            raise ValueError(f"in '{section.chords}', the note at step {note.step} clashes with {chord}")
