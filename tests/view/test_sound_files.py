"""The shipped Ogg files: all there, clean, and sounding as their names say."""

import json
from itertools import combinations

import numpy as np
import pytest
import soundfile

from game.config import load_config
from game.duel.arena import TICK_RATE
from game.duel.rules import LOOKS
from game.files.rulesets import load_rules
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


def difference(first, second):
    """The share of their power that two sounds have in different thirds of an octave: from 0 to 1."""
    edges = 50 * 2 ** (np.arange(26) / 3)
    bands = [
        np.histogram(frequencies, edges, weights=power)[0]
        for frequencies, power in map(spectrum, (first, second))
    ]
    return np.abs(bands[0] - bands[1]).sum() / 2


def test_the_config_lists_exactly_the_shipped_files():
    sounds = ROOT / "assets" / "sounds"
    assert set(sounds.rglob("*.ogg")) == {sounds / f"{name}.ogg" for name in CONFIG.effects}
    assert {path.stem for path in (ROOT / "assets" / "music").glob("*.ogg")} == set(CONFIG.music.tracks)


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


@pytest.mark.parametrize("effect", ["shot", "triple", "fan", "beam", "entrance", "victory"])
def test_each_ship_sounds_unlike_the_others(effect):
    for first, second in combinations(LOOKS, 2):
        assert difference(shipped(f"{first}/{effect}"), shipped(f"{second}/{effect}")) > 0.3, (first, second)


@pytest.mark.parametrize("look", LOOKS)
def test_a_shot_dies_away_before_the_next_and_is_quieter_than_a_hit(look):
    shot, hit = (shipped(name) * CONFIG.effects[name].gain for name in (f"{look}/shot", "hit-light"))
    gap = load_rules("overdrive").shot.interval_ticks * RATE // TICK_RATE
    assert np.sum(shot[gap:] ** 2) < 0.02 * np.sum(shot**2)
    assert np.sum(shot**2) < np.sum(hit**2)


@pytest.mark.parametrize("other", ["refusal", "deny"])
def test_denied_is_two_octaves_above_the_other_refusals(other):
    assert middle_pitch(shipped("denied")) > 4 * middle_pitch(shipped(other))


def test_the_lasers_alarm_is_over_before_overdrives_shortest_wind_up():
    alarm = shipped("combo-laser")
    wind_up = load_rules("overdrive").beam.min_wind_up_ticks * RATE // TICK_RATE
    assert np.sum(alarm[wind_up:] ** 2) < 0.05 * np.sum(alarm**2)


@pytest.mark.parametrize("look", LOOKS)
def test_a_beam_is_level_for_as_long_as_the_config_says(look):
    beam, roar = shipped(f"{look}/beam"), round(CONFIG.fight.roar_seconds * RATE)
    start, end, after = (beam[at : at + roar // 3].std() for at in (0, roar * 2 // 3, roar * 4 // 3))
    assert end > 0.7 * start and after < 0.25 * start


@pytest.mark.parametrize("hit", ["hit-light", "hit-heavy", "torpedo-blast", "ram"])
def test_a_deflection_is_over_two_octaves_above_any_hit(hit):
    assert middle_pitch(shipped("deflection")) > 4 * middle_pitch(shipped(hit))


@pytest.mark.parametrize(
    ("name", "count"), [("wind-up", 5), ("charge-wind-up", 3), ("dash-wind-up", 3), ("shell-fuse", 3)]
)
def test_a_wind_up_rises_in_pitch_and_level_to_its_end(name, count):
    parts = np.array_split(shipped(name)[-5 * RATE // 2 :], count)
    assert np.all(np.diff([middle_pitch(part) for part in parts]) > 0)
    assert np.all(np.diff([part.std() for part in parts]) > 0)
