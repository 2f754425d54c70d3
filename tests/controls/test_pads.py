"""Gamepads, through SDL's virtual ones."""

import contextlib
import subprocess
import sys

import pytest

from game.controls import InputManager, Menu, Plugged, Unplugged
from game.controls.labels import WORD_LABELS
from game.controls.names import PAD_BUTTONS
from game.duel.buttons import DOWN, FIRE, LEFT, RIGHT, SPECIAL, UP
from tests.support.pads import NINTENDO, PLAYSTATION, XBOX, VirtualPad


def buttons(inputs):
    inputs.poll(0)
    return inputs.sample(inputs.pads)


def test_the_stick_and_the_dpad_are_both_live(inputs, plug):
    hardware = plug()
    hardware.press("dpleft")
    hardware.axis("lefty", -1)
    hardware.press("a")
    assert buttons(inputs) == inputs.pads[0].held == LEFT | UP | FIRE
    assert inputs.pads[0].stick == (0, 1)
    hardware.axis("leftx", -1)
    hardware.release("dpleft")
    hardware.axis("lefty", 1)
    assert buttons(inputs) == LEFT | DOWN | FIRE


@pytest.mark.parametrize(
    ("dead_zone", "tilts"), [(0.5, (0.49, 0.51, 0.36, 0.34, 0.49)), (0.2, (0.19, 0.21, 0.15, 0.13, 0.19))]
)
def test_the_stick_has_hysteresis(inputs, plug, dead_zone, tilts):
    hardware, seen = plug(), []
    inputs.dead_zone = dead_zone
    for tilt in tilts:
        hardware.axis("leftx", tilt)
        seen.append(buttons(inputs))
    assert seen == [0, RIGHT, RIGHT, 0, 0]


def test_two_taps_between_polls_are_two_presses(inputs, plug):
    hardware = plug()
    hardware.tap("b")
    hardware.tap("b")
    assert [buttons(inputs) for _ in range(4)] == [SPECIAL, 0, SPECIAL, 0]


def test_a_trigger_fires_until_it_is_bound_to_something_else(inputs, plug):
    plug().press("righttrigger")
    assert buttons(inputs) == FIRE
    inputs.bind(inputs.pads[0], "up", "righttrigger")
    assert buttons(inputs) == UP


def test_an_unplugged_pad_lets_go_and_comes_back_as_itself(inputs, plug):
    hardware = plug()
    (pad,) = inputs.pads
    hardware.press("dpup")
    assert buttons(inputs) == UP
    hardware.unplug()
    assert inputs.poll(0) == [Unplugged(pad)]
    assert (pad.connected, inputs.pads, inputs.sample([pad])) == (False, [], 0)
    hardware.replug()
    assert inputs.poll(0) == [Plugged(pad)]
    hardware.press("a")
    assert (buttons(inputs), pad.connected) == (FIRE, True)


@pytest.mark.parametrize("which", [0, 1])
def test_identical_pads_keep_their_places(inputs, plug, which):
    twins = plug(), plug()
    pads = inputs.pads
    assert [pad.id[-2:] for pad in pads] == ["-1", "-2"]
    twins[which].unplug()
    twins[which].replug()
    assert inputs.poll(0) == [Unplugged(pads[which]), Plugged(pads[which])]
    twins[0].tap("a")
    twins[1].tap("b")
    assert inputs.poll(0) == [Menu(pads[0], "confirm"), Menu(pads[1], "back")]


def test_a_returning_pad_is_the_latest_to_leave_not_a_twin_put_away_earlier(inputs, plug):
    spare, playing = plug(), plug()
    pad = inputs.pads[1]
    for now, hardware in ((0, spare), (300, playing)):
        hardware.unplug()
        inputs.poll(now)
    playing.replug()
    assert inputs.poll(305) == [Plugged(pad)]


@pytest.mark.parametrize("leaving", [(0, 1), (1, 0)])
def test_identical_pads_that_both_leave_return_in_the_order_that_they_first_came(inputs, plug, leaving):
    twins = plug(), plug()
    pads = inputs.pads
    for now, which in enumerate(leaving):
        twins[which].unplug()
        inputs.poll(5 * now)
    for hardware, pad in zip(twins, pads, strict=True):
        hardware.replug()
        assert inputs.poll(20) == [Plugged(pad)]


def test_a_pad_plugged_before_launch_is_announced_once():
    with VirtualPad("Early"), contextlib.closing(InputManager(None)) as inputs:
        assert [pad.name for pad in inputs.pads] == ["Early"]
        assert inputs.poll(0) + inputs.poll(1) == [Plugged(inputs.pads[0])]


@pytest.mark.parametrize(
    ("model", "labels"),
    [
        (XBOX, ["↑", "A", "B", "Start", "Y", "X", "RT"]),
        (PLAYSTATION, ["↑", "Cross", "Circle", "Options", "Triangle", "Square", "R2"]),
        (NINTENDO, ["↑", "A", "B", "+", "Y", "X", "ZR"]),
    ],
)
def test_buttons_have_their_makers_names(inputs, plug, model, labels):
    plug(model=model)
    (pad,) = inputs.pads
    inputs.bind(pad, "fire", "righttrigger")
    assert [pad.label(job) for job in ("up", "confirm", "back", "pause", "extra", "more", "fire")] == labels
    assert len({pad.control_label(button) for button in PAD_BUTTONS}) == len(PAD_BUTTONS)


def test_keys_have_us_labels_without_a_window(inputs):
    labels = [inputs.keyboards[1].label(job) for job in ("left", "confirm", "back", "pause", "extra", "more")]
    assert labels[:3] == ["←", "K", "L"]
    assert set(labels[3:]) == {"Esc", "Tab", "Backspace"} <= set(WORD_LABELS)


def test_rumble_reaches_a_pad_only_while_it_is_there(inputs, plug):
    hardware = plug()
    (pad,) = inputs.pads
    pad.rumble(0.25, 0.1)
    pad.rumble(7, 0.1)
    hardware.unplug()
    inputs.poll(0)
    for device in (pad, *inputs.keyboards):
        device.rumble(0.5, 0.1)
    assert hardware.rumbles == pytest.approx([0.25, 1], abs=0.001)


def test_the_keyboard_works_where_sdl_cannot_load(monkeypatch):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    with contextlib.closing(InputManager(None)) as inputs:
        inputs.feed_key("f", True)
        assert (buttons(inputs), inputs.sample(inputs.devices)) == (0, FIRE)
        assert not inputs.add_mapping("0" * 32 + ",Stick,a:b0,")


def test_starting_prints_nothing():
    command = [sys.executable, "-c", "from game.controls import InputManager; InputManager(None).close()"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout + result.stderr == ""


def test_playstation_pads_are_put_in_their_rumble_mode_only_on_request(inputs, plug):
    sdl = plug().sdl
    hints = [b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE"]
    for hint in hints:
        sdl.SDL_ResetHint(hint)
    InputManager(None).close()
    assert [sdl.SDL_GetHint(hint) for hint in hints] == [None, None]
    inputs.allow_bluetooth_rumble()
    assert [sdl.SDL_GetHint(hint) for hint in hints] == [b"1", b"1"]
