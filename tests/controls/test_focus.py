"""The devices while the window has no focus, and when it returns."""

import pytest

from game.controls import Menu, Plugged, Unplugged
from game.controls.held_key import HeldKeyFilter
from game.duel.buttons import FIRE, UP


@pytest.fixture
def hardware(plug):
    return plug()


def test_without_the_focus_only_plugging_and_unplugging_count(inputs, hardware, tap):
    (pad,) = inputs.pads
    inputs.set_focus(False)
    hardware.press("a")
    hardware.axis("lefty", -1)
    tap("f", "f11")
    assert (inputs.poll(0), inputs.poll(5), inputs.sample(inputs.devices)) == ([], [], 0)
    hardware.unplug()
    hardware.replug()
    assert inputs.poll(6) == [Unplugged(pad), Plugged(pad)]
    hardware.tap("start")
    assert inputs.poll(7) == []


@pytest.mark.parametrize("pressed", ["before", "meanwhile", "since the last poll"])
def test_what_is_held_when_the_focus_returns_counts_after_its_release(inputs, hardware, pressed):
    inputs.set_focus(pressed == "before")
    hardware.press("a")
    hardware.axis("lefty", -1)
    if pressed != "since the last poll":
        inputs.poll(0)
    inputs.set_focus(False)
    inputs.set_focus(True)
    for tilt in (-0.9, -0.45, -0.9):
        hardware.axis("lefty", tilt)
    assert (inputs.poll(1), inputs.poll(5), inputs.sample(inputs.pads)) == ([], [], 0)
    hardware.release("a")
    hardware.press("a")
    hardware.axis("lefty", 0)
    hardware.axis("lefty", -1)
    assert inputs.poll(6) == [Menu(inputs.pads[0], "confirm"), Menu(inputs.pads[0], "up")]
    assert inputs.sample(inputs.pads) == FIRE | UP


def test_a_rumble_stops_with_the_focus_and_none_starts_without_it(inputs, hardware):
    (pad,) = inputs.pads
    pad.rumble(1, 5)
    assert hardware.rumbling
    inputs.set_focus(False)
    pad.rumble(0.5, 5)
    assert not hardware.rumbling
    inputs.set_focus(True)
    pad.rumble(0.5, 5)
    assert hardware.rumbling


@pytest.mark.parametrize(
    ("events", "passed"),
    [
        ("+a 0.03 +a 0.06 +a 2 +a -a +a", "+a"),
        ("0.6 +a 0.63 +a +b -a", "+b"),
        ("+a -a +a", "+a -a +a"),
        ("+a +b", "+a +b"),
        ("-b +a 0.02 0.1", "-b"),
        ("+a 0.02 0.2", "+a"),
        ("1.1 +a", "+a"),
    ],
)
def test_only_a_key_that_is_already_repeating_is_dropped_when_the_focus_returns(events, passed):
    """`+a` is a key going down, `-a` its release, and a number the time of a frame."""
    fed = []
    keys = HeldKeyFilter(lambda key, down: fed.append(("+" if down else "-") + key))
    keys.watch()
    for event in events.split():
        if event[0] in "+-":
            keys.key(event[1:], event[0] == "+")
        else:
            keys.update(float(event))
    assert fed == passed.split()
