"""The arcade, survival and the trials, from the title to their endings with only a pad."""

import pytest

from game.duel.buttons import BY_NAME
from game.files.saved_run import load_run
from game.files.trial_records import GOLD
from tests.support.pads import VirtualPad
from tests.support.tours.arcade import end_fight

CONTROLS = {"up": "dpup", "down": "dpdown", "left": "dpleft", "right": "dpright", "fire": "a", "special": "b"}


@pytest.fixture
def pad(player):
    with VirtualPad() as plugged:
        player.wait(2)
        yield plugged


def press(player, pad, *buttons):
    for button in buttons:
        pad.tap(button)
        player.wait(2)


def choose(player, pad, *labels):
    """Choose a row in each of several menus, once the menu takes a pad's presses."""
    for label in labels:
        player.wait(65)
        rows = [row.label for row in player.screen.rows()]
        press(player, pad, *["dpdown"] * ((rows.index(label) - player.screen.focus) % len(rows)), "a")


def fly_and_fire(player, pad):
    """Whether the pad has moved player 1's ship and fired."""
    state = player.screen.state
    player.until(lambda: state.phase == "fight")
    ship = state.ships[0]
    y, ep = ship.y, ship.ep
    press(player, pad, "dpup", "a")
    return ship.y > y and ship.ep < ep


def test_an_arcade_run_is_lost_saved_resumed_and_cleared(player, pad):
    choose(player, pad, "Solo", "Arcade")
    press(player, pad, "a")
    choose(player, pad, "Easy", "Fight!")
    assert fly_and_fire(player, pad)
    end_fight(player, winner=1)
    choose(player, pad, "Save and quit")
    assert player.at == "Title" and load_run().lost
    choose(player, pad, "Solo", "Arcade", "Resume")
    for start in ("Continue", *["Fight!"] * 4):
        choose(player, pad, start)
        end_fight(player, winner=0)
        choose(player, pad, "Skip", "Onward")
    assert player.sees("CHAMPION") and player.sees("Continues used: 1")
    choose(player, pad, "Records")
    assert player.at == "ArcadeSelect" and load_run() is None


def test_a_survival_run_is_paused_lost_and_tried_again(player, pad):
    choose(player, pad, "Solo", "Survival")
    press(player, pad, "dpright", "a")
    choose(player, pad, "Fight!")
    assert fly_and_fire(player, pad)
    end_fight(player, winner=0)
    choose(player, pad, "Fight!")
    press(player, pad, "start")
    choose(player, pad, "Quit to title", "Cancel", "Resume")
    end_fight(player, winner=1)
    assert player.sees("1 NEW RECORD")
    choose(player, pad, "Try again")
    press(player, pad, "b")
    assert player.at == "SurvivalSelect" and player.sees("Tough Thug 1")


def test_a_stock_trial_is_shown_won_and_followed_by_the_next(player, pad):
    choose(player, pad, "Solo", "Trials")
    press(player, pad, "dpdown", "dpdown", "a")
    choose(player, pad, "Show me")
    assert player.sees("Solution")
    press(player, pad, "y")
    attempt = player.screen.mode
    player.until(lambda: not attempt.ready_left)
    for buttons in [*attempt.trial.solution, 0]:
        for action, control in CONTROLS.items():
            (pad.press if buttons & BY_NAME[action] else pad.release)(control)
        player.wait()
    player.until(lambda: player.at == "TrialResult")
    assert player.screen.verdict.medal == GOLD
    choose(player, pad, "Next trial")
    assert (player.at, player.screen.trial.id) == ("Briefing", "stock/from-below")
