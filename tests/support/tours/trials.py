"""Trials, as a part of the walk through every screen."""

from tests.support.menus import TRIALS


def trials(player):
    player.choose(TRIALS)
    yield "trials"
