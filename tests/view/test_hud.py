"""The HUD, as it is drawn for real fights."""

import itertools

import pytest
from msgspec.structs import replace

from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.screens.fight.seats import Seat
from game.screens.versus.match import Versus
from game.view.palette import ENERGY, PLAYERS, WHITE
from tests.support.player import RIGHT_KEYS, launched


@pytest.fixture
def player():
    """Tough Thug against Hellraiser, at the first tick."""
    with launched((1280, 720)) as someone:
        start(someone, load_rules())
        yield someone


def start(player, rules):
    rules = replace(rules, match=replace(rules.match, countdown_ticks=0))
    player.ui.screens.push(
        Versus(
            player.ui,
            player.profile,
            Setup(rules, ("tough-thug", "hellraiser")),
            "moonfall",
            (Seat(), Seat()),
        )
    )
    player.wait()


def segments(image, side, y, colour):
    """How many separate runs of `colour` a row of one player's gauge has."""
    row = round((450 - y) * 1.6)
    columns = range(710, 1198) if side else range(82, 570)
    lit = (
        max(abs(a - b) for a, b in zip(image.get_xel(x, row), colour[:3], strict=True)) < 0.06
        for x in columns
    )
    return sum(on for on, _ in itertools.groupby(lit))


def test_hp_and_ep_can_be_counted_and_lost_hp_trails(player):
    player.play("down:19 idle:1 down:19 up:38 idle:1")
    player.play("left:4 up:4 right:4 down:4 special:1 idle:29", RIGHT_KEYS)
    player.play("fire:41", RIGHT_KEYS)
    ships = player.screen.state.ships
    player.until(lambda: ships[0].hp < 20, most=60)
    image = player.picture()
    assert [segments(image, side, 428, PLAYERS[side]) for side in (0, 1)] == [ships[0].hp, 20]
    assert [segments(image, side, 417, ENERGY) for side in (0, 1)] == [10, ships[1].ep]
    assert segments(image, 0, 428, WHITE) > 0
    player.wait(150)
    assert segments(player.picture(), 0, 428, WHITE) == 0


def test_a_slot_shows_costs_then_its_cooldown_and_taker(player):
    assert player.sees("12 never 20 EP Laser beam")
    player.play("left:4 idle:4 left:4 special:1 idle:70", RIGHT_KEYS)
    assert player.sees("9 EP 15 EP Triple shot 3 s P2 P1 P2")
    colours = {label.text: label.colour for label in player.labels()}
    assert colours["6"] == PLAYERS[0]  # Player 1 can pay for the fan,
    assert colours["10"][:3] != PLAYERS[1][:3]  # and player 2 no longer can.


def test_the_armed_combo_shows_before_special_and_goes_when_it_lapses(player):
    player.play("right:4 idle:4 right:4")
    assert player.texts().count("Triple shot") == 2
    player.wait(20)
    assert player.texts().count("Triple shot") == 1


def test_each_refusal_says_why(player):
    player.play("special:1 idle:5")
    assert player.sees("No combo entered")
    player.play("left:19 special:1")
    assert player.sees("Laser beam: this ship can never pay 12 EP")
    player.play("up:60 right:4 idle:4 right:4 special:1 right:4 idle:4 right:4 special:1")
    assert player.sees("Triple shot: slot on cooldown")
    player.play("down:19 idle:1 down:19 special:1")
    assert player.sees("Torpedoes: needs 6 EP")


def test_banners_follow_the_round(player):
    player.play("right:19 special:1", RIGHT_KEYS)
    for banner in ("K.O.", "HELLRAISER WINS THE ROUND"):
        player.until(lambda banner=banner: player.sees(banner), most=200)
    assert player.screen.state.wins == (0, 1)


def test_six_combos_fit_on_the_screen(player):
    rules = load_rules()
    extra = {
        name: replace(rules.combos["fan"], name=name, motion=(step,) * 3)
        for name, step in (("Hail", "up short"), ("Mines", "up long"))
    }
    player.ui.screens.go_home()
    start(player, replace(rules, combos=rules.combos | extra))
    labels = [label for label in player.labels() if label.area.top < 50]
    assert {"Hail", "Mines", "Fan"} <= {label.text for label in labels}
    assert all(label.area.left > 0 and label.area.right < 800 for label in labels)
