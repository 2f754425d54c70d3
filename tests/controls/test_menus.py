"""Menu signals, and capturing a control."""

import pytest

from game.controls import Captured, Menu, Skip, Unplugged, is_reserved
from game.controls.skip import skip_labels
from game.duel.buttons import FIRE

COMMANDS = ["up", "down", "left", "right", "confirm", "back"]


def test_each_half_navigates_with_its_own_keys(inputs, tap):
    tap(*"wsadfg", "arrow_up", "arrow_down", "arrow_left", "arrow_right", "k", "l", "x")
    assert inputs.poll(0) == [Menu(half, command) for half in inputs.keyboards for command in COMMANDS]
    assert inputs.last_used is inputs.keyboards[1]


def test_fixed_keys_come_from_the_first_half(inputs, tap):
    tap("escape", "enter", "tab", "backspace")
    commands = ["pause", "confirm", "extra", "more"]
    assert inputs.poll(0) == [Menu(inputs.keyboards[0], command, fixed=True) for command in commands]


def test_arrows_navigate_unless_they_are_bound_to_something_else(inputs, tap):
    first, second = inputs.keyboards
    inputs.bind(second, "up", "i")
    inputs.bind(second, "fire", "arrow_down")
    tap("arrow_up", "arrow_down")
    assert inputs.poll(0) == [Menu(first, "up", fixed=True), Menu(second, "confirm")]


def test_a_skip_key_that_is_bound_keeps_its_command_and_the_other_pair_is_named(inputs, tap):
    first = inputs.keyboards[0]
    assert skip_labels("hit", first, inputs.keyboards) == ["Q", "E"]
    inputs.bind(inputs.keyboards[1], "fire", "e")
    tap("e", ".", "z")
    assert inputs.poll(0) == [
        Menu(inputs.keyboards[1], "confirm"),
        Skip(first, "hit", 1),
        Skip(first, "round", -1),
    ]
    assert skip_labels("hit", first, inputs.keyboards) == [",", "."]


def test_a_held_direction_repeats_after_a_delay_and_confirm_does_not(inputs):
    inputs.feed_key("k", True)
    inputs.feed_key("s", True)
    assert len(inputs.poll(0)) == 2
    down = [Menu(inputs.keyboards[0], "down")]
    assert [inputs.poll(now) for now in (0.3, 0.41, 0.45, 0.51, 60)] == [[], down, [], down, down]
    inputs.feed_key("s", False)
    assert inputs.poll(61) == []


def test_the_systems_auto_repeat_is_no_press(inputs):
    for _ in range(3):
        inputs.feed_key("f", True)
    assert len(inputs.poll(0)) == 1


def test_a_direction_held_into_the_pause_menu_does_not_scroll_it(inputs, tap):
    inputs.feed_key("arrow_up", True)
    tap("escape")
    inputs.poll(0)
    assert inputs.poll(5) == []


def test_pads_ignore_their_bindings_in_menus(inputs, plug):
    hardware = plug()
    (pad,) = inputs.pads
    inputs.bind(pad, "fire", "dpup")
    for button in ("dpup", "dpdown", "dpleft", "dpright", "a", "b", "start", "y", "x", "leftstick"):
        hardware.tap(button)
    assert inputs.poll(0) == [Menu(pad, command) for command in [*COMMANDS, "pause", "extra", "more"]]
    assert inputs.last_used is pad


def test_a_sticks_diagonal_moves_a_menu_one_way(inputs, plug):
    hardware = plug()
    hardware.axis("lefty", 0.8)
    hardware.axis("leftx", 0.6)
    assert inputs.poll(0) == inputs.poll(1) == [Menu(inputs.pads[0], "down")]
    hardware.unplug()
    assert [type(signal) for signal in inputs.poll(2)] == [Unplugged]
    assert inputs.last_used is inputs.keyboards[0]


def test_a_captured_key_is_no_menu_command(inputs, tap, plug):
    hardware, half = plug(), inputs.keyboards[1]
    inputs.capture(half)
    hardware.tap("a")
    assert inputs.poll(0) == []
    inputs.feed_key("w", True)
    assert inputs.poll(0) + inputs.poll(5) == [Captured(half, "w")]
    tap("k")
    assert inputs.poll(5) == [Menu(half, "confirm")]


def test_a_reserved_key_is_captured_so_that_the_screen_can_refuse_it(inputs, tap):
    half = inputs.keyboards[0]
    inputs.capture(half)
    tap("enter")
    assert inputs.poll(0) == [Captured(half, "enter")]
    assert is_reserved(half, "enter") and not is_reserved(half, "space")


def test_a_trigger_is_captured_but_the_stick_and_the_keys_are_not(inputs, plug, tap):
    hardware = plug()
    (pad,) = inputs.pads
    inputs.capture(pad)
    tap("q")
    hardware.axis("leftx", 1)
    hardware.press("lefttrigger")
    assert inputs.poll(0) == [Captured(pad, "lefttrigger")]
    inputs.bind(pad, "fire", "lefttrigger")
    assert pad.held & FIRE


@pytest.mark.parametrize("way_out", ["escape", "start", "unplug"])
@pytest.mark.parametrize("for_pad", [False, True])
def test_there_is_always_a_way_out_of_a_capture(inputs, plug, tap, way_out, for_pad):
    hardware = plug()
    device = inputs.pads[0] if for_pad or way_out == "unplug" else inputs.keyboards[0]
    inputs.capture(device)
    {"escape": tap, "start": hardware.tap, "unplug": lambda _: hardware.unplug()}[way_out](way_out)
    assert inputs.poll(0)[-1] == Captured(device, None)


def test_cancelling_a_capture_brings_the_menus_back(inputs, tap):
    inputs.capture(inputs.keyboards[0])
    inputs.cancel_capture()
    tap("f")
    assert inputs.poll(0) == [Menu(inputs.keyboards[0], "confirm")]
