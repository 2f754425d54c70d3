"""The fights that `navicelle bench` times have what they claim to have."""

import pytest

from game.duel.listener import Listener
from game.files.rulesets import load_rules
from game.modes.benchmark import WorstCase

CLASSIC = {"triple", "torpedoes", "laser", "fan"}


@pytest.mark.parametrize(
    ("rules", "boss", "combos", "events"),
    [
        ("classic", False, CLASSIC, {"BeamFired"}),
        ("overdrive", False, CLASSIC | {"signature"}, {"SatelliteFired", "ShellBurst"}),
        ("classic", True, CLASSIC, {"VolleyAnnounced", "GunFired"}),
    ],
)
def test_player_1_uses_every_combo_and_wins_by_a_knockout(rules, boss, combos, events):
    fight, listener, seen = WorstCase(load_rules(rules), boss=boss), Listener(), set()
    listener.on_shown = lambda tick: seen.update(type(event).__name__ for event in tick.events)
    fight.runner.attach(listener)
    for _ in range(2000):
        fight.advance()
        if fight.finished:
            break
    assert set(fight.tallies.players[0].combos) == combos
    assert seen >= events
    assert [(each.winner, each.reason) for each in fight.state.results] == [(0, "ko")]
