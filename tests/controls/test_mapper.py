"""Teaching the game a joystick that SDL does not know."""

import contextlib

import pytest

from game.controls import InputManager, Mapper, Menu, Plugged, UnknownJoystick
from game.controls.mapper import SETTLE_POLLS
from game.duel.buttons import DOWN, FIRE, LEFT, RIGHT, SPECIAL, UP
from tests.support.pads import VirtualJoystick

HAT_AND_BUTTONS = ("up", "down", "left", "right", 2, 3, 9)


def answer(mapper, hardware, *controls):
    for control in controls:
        for move in (hardware.press, hardware.release):
            move(control)
            mapper.poll()


def test_an_unknown_joystick_is_announced_once_and_listed_while_plugged(inputs):
    with VirtualJoystick("Old stick") as hardware:
        signals = inputs.poll(0) + inputs.poll(1)
        (joystick,) = inputs.unknown
        assert (signals, joystick.name, inputs.pads) == ([UnknownJoystick(joystick)], "Old stick", [])
        mapper = Mapper(joystick)
        hardware.unplug()
        inputs.poll(2)
        assert (inputs.unknown, joystick.connected, mapper.poll(), mapper.asking) == ([], False, False, "up")


def test_a_mapped_joystick_is_a_pad_now_and_at_the_next_launch():
    with contextlib.closing(InputManager(None)) as inputs, VirtualJoystick("Stick, de luxe") as hardware:
        inputs.poll(0)
        mapper = Mapper(inputs.unknown[0])
        for step, control in zip(mapper.actions, HAT_AND_BUTTONS, strict=True):
            assert mapper.asking == step
            answer(mapper, hardware, control)
        assert mapper.asking is None and inputs.add_mapping(mapper.mapping())
        (pad,) = inputs.pads
        assert (inputs.poll(0), inputs.unknown, pad.label("fire")) == ([Plugged(pad)], [], "B3")
        for control in (*HAT_AND_BUTTONS, 0, 1):
            hardware.tap(control)
        commands = ["up", "down", "left", "right", "confirm", "back", "pause", "more", "extra"]
        assert inputs.poll(0) == [Menu(pad, command) for command in commands]
    with VirtualJoystick("Stick, de luxe"), contextlib.closing(InputManager(None)) as inputs:
        assert len(inputs.unknown) == 1 and inputs.add_mapping(mapper.mapping())
        assert inputs.poll(0) == [Plugged(inputs.pads[0])]
        assert inputs.pads[0].id == pad.id


def test_axes_are_mapped_whichever_way_they_run_and_wherever_they_rest(inputs, plug):
    rests = (0, 0, -1, 1)
    hardware = plug(VirtualJoystick, rests=rests)
    moves = {UP: (1, 1), DOWN: (1, -1), LEFT: (0, -1), RIGHT: (0, 1), FIRE: (2, 1), SPECIAL: (3, -1)}

    def sweep(axis, end, look):
        tilts = [rests[axis] + (end - rests[axis]) * step / 4 for step in (1, 2, 3, 4, 3, 2, 1, 0)]
        return [hardware.axis(axis, tilt) or look() for tilt in tilts]

    mapper = Mapper(inputs.unknown[0])
    for move in moves.values():
        assert sweep(*move, mapper.poll).count(True) == 1
    answer(mapper, hardware, 0)
    assert inputs.add_mapping(mapper.mapping())
    hardware.tap(0)
    for button, move in moves.items():
        held = sweep(*move, lambda: (inputs.poll(0), inputs.pads[0].held)[1])
        assert (set(held), held[-1]) == ({0, button}, 0)


def test_a_trigger_let_go_slowly_is_not_taken_for_an_answer(inputs, plug):
    hardware = plug(VirtualJoystick)
    mapper = Mapper(inputs.unknown[0])
    for tilt in (0, 1, *[0] * 3 * SETTLE_POLLS, -1):
        hardware.axis(2, tilt)
        mapper.poll()
    assert mapper.asking == "down"


def test_a_trigger_that_is_a_button_and_an_axis_is_one_answer(inputs, plug):
    hardware = plug(VirtualJoystick)
    mapper = Mapper(inputs.unknown[0])
    hardware.press(6)
    hardware.axis(2, 1)
    assert mapper.poll()
    hardware.release(6)
    assert not mapper.poll()


def test_each_answer_needs_a_fresh_control_and_the_last_one_released(inputs, plug):
    hardware = plug(VirtualJoystick)
    mapper = Mapper(inputs.unknown[0])
    hardware.press("up")
    assert mapper.poll()
    hardware.press(4)
    assert not mapper.poll()
    hardware.release(4)
    hardware.release("up")
    mapper.poll()
    answer(mapper, hardware, "up")
    assert (mapper.asking, mapper.refused) == ("down", True)
    hardware.press("down")
    hardware.press("left")
    assert not mapper.poll()
    hardware.release("left")
    assert (mapper.poll(), mapper.refused) == (True, False)
    with pytest.raises(ValueError, match="left"):
        mapper.mapping()


def test_controls_held_at_the_start_count_only_after_their_release(inputs, plug):
    hardware = plug(VirtualJoystick)
    hardware.press(0)
    hardware.axis(1, -1)
    mapper = Mapper(inputs.unknown[0])
    assert not mapper.poll()
    hardware.release(0)
    hardware.axis(1, 0)
    assert not any(mapper.poll() for _ in range(SETTLE_POLLS))
    hardware.axis(1, -1)
    assert mapper.poll()
    hardware.axis(1, 0)
    hardware.press(0)
    assert mapper.poll()


@pytest.mark.parametrize("text", ["", "nonsense", "a,b,c", "0" * 32 + ",Stick,", "0" * 32 + ",St\0ick,a:b0,"])
def test_text_that_is_no_mapping_is_refused(inputs, text):
    assert not inputs.add_mapping(text)


@pytest.mark.parametrize("parts", [{"buttons": 0}, {"buttons": 1, "hats": 0, "rests": (0, 0)}])
def test_a_device_with_too_few_controls_to_play_is_ignored(inputs, parts):
    with VirtualJoystick("Lamp", **parts):
        assert (inputs.poll(0), inputs.unknown) == ([], [])


def test_a_joystick_with_two_buttons_goes_without_pause(inputs, plug):
    hardware = plug(VirtualJoystick, buttons=2)
    mapper = Mapper(inputs.unknown[0])
    answer(mapper, hardware, "up", "down", "left", "right", 0, 1, 1)
    assert mapper.refused
    answer(mapper, hardware, 0)
    inputs.poll(0)
    assert inputs.add_mapping(mapper.mapping())
    hardware.tap(0)
    assert inputs.poll(0) == [Plugged(inputs.pads[0]), Menu(inputs.pads[0], "confirm")]


@pytest.mark.parametrize(
    "spell",
    [str.upper, lambda guid: guid[:4] + "0000" + guid[8:], lambda guid: guid[:24] + "0100" + guid[28:]],
    ids=["upper case", "no checksum", "another version"],
)
def test_an_own_mapping_wins_however_its_guid_is_written_until_it_is_forgotten(inputs, plug, spell):
    hardware = plug(model=(0x1234, 0xABCD))
    (pad,) = inputs.pads
    inputs.add_standard_mappings([f"{hardware.guid},Listed,y:b0,"])
    assert inputs.add_mapping(f"{spell(hardware.guid)},Own,b:b0,")
    hardware.tap("a")
    assert (inputs.poll(0), pad.name, pad.label("special")) == ([Menu(pad, "back")], "Own", "B1")
    inputs.forget_mapping(pad.joystick)
    hardware.tap("a")
    assert (inputs.poll(0), pad.name, pad.label("special")) == ([Menu(pad, "extra")], "Listed", "B")


def test_a_control_that_is_held_as_the_mapping_changes_stops_repeating(inputs, plug):
    hardware = plug()
    hardware.press("dpup")
    inputs.poll(0)
    assert inputs.add_mapping(f"{hardware.guid},Own,start:b11,")
    hardware.release("dpup")
    assert inputs.poll(5) == []


def test_a_mapping_for_another_model_is_not_used(inputs, plug):
    hardware = plug(VirtualJoystick)
    assert inputs.add_mapping(f"{hardware.guid[:8]}{'1' * 24},Other,a:b0,")
    assert (inputs.pads, len(inputs.unknown)) == ([], 1)
