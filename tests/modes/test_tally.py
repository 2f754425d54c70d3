"""The figures kept of a match."""

import pytest

from game.modes.tally import Tallies
from tests.support.duels import combo, duel, mirror, scripted_ticks, signature_rules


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


@pytest.mark.parametrize(
    ("ship", "other", "fired", "on_target", "damage"),
    [
        ("satellite", "", 3, 3, 6),
        ("charge", "", 1, 1, 6),
        ("charge", "idle:10 up:20", 1, 0, 0),
        ("guard", "", 0, 0, 0),
        ("guard", "idle:10 fire:1", 1, 1, 4),
        ("dash", "", 1, 1, 6),
        ("shell", "", 1, 1, 2),
    ],
)
def test_a_signatures_accuracy_counts_its_uses_or_its_shots(ship, other, fired, on_target, damage):
    rules, tallies = signature_rules(), Tallies()
    state = duel(ship, "shell", start=((220, 225), (450, 225)), rules=rules)
    for tick in scripted_ticks(state, 160, combo("signature"), mirror(other)):
        tallies.on_confirmed(tick)
    mine = tallies.players[0]
    assert (mine.fired, mine.on_target, mine.damage["signature"]) == (fired, on_target, damage)
