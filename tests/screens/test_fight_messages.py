"""Results, notices and the lessons' explanations."""

from game.duel.rules import Setup, single_round
from game.files.rulesets import load_rules
from game.screens.fight.seats import Seat
from game.screens.practice.tutorial import TutorialScreen
from game.screens.versus.match import Versus
from game.view.hud.banners import RESULT_TICKS


def mirror_match(game):
    setup = Setup(single_round(load_rules()), ("roadster", "roadster"))
    game.ui.screens.push(Versus(game.ui, game.profile, setup, "moonfall", (Seat(), Seat())))
    return game.screen.state


def test_tapping_fire_through_the_last_knock_out_stops_at_results_that_name_the_player(game):
    state = mirror_match(game)
    state.ships[0].hp = 0
    game.wait(RESULT_TICKS + 2)
    assert game.sees("P2 · ROADSTER WINS THE MATCH")
    state.wait = 20
    game.play("fire:3 idle:27 " * 5)
    assert game.at == "VersusResults" and game.sees("P2 ROADSTER WINS") and not game.sees("READY")
    game.wait(30)
    game.tap("f", "k")
    assert game.at == "Versus"


def test_tapping_that_begins_as_the_results_open_stops_at_them_too(game):
    state = mirror_match(game)
    state.ships[0].hp = 0
    game.wait(2)
    state.wait = 2
    game.until(lambda: game.at == "VersusResults")
    game.play("fire:3 idle:9 " * 8)
    assert game.at == "VersusResults" and not game.sees("READY")


def test_a_long_notice_is_read_out_above_the_bars_and_does_not_follow_the_player(game):
    mirror_match(game)
    notices, words, seen = game.ui.notices, [f"word{number}" for number in range(60)], []
    notices.say(" ".join(words))
    while game.wait() or notices._message.labels:
        line = notices._message.labels[0]
        assert line.area.bottom > 436
        seen += [word for word in line.text.split() if word not in seen]
        for _ in range(4):
            notices.draw(0.25, count_frames=False, over_hud=True)
    assert seen == words
    notices.say("Still here")
    game.tap("escape")
    assert game.sees("Still here")
    game.wait(70)
    game.tap("escape")
    assert not game.sees("Still here")


def test_the_deflectors_lesson_shows_the_roll_and_no_ship_flies_under_the_card(game):
    game.ui.screens.push(screen := TutorialScreen(game.ui, game.profile))
    game.tap(*["backspace"] * 3)
    game.play("up:20 fire:1 idle:30")
    assert game.sees("DEFLECTOR 2 0 1 2 3 4 5 Rolled ")
    assert game.sees(": deflected") == game.sees("DEFLECTED")
    game.play("up:60")
    assert screen.state.ships[0].y + 20 < screen.ceiling
