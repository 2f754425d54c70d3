"""Setting devices up, and devices that must not get in the way."""

import pytest

from game.controls import bindings
from game.files.settings import Settings
from game.files.stores import read_stored
from game.screens.options import key_notes
from game.screens.options.joystick import TIMEOUT_SECONDS
from tests.support.menus import OPTIONS, answer
from tests.support.pads import VirtualJoystick, VirtualPad
from tests.support.player import launched

HAT = ("up", "down", "left", "right")


def open_controls(player, last_device=False):
    player.choose(OPTIONS)
    player.choose("Controls")
    if last_device:
        player.tap("a")


def stored(player):
    return read_stored(player.profile.settings_store.path, Settings).controls


def write(user_folder, name, text):
    user_folder.mkdir(parents=True, exist_ok=True)
    (user_folder / name).write_text(text, encoding="utf-8")


@pytest.fixture
def windows(monkeypatch):
    for module in (bindings, key_notes):
        monkeypatch.setattr(module, "on_windows", lambda: True)


def test_a_stuck_pad_moves_no_menu_and_no_ship_and_only_a_pad_in_play_pauses_as_it_leaves(player):
    with VirtualPad("Stuck") as stuck, VirtualPad("Put down") as put_down, VirtualPad("Held") as held:
        player.wait()
        stuck.axis("lefty", -1)
        put_down.tap("back")
        player.wait(40)
        assert player.screen.focus == 0
        player.tap(*["enter"] * 4)
        player.wait(130)
        assert (player.screen.state.phase, player.screen.state.ships[0].y) == ("fight", 225)
        held.tap("a")
        player.wait()
        player.tap("escape", "escape")  # Resuming by keyboard keeps the pad in play.
        for pad, screen in ((stuck, "Versus"), (put_down, "Versus"), (held, "Pause")):
            pad.unplug()
            player.wait()
            assert player.at == screen


def test_the_bluetooth_rumble_mode_is_asked_for_only_if_rumble_is_on(player, monkeypatch):
    asked = []
    monkeypatch.setattr(player.ui.inputs, "allow_bluetooth_rumble", lambda: asked.append(True))
    for rumble in (False, True):
        player.profile.change(player.profile.settings.controls, "rumble", rumble)
        assert bool(asked) == rumble


def test_a_set_up_that_is_cancelled_or_left_alone_stays_dismissed_until_it_is_asked_for():
    with launched() as player:
        with VirtualJoystick("Wheel"):
            player.wait()
            player.tap("escape")
            assert player.sees("To use Wheel, set it up under Options")
        with VirtualJoystick("Mouse"):
            player.wait()
            assert player.at == "JoystickSetup"
            player.app.frame(TIMEOUT_SECONDS + 1)
            player.wait()
    with VirtualJoystick("Wheel") as wheel, VirtualJoystick("Mouse") as mouse, launched() as player:
        assert player.at == "Title"
        open_controls(player)
        player.choose("Set up Wheel")
        answer(player, wheel, *HAT, 0, 1, 2)
        assert stored(player).dismissed_joysticks == [mouse.guid]


def test_a_set_up_takes_no_answer_and_does_not_time_out_without_the_focus(player):
    with VirtualJoystick() as stick:
        player.wait()
        player.ui.inputs.set_focus(False)
        answer(player, stick, 5)
        player.app.frame(TIMEOUT_SECONDS + 1)
        stick.press(6)
        player.ui.inputs.set_focus(True)
        player.wait(3)
        assert "UP" in player.texts()
        answer(player, stick, "up")
        assert "DOWN" in player.texts()


def test_a_joystick_that_was_set_up_wrongly_is_set_up_again_and_then_forgotten(player):
    with VirtualJoystick("Stick") as stick:
        player.wait()
        answer(player, stick, "down", "up", "left", "right", 0, 1, 2)
        open_controls(player, last_device=True)
        player.choose("Fire")
        answer(player, stick, 3)
        assert stored(player).bindings
        player.choose("Set up again")
        answer(player, stick, *HAT, 2, 0, 1)  # Two of these are still back and pause.
        assert (player.at, len(stored(player).joysticks), stored(player).bindings) == ("ControlsMenu", 1, {})
        answer(player, stick, "down", 2)
        assert player.sees("Stick will not work until it is set up again")
        player.choose("Forget it")
        assert (player.at, player.ui.inputs.pads, stored(player).joysticks) == ("ControlsMenu", [], [])
        player.choose("Set up Stick")
        answer(player, stick, *HAT, 2, 0, 1)
        assert len(player.ui.inputs.pads) == 1


def test_a_known_pad_keeps_its_stick_through_a_set_up_and_goes_back_to_standard_in_a_later_run():
    with launched() as player, VirtualPad() as pad:
        open_controls(player, last_device=True)
        player.choose("Set up again")
        player.tap("escape")
        player.choose("Set up again")
        answer(player, pad, "dpup", "dpdown", "dpleft", "dpright", "b", "a", "start")
        pad.axis("lefty", 1)
        player.wait()
        assert player.screen.focused_row().label == "Forget the set-up"
        assert stored(player).dismissed_joysticks == []
    with launched() as player, VirtualPad() as pad:
        player.wait()
        answer(player, pad, "b")
        assert player.at == "VersusSelect"
        player.tap("escape")
        open_controls(player, last_device=True)
        player.choose("Forget the set-up")
        player.choose("Forget it")
        answer(player, pad, "b")
        assert player.at == "Options"


def test_the_controller_database_is_loaded_and_the_players_own_set_up_wins(user_folder):
    with VirtualJoystick("Listed") as listed, VirtualJoystick("Both") as both:
        lines = [f"{stick.guid},From the list,a:b0," for stick in (listed, both)]
        write(user_folder, "gamecontrollerdb.txt", "\n".join([*lines, "oops"]))
        write(user_folder, "settings.toml", f'[controls]\njoysticks = ["{both.guid.upper()},Mine,a:b1,"]')
        with launched() as player:
            assert [pad.name for pad in player.ui.inputs.pads] == ["From the list", "Mine"]
            assert player.sees("line 3: it is not a mapping")


def test_keys_with_limits_are_explained_and_on_windows_the_second_shift_is_refused(player, windows):
    open_controls(player)
    player.focus("Up")
    for key, text, bound in (
        ("enter", "Both Enter keys are kept for the menus", "w"),
        ("8", "cannot tell 8 on the main keys from 8 on the keypad", "8"),
        ("f11", "While F11 is bound, it does not switch to fullscreen", "f11"),
    ):
        player.tap("enter", key)
        assert player.sees(text)
        assert player.ui.inputs.keyboards[0].bindings["up"] == bound
    player.choose("Fire")
    player.tap("rshift", "enter", "lshift")  # One in place of the other is fine.
    player.focus("Device")
    player.tap("d")
    player.choose("Fire")
    player.tap("rshift")
    assert player.sees("The other Shift is in use")
    assert stored(player).bindings == {"keys1": {"up": "f11", "fire": "lshift"}}


def test_settings_that_hold_both_shifts_open_whole_with_a_warning(user_folder, windows):
    text = '[controls.bindings]\nkeys1 = {fire = "lshift"}\nkeys2 = {fire = "rshift"}'
    write(user_folder, "settings.toml", text)
    with launched() as player:
        assert [half.bindings["fire"] for half in player.ui.inputs.keyboards] == ["lshift", "rshift"]
        assert player.sees("controls.bindings: both Shift keys are bound")
        player.tap("enter")
        open_controls(player)
        assert player.sees("Both Shift keys are bound")


def test_the_long_press_threshold_can_be_left_to_the_ruleset_again(player):
    player.choose(OPTIONS)
    player.choose("Input test")
    player.focus("Length in ticks")
    player.tap("d", "a")
    assert stored(player).long_press_ticks == 18
    player.choose("Long press")
    assert stored(player).long_press_ticks is None
    assert player.sees("As ruleset (18)")
