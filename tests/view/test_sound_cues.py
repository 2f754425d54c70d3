"""Which effects the duel's events call for."""

import pytest
from msgspec.structs import replace

from game.config import load_config
from game.duel import events as duel
from game.duel.match import new_match, step
from game.duel.rules import WEAPON_KINDS, Setup
from game.duel.weapons.beam import BeamFired, BeamInterrupted
from game.duel.weapons.torpedoes import TorpedoTurned
from game.files.rulesets import load_rules
from game.view.sound.config import SoundConfig
from game.view.sound.cues import Cue, cues

CONFIG = load_config("sound", SoundConfig)


@pytest.fixture
def state():
    return new_match(Setup(load_rules(), ("black-fang-v2", "hellraiser")))


def heard(state, *events):
    return cues(state, events, CONFIG.fight)


def hit(kind, damage, target=1):
    return duel.Hit(target, kind, damage, None, None, 570, 225)


EXPECTED = [
    (duel.Fired(0), "shot-1", 200),
    (duel.Fired(1), "shot-5", 600),
    *((duel.ComboUsed(1, combo), f"combo-{combo}", 600) for combo in ("triple", "torpedoes", "laser", "fan")),
    (duel.Refused(0, "energy"), "refusal", 200),
    (hit("shots", 3), "hit-light", 570),
    (hit("shots", 5), "hit-heavy", 570),
    (hit("beam", 4), "hit-heavy", 570),
    (hit("torpedoes", 2), "torpedo-blast", 570),
    (hit("ram", 5), "ram", 570),
    (duel.Deflected(0, "shots", 1, 230, 225), "deflection", 230),
    (duel.Flipped(0), "flip", 200),
    (TorpedoTurned(0, "drop", 210, 225), "torpedo-launch", 210),
    (TorpedoTurned(0, "run", 210, 55), "torpedo-ignite", 210),
    (TorpedoTurned(0, "climb", 590, 55), "torpedo-climb", 590),
    (BeamFired(0), "beam", 200),
    (BeamInterrupted(1), "beam-interrupted", 600),
    (duel.SlotReady("fan"), "slot-ready", 400),
    (duel.Countdown(3), "countdown", 400),
    (duel.Countdown(0), "fight", 400),
    (duel.RoundOver(0, "time"), "time-out", 400),
    (duel.MatchOver(0), "match-won", 400),
    (duel.MatchOver(None), "match-drawn", 400),
]


@pytest.mark.parametrize(("event", "name", "x"), EXPECTED)
def test_each_event_has_its_effect_and_place(state, event, name, x):
    assert heard(state, event) == [Cue(name, x)]
    assert name in CONFIG.effects


def test_a_knockout_comes_from_the_loser(state):
    state.ships[1].hp = 0
    assert heard(state, duel.RoundOver(0, "ko")) == [Cue("knockout", 600)]


def test_the_same_effect_twice_in_a_tick_plays_once_between_the_two(state):
    assert heard(state, duel.Flipped(0), duel.Flipped(1)) == [Cue("flip", 400)]


def test_light_shots_that_land_together_on_one_ship_sound_heavy(state):
    assert heard(state, hit("shots", 2), hit("shots", 2)) == [Cue("hit-heavy", 570)]
    assert heard(state, hit("shots", 2), hit("shots", 2, target=0)) == [Cue("hit-light", 570)]


def test_a_modded_attack_keeps_getting_lower(state):
    pitches = []
    for attack in range(5, 21):
        state.ships[0].spec = replace(state.ships[0].spec, attack=attack)
        (cue,) = heard(state, duel.Fired(0))
        assert cue.name == "shot-5"
        pitches.append(cue.pitch)
    assert pitches == sorted(set(pitches), reverse=True) and pitches[-1] > 0.5


@pytest.mark.parametrize("model", ["triple", "torpedoes", "laser"])
def test_a_modded_combo_sounds_like_its_weapon(model):
    rules = load_rules()
    state = new_match(Setup(replace(rules, combos={"mine": rules.combos[model]}), ("roadster", "roadster")))
    assert heard(state, duel.ComboUsed(0, "mine")) == [Cue(f"combo-{model}", 200)]


def test_an_idle_round_counts_in_ticks_its_last_seconds_and_times_out(state):
    names = []
    while state.round == 1:
        names += [cue.name for cue in heard(state, *step(state, 0, 0))]
    assert names == ["countdown"] * 3 + ["fight"] + ["last-seconds"] * 10 + ["time-out"]


def test_every_kind_of_weapon_has_a_sound_for_its_use():
    assert set(CONFIG.fight.weapons) == set(WEAPON_KINDS)
    assert set(CONFIG.fight.weapons.values()) <= set(CONFIG.effects)
