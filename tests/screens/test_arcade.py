import itertools
import shutil
from pathlib import Path

import pytest
from msgspec.structs import astuple

from game.config import load_config
from game.duel.events import RoundOver
from game.files.profile import Profile
from game.files.records import Record
from game.files.replays.codec import read_replay
from game.files.saved_run import SavedRun, load_run, run_path, save_run
from game.language import LANGUAGES, tr
from game.modes.arcade import Banter
from game.screens.arcade.ladder_view import paint_bubble
from tests.support.menus import ARCADE, SOLO, end_match
from tests.support.pads import VirtualPad
from tests.support.player import launched
from tests.support.tours.arcade import arcade_fight, fight, knock_out

STORED = Path(__file__).parent.parent / "stored"


def start_run(player, difficulty="Normal"):
    player.choose(ARCADE)
    player.tap("enter")
    player.choose(difficulty)


def resume(player, **values):
    save_run(SavedRun("classic", "roadster", "hard", fights_won=2, score=9000, id="a", **values))
    player.choose(ARCADE)
    player.choose("Resume")


def test_a_run_with_a_continue_is_resumed_and_its_ending_agrees_with_the_records(player, user_folder):
    start_run(player, "Hard")
    for winner in (0, 0, 1):
        arcade_fight(player, winner)
        player.choose("Save and quit" if winner else "Onward")
    peak = load_run().score
    player.choose(SOLO)
    assert player.sees("Fight 3 Run to resume")
    player.choose(("Arcade", "Resume"))
    assert player.screen.rows()[0].label == "Continue"
    for _ in range(3):
        arcade_fight(player, 0)
        player.choose("Onward")
    score = player.profile.records.arcade["classic"]["spacex-2099"].score
    assert score > peak // 2 > 0
    assert player.sees("CHAMPION") and player.sees(f"{score} NEW RECORD") and player.sees("used: 1")
    player.wait(60)
    player.choose("Records")
    assert player.sees(f"SpaceX 2099 – – {score} – Tough Thug")
    assert Profile().records.by_ladder("classic", "spacex-2099") == {"hard": Record(score, 5, 1)}
    assert load_run() is None
    replays = [read_replay(path) for path in (user_folder / "replays").glob("*.navreplay")]
    assert [replay.mode for replay in replays] == ["arcade"] * 6


def test_the_tally_counts_up_with_sound_and_can_be_skipped(player, monkeypatch):
    resume(player)
    fight(player, 0)
    assert player.sees("Rounds won") and not player.sees("This fight") and player.sees("SCORE 9000")
    played = []
    monkeypatch.setattr(player.ui.mixer, "play", lambda name, **_: played.append(name))
    player.wait(30)
    assert player.sees("HP left") and {"move", "slot-ready"} <= set(played)
    player.choose("Skip")
    assert player.sees(f"+ {load_run().score - 9000} SCORE {load_run().score}")


def test_giving_up_after_a_continue_shows_and_records_the_same_score(player):
    resume(player, lost=True)
    arcade_fight(player, 1)
    player.choose(("Give up", "Give up"))
    assert player.sees("GAME OVER") and player.sees("4500 NEW RECORD")
    assert player.profile.records.by_ladder("classic", "roadster") == {"hard": Record(4500, 2, 0)}
    assert load_run() is None


@pytest.mark.parametrize("behind", [False, True])
def test_quitting_a_fight_saves_the_run_and_asks_first_if_it_counts_as_lost(player, behind):
    resume(player)
    player.choose("Fight!")
    player.until(lambda: player.screen.state.phase == "fight")
    player.screen.state.ships[0].hp -= behind
    player.tap("escape")
    player.choose(("Quit to title", "Leave") if behind else "Quit to title")
    assert (player.at, load_run().lost, load_run().score) == ("Title", behind, 9000)


def test_a_win_is_on_the_disk_from_the_winning_blow_and_counts_once(player):
    resume(player)
    player.choose("Fight!")
    knock_out(player)
    won = load_run()
    assert (player.at, won.fights_won, won.lost) == ("ArcadeFight", 3, False)
    player.tap("escape")
    player.choose("Quit to title")
    assert (player.at, load_run()) == ("Title", won)


def test_a_defeat_has_no_count_to_skip_so_that_no_press_takes_a_continue_by_mistake(player):
    resume(player)
    player.choose("Fight!")
    player.screen.state.results = (RoundOver(0, "ko"),)
    player.screen._ladder.fight_score.counts["rounds"] = 1
    end_match(player, 1)
    assert player.screen.rows()[0].label == "Continue" and load_run().score > 9000


def test_the_boss_towers_over_the_players_ship(player):
    save_run(SavedRun("classic", "roadster", "hard", fights_won=4))
    player.choose(ARCADE)
    own, boss = player.screen.exhibits()[:2]
    assert boss.ship.name == "Ammiraglia" and boss.scale > 3 * own.scale


@pytest.mark.parametrize(("ruleset", "ship"), [("blitz", "roadster"), ("classic", "libellula")])
def test_a_run_whose_mod_is_gone_waits_for_it(player, user_folder, ruleset, ship):
    save_run(SavedRun(ruleset, ship, "easy", fights_won=1, score=800))
    player.choose(ARCADE)
    assert player.sees("is gone or has a mistake")
    player.choose("Cancel")
    for folder in ("rulesets", "ships"):
        shutil.copytree(STORED / "1" / folder, user_folder / folder)
    player.choose("Arcade")
    assert player.sees("Score 800") and player.sees("The rules have changed")


def test_a_damaged_run_is_set_aside_and_explained(player):
    run_path().parent.mkdir(exist_ok=True)
    run_path().write_text("score = ")
    player.choose(ARCADE)
    assert player.sees("Your file is safe, as arcade-run.toml.damaged-1.")
    player.choose("New run")
    assert (player.at, run_path().exists()) == ("ArcadeSelect", False)


@pytest.mark.parametrize("fighting", [False, True])
def test_a_run_that_cannot_be_saved_is_not_left_without_a_warning(player, monkeypatch, fighting):
    def refuse(*_):
        raise OSError

    resume(player)
    monkeypatch.setattr("game.files.saved_run.write_atomically", refuse)
    if fighting:
        player.choose("Fight!")
        player.tap("escape")
    player.choose("Quit to title" if fighting else "Save and quit")
    assert player.sees("THE RUN COULD NOT BE SAVED")


def test_the_first_releases_records_are_shown_beside_the_new_ones(user_folder):
    user_folder.mkdir()
    shutil.copy(STORED / "2" / "records.toml", user_folder)
    with launched() as player:
        player.choose(ARCADE)
        assert player.sees("Roadster Release 1: 48200 – 87560 – 21400")
        player.tap("d", "d", "d", "enter")
        assert player.sees("RELEASE 1 Your record on the old ladder 48200 Best score 5 Fights won 1 Clears")
        assert player.screen.focused_row().label == "Expert"


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_the_banter_fits_its_bubbles(player, language):
    player.profile.change(player.profile.settings, "language", language)
    for table in load_config("banter", Banter).values():
        for line in itertools.chain(*map(astuple, table.values())):
            player.screen.layer.show(paint_bubble, 0, tr(line), 400, 100)
            assert " ".join(label.text for label in player.screen.layer.labels) == tr(line)


def test_a_pad_and_the_mouse_each_reach_the_first_fight(player):
    with VirtualPad() as pad:
        player.wait(2)
        for button in ("dpdown", "dpdown", "a", "a", "a", "dpup", "a", "a"):
            pad.tap(button)
            player.wait(2)
    assert load_run().difficulty == "easy"
    player.ui.screens.go_home()
    player.wait()
    for text in ("Solo", "ARCADE"):
        player.click(text)
    player.tap("enter")
    for text in ("EXPERT", "Fight!"):
        player.click(text)
    assert (player.at, load_run().difficulty) == ("ArcadeFight", "expert")
