"""The shipped Ogg files: all there, clean, and sounding as their names say."""

import json

import numpy as np
import pytest
import soundfile

from game.config import load_config
from game.view.sound.config import SoundConfig
from tests.support.audio import RATE, ROOT, shipped

CONFIG = load_config("sound", SoundConfig)
PEAKS = json.loads((ROOT / "assets" / "sounds" / "peaks.json").read_text(encoding="utf-8"))


def spectrum(sound):
    power = np.abs(np.fft.rfft(sound)) ** 2
    return np.fft.rfftfreq(len(sound), 1 / RATE), power / power.sum()


def middle_pitch(sound):
    frequencies, power = spectrum(sound)
    return np.exp(np.sum(power[1:] * np.log(frequencies[1:])))


def test_the_config_lists_exactly_the_shipped_files():
    assert {path.stem for path in (ROOT / "assets" / "sounds").glob("*.ogg")} == set(CONFIG.effects)
    assert {path.stem for path in (ROOT / "assets" / "music").glob("*.ogg")} == set(CONFIG.music.tracks)
    fight = CONFIG.fight
    assert {*fight.shots, *fight.combos.values(), *fight.weapons.values()} <= set(CONFIG.effects)


@pytest.mark.parametrize("name", CONFIG.effects)
def test_an_effect_is_clean_and_within_its_listed_peaks(name):
    sound, rate = soundfile.read(ROOT / "assets" / "sounds" / f"{name}.ogg")
    assert (rate, sound.ndim) == (RATE, 1), "OpenAL pans mono sounds only"
    assert 0.5 < np.abs(sound).max() < 1
    assert abs(sound.mean()) < 0.002
    assert abs(sound[0]) < 0.05 and abs(sound[-1]) < 0.01
    size = round(PEAKS["step_seconds"] * RATE)
    measured = [np.abs(sound[start : start + size]).max() for start in range(0, len(sound), size)]
    assert measured == pytest.approx(PEAKS["effects"][name], abs=0.011)


@pytest.mark.parametrize("name", CONFIG.music.tracks)
def test_a_track_is_long_and_its_seam_is_no_bigger_than_an_ordinary_step(name):
    track = shipped(f"music/{name}")
    assert 60 < len(track) / RATE < 100
    assert np.abs(track).max() == pytest.approx(PEAKS["tracks"][name], abs=0.011)
    steps = np.abs(np.diff(track[: RATE // 10], axis=0))
    assert np.abs(track[0] - track[-1]).max() < np.percentile(steps, 99)


def test_shots_get_lower_longer_and_louder_with_attack():
    shots = [shipped(name) * CONFIG.effects[name].gain for name in CONFIG.fight.shots]
    assert np.all(np.diff([middle_pitch(shot) for shot in shots]) < 0)
    assert np.all(np.diff([len(shot) for shot in shots]) > 0)
    assert np.all(np.diff([np.sum(shot**2) for shot in shots]) > 0)


@pytest.mark.parametrize("hit", ["hit-light", "hit-heavy", "torpedo-blast", "ram"])
def test_a_deflection_is_over_two_octaves_above_any_hit(hit):
    assert middle_pitch(shipped("deflection")) > 4 * middle_pitch(shipped(hit))


def test_the_wind_up_rises_in_pitch_and_level_to_its_end():
    halves = np.split(shipped("wind-up")[-5 * RATE // 2 :], 5)
    assert np.all(np.diff([middle_pitch(half) for half in halves]) > 0)
    assert np.all(np.diff([half.std() for half in halves]) > 0)
