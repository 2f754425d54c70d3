"""Results, notices and the lessons' explanations."""

from game.duel.rules import Setup, single_round
from game.files.rulesets import load_rules
from game.screens.fight.seats import Seat
from game.screens.practice.tutorial import TutorialScreen
from game.screens.versus.match import Versus
from game.view.hud.banners import RESULT_TICKS


def mirror_match(player):
    setup = Setup(single_round(load_rules()), ("roadster", "roadster"))
    player.ui.screens.push(Versus(player.ui, player.profile, setup, "moonfall", (Seat(), Seat())))
    return player.screen.state


def test_tapping_fire_through_the_last_knock_out_stops_at_results_that_name_the_player(player):
    state = mirror_match(player)
    state.ships[0].hp = 0
    player.wait(RESULT_TICKS + 2)
    assert player.sees("P2 · ROADSTER WINS THE MATCH")
    state.wait = 20
    player.play("fire:3 idle:27 " * 5)
    assert player.at == "Results" and player.sees("P2 ROADSTER WINS") and not player.sees("Rematch")
    player.until(lambda: player.sees("Rematch"), most=60)
    player.tap("f")
    assert player.at == "Versus"


def test_a_long_notice_is_read_out_above_the_bars_and_does_not_follow_the_player(player):
    mirror_match(player)
    notices, words, seen = player.ui.notices, [f"word{number}" for number in range(60)], []
    notices.say(" ".join(words))
    while player.wait() or notices._message.labels:
        line = notices._message.labels[0]
        assert line.area.bottom > 436
        seen += [word for word in line.text.split() if word not in seen]
        for _ in range(4):
            notices.draw(0.25, count_frames=False, over_hud=True)
    assert seen == words
    notices.say("Still here")
    player.tap("escape")
    assert player.sees("Still here")
    player.wait(70)
    player.tap("escape")
    assert not player.sees("Still here")


def test_the_deflectors_lesson_shows_the_roll_and_no_ship_flies_under_the_card(player):
    player.ui.screens.push(screen := TutorialScreen(player.ui, player.profile))
    player.tap(*["backspace"] * 3)
    player.play("up:20 fire:1 idle:30")
    assert player.sees("DEFLECTOR 2 0 1 2 3 4 5 Rolled ")
    assert player.sees(": deflected") == player.sees("DEFLECTED")
    player.play("up:60")
    assert screen.state.ships[0].y + 20 < screen.ceiling
