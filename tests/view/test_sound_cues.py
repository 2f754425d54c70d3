"""Which effects the duel's events call for."""

import pytest
from msgspec.structs import replace

from game.config import load_config
from game.duel import events as duel
from game.duel.match import new_match, step
from game.duel.rules import WEAPON_KINDS, Setup
from game.duel.weapons.beam import BeamFired, BeamInterrupted
from game.duel.weapons.charge import Blocked
from game.duel.weapons.dash import TrailIgnited
from game.duel.weapons.guard import Parried
from game.duel.weapons.manoeuvre import ManoeuvreBegan
from game.duel.weapons.satellite import SatelliteAimed, SatelliteDestroyed, SatelliteFired
from game.duel.weapons.shell import ShellBurst
from game.duel.weapons.torpedoes import TorpedoTurned
from game.files.rulesets import load_rules
from game.view.sound.config import SoundConfig
from game.view.sound.cues import Cue, cues
from tests.support.duels import tuned

CONFIG = load_config("sound", SoundConfig)
FIGHT = replace(CONFIG.fight, pitch_spread=0)


@pytest.fixture
def state():
    return new_match(Setup(load_rules(), ("black-fang-v2", "hellraiser")))


def heard(state, *events):
    return cues(state, events, FIGHT)


def hit(kind, damage, target=1):
    return duel.Hit(target, kind, damage, None, None, 570, 225)


EXPECTED = [
    (duel.Fired(0), "black-fang-v2/shot", 200),
    (duel.Fired(1), "hellraiser/shot", 600),
    (duel.ComboUsed(1, "triple"), "hellraiser/triple", 600),
    (duel.ComboUsed(0, "fan"), "black-fang-v2/fan", 200),
    (duel.ComboUsed(1, "torpedoes"), "combo-torpedoes", 600),
    (duel.ComboUsed(1, "laser"), "combo-laser", 600),
    (duel.Denied(1, "fan"), "denied", 600),
    (duel.Refused(0, "energy"), "refusal", 200),
    (hit("shots", 3), "hit-light", 570),
    (hit("beam", 1), "hit-heavy", 570),
    (hit("torpedoes", 2), "torpedo-blast", 570),
    (hit("ram", 1), "ram", 570),
    *((hit(kind, 1), f"{kind}-hit", 570) for kind in ("satellite", "charge", "guard", "dash", "shell")),
    (duel.Deflected(0, "shots", 1, 230, 225), "deflection", 230),
    (duel.Flipped(0), "flip", 200),
    (TorpedoTurned(0, "drop", 210, 225), "torpedo-launch", 210),
    (TorpedoTurned(0, "run", 210, 55), "torpedo-ignite", 210),
    (TorpedoTurned(0, "climb", 590, 55), "torpedo-climb", 590),
    (BeamInterrupted(1), "beam-interrupted", 600),
    (SatelliteAimed(0, 120, 300), "satellite-aim", 120),
    (SatelliteFired(0, 120, 300), "satellite-shot", 120),
    (SatelliteDestroyed(0, 120, 300), "satellite-destroyed", 120),
    *((ManoeuvreBegan(1, kind), kind, 600) for kind in ("charge", "guard", "dash")),
    (Blocked(0, 230, 225), "blocked", 230),
    (Parried(0, 250, 225, returned=True), "parry", 250),
    (Parried(0, 250, 225, returned=False), "blocked", 250),
    (TrailIgnited(1), "trail", 600),
    (ShellBurst(1, 280, 225), "shell-burst", 280),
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
    assert heard(state, hit("shots", 2), hit("shots", 2)) == [Cue("hit-heavy", 570), Cue("hit-weight", 570)]
    assert heard(state, hit("shots", 3), hit("shots", 1, target=0)) == [Cue("hit-light", 570)]


def test_a_hit_that_freezes_the_fight_is_heavy_and_weighs_more_with_its_damage(state):
    state.freeze = 5
    sounds = [heard(state, hit("shots", damage)) for damage in (1, 2, 3, 4, 20)]
    assert {(impact.name, weight.name) for impact, weight in sounds} == {("hit-heavy", "hit-weight")}
    gains = [weight.gain for _, weight in sounds]
    assert FIGHT.least_weight < gains[0] < gains[1] < gains[2] < gains[3] == gains[4] == 1


def test_shots_and_hits_vary_in_pitch_but_not_when_a_tick_is_played_again(state):
    pitches = set()
    for state.tick in range(0, 320, 16):
        played, again = (cues(state, [duel.Fired(0), hit("shots", 1)], CONFIG.fight) for _ in range(2))
        assert played == again and len({cue.pitch for cue in played}) == 1
        pitches.add(played[0].pitch)
    assert len(pitches) == 20 and max(abs(pitch - 1) for pitch in pitches) <= CONFIG.fight.pitch_spread


def test_a_modded_ship_sounds_like_its_look_and_lower_with_more_attack(state):
    pitches = []
    for attack in range(5, 21):
        state.ships[0].spec = replace(state.ships[0].spec, attack=attack, look="roadster")
        (cue,) = heard(state, duel.Fired(0))
        assert cue.name == "roadster/shot"
        pitches.append(cue.pitch)
    assert pitches == sorted(set(pitches), reverse=True) and pitches[-1] > 0.5


@pytest.mark.parametrize(
    ("model", "name"),
    [("triple", "roadster/triple"), ("torpedoes", "combo-torpedoes"), ("laser", "combo-laser")],
)
def test_a_modded_combo_sounds_like_its_weapon_whatever_its_id(model, name):
    rules = load_rules()
    state = new_match(Setup(replace(rules, combos={"fan": rules.combos[model]}), ("roadster", "roadster")))
    assert heard(state, duel.ComboUsed(0, "fan")) == [Cue(name, 200)]


@pytest.mark.parametrize(("live_ticks", "skip"), [(18, 0.2), (30, 0), (90, 0)])
def test_a_short_beam_skips_into_its_roar(live_ticks, skip):
    state = new_match(Setup(tuned(beam={"live_ticks": live_ticks}), ("roadster", "hellraiser")))
    assert heard(state, BeamFired(1)) == [
        Cue("beam-burst", 600),
        Cue("hellraiser/beam", 600, skip=pytest.approx(skip)),
    ]


@pytest.mark.parametrize(("countdown_ticks", "skip"), [(120, 0), (30, 1)])
def test_each_ship_enters_from_its_side_in_time_for_the_fight(countdown_ticks, skip):
    state = new_match(Setup(tuned(match={"countdown_ticks": countdown_ticks}), ("roadster", "tough-thug")))
    entrances = [Cue("roadster/entrance", 200, skip=skip), Cue("tough-thug/entrance", 600, skip=skip)]
    assert heard(state, *step(state, 0, 0)) == [*entrances, Cue("countdown")]


def test_only_the_rounds_winner_celebrates():
    state = new_match(Setup(tuned(match={"countdown_ticks": 0}), ("roadster", "tough-thug")))
    state.ships[0].hp = 0
    ticks = [heard(state, *step(state, 0, 0)) for _ in range(state.rules.match.aftermath_ticks)]
    assert {tick: each for tick, each in enumerate(ticks) if each} == {
        0: [Cue("knockout", 200)],
        FIGHT.victory_after_ticks: [Cue("tough-thug/victory", 600)],
    }


def test_an_idle_round_counts_in_ticks_its_last_seconds_and_times_out(state):
    names = []
    while state.round == 1:
        names += [cue.name for cue in heard(state, *step(state, 0, 0))]
    assert names[2:] == ["countdown"] * 3 + ["fight"] + ["last-seconds"] * 10 + ["time-out"]


def test_every_kind_of_weapon_has_a_sound_for_its_use():
    assert {"shots", *CONFIG.fight.weapons} == set(WEAPON_KINDS)
    assert set(CONFIG.fight.weapons.values()) <= set(CONFIG.effects)
