"""Survival, as a part of the walk through every screen."""

from tests.support.menus import SURVIVAL


def survival(player):
    player.choose(SURVIVAL)
    yield "survival"
