"""Mixes a sequencer's tracks. Echo, reverb and filters all run in a circle, so the loop has no seam."""

from dataclasses import dataclass

import numpy as np
from scipy import fft
from sequencer import Sequencer
from studio import hall, limit, loudness
from synth import RATE, Signal, clock, line

LOUDNESS = -16.0
CEILING = 0.6
"""Low peaks in the music leave the effects more headroom."""


@dataclass(frozen=True)
class Channel:
    """A track's loudness while it plays (in dB against the others), its sends, and how far kicks dip it."""

    level: float
    reverb: float = 0
    echo: float = 0
    pump: float = 0


def mix(sequencer: Sequencer, channels: dict[str, Channel], hall_seconds: float) -> Signal:
    """The finished stereo loop, at `LOUDNESS`."""
    dip = _kick_dip(sequencer)
    dry, to_hall, to_echo = np.zeros((3, 2, sequencer.length))
    for name, track in sequencer.tracks.items():
        channel = channels[name]
        track = track * (1 - channel.pump * dip)
        track *= 10 ** ((channel.level - loudness(track)) / 20)
        dry += track
        to_hall += channel.reverb * track
        to_echo += channel.echo * track
    frequencies = fft.rfftfreq(sequencer.length, 1 / RATE)
    halls = fft.rfft([hall(hall_seconds, side) for side in ("left", "right")], sequencer.length)
    echoes = fft.rfft(to_echo.mean(axis=0)) * _ping_pong(frequencies, 3 * sequencer.step_samples / RATE)
    wet = (fft.rfft(to_hall) + 0.4 * echoes) * halls + echoes
    loop = fft.irfft((fft.rfft(dry) + wet) * _tone(frequencies), sequencer.length)
    return limit(loop * 10 ** ((LOUDNESS - loudness(loop)) / 20), CEILING)


def _kick_dip(sequencer: Sequencer) -> Signal:
    """Near one just after each kick, and zero between kicks."""
    shape = line(clock(0.24), (0, 0), (0.006, 1), (0.04, 1), (0.24, 0)) ** 2
    dip = np.zeros(sequencer.length)
    for kick in sequencer.kicks:
        where = (kick + np.arange(len(shape))) % sequencer.length
        dip[where] = np.maximum(dip[where], shape)
    return dip


def _ping_pong(frequencies: Signal, delay: float) -> np.ndarray:
    """The response of an echo that changes side, and dulls, at each repeat."""
    repeat = np.exp(-2j * np.pi * frequencies * delay) / (1 + 1j * frequencies / 3200)
    feedback = 0.5 * repeat
    return np.array([repeat, repeat * feedback]) / (1 - feedback**2)


def _tone(frequencies: Signal) -> Signal:
    """Cuts what is below hearing, adds air, and leaves a dip near 2.5 kHz for the effects."""
    low_cut = frequencies**4 / (frequencies**4 + 30.0**4)
    air = 1 + 0.4 * frequencies**2 / (frequencies**2 + 4500.0**2)
    return low_cut * air * (1 - 0.15 * np.exp(-(np.log2(np.maximum(frequencies, 1) / 2500) ** 2)))
