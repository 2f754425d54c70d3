"""Plays a score onto one track for each instrument. Whatever rings past the end wraps round to the start."""

import re
from collections import defaultdict

import instruments
import numpy as np
from score import STEPS, Beat, Section, check_harmony, read_tune, voices
from synth import RATE, Signal, key_number

STROKES = {"x": 1.0, "-": 0.42}
TOMS = {"1": ("D3", -0.5), "2": ("A2", 0.0), "3": ("F2", 0.5)}


class Sequencer:
    """The dry stereo `tracks` of a piece, and the sample at which each kick falls."""

    def __init__(self, tempo: int, sections: list[Section]) -> None:
        self.step_samples = round(RATE * 15 / tempo)
        self.length = self.step_samples * STEPS * sum(section.bars for section in sections)
        self.tracks: dict[str, Signal] = defaultdict(lambda: np.zeros((2, self.length)))
        self.kicks: list[int] = []
        start = 0
        for section in sections:
            check_harmony(section)
            self._section(start, section)
            start += section.bars * STEPS

    def _seconds(self, steps: float) -> float:
        return steps * self.step_samples / RATE

    def _place(self, track: str, step: int, sound: Signal, gain: float = 1, pan: float = 0) -> None:
        stereo = sound * gain * np.sqrt([[1 - pan], [1 + pan]])
        where = (step * self.step_samples + np.arange(stereo.shape[1])) % self.length
        self.tracks[track][:, where] += stereo

    def _section(self, start: int, section: Section) -> None:
        brightnesses = np.linspace(*section.brightness, section.bars)
        for bar, chord in enumerate(section.chords.split()):
            step, brightness = start + bar * STEPS, round(float(brightnesses[bar]), 1)
            root, *upper = voices(chord)
            self._drums(step, section.fill if bar == section.bars - 1 else section.beat)
            # Dark passages are also soft ones, which gives the piece its rise and fall.
            gain = brightness**0.45
            self._bass(step, section.bass, root, brightness, gain)
            self._arpeggio(step, section.arpeggio, upper, brightness)
            for key in upper:
                self._place("pad", step, instruments.pad(key, self._seconds(STEPS), 2400 * brightness), gain)
        self._lead(start, section)
        for note in read_tune(section.horns):
            self._place("horns", start + note.step, instruments.horn(note.key, self._seconds(note.length)))
        for note in read_tune(section.bells):
            self._place("bells", start + note.step, instruments.bell(note.key), pan=(note.key % 5 - 2) / 6)
        if section.crash:
            self._place("crash", start, instruments.cymbal(0.6))
        if section.riser:
            self._place(
                "riser", start + (section.bars - 2) * STEPS, instruments.riser(self._seconds(2 * STEPS))
            )

    def _drums(self, start: int, beat: Beat) -> None:
        for track, pattern, sound, pan in (
            ("kick", beat.kick, instruments.kick(), 0),
            ("snare", beat.snare, instruments.snare(), 0),
            ("hats", beat.hat, instruments.cymbal(0.016), 0.3),
            ("hats", beat.open_hat, 0.7 * instruments.cymbal(0.06), -0.25),
        ):
            for step, stroke in enumerate(pattern, start):
                if stroke in STROKES:
                    self._place(track, step, sound, STROKES[stroke], pan)
                    if track == "kick":
                        self.kicks.append(step * self.step_samples)
        for step, stroke in enumerate(beat.toms, start):
            if stroke in TOMS:
                note, pan = TOMS[stroke]
                self._place("toms", step, instruments.tom(key_number(note)), pan=pan)

    def _bass(self, start: int, pattern: str, root: int, brightness: float, gain: float) -> None:
        for note in re.finditer("[xo]=*", pattern):
            key = root + 12 * note[0].startswith("o")
            accent = 1 if note.start() % 2 == 0 else 0.75
            sound = instruments.bass(key, self._seconds(len(note[0]) - 0.22), 1700 * brightness * accent)
            self._place("bass", start + note.start(), sound, accent * gain)

    def _arpeggio(self, start: int, pattern: str, chord: list[int], brightness: float) -> None:
        for step, voice in enumerate(pattern):
            if voice != ".":
                # Accents fall in threes against the beat's fours.
                accent = 1 if step % 3 == 0 else 0.65
                sound = instruments.pluck(chord[int(voice) - 1], 4200 * brightness * accent)
                self._place("arpeggio", start + step, sound, accent, pan=(int(voice) - 2.5) / 3)

    def _lead(self, start: int, section: Section) -> None:
        previous = None
        for note in read_tune(section.lead):
            joined = previous and previous.step + previous.length == note.step
            origin = previous.key if previous and joined else note.key
            sound = instruments.lead(
                note.key, origin, self._seconds(note.length), 3200 * section.brightness[1]
            )
            self._place("lead", start + note.step, sound)
            previous = note
