"""The devices while the window has no focus, and when it returns."""

import pytest

from game.controls import Menu, Plugged, Unplugged
from game.controls.held_key import HeldKeyFilter
from game.duel.buttons import FIRE, UP


@pytest.fixture
def hardware(plug):
    return plug()


def test_without_the_focus_only_plugging_and_unplugging_count(hub, hardware, tap):
    (pad,) = hub.pads
    hub.set_focus(False)
    hardware.press("a")
    hardware.axis("lefty", -1)
    tap("f", "f11")
    assert (hub.poll(0), hub.poll(5), hub.sample(hub.devices)) == ([], [], 0)
    hardware.unplug()
    hardware.replug()
    assert hub.poll(6) == [Unplugged(pad), Plugged(pad)]
    hardware.tap("start")
    assert hub.poll(7) == []


@pytest.mark.parametrize("pressed", ["before", "meanwhile", "since the last poll"])
def test_what_is_held_when_the_focus_returns_counts_after_its_release(hub, hardware, pressed):
    hub.set_focus(pressed == "before")
    hardware.press("a")
    hardware.axis("lefty", -1)
    if pressed != "since the last poll":
        hub.poll(0)
    hub.set_focus(False)
    hub.set_focus(True)
    for tilt in (-0.9, -0.45, -0.9):
        hardware.axis("lefty", tilt)
    assert (hub.poll(1), hub.poll(5), hub.sample(hub.pads)) == ([], [], 0)
    hardware.release("a")
    hardware.press("a")
    hardware.axis("lefty", 0)
    hardware.axis("lefty", -1)
    assert hub.poll(6) == [Menu(hub.pads[0], "confirm"), Menu(hub.pads[0], "up")]
    assert hub.sample(hub.pads) == FIRE | UP


def test_a_rumble_stops_with_the_focus_and_none_starts_without_it(hub, hardware):
    (pad,) = hub.pads
    pad.rumble(1, 5)
    assert hardware.rumbling
    hub.set_focus(False)
    pad.rumble(0.5, 5)
    assert not hardware.rumbling
    hub.set_focus(True)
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
