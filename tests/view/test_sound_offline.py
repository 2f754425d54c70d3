"""The game's mixer on the device that makes a video's sound."""

import numpy as np
import pytest
import soundfile

from game.config import data_folder
from game.view.sound.headroom import MIDDLE_GAIN
from game.view.sound.mixer import Mixer
from game.view.sound.offline import SAMPLE_RATE, OfflineDevice

BLOCK = SAMPLE_RATE // 60
HIT = soundfile.read(data_folder() / "assets" / "sounds" / "hit-light.ogg")[0]


@pytest.fixture
def mixer():
    return Mixer(data_folder(), OfflineDevice())


def heard(mixer, ticks):
    blocks = []
    for _ in range(ticks):
        mixer.update(1 / 60)
        blocks.append(mixer._device.mix(BLOCK))
    return np.frombuffer(b"".join(blocks), np.int16).reshape(-1, 2) / 2**15


@pytest.mark.parametrize(("pitch", "skip"), [(1, 0), (0.5, 0), (1.04, 0), (1, 0.1)])
def test_an_effect_is_its_file_at_its_gain_and_pitch(mixer, pitch, skip):
    mixer.play("hit-light", pitch=pitch, skip=skip)
    left, right = heard(mixer, 50).T
    places = skip * SAMPLE_RATE + np.arange(len(left)) * pitch
    expected = np.interp(places, np.arange(len(HIT)), HIT, right=0)
    assert np.abs(left - expected * mixer.config.effects["hit-light"].gain * MIDDLE_GAIN).max() < 0.001
    assert (left == right).all()


def test_an_effect_comes_from_its_side(mixer):
    mixer.play("hit-light", x=0)
    left, right = np.abs(heard(mixer, 10)).max(axis=0)
    assert left > 3 * right > 0


def test_a_muted_effect_fades_within_a_tick(mixer):
    mixer.play("knockout")
    heard(mixer, 3)
    mixer.mute("knockout")
    samples = heard(mixer, 2)
    assert samples[:100].any() and not samples[BLOCK:].any()


def test_the_music_loops_without_a_gap(mixer):
    track = soundfile.read(data_folder() / "assets" / "music" / "fight.ogg")[0]
    mixer.music("fight")
    heard(mixer, 61)
    mixer._music._tracks["fight"].stream.set_time((len(track) - 1000) / SAMPLE_RATE)
    expected = np.concatenate([track[-1000:], track])[: 4 * BLOCK] * mixer.config.music.tracks["fight"]
    assert np.abs(heard(mixer, 4) - expected).max() < 0.001
