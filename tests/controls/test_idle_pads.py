"""A pad that nobody is holding, even with a stuck or drifting axis."""

import pytest

from game.controls import Menu, Unplugged
from game.controls.rumble import Rumble
from game.duel.buttons import FIRE, UP
from game.duel.events import Denied
from game.duel.listener import Tick
from tests.support.duels import duel
from tests.support.pads import VirtualJoystick, VirtualPad


def nothing_happens(inputs):
    return (inputs.poll(0), inputs.poll(5), inputs.sample(inputs.devices), inputs.last_used) == (
        [],
        [],
        0,
        inputs.keyboards[0],
    )


@pytest.mark.parametrize("axis", ["lefty", "righttrigger"])
def test_an_axis_that_sticks_does_nothing_even_as_the_pad_is_unplugged(inputs, plug, axis):
    hardware = plug(idle=True)
    (pad,) = inputs.pads
    for tilt in (1, 0.95, 1):
        hardware.axis(axis, tilt)
    assert nothing_happens(inputs)
    hardware.unplug()
    assert (inputs.poll(6), pad.in_play) == ([Unplugged(pad)], False)


def test_what_is_down_as_a_pad_is_plugged_in_is_no_press(inputs):
    with VirtualPad() as hardware:
        hardware.press("dpup")
        hardware.axis("leftx", 1)
        inputs.poll(0)
        assert nothing_happens(inputs)
        hardware.release("dpup")
        hardware.axis("leftx", 0)
        assert nothing_happens(inputs)


def test_a_stick_that_drifts_over_the_dead_zone_and_back_does_nothing(inputs, plug):
    hardware = plug(idle=True)
    for tilt in (0.55, 0.3, 0.6, 0.2, 0.55):
        hardware.axis("leftx", tilt)
    assert nothing_happens(inputs)


def test_a_stuck_axis_that_is_mapped_to_the_dpad_does_nothing(inputs, plug):
    hardware = plug(VirtualJoystick)
    assert inputs.add_mapping(f"{hardware.guid},Stick,dpup:-a1,a:b0,")
    inputs.poll(0)
    hardware.axis(1, -1)
    assert nothing_happens(inputs)


def test_the_first_push_of_the_stick_counts_as_it_comes_back_and_the_next_at_once(inputs, plug):
    hardware = plug(idle=True)
    up = [Menu(inputs.pads[0], "up")]
    for tilt in (-0.6, -1, 0):
        hardware.axis("lefty", tilt)
    assert inputs.poll(0) + inputs.poll(5) == up
    inputs.flush()
    hardware.axis("lefty", -0.6)
    assert (inputs.poll(6), inputs.sample(inputs.pads)) == (up, UP)


def test_a_pad_with_a_stuck_stick_can_be_played_with_its_buttons(inputs, plug):
    hardware = plug(idle=True)
    hardware.axis("lefty", -1)
    hardware.press("a")
    hardware.axis("lefty", -0.9)
    assert (inputs.poll(0), inputs.sample(inputs.pads)) == ([Menu(inputs.pads[0], "confirm")], FIRE)


def test_a_stick_that_jams_after_use_gives_way_to_the_keyboard(inputs, plug, tap):
    plug().axis("lefty", -1)
    assert all(inputs.poll(now) for now in range(30))
    tap("enter")
    assert len(inputs.poll(30) + inputs.poll(31)) == 1
    inputs.flush()
    assert inputs.sample(inputs.devices) == 0


def test_of_one_players_devices_only_those_in_play_rumble(inputs, plug):
    put_down, in_hand, never_used = plug(), plug(), plug(idle=True)
    inputs.flush()
    Rumble(lambda _: inputs.devices).on_shown(Tick(1, (0, 0), duel(), [Denied(0, "fan")]))
    assert [each.rumbling for each in (put_down, in_hand, never_used)] == [False, True, False]
