"""The ladder and its score."""

import pytest

from game.config import LEVELS
from game.duel.match import new_match
from game.duel.rules import Setup, single_round
from game.files.records import Record, Records
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.modes.arcade import Ladder
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source, script_source

SHIPS = ["spacex-2099", "tough-thug", "black-fang-v2", "roadster", "hellraiser"]


def ladder_for(ship, ruleset="classic", records=None):
    return Ladder(ruleset, load_rules(ruleset), ship, records or Records())


@pytest.mark.parametrize("ship", SHIPS)
def test_the_ladder_goes_through_the_roster_and_only_gets_harder(ship):
    ladder = ladder_for(ship)
    assert sorted(ladder.opponents) == sorted(SHIPS)
    levels = [LEVELS.index(ladder.level(fight)) for fight in range(5)]
    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (0, len(LEVELS) - 1)


def test_a_continue_halves_the_score_and_eases_only_that_fight():
    ladder = ladder_for("roadster")
    for _ in range(3):
        ladder.win()
    assert (ladder.score, ladder.level(3)) == (2000 * (1 + 2 + 2), "hard")
    ladder.use_continue()
    assert (ladder.score, ladder.level(3), ladder.level(4)) == (5000, "normal", "expert")
    ladder.win()
    assert ladder.level(4) == "expert"


def test_a_worse_run_leaves_the_record_alone():
    records = Records({"classic": {"roadster": Record(9000, 4, 1)}})
    ladder = ladder_for("roadster", records=records)
    ladder.win()
    ladder.update_record()
    assert (records.arcade["classic"]["roadster"], ladder.new_record) == (Record(9000, 4, 1), False)


@pytest.mark.parametrize("ruleset", ["classic", "tournament"])
@pytest.mark.parametrize("ship", SHIPS)
def test_every_ship_can_finish_it(ship, ruleset):
    """The top CPU level stands in for a good player."""
    ladder = ladder_for(ship, ruleset)
    for seed in range(25):
        state = new_match(Setup(ladder.rules, (ship, ladder.opponents[ladder.fights_won]), seed))
        levels = "expert", ladder.level(ladder.fights_won)
        Mode(MatchRunner(state, [cpu_source(levels[n], n, seed) for n in (0, 1)]), levels).run(ladder)
        if ladder.cleared:
            break
        if state.leader != 0:
            ladder.use_continue()
    assert ladder.records.arcade[ruleset][ship].clears == 1


def laser_fight(ladder):
    """Hellraiser's laser wins the only round."""
    state = new_match(Setup(single_round(ladder.rules), ("hellraiser", "roadster")))
    runner = MatchRunner(state, [script_source(parse_script("left:19 special:1")), script_source(b"")])
    runner.listeners.append(ladder)
    return runner


def test_a_win_scores_the_round_its_hp_its_seconds_and_the_match():
    ladder = ladder_for("hellraiser")
    runner, points = laser_fight(ladder), ladder.config.score
    Mode(runner, ("human", "easy")).run()
    assert runner.state.time_left // 60 == 58
    assert ladder.score == points.round_won + points.full_hp + 58 * points.second_left + points.match_won
    assert ladder.records.arcade == {"classic": {"hellraiser": Record(ladder.score, 1, 0)}}


def test_a_knock_out_scores_only_once_it_is_confirmed():
    ladder = ladder_for("hellraiser")
    runner = laser_fight(ladder)
    while not runner.state.results:
        runner.confirm(runner.step)
        runner.predict()
    assert ladder.score == 0
    runner.confirm(runner.step)
    assert ladder.score > 0
