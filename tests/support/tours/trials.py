"""Trials, as a part of the walk through every screen."""

from game.files.scripts import format_script
from tests.support.menus import TRIALS


def trials(player):
    player.choose(TRIALS)
    yield "trials"
    player.tap("a")
    yield "trials-own"
    player.tap("d", "enter")
    yield "trial-briefing"
    player.choose(1)
    player.wait(130)
    yield "trial-solution"
    player.tap("tab")
    yield "trial-ready"
    player.until(lambda: not player.screen.mode.ready_left)
    player.play("idle:30 " + format_script(player.screen.mode.trial.solution))
    yield "trial-verdict"
    player.until(lambda: player.at == "TrialResult")
    yield "trial-silver"
    player.wait(30)
    player.choose(1)
    player.tap("escape", "s", "enter")
    yield "trial-briefing-combo"
    player.tap("enter")
    player.until(lambda: not player.screen.mode.ready_left)
    player.play("fire:3")
    player.until(lambda: player.at == "TrialResult")
    yield "trial-failed"
    player.tap("escape")
    yield "trials-with-medal"
