"""Versus, as a part of the walk through every screen."""

from tests.support.menus import VERSUS, end_match
from tests.support.player import RIGHT_KEYS

SET, FIRST_HANDICAP = 1, 2


def versus(player):
    player.choose(VERSUS)
    yield "ruleset-offer"
    player.tap("enter", "d")
    yield "select"
    player.tap("k", "arrow_left", "arrow_left", "arrow_left")
    yield "select-random"
    player.tap("arrow_left", "f")
    yield "select-joined"
    player.tap("k")
    player.focus(SET)
    player.tap("a")
    player.choose(FIRST_HANDICAP)
    yield "match-options"
    player.choose(0)
    player.wait(30)
    yield "countdown"
    player.until(lambda: player.screen.state.tick > 40)
    player.play("left:20 special:1 idle:2")
    yield "refusal"
    player.play("right:20 special:1 idle:150", RIGHT_KEYS)
    yield "knock-out"
    player.until(lambda: player.screen.state.phase == "aftermath" and player.screen.state.wait < 70)
    yield "round-won"
    player.tap("escape")
    yield "pause"
    player.tap("escape")
    player.until(lambda: player.screen.state.phase == "fight")
    player.play("right:20 special:1 idle:150", RIGHT_KEYS)
    player.until(lambda: player.at == "FinalBlow" and player.screen.speed < 1)
    yield "final-blow"
    player.until(lambda: player.at == "VersusResults" and player.screen.age > 0.45)
    player.tap("k")
    yield "results"
    player.tap("f")
    player.wait(30)
    yield "match-point"
    end_match(player, winner=1)
    yield "set-won"
    while player.at == "SetWon":
        player.wait(30)
        player.tap("escape")
    player.tap("f", "k", "f", "k")
    yield "set-results"
    player.wait(60)
    player.choose(1)
    yield "select-again"
    player.profile.settings.match.hp_percents = 100, 100
