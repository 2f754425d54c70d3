"""Menu signals, and capturing a control."""

import pytest

from game.controls import Captured, Menu, Skip, Unplugged, is_reserved
from game.controls.skip import skip_labels
from game.duel.buttons import FIRE

COMMANDS = ["up", "down", "left", "right", "confirm", "back"]


def test_each_half_navigates_with_its_own_keys(hub, tap):
    tap(*"wsadfg", "arrow_up", "arrow_down", "arrow_left", "arrow_right", "k", "l", "x")
    assert hub.poll(0) == [Menu(half, command) for half in hub.keyboards for command in COMMANDS]
    assert hub.last_used is hub.keyboards[1]


def test_fixed_keys_come_from_the_first_half(hub, tap):
    tap("escape", "enter", "tab", "backspace")
    commands = ["pause", "confirm", "extra", "more"]
    assert hub.poll(0) == [Menu(hub.keyboards[0], command, fixed=True) for command in commands]


def test_arrows_navigate_unless_they_are_bound_to_something_else(hub, tap):
    first, second = hub.keyboards
    hub.bind(second, "up", "i")
    hub.bind(second, "fire", "arrow_down")
    tap("arrow_up", "arrow_down")
    assert hub.poll(0) == [Menu(first, "up", fixed=True), Menu(second, "confirm")]


def test_a_skip_key_that_is_bound_keeps_its_command_and_the_other_pair_is_named(hub, tap):
    first = hub.keyboards[0]
    assert skip_labels("hit", first, hub.keyboards) == ["Q", "E"]
    hub.bind(hub.keyboards[1], "fire", "e")
    tap("e", ".", "z")
    assert hub.poll(0) == [Menu(hub.keyboards[1], "confirm"), Skip(first, "hit", 1), Skip(first, "round", -1)]
    assert skip_labels("hit", first, hub.keyboards) == [",", "."]


def test_a_held_direction_repeats_after_a_delay_and_confirm_does_not(hub):
    hub.feed_key("k", True)
    hub.feed_key("s", True)
    assert len(hub.poll(0)) == 2
    down = [Menu(hub.keyboards[0], "down")]
    assert [hub.poll(now) for now in (0.3, 0.41, 0.45, 0.51, 60)] == [[], down, [], down, down]
    hub.feed_key("s", False)
    assert hub.poll(61) == []


def test_the_systems_auto_repeat_is_no_press(hub):
    for _ in range(3):
        hub.feed_key("f", True)
    assert len(hub.poll(0)) == 1


def test_a_direction_held_into_the_pause_menu_does_not_scroll_it(hub, tap):
    hub.feed_key("arrow_up", True)
    tap("escape")
    hub.poll(0)
    assert hub.poll(5) == []


def test_pads_ignore_their_bindings_in_menus(hub, plug):
    hardware = plug()
    (pad,) = hub.pads
    hub.bind(pad, "fire", "dpup")
    for button in ("dpup", "dpdown", "dpleft", "dpright", "a", "b", "start", "y", "x", "leftstick"):
        hardware.tap(button)
    assert hub.poll(0) == [Menu(pad, command) for command in [*COMMANDS, "pause", "extra", "more"]]
    assert hub.last_used is pad


def test_a_sticks_diagonal_moves_a_menu_one_way(hub, plug):
    hardware = plug()
    hardware.axis("lefty", 0.8)
    hardware.axis("leftx", 0.6)
    assert hub.poll(0) == hub.poll(1) == [Menu(hub.pads[0], "down")]
    hardware.unplug()
    assert [type(signal) for signal in hub.poll(2)] == [Unplugged]
    assert hub.last_used is hub.keyboards[0]


def test_a_captured_key_is_no_menu_command(hub, tap, plug):
    hardware, half = plug(), hub.keyboards[1]
    hub.capture(half)
    hardware.tap("a")
    assert hub.poll(0) == []
    hub.feed_key("w", True)
    assert hub.poll(0) + hub.poll(5) == [Captured(half, "w")]
    tap("k")
    assert hub.poll(5) == [Menu(half, "confirm")]


def test_a_reserved_key_is_captured_so_that_the_screen_can_refuse_it(hub, tap):
    half = hub.keyboards[0]
    hub.capture(half)
    tap("enter")
    assert hub.poll(0) == [Captured(half, "enter")]
    assert is_reserved(half, "enter") and not is_reserved(half, "space")


def test_a_trigger_is_captured_but_the_stick_and_the_keys_are_not(hub, plug, tap):
    hardware = plug()
    (pad,) = hub.pads
    hub.capture(pad)
    tap("q")
    hardware.axis("leftx", 1)
    hardware.press("lefttrigger")
    assert hub.poll(0) == [Captured(pad, "lefttrigger")]
    hub.bind(pad, "fire", "lefttrigger")
    assert pad.held & FIRE


@pytest.mark.parametrize("way_out", ["escape", "start", "unplug"])
@pytest.mark.parametrize("for_pad", [False, True])
def test_there_is_always_a_way_out_of_a_capture(hub, plug, tap, way_out, for_pad):
    hardware = plug()
    device = hub.pads[0] if for_pad or way_out == "unplug" else hub.keyboards[0]
    hub.capture(device)
    {"escape": tap, "start": hardware.tap, "unplug": lambda _: hardware.unplug()}[way_out](way_out)
    assert hub.poll(0)[-1] == Captured(device, None)


def test_cancelling_a_capture_brings_the_menus_back(hub, tap):
    hub.capture(hub.keyboards[0])
    hub.cancel_capture()
    tap("f")
    assert hub.poll(0) == [Menu(hub.keyboards[0], "confirm")]
