"""Sets at one machine: the score, the final blow, mashing, and the agreement on a rematch."""

import contextlib
import io
import itertools
import json
import random

import pytest

from game.config import CPU_PILOTS, RIVAL
from game.duel.rules import Setup
from game.files.replays.library import list_replays
from game.files.rival import RivalRecord
from game.files.settings import Choices, Settings
from game.files.stores import read_stored
from game.files.trace import Trace
from game.modes.sets import SETS
from game.screens.fight.seats import Seat
from game.screens.versus.match import Versus
from game.view.ui.widgets import RIGHT
from tests.support.duels import tuned
from tests.support.menus import TRAINING, VERSUS, end_match
from tests.support.pads import VirtualPad
from tests.support.player import LEFT_KEYS, RIGHT_KEYS
from tests.support.remote import short_rules

RULES = tuned(short_rules(), match={"aftermath_ticks": 40}, arena={"start": ((350, 225), (450, 225))})
MASHED_FRAMES = 480
"""From the last shot until well into the results."""
PAD_BUTTONS = "a", "dpdown", "b", "dpup", "dpup", "x", "y", "dpleft"


@pytest.fixture(autouse=True)
def default_choices(game):
    game.profile.settings.match = Choices()


@pytest.fixture
def pads(game):
    with contextlib.ExitStack() as stack:
        both = [stack.enter_context(VirtualPad(name)) for name in ("First", "Second")]
        game.wait()
        yield both
    game.wait()


def one_hit_match(game, seats=None):
    setup = Setup(RULES, ("roadster", "roadster"), start_hp=(1, 1))
    game.ui.screens.push(match := Versus(game.ui, game.profile, setup, "moonfall", seats or (Seat(), Seat())))
    game.until(lambda: match.state.phase == "fight")
    return match


def pad_seats(game):
    return tuple(Seat(device=pad) for pad in game.ui.inputs.pads)


def settle(game):
    """Wait at the results until any press counts."""
    game.until(lambda: game.at == "VersusResults")
    game.wait(50)


def win(game, winner):
    ship = game.screen.state.ships[winner]
    ship.hp = ship.spec.hp
    end_match(game, winner)
    settle(game)


def press(game, pad, *buttons):
    for button in buttons:
        pad.tap(button)
        game.wait()


def ready(game):
    return [player for player in (1, 2) if game.sees(f"P{player} READY")]


def test_a_set_from_ship_select_to_its_winner_and_on_into_the_next(game):
    game.choose(VERSUS)
    game.tap("k", "f", "k")
    game.focus("Set")
    game.tap("a")
    game.choose("Fight!")
    assert game.sees("FIRST TO 2 0 0")
    win(game, 1)
    assert game.sees("FIRST TO 2 0 1 MATCH POINT")
    game.choose("Change ships")
    assert game.sees("Set 0–1")
    game.tap("d", "f", "k", "enter", "escape")
    game.choose("Restart match")
    assert game.at == "Versus" and game.sees("FIRST TO 2 0 1 MATCH POINT")
    end_match(game, 1)
    assert game.at == "SetWon" and game.sees("P2 WINS THE SET 0 – 2")
    settle(game)
    assert game.sees("0 2 2 IN A ROW") and game.sees("Sets won 0–1") and game.sees("New set")
    game.tap("f", "k")
    assert game.at == "Versus" and game.sees("FIRST TO 2 0 0 2 IN A ROW")


def test_another_opponent_a_reset_or_the_title_starts_from_nothing(game):
    def score_after(*keys):
        win(game, 0)
        game.choose("Change ships")
        game.tap(*keys)
        return game.screen.score.wins

    game.tap(*["enter"] * 4)
    assert score_after("enter", "enter", "enter") == (1, 0)
    assert score_after("enter", "w", "enter", "enter") == (0, 0)
    assert score_after("enter", "enter", "w", "enter", "enter") == (0, 0)
    win(game, 0)
    game.choose("Quit to title")
    game.tap(*["enter"] * 4)
    assert game.screen.score.is_blank


def test_a_random_ship_and_the_handicaps_reach_every_match_and_are_remembered(game):
    game.choose(VERSUS)
    game.tap("a")
    assert game.sees("RANDOM SHIP") and len(game.screen.exhibits()) == 1
    game.tap("enter", "enter")
    game.focus("Set")
    game.tap("d", "d")
    game.focus("P2 handicap")
    game.tap(*"ddd")
    assert game.sees("Starts each round with 7 of 10 HP.")
    game.choose("Fight!")
    ships = set()
    random.seed(1)
    for _ in range(6):
        first, second = game.screen.state.ships
        assert (first.hp, second.hp, second.spec.hp) == (first.spec.hp, 7, 10)
        ships.add(first.spec.name)
        win(game, 0)
        game.tap("f")  # Against the CPU, one press does.
    assert len(ships) > 1 and game.sees("ENDLESS 6 6 IN A ROW 0")
    stored = read_stored(game.profile.settings_store.path, Settings).match
    assert (stored.random_ships, stored.hp_percents, stored.first_to) == ((True, False), (100, 70), 0)
    game.ui.screens.go_home()
    game.choose(VERSUS)
    assert game.sees("Handicap: 70% HP")


def test_rival_is_offered_and_its_strength_is_stored(game):
    game.choose(VERSUS)
    game.tap("enter", "enter")
    game.focus("CPU level")
    game.tap(*"a" * (CPU_PILOTS.index(Choices().cpu) + 1))
    game.choose("Fight!")
    match = game.screen
    game.until(lambda: match.state.phase == "fight")
    game.wait()  # Rival follows only the rounds in which it has flown.
    win(game, 0)
    assert game.sees("CPU Rival") and game.sees("Now about as strong as")
    settings, records = (read_stored(store.path, type(store.value)) for store in game.profile.stores)
    assert settings.match.cpu == RIVAL and records.rival.step > RivalRecord().step


def test_another_mode_gets_a_random_ship_too(game, monkeypatch):
    monkeypatch.setattr("random.choice", lambda options: options[-1])
    game.choose(TRAINING)
    game.click("?")
    game.tap("enter", "enter")
    assert game.screen.state.setup.ships == ("hellraiser", "black-fang-v2")


def test_the_final_blow_is_shown_but_not_recorded_traced_rumbled_or_counted(game, pads, monkeypatch):
    monkeypatch.setattr(game.app.controller, "_trace", Trace(trace := io.StringIO()))
    match = one_hit_match(game, (Seat(), pad_seats(game)[0]))
    game.tap("f")
    assert game.sees("FIGHT!")
    game.until(lambda: game.at == "FinalBlow")
    blow, speeds, replay = game.screen, set(), match.mode.recorder.replay()
    assert game.sees("REPLAY FINAL BLOW") and blow.state.ships[1].hp == 1
    while game.screen is blow:
        assert not game.sees("FIGHT!")
        game.wait()
        speeds.add(blow.speed)
    assert blow.state.ships[1].hp == 0 and len(speeds) == 2
    assert (game.at, match.score.wins, len(pads[0].rumbles)) == ("VersusResults", (1, 0), 1)
    assert [entry.replay for entry in list_replays()] == [replay]
    lines = map(json.loads, trace.getvalue().splitlines()[1:])
    assert [event["type"] for line in lines for event in line["events"]] == ["shot", "hit", "round-over"]


@pytest.mark.parametrize("skip", ["k", "g", "escape", "enter", "click"])
def test_a_deliberate_press_skips_the_final_blow_and_does_no_more(game, skip):
    one_hit_match(game)
    game.wait(60)
    game.tap("f")
    game.until(lambda: game.at == "FinalBlow")
    game.wait(30)
    game.tap("w")
    assert game.at == "FinalBlow"
    game.screen.point(400, 200, clicked=True) if skip == "click" else game.tap(skip)
    game.wait()
    assert (game.at, ready(game)) == ("VersusResults", [])


@pytest.mark.parametrize(
    ("actions", "gap"),
    [(["fire"], 40), (["special"], 40), (["up"], 40), (["up", "fire", "special", "up", "fire"], 4)],
)
def test_no_mashing_on_either_half_gets_past_the_screens_after_the_last_blow(game, actions, gap):
    game.profile.settings.match.first_to = 1
    one_hit_match(game).state.ships[0].hp = 15
    game.tap("f")
    seen = {}
    for action in itertools.islice(itertools.cycle(actions), MASHED_FRAMES // gap):
        game.tap(LEFT_KEYS[action], RIGHT_KEYS[action])
        game.wait(gap - 4)
        seen[game.at] = game.screen
    assert seen["FinalBlow"].mode.finished and seen["SetWon"].age >= SETS.set_won_seconds
    assert (game.at, game.screen.focus, ready(game)) == ("VersusResults", 0, [])
    assert game.screen.age > 1 and game.sees("Let go of the buttons")


def test_a_direction_that_is_still_held_does_not_scroll_the_results(game):
    one_hit_match(game)
    game.ui.inputs.feed_key("w", True)
    game.until(lambda: game.at == "VersusResults")
    focuses = {game.wait() or game.screen.focus for _ in range(90)}
    game.ui.inputs.feed_key("w", False)
    assert focuses == {0}


def test_a_pad_that_goes_on_mashing_neither_chooses_nor_holds_up_the_other(game, pads):
    one_hit_match(game, pad_seats(game))
    for _ in range(MASHED_FRAMES // len(PAD_BUTTONS)):
        press(game, pads[1], *PAD_BUTTONS)
    press(game, pads[0], "a")
    press(game, pads[1], *PAD_BUTTONS)
    assert (game.at, game.screen.focus, ready(game)) == ("VersusResults", 0, [1])
    assert game.sees("P2 let go of the buttons")
    game.wait(50)
    assert game.sees("Ready?")
    press(game, pads[1], "a")
    assert game.at == "Versus"


def test_each_half_agrees_and_withdraws_for_itself_alone(game):
    one_hit_match(game)
    win(game, 0)
    for keys, agreed in ((["f", "f"], [1]), (["l"], [1]), (["g"], []), (["k"], [2]), (["escape"], [])):
        game.tap(*keys)
        assert (game.at, ready(game)) == ("VersusResults", agreed)
    game.tap("k")
    game.choose("Watch the replay")
    game.screen.leave()
    settle(game)
    game.focus("Rematch")
    game.tap("f")
    assert ready(game) == [1]
    game.tap("k")
    assert game.at == "Versus"


def test_on_a_shared_keyboard_enter_agrees_for_nobody(game):
    one_hit_match(game)
    win(game, 0)
    game.tap("enter", "enter")
    game.click("Rematch")
    assert ready(game) == [] and game.sees("Each player must press") and not game.sees("Select")
    game.tap("k", "enter", "enter")
    assert (game.at, ready(game)) == ("VersusResults", [2])
    game.tap("s")
    assert game.sees("L Not ready")
    game.tap("enter")
    assert game.at == "Title"  # This match has no ship select below it.


def test_a_match_that_is_decided_cannot_be_restarted_in_place_of_a_rematch(game):
    match = one_hit_match(game)
    game.tap("f")
    game.until(lambda: match.state.phase == "aftermath")
    game.tap("escape")
    assert game.sees("Change ships") and not game.sees("Restart match")


def test_neither_the_keyboard_nor_the_mouse_can_agree_for_a_pad(game, pads):
    one_hit_match(game, (Seat(device=game.ui.inputs.keyboards[0]), pad_seats(game)[0]))
    win(game, 0)
    game.click("Ready?")
    assert ready(game) == [1]
    game.click("READY")
    assert ready(game) == []
    game.tap("enter", "enter", "k", "f")
    press(game, pads[1], "a")
    game.click("Ready?")
    assert (game.at, ready(game)) == ("VersusResults", [1]) and game.sees("Each player must press")
    press(game, pads[0], "a")
    assert game.at == "Versus"


@pytest.mark.parametrize("on_pads", [False, True])
def test_one_mouse_cannot_start_a_rematch_between_two_people(game, pads, on_pads):
    one_hit_match(game, pad_seats(game) if on_pads else None)
    win(game, 0)
    for label in [label for label in game.screen.layer.labels if label.text == "Ready?"]:
        game.screen.point(label.area.x, label.area.y, clicked=True)
        game.wait()
    assert (game.at, game.texts().count("Ready?")) == ("VersusResults", 2)


def test_the_longest_score_stays_on_the_screen_of_the_results(game):
    one_hit_match(game)
    win(game, 1)
    game.tap("f", "k")
    win(game, 1)
    assert game.sees("2 MATCH POINT 2 IN A ROW")
    assert max(label.area.right for label in game.screen.layer.labels) <= RIGHT + 1


def test_nobody_waits_for_an_unplugged_pad(game, pads):
    one_hit_match(game, pad_seats(game))
    win(game, 0)
    pads[1].unplug()
    game.wait()
    assert game.sees("P2 pad unplugged")
    press(game, pads[0], "a")
    assert game.at == "Pause" and game.ui.screens.open[-2].score.wins == (1, 0)


@pytest.mark.parametrize(
    ("seats", "named"),
    [((None, "hard"), "CPU Hard ROADSTER WINS"), (("easy",) * 2, "P2 · CPU Easy ROADSTER")],
)
def test_the_results_of_a_mirror_match_name_a_cpu_that_wins(game, seats, named):
    one_hit_match(game, tuple(map(Seat, seats)))
    win(game, 1)
    assert game.sees(named)
