"""The arcade, as a part of the walk through every screen."""

from tests.support.menus import ARCADE, end_match


def arcade(player):
    player.choose(ARCADE)
    player.tap("enter", "enter")
    yield "arcade-fight"
    end_match(player, winner=1)
    yield "continue"
    player.choose(0)
    for fight in range(5):
        if fight == 2:
            yield "ladder"
        player.tap("enter")
        end_match(player, winner=0)
        player.choose(0)
    yield "ending"
    player.tap("enter")
    yield "records"
