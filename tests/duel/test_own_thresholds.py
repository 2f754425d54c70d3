"""Each player can have a long-press threshold of their own."""

import pytest

from game.duel.events import ComboUsed
from game.duel.match import new_match
from game.duel.rules import Setup
from game.modes.match import RecordedMatch
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source
from tests.support.duels import mirror, only, play, tuned


def twins(long_ticks):
    rules = tuned(match={"countdown_ticks": 0, "round_seconds": 15, "rounds_to_win": 1})
    return new_match(Setup(rules, ("black-fang-v2", "black-fang-v2"), 0, long_ticks))


@pytest.mark.parametrize(("long_ticks", "player"), [((10, 30), 0), ((30, 10), 1)])
def test_the_same_press_is_long_for_one_player_only(long_ticks, player):
    script = "left:12 special:1 idle:10"
    assert only(ComboUsed, play(twins(long_ticks), script, mirror(script))) == [ComboUsed(player, "laser")]


def test_the_cpu_holds_its_presses_for_its_own_threshold():
    runner = MatchRunner(twins((8, 30)), [lambda *_: 0, cpu_source("expert", 1, 0)])
    match = RecordedMatch(runner, ("script", "expert"), "cinder", journal=False)
    match.run()
    assert {"laser", "torpedoes"} & set(match.tallies.players[1].combos)
