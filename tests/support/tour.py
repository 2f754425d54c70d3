"""A walk through every screen by the keys, in any language. It yields a name at each thing worth a look."""

from tests.support.menus import MANUAL, SOLO
from tests.support.tours.arcade import arcade
from tests.support.tours.online import online
from tests.support.tours.options import options
from tests.support.tours.practice import training, tutorial
from tests.support.tours.replays import replays
from tests.support.tours.survival import survival
from tests.support.tours.trials import trials
from tests.support.tours.versus import versus


def tour(player):
    """Start it on a first launch."""
    yield "welcome"
    player.tap("escape")
    yield "title"
    for part in (versus, arcade, survival, trials, training, tutorial, replays, options, online):
        yield from part(player)
        player.ui.screens.go_home()
    player.choose(SOLO)
    yield "solo"
    player.tap("escape")
    player.choose(MANUAL)
    yield "manual"
    player.tap("d")
    yield "manual-overdrive"
    player.tap("escape")
    player.until(lambda: player.at == "Attract")
    player.wait(260)
    yield "attract"
