"""F11 and Alt+Enter."""

import pytest

from game.controls import Menu, ToggleFullscreen
from game.duel.buttons import FIRE, SPECIAL


def enter(hub):
    return Menu(hub.keyboards[0], "confirm", fixed=True)


@pytest.mark.parametrize("alt", ["lalt", "ralt"])
def test_alt_enter_toggles_and_is_no_menu_command(hub, tap, alt):
    hub.feed_key(alt, True)
    tap("enter")
    hub.feed_key("enter", True)
    hub.feed_key(alt, False)
    hub.feed_key("enter", True)  # Its auto-repeat.
    assert hub.poll(0) == [ToggleFullscreen()] * 2
    hub.feed_key("enter", False)
    tap("enter")
    assert hub.poll(0) == [enter(hub)]


def test_f11_toggles_once_however_long_it_is_held(hub):
    for _ in range(3):
        hub.feed_key("f11", True)
    assert hub.poll(0) + hub.poll(5) == [ToggleFullscreen()]


def test_a_bound_key_only_plays(hub, tap):
    assert hub.load({"keys1": {"fire": "lalt"}, "keys2": {"special": "f11"}}) == []
    hub.feed_key("lalt", True)
    tap("enter", "f11")
    assert ToggleFullscreen() not in hub.poll(0)
    assert hub.sample(hub.keyboards) == FIRE | SPECIAL
    hub.feed_key("ralt", True)
    tap("enter")
    assert hub.poll(0) == [ToggleFullscreen()]


def test_an_alt_whose_release_was_lost_ends_with_the_focus_or_the_next_key(hub, tap):
    hub.feed_key("lalt", True)
    hub.set_focus(False)
    hub.set_focus(True)
    tap("enter")
    hub.feed_key("lalt", True)
    tap("x", "enter")
    assert hub.poll(0) == [enter(hub)] * 2
    hub.feed_key("lalt", True)
    tap("enter")
    assert hub.poll(0) == [ToggleFullscreen()]
