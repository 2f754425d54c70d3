"""The figures kept of a match."""

from game.modes.tally import Tallies
from tests.support.duels import combo, duel, scripted_ticks


def test_the_tally_adds_up_each_players_match():
    state, tallies = duel(), Tallies()
    script = "fire:1 " + combo("triple") + " idle:30 " + combo("torpedoes")
    for tick in scripted_ticks(state, 233, script):
        tallies.on_confirmed(tick)
    mine, theirs = tallies.players
    assert (mine.fired, mine.on_target, mine.accuracy) == (6, 4, 4 / 6)
    assert (mine.combos, mine.damage["torpedoes"]) == ({"triple": 1, "torpedoes": 1}, 8)
    assert mine.damage.total() == 15 - state.ships[1].hp == 12 - 2 * theirs.deflections
    assert theirs.accuracy == 0
