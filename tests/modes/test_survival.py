"""Survival's opponents, repairs and record."""

import itertools

import pytest

from game.config import STEPS
from game.duel.events import RoundOver
from game.duel.match import new_match
from game.duel.rules import LOOKS
from game.files.records import Records
from game.files.replays.codec import read_replay
from game.files.rulesets import STOCK, load_rules
from game.modes.match import RecordedMatch
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source, idle_source
from game.modes.survival import Survival


def run_for(ship="roadster", ruleset="classic", records=None, **progress):
    return Survival(ruleset, load_rules(ruleset), ship, records or Records(), **progress)


def decide(run, winner, hp=1):
    state = new_match(run.next_setup())
    state.results, state.ships[0].hp = (RoundOver(winner, "ko"),), hp
    run.end_fight(state)


@pytest.mark.parametrize(("left", "repaired"), [(1, 5), (13, 2), (15, 0)])
def test_hp_carries_over_with_a_repair_that_stops_at_full(left, repaired):
    run = run_for()
    decide(run, 0, left)
    assert (run.repaired, new_match(run.next_setup()).ships[0].hp) == (repaired, left + repaired)


def test_the_repairs_run_out():
    run = run_for(fights_won=40)
    decide(run, 0, 4)
    assert run.hp == 4


@pytest.mark.parametrize("winner", [1, None])
def test_a_loss_or_a_draw_ends_the_run_and_the_record_keeps_the_longest(winner):
    records = Records()
    for wins in (3, 1):
        run = run_for(records=records)
        for _ in range(wins):
            decide(run, 0)
        assert not run.is_over
        decide(run, winner)
        assert (run.is_over, run.fights_won, records.best_survival("classic", "roadster")) == (True, wins, 3)


@pytest.mark.parametrize("ruleset", STOCK)
@pytest.mark.parametrize("ship", LOOKS)
def test_each_opponent_is_harder_than_the_last_time_well_past_the_top_step(ship, ruleset):
    run = run_for(ship, ruleset)
    strengths = {}
    for each in map(run.challenger, range(len(STEPS) * run.config.fights_per_step + 12)):
        strength = STEPS.index(each.step), each.hp, each.spec.movement, each.spec.deflector
        strengths.setdefault(each.ship, []).append(strength)
    assert set(strengths) == set(LOOKS) - {ship}
    for before, after in itertools.chain(*map(itertools.pairwise, strengths.values())):
        assert before != after and all(old <= new for old, new in zip(before, after, strict=True))


def test_a_fight_against_the_most_upgraded_opponent_is_one_round_and_its_replay_opens(user_folder):
    run = run_for(ruleset="overdrive", fights_won=500)
    run.hp = 3
    setup = run.next_setup()
    runner = MatchRunner(new_match(setup), [idle_source, cpu_source("expert", 1, setup.seed)])
    match = RecordedMatch(runner, ("human", "expert"), run.stage)
    match.run()
    match.recorder.save()
    replay = read_replay(next((user_folder / "replays").glob("*.navreplay")))
    assert len(match.state.results) == 1
    assert (replay.setup.start_hp, replay.setup.rules.ships[setup.ships[1]].deflector) == ((3, 99), 5)
