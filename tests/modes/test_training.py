"""Training's overrides and its dummy, without a window."""

import pytest

from game.duel.events import ComboUsed, Hit, RoundOver
from game.duel.rules import Setup
from game.files.scripts import parse_script
from game.files.settings import Settings
from game.files.training_settings import MAX_RECORDING_TICKS, TrainingSettings
from game.modes.practice.overrides import HEAL_TICKS
from game.modes.practice.training import BEAT_TICKS, COUNT_FROM, Training
from tests.support.duels import TickLog, classic, only

LASER = "left:19 special:1 idle:80 "
COUNT_IN = f"idle:{COUNT_FROM * BEAT_TICKS} "
TRIPLE_FROM_THE_RIGHT = "left:4 idle:4 left:4 special:1 idle:30"


class Trainee:
    """Hellraiser, whose laser deals 20, against a Roadster dummy."""

    def __init__(self, **switches):
        self.settings, self._held = Settings(training=TrainingSettings(**switches)), 0
        self.mode = Training(
            Setup(classic(), ("hellraiser", "roadster")), self.settings, lambda *_: self._held
        )

    def play(self, script):
        self.mode.runner.listeners.append(log := TickLog())
        for self._held in parse_script(script):
            self.mode.advance()
        self.mode.runner.listeners.remove(log)
        return log.events


@pytest.fixture
def trainee():
    return Trainee()


def test_endless_hp_stops_at_one_and_refills_after_the_last_hit(trainee):
    dummy, points = trainee.mode.state.ships[1], []
    events = trainee.play("left:19 special:1")
    for _ in range(200):
        events += trainee.play("idle:1")
        points.append(dummy.hp)
    assert only(Hit, events)[0].damage > dummy.spec.hp and not only(RoundOver, events)
    assert (set(points), points.count(1), points[-1]) == ({1, dummy.spec.hp}, HEAL_TICKS + 1, dummy.spec.hp)


def test_the_timer_the_energy_and_the_slots_never_run_down(trainee):
    assert len(only(ComboUsed, trainee.play(LASER * 3))) == 3
    state = trainee.mode.state
    assert (state.time_left, state.ships[0].ep, state.cooldowns["laser"]) == (3600, state.ships[0].spec.ep, 0)


@pytest.mark.parametrize("switch", ["endless_ep", "no_cooldowns"])
def test_a_switch_that_is_off_refuses_the_second_laser(switch):
    trainee = Trainee(**{switch: False})
    assert len(only(ComboUsed, trainee.play(LASER * 2))) == 1


def test_without_endless_hp_a_knock_out_starts_the_round_again():
    trainee = Trainee(endless_hp=False)
    assert only(RoundOver, trainee.play(LASER + "idle:180")) == [RoundOver(0, "ko")]
    state = trainee.mode.state
    assert (state.phase, state.ships[0].x, state.ships[1].hp) == ("fight", 200, state.ships[1].spec.hp)


def test_the_dummy_repeats_a_recorded_motion_from_either_side(trainee):
    trainee.mode.start_recording()
    trainee.play(COUNT_IN + TRIPLE_FROM_THE_RIGHT)
    assert trainee.mode.state.ships[0].x == 200
    trainee.mode.stop_recording()
    for _ in range(2):
        assert only(ComboUsed, trainee.play("idle:13")) == [ComboUsed(1, "triple")]
        trainee.mode.swap_sides()


def test_a_recording_ends_at_its_limit(trainee):
    trainee.mode.start_recording()
    trainee.play(f"{COUNT_IN} up:{MAX_RECORDING_TICKS - 1}")
    assert trainee.mode.recording
    trainee.play("up:1")
    assert (trainee.mode.recording, trainee.settings.training.dummy) == (False, "repeat")


def test_nothing_moves_or_is_recorded_during_the_count_in(trainee):
    mode, counts = trainee.mode, []
    mode.start_recording()
    while mode.count:
        counts.append(mode.count)
        assert trainee.play("up+fire:1") == []
    assert counts == [3] * 40 + [2] * 40 + [1] * 40
    assert [ship.y for ship in mode.state.ships] == [225, 225]
    trainee.play("idle:5 up+left:2")
    mode.stop_recording()
    assert trainee.settings.training.recording == "idle:5 up+right:2"  # Forward, as the dummy faces left.


@pytest.mark.parametrize("script", ["up:60", COUNT_IN + "idle:60"], ids=["cancelled", "nothing pressed"])
def test_a_recording_that_comes_to_nothing_leaves_the_earlier_one(script):
    trainee = Trainee(dummy="move", recording="fire:9")
    trainee.mode.start_recording()
    trainee.play(script)
    trainee.mode.stop_recording()
    assert trainee.settings.training == TrainingSettings(dummy="move", recording="fire:9")
    assert (trainee.mode.recording, trainee.mode.count) == (False, 0)


def test_a_knock_out_ends_a_recording():
    trainee = Trainee(endless_hp=False)
    trainee.mode.start_recording()
    trainee.mode.state.ships[0].hp = 1
    trainee.play(COUNT_IN + "right:19 special:1 idle:200")
    assert trainee.settings.training.recording == "left:19 special:1 idle:88"


@pytest.mark.parametrize("swapped", [False, True])
def test_a_stored_recording_plays_from_either_side(swapped):
    trainee = Trainee(dummy="Repeat", recording="right:4 idle:4 right:4 special:1", swapped_sides=swapped)
    assert trainee.mode.state.ships[1].x == (200 if swapped else 600)
    assert only(ComboUsed, trainee.play("idle:13")) == [ComboUsed(1, "triple")]


@pytest.mark.parametrize(
    "switches",
    [{"dummy": "legendary"}, {"dummy": "repeat"}, {"dummy": "repeat", "recording": "fire:9 jump:2"}],
)
def test_a_dummy_that_has_gone_or_has_nothing_to_repeat_stands(switches):
    trainee = Trainee(**switches)
    assert trainee.play("idle:120") == []
    assert trainee.settings.training.recording == switches.get("recording", "")


def test_only_a_new_threshold_resets_the_round(trainee):
    trainee.play("right:10")
    trainee.mode.apply_settings()
    assert trainee.mode.state.tick == 10
    trainee.settings.controls.long_press_ticks = 25
    trainee.mode.apply_settings()
    assert (trainee.mode.state.tick, trainee.mode.state.rules.motions.long_ticks) == (0, 25)
