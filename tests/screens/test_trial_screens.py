"""Trials, played by the keys, a pad and the mouse."""

import pytest

from game.duel.arena import HEIGHT
from game.files.records import Records
from game.files.replays import library
from game.files.scripts import format_script
from game.files.stores import read_stored
from game.files.trial_records import GOLD, SILVER
from game.language import set_language
from game.modes.playback import verify
from game.modes.trials.progress import best_result
from game.screens.fight.mash_guard import MashGuard
from game.screens.trials.actions import TrialActions
from game.screens.trials.briefing import Briefing
from game.screens.trials.result import TrialResult
from game.view.ui.brush import around
from tests.screens.test_every_screen import faults, lay_out_without_drawing, placed
from tests.support.menus import TRIALS
from tests.support.pads import VirtualPad
from tests.support.trials import ONE_HIT, ROUND, played, write_trial

CROWDED = f"""
title = "{"A long title " * 2}indeed"
task = "{"A long task. " * 7}"
tip = "{"A tip that goes on. " * 12}"
rules = "overdrive"
weapons = ["fire", "triple", "fan", "laser"]
start_hp = [10, 10]
{ROUND}
goal = {{ satellites = 100, back_hits = 100, denials = 100 }}
limits = {{ opponent_combos = 1000, distance = 100000, hits_taken = 100 }}
medals = {{ measure = "distance", gold = 10000, silver = 20000, bronze = 30000 }}
"""


def attempt(player, script):
    """Play the attempt that has just begun, up to its result."""
    player.until(lambda: not player.screen.mode.ready_left)
    player.play(script)
    player.until(lambda: player.at == "TrialResult")
    player.wait(30)


def open_own(player, user_folder, text=ONE_HIT):
    write_trial(user_folder / "trials", text)
    player.choose(TRIALS)
    player.tap("a", "enter", "enter")


def test_a_gold_is_recorded_and_leads_to_the_next_trial(player, user_folder):
    player.choose(TRIALS)
    player.tap("s", "s", "enter", "enter")
    attempt(player, format_script(player.screen.mode.trial.solution))
    assert read_stored(user_folder / "records.toml", Records).trials["stock/point-blank"].medal == GOLD
    (entry,) = library.list_replays()
    assert entry.replay.mode == "trial" and verify(entry.replay) is None
    player.tap("enter")
    assert (player.at, player.screen.trial.id) == ("Briefing", "stock/from-below")
    player.tap("escape")
    assert player.screen.selected.id == "stock/from-below" and player.sees("3 / 75")


def test_show_me_ignores_the_player_s_keys_and_threshold_and_records_nothing(player):
    player.profile.settings.controls.long_press_ticks = 40
    player.choose(TRIALS)
    player.tap("w", "enter")
    player.choose("Show me")
    shown = player.screen.mode
    player.play("fire+down:150")
    assert player.sees("long")
    player.until(lambda: player.at == "Briefing")
    assert shown.judge.verdict.medal == GOLD
    assert not player.profile.records.trials and not library.list_replays()


def test_only_the_best_attempt_leaves_a_replay(player, user_folder):
    open_own(player, user_folder, f"weapons = ['fire']\n{ONE_HIT}")
    attempt(player, "left:20 special:2")
    assert player.sees("Laser beam: not allowed") and not library.list_replays()
    for wait, is_record in ((60, False), (40, True), (50, False)):
        player.tap("tab")
        attempt(player, f"idle:{wait} fire:2")
        assert player.sees("Gold needs 1.00 s or less.") and player.sees("NEW RECORD") == is_record
    (entry,) = library.list_replays()
    assert entry.replay.length == player.profile.records.trials["mine"].best
    player.click("Keep the replay")
    player.click("Save as a solution")
    assert len(library.list_replays()) == 2 and (user_folder / "trials/_solutions/mine.txt").is_file()


@pytest.mark.parametrize(
    "name", ["{tab}\t%s\n\x01", "Città d'ORO", "x" * 240], ids=["marks", "accents", "long"]
)
def test_any_file_s_name_is_shown_and_keeps_its_record(player, user_folder, name):
    write_trial(user_folder / "trials", ONE_HIT, name)
    player.choose(TRIALS)
    player.tap("a", "enter", "enter")
    trial = player.screen.mode.trial
    attempt(player, "fire:2")
    player.choose("Save as a solution")
    assert player.sees("SOLUTION SAVED") and len(library.list_replays()) == 1
    assert best_result(read_stored(user_folder / "records.toml", Records), trial).medal == GOLD


def test_a_retry_during_the_verdict_keeps_the_record(player, user_folder):
    open_own(player, user_folder)
    player.play("idle:90 fire:2 idle:35")
    player.tap("tab")
    assert player.screen.mode.ready_left and len(library.list_replays()) == 1
    assert read_stored(user_folder / "records.toml", Records).trials["mine"].medal == SILVER


@pytest.mark.parametrize(
    "mashing",
    [
        "fire:3 idle:3 special:3 idle:3 " * 14,
        "fire:3 idle:33 " * 7,
        "fire:3 " + "up:9 down:9 " * 9 + "fire:3",
    ],
    ids=["quick", "slow", "flying"],
)
def test_buttons_pressed_outside_the_attempt_neither_fire_nor_choose(player, user_folder, mashing):
    open_own(player, user_folder)
    screen = player.screen
    player.play("fire:3 idle:3 " * 6 + "idle:30")
    assert screen.mode.state.tick and not screen.mode.judge.counts["shots"]
    player.play(mashing)
    assert player.at == "TrialResult" and player.sees("Let go of the buttons")
    player.wait(60)
    player.tap("f")
    assert player.at == "TrialScreen"


def test_the_briefing_gives_the_starting_hp_and_the_motion_of_each_allowed_combo(player, user_folder):
    write_trial(user_folder / "trials", f"weapons = ['laser', 'triple']\nstart_hp = [1, 7]\n{ONE_HIT}")
    player.choose(TRIALS)
    player.tap("a", "enter")
    assert player.sees("1 against 7") and player.sees("hold back") and player.sees("tap forward twice")
    assert not player.sees("Torpedoes")


def brightest(player, area):
    """From 0 to 1, in an area given in arena units."""
    image = player.picture()
    scale = image.get_y_size() / HEIGHT
    columns = range(round(area.left * scale), round(area.right * scale))
    rows = range(round((HEIGHT - area.top) * scale), round((HEIGHT - area.bottom) * scale))
    return max(image.get_bright(x, y) for x in columns for y in rows)


def test_the_task_is_on_a_dark_plate_and_the_ship_in_the_result_is_not_dimmed(player, user_folder):
    player.choose(TRIALS)
    player.tap("enter")
    player.wait(30)
    task = next(label.area for label in player.screen.layer.labels if label.text == player.screen.trial.task)
    assert brightest(player, task._replace(bottom=task.bottom - 5, height=1)) < 0.2
    player.ui.screens.go_home()
    open_own(player, user_folder)
    attempt(player, "fire:2")
    (ship,) = player.screen.exhibits()
    assert brightest(player, around(ship.x, ship.y, 100, 60)) > 0.85


def test_a_pad_plays_retries_and_leaves(player, user_folder):
    write_trial(user_folder / "trials", ONE_HIT)
    player.choose(TRIALS)
    with VirtualPad("Pad") as pad:

        def press(*buttons):
            for button in buttons:
                for move in (pad.press, pad.release):
                    move(button)
                    player.wait(2)

        player.wait()
        press("dpleft", "a", "a")
        first = player.screen.mode
        press("y")
        assert player.screen.mode is not first
        player.until(lambda: not player.screen.mode.ready_left)
        press("a")
        player.until(lambda: player.at == "TrialResult")
        player.wait(30)
        press("b")
    assert player.at == "TrialList" and player.profile.records.trials["mine"].medal == GOLD


def test_the_player_s_trials_are_paged_and_a_broken_one_says_why(player, user_folder):
    player.choose(TRIALS)
    player.click("YOUR TRIALS")
    player.tap("enter")
    assert player.sees("Hit and run")
    for number in range(4):
        write_trial(user_folder / "trials", ONE_HIT, f"more-{number}")
    path = write_trial(user_folder / "trials", ROUND, "unfinished")
    player.tap("enter", "escape", "d")
    assert player.sees("2 / 2") and player.sees("unfinished.toml: medals: it is missing")
    path.write_text(ONE_HIT)
    player.tap("enter", "enter")
    assert player.screen.trial.title == "unfinished"


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_trial_s_texts_fit_their_screens(player, user_folder, monkeypatch, language):
    """The tour visits only two trials. The player's own here has all that the format allows."""
    lay_out_without_drawing(monkeypatch)
    set_language(language)
    write_trial(user_folder / "trials", CROWDED)
    player.choose(TRIALS)
    listing, screens, found = player.screen, player.ui.screens, []
    guard = MashGuard(lambda _: 0)
    for page in listing.pages:
        for trial in page.entries:
            actions = TrialActions(trial, lambda _: None, listing.leave, listing.leave)
            result = TrialResult(
                player.ui, player.profile, actions, played(trial, trial.solution), None, guard
            )
            found += faults(placed(listing.layer))
            for screen in (Briefing(player.ui, player.profile, trial, None), result):
                screens.return_to(listing, screen)
                player.wait()
                found += faults(placed(screen.layer))
            screens.return_to(listing)
            player.tap("s")
        player.tap("d")
    assert found == []
