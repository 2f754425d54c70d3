"""Training's overrides and its dummy, without a window."""

import pytest

from game.duel.events import ComboUsed, Hit, RoundOver
from game.duel.rules import Setup
from game.files.scripts import parse_script
from game.files.settings import Settings
from game.modes.practice.overrides import HEAL_TICKS
from game.modes.practice.training import MAX_RECORDING_TICKS, Training
from tests.support.duels import TickLog, classic, only

LASER = "left:19 special:1 idle:80 "


class Trainee:
    """Hellraiser, whose laser deals 20, against a Roadster dummy."""

    def __init__(self):
        self.settings, self._held = Settings(), 0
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
def test_a_switch_that_is_off_refuses_the_second_laser(trainee, switch):
    setattr(trainee.mode.overrides, switch, False)
    assert len(only(ComboUsed, trainee.play(LASER * 2))) == 1


def test_without_endless_hp_a_knock_out_starts_the_round_again(trainee):
    trainee.mode.overrides.endless_hp = False
    assert only(RoundOver, trainee.play(LASER + "idle:180")) == [RoundOver(0, "ko")]
    state = trainee.mode.state
    assert (state.phase, state.ships[0].x, state.ships[1].hp) == ("fight", 200, state.ships[1].spec.hp)


def test_the_dummy_repeats_a_recorded_motion_from_either_side(trainee):
    trainee.mode.set_recording(True)
    trainee.play("idle:30 left:4 idle:4 left:4 special:1 idle:30")
    assert trainee.mode.state.ships[0].x == 200
    trainee.mode.set_recording(False)
    for _ in range(2):
        assert only(ComboUsed, trainee.play("idle:13")) == [ComboUsed(1, "triple")]
        trainee.mode.swap_sides()


def test_a_recording_ends_at_its_limit(trainee):
    trainee.mode.set_recording(True)
    trainee.play(f"up:{MAX_RECORDING_TICKS - 1}")
    assert trainee.mode.recording
    trainee.play("up:1")
    assert (trainee.mode.recording, trainee.mode.behaviour) == (False, "repeat")


def test_only_a_new_threshold_resets_the_round(trainee):
    trainee.play("right:10")
    trainee.mode.apply_settings()
    assert trainee.mode.state.tick == 10
    trainee.settings.controls.long_press_ticks = 25
    trainee.mode.apply_settings()
    assert (trainee.mode.state.tick, trainee.mode.state.rules.motions.long_ticks) == (0, 25)
