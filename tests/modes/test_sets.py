"""A set's score, and the handicaps and random ships of its matches."""

import functools
import random

import pytest
from msgspec import UNSET

from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.files.settings import ENDLESS
from game.modes.runner import MatchRunner
from game.modes.sets import LocalSet, SetScore
from game.modes.setup import with_handicaps
from game.modes.sources import idle_source
from tests.support.duels import tuned

PEOPLE = "human", "human"


def score_of(first_to, *winners):
    def play(score, winner):
        return score.for_next_match(first_to).after(winner)

    return functools.reduce(play, winners, SetScore(first_to))


def timed_out(hp_percents, rounds):
    """A runner of a match in which nobody moves."""
    rules = tuned(match={"round_seconds": 1, "countdown_ticks": 0, "rounds_to_win": rounds})
    setup = with_handicaps(Setup(rules, ("roadster", "hellraiser")), hp_percents)
    return MatchRunner(new_match(setup), [idle_source] * 2)


@pytest.mark.parametrize("first_to", [2, 3, 5])
def test_a_set_goes_to_the_first_with_enough_wins(first_to):
    score = score_of(first_to, *[0, 1] * (first_to - 1))
    assert (score.winner, score.has_match_point(0), score.has_match_point(1)) == (None, True, True)
    won = score.after(1)
    assert (won.winner, won.wins, won.sets) == (1, (first_to - 1, first_to), (0, 1))
    assert not won.has_match_point(0)


def test_an_endless_set_has_no_winner_and_no_match_point():
    for matches in range(12):
        score = score_of(ENDLESS, *[0] * matches)
        assert (score.wins, score.winner, score.sets) == ((matches, 0), None, (0, 0))
        assert not score.has_match_point(0) and not score.has_match_point(1)


def test_a_loss_or_a_draw_ends_a_streak_and_a_new_set_does_not():
    assert score_of(5, 0, 0, 0, 1).streaks == (0, 1)
    assert score_of(5, 0, 0, None) == SetScore(5, (0, 0, None))
    assert score_of(2, 0, 0, 0) == SetScore(2, (0,), streaks=(3, 0), sets=(1, 0))


def test_another_length_keeps_the_score_unless_somebody_has_reached_it():
    score = score_of(3, 0, 1, 0)
    assert [score.for_next_match(wins).wins for wins in (5, ENDLESS, 2)] == [(2, 1), (2, 1), (0, 0)]
    assert score.for_next_match(2).sets == (0, 0)
    assert score.after(0).for_next_match(5).wins == (0, 0)


def test_a_match_counts_once_from_its_deciding_round_and_only_for_the_same_pilots():
    local, runner = LocalSet(3), timed_out((50, 100), rounds=2)
    local.start_match(PEOPLE)
    runner.attach(local)
    seen = set()
    while runner.state.phase != "over":
        runner.advance()
        seen.add((runner.state.wins, local.score.wins))
    assert seen == {((0, 0), (0, 0)), ((0, 1), (0, 0)), ((0, 2), (0, 1))}
    assert local.score_at_start(PEOPLE, 3).wins == (0, 1)
    assert local.score_at_start(("human", "easy"), 3).is_blank


def test_a_handicap_is_rounded_up_and_holds_for_every_round():
    runner = timed_out((10, 75), rounds=2)
    while runner.state.round == 1:
        runner.advance()
    assert [(ship.hp, ship.spec.hp) for ship in runner.state.ships] == [(2, 15), (15, 20)]
    assert timed_out((100, 100), rounds=1).state.setup.start_hp is UNSET


def test_a_rematch_draws_only_the_random_ship_and_fits_the_handicap_to_it():
    random.seed(1)
    local, rules = LocalSet(3), load_rules()
    local.random_ships, local.hp_percents = (False, True), (100, 60)
    setups = [local.rematch(Setup(rules, ("roadster", "roadster"), start_hp=(1, 1))) for _ in range(60)]
    assert {each.ships for each in setups} == {("roadster", ship) for ship in rules.ships}
    assert {each.start_hp for each in setups} == {(15, 6), (15, 9), (15, 12)}
    assert len({each.seed for each in setups}) == 60
