"""Survival, as a part of the walk through every screen."""

from tests.support.menus import SURVIVAL
from tests.support.tours.arcade import end_fight, fight


def survival(player):
    player.choose(SURVIVAL)
    player.tap("enter")
    yield "survival-start"
    player.choose(0)
    yield "survival-fight"
    end_fight(player, winner=0)
    yield "survival"
    fight(player, winner=1)
    yield "survival-ending"
    player.choose(1)
    yield "survival-records"
