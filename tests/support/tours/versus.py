"""Versus, as a part of the walk through every screen."""

from tests.support.menus import VERSUS
from tests.support.player import RIGHT_KEYS


def versus(player):
    player.choose(VERSUS)
    yield "ruleset-offer"
    player.tap("enter", "d")
    yield "select"
    player.tap("k", "arrow_left", "arrow_left", "arrow_left", "f")
    yield "select-joined"
    player.tap("k")
    yield "match-options"
    player.tap("enter")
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
    player.until(lambda: player.at == "Results")
    yield "results"
