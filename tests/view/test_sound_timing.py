"""When a fight's sounds start and stop, through hit freezes and rollbacks."""

from unittest.mock import Mock, call

import pytest

from game.config import load_config
from game.duel.arena import TICK_RATE
from game.duel.events import Denied
from game.duel.listener import Rollback, Tick
from game.duel.weapons.beam import BeamFired
from game.duel.weapons.manoeuvre import ManoeuvreBegan
from game.duel.weapons.shell import ShellBurst
from game.files.rulesets import load_rules
from game.view.sound.config import SoundConfig
from game.view.sound.fight_sound import FightSound
from game.view.sound.mixer import Mixer
from tests.support.duels import combo, duel, only, scripted_ticks

SIGNATURE = "left:2 idle:2 left:2 special:1"


@pytest.fixture
def mixer():
    return Mock(Mixer, config=load_config("sound", SoundConfig))


@pytest.mark.parametrize(
    ("ship", "script", "name", "attack"),
    [
        ("spacex-2099", combo("laser"), "wind-up", BeamFired),
        ("tough-thug", SIGNATURE, "charge-wind-up", ManoeuvreBegan),
        ("roadster", SIGNATURE, "dash-wind-up", ManoeuvreBegan),
        ("hellraiser", SIGNATURE, "shell-fuse", ShellBurst),
    ],
)
def test_a_wind_up_is_silent_through_a_freeze_and_ends_as_its_attack_comes(mixer, ship, script, name, attack):
    state, sound = duel(ship, rules=load_rules("overdrive")), FightSound(mixer)
    ends = []
    for tick in scripted_ticks(state, 300, script):
        mixer.reset_mock()
        sound.on_shown(tick)
        if only(attack, tick.events):
            break
        if state.freeze:
            assert mixer.mute.mock_calls == [call(name, 0)] * (state.freeze == 5) and not mixer.end_in.called
        elif mixer.end_in.called:
            effect, seconds, _, player = mixer.end_in.call_args.args
            assert (effect, player) == (name, 0)
            ends.append(tick.step + round(seconds * TICK_RATE))
            if len(ends) == 1:
                state.freeze = 6
    assert ends[0] + 6 == tick.step and set(ends[1:]) == {tick.step}
    mixer.mute.assert_called_once_with(name, 0)


def test_a_denial_that_a_rollback_withdraws_is_muted(mixer):
    sound, tick = FightSound(mixer), Tick(1, (0, 0), duel(), [Denied(1, "fan")])
    sound.on_shown(tick)
    assert [each.args[0] for each in mixer.play.mock_calls] == ["denied"]
    sound.on_rollback(Rollback([tick._replace(events=[])], [], tick.events))
    mixer.cancel.assert_called_once_with("denied", tag=mixer.play.call_args.kwargs["tag"])


@pytest.mark.parametrize(("moved_to", "late"), [(1, 1), (3, 1), (5, 3), (20, 0)])
def test_an_effect_that_a_rollback_moves_to_a_nearby_step_goes_on_and_does_not_start_again(
    mixer, moved_to, late
):
    def ticks(steps, denied_on):
        return [Tick(step, (0, 0), duel(), [Denied(1, "fan")] * (step == denied_on)) for step in steps]

    sound = FightSound(mixer)
    for tick in ticks(range(1, 4), 2):
        sound.on_shown(tick)
    sound.on_rollback(Rollback(ticks(range(1, 4), moved_to), [], []))
    for tick in ticks(range(4, 21), moved_to):
        sound.on_shown(tick)
    assert [each.kwargs["skip"] for each in mixer.play.mock_calls] == [0, late / TICK_RATE]
    assert mixer.cancel.call_count == 1


def test_an_effect_that_moves_twice_goes_on_from_when_it_was_first_heard(mixer):
    def ticks(last, denied_on):
        return [
            Tick(step, (0, 0), duel(), [Denied(1, "fan")] * (step == denied_on))
            for step in range(1, last + 1)
        ]

    sound = FightSound(mixer)
    for tick in ticks(4, 2):
        sound.on_shown(tick)
    for moved_to in (4, 3):
        sound.on_rollback(Rollback(ticks(4, moved_to), [], []))
    assert [each.kwargs["skip"] for each in mixer.play.mock_calls] == [0, 2 / TICK_RATE, 2 / TICK_RATE]


def test_the_sounds_and_the_scene_agree_on_entrances_and_victories():
    fight = load_config("sound", SoundConfig).fight
    assert fight.entrance_seconds == load_config("effects/entrances", dict)["seconds"]
    assert fight.victory_after_ticks == round(
        load_config("effects/round_end", dict)["victory_at"] * TICK_RATE
    )
