"""Who controls what, as pads come and go."""

import contextlib

import pytest

from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.screens.fight.seats import Seat
from game.screens.versus.select import VersusSelect
from tests.support.menus import ARCADE, SOLO, TRAINING, TUTORIAL, end_match
from tests.support.pads import VirtualPad
from tests.support.tours.arcade import arcade_fight


@pytest.fixture
def pads(player):
    """Two pads, seated in ship select."""
    with contextlib.ExitStack() as stack:
        first, second = (stack.enter_context(VirtualPad(name)) for name in ("First", "Second"))
        player.wait()
        press(player, first, "start")
        press(player, second, "a")
        yield first, second


def press(player, pad, *buttons):
    for button in buttons:
        pad.tap(button)
        player.wait()


def to_options(player, pads):
    for pad in pads:
        press(player, pad, "a")


def test_only_the_pad_that_paused_works_the_pause_menu_but_either_can_resume(player, pads):
    to_options(player, pads)
    press(player, pads[0], "a", "start")
    player.wait(60)
    press(player, pads[1], "dpup", "a")
    assert (player.at, player.screen.focus) == ("Pause", 0)
    press(player, pads[0], "dpdown")
    assert player.screen.focus == 1
    press(player, pads[1], "start")
    assert player.at == "Versus"


def test_two_keyboard_players_cannot_quit_by_fighting_on_into_a_pause(player):
    player.tap("enter", "k", "f", "k", "enter", "escape", "arrow_up", "k")
    assert (player.at, player.screen.focus) == ("Pause", 0)


@pytest.mark.parametrize("moment", ["options", "fight", "results"])
def test_no_tick_is_played_while_a_players_pad_is_missing(player, pads, moment):
    to_options(player, pads)
    if moment != "options":
        press(player, pads[0], "a")
    if moment == "results":
        end_match(player, winner=0)
    pads[1].unplug()
    for _ in range(3):
        player.wait(30)
        press(player, pads[0], "a")
    match = player.ui.screens.open[-2]
    assert player.sees("The pad is unplugged")
    assert match.state.wait >= 118
    pads[1].replug()
    player.wait(30)
    press(player, pads[1], "a")
    assert player.screen is match


def test_a_pad_gets_its_seat_back_in_ship_select_unless_another_has_taken_it(player, pads):
    pads[0].unplug()
    player.wait()
    assert player.sees("P1 · pad unplugged")
    pads[0].replug()
    player.wait()
    assert player.sees("P1 · First")
    pads[0].unplug()
    player.tap("f")
    assert player.sees("P1 · Keyboard, left")


def test_ship_select_takes_over_a_match_from_the_command_line(player):
    select = VersusSelect(player.ui, player.profile)
    setup = Setup(load_rules("tournament"), ("roadster", "hellraiser"))
    select.adopt(setup, (Seat(), Seat()))
    player.ui.screens.push(select)
    player.tap("f", "k", "enter")
    assert (player.screen.state.setup.ships, player.screen.state.rules) == (setup.ships, setup.rules)
    assert player.sees("W A S D Fly F Fire G Special")
    assert player.sees("K Fire L Special")


def test_prompts_stay_on_the_keys_that_the_player_uses(player):
    player.tap(*["arrow_down"] * SOLO, "enter", "enter", "arrow_right")
    assert player.sees("Enter Ready Esc Back")
    player.tap("g")
    assert player.sees("F Select")


def test_stray_presses_do_not_end_an_arcade_run(player):
    player.choose(ARCADE)
    player.tap("enter", "enter")
    arcade_fight(player, winner=0)
    player.choose("Onward")
    player.tap("g", "s", "f", "f")  # Back moves to Save and quit. Give up asks, and Cancel has the focus.
    assert (player.at, player.screen.ladder.run.fights_won) == ("NextFight", 1)


@pytest.mark.parametrize(("mode", "keys"), [(TUTORIAL, []), (TRAINING, ["enter", "enter"])])
def test_a_threshold_changed_from_the_pause_holds_at_once_in_practice(player, mode, keys):
    player.choose(mode)
    player.tap(*keys, "escape")
    for row in ("Options", "Input test", "Length in ticks"):
        player.choose(row)
    player.tap(*["escape"] * 3)
    assert player.screen.state.rules.motions.long_ticks == 19


def test_presses_that_share_one_slow_frame_are_each_answered_for_their_own_device(player):
    for key in ("enter", "k", "f", "k"):
        player.ui.inputs.feed_key(key, True)
        player.ui.inputs.feed_key(key, False)
    player.tap("enter")
    assert [seat.device.id for seat in player.screen.seats] == ["keys1", "keys2"]
