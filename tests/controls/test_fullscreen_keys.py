"""F11 and Alt+Enter."""

import pytest

from game.controls import Menu, ToggleFullscreen
from game.duel.buttons import FIRE, SPECIAL


def enter(inputs):
    return Menu(inputs.keyboards[0], "confirm", fixed=True)


@pytest.mark.parametrize("alt", ["lalt", "ralt"])
def test_alt_enter_toggles_and_is_no_menu_command(inputs, tap, alt):
    inputs.feed_key(alt, True)
    tap("enter")
    inputs.feed_key("enter", True)
    inputs.feed_key(alt, False)
    inputs.feed_key("enter", True)  # Its auto-repeat.
    assert inputs.poll(0) == [ToggleFullscreen()] * 2
    inputs.feed_key("enter", False)
    tap("enter")
    assert inputs.poll(0) == [enter(inputs)]


def test_f11_toggles_once_however_long_it_is_held(inputs):
    for _ in range(3):
        inputs.feed_key("f11", True)
    assert inputs.poll(0) + inputs.poll(5) == [ToggleFullscreen()]


def test_a_bound_key_only_plays(inputs, tap):
    assert inputs.load({"keys1": {"fire": "lalt"}, "keys2": {"special": "f11"}}) == []
    inputs.feed_key("lalt", True)
    tap("enter", "f11")
    assert ToggleFullscreen() not in inputs.poll(0)
    assert inputs.sample(inputs.keyboards) == FIRE | SPECIAL
    inputs.feed_key("ralt", True)
    tap("enter")
    assert inputs.poll(0) == [ToggleFullscreen()]


def test_an_alt_whose_release_was_lost_ends_with_the_focus_or_the_next_key(inputs, tap):
    inputs.feed_key("lalt", True)
    inputs.set_focus(False)
    inputs.set_focus(True)
    tap("enter")
    inputs.feed_key("lalt", True)
    tap("x", "enter")
    assert inputs.poll(0) == [enter(inputs)] * 2
    inputs.feed_key("lalt", True)
    tap("enter")
    assert inputs.poll(0) == [ToggleFullscreen()]
