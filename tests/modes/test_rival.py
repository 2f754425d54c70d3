"""Rival follows the player's results, and remembers."""

from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.config import STEPS
from game.duel.match import new_match, step
from game.duel.rules import Setup
from game.files.errors import BadFileError
from game.files.profile import Profile
from game.files.records import Records
from game.files.rival import RivalRecord
from game.files.scenarios import load_scenario
from game.files.stores import read_stored
from game.modes.rival import follow
from game.modes.scenario import ScenarioMode
from game.modes.sources import cpu_source
from game.screens.common.labels import pilot_hint
from tests.support.duels import duel, tuned
from tests.support.pilots import tournament


def after(*results, record=None):
    record = record or RivalRecord()
    for player_won, margin in results:
        follow(record, player_won, margin)
    return record


def end_round(state, source, hp):
    """Let time run out with these HP, and play on to the next round."""
    step(state, 0, source(state, 0))
    state.ships[0].hp, state.ships[1].hp, state.time_left = *hp, 1
    step(state, 0, source(state, 0))
    while state.phase == "aftermath":
        step(state, 0, source(state, 0))


def buttons(state, source, ticks=300):
    held = []
    for _ in range(ticks):
        held.append(source(state, 0))
        step(state, 0, held[-1])
    return held


def test_it_moves_with_the_result_and_further_for_a_wider_margin():
    assert after((True, 0.0)) == RivalRecord(5.6, 1, 1)
    assert after((True, 0.5)) == RivalRecord(7.4, 1, 1)
    assert after((False, 0.5)) == RivalRecord(2.6, 1, -1)
    assert after((True, 0.5), (False, 0.5)) == RivalRecord(5.8, 2, -1)


def test_once_settled_it_moves_little_until_one_side_keeps_winning():
    steps = [after(*[(True, 0.5)] * n, record=RivalRecord(5.0, 100)).step for n in range(1, 5)]
    assert steps == [5.2, 5.4, 5.7, 6.15]


@pytest.mark.parametrize(("won", "end"), [(True, len(STEPS)), (False, 1)])
def test_it_stays_within_the_steps_and_its_record_opens(won, end):
    profile = Profile()
    after(*[(won, 1.0)] * 40, record=profile.records.rival)
    profile.save()
    assert Profile().records.rival == RivalRecord(end, 40, 10 if won else -10)


@pytest.mark.parametrize("skill", [2, 6, 11])
def test_it_settles_within_ten_rounds(skill):
    """A round's margin is drawn as measured between steps: 0.2 for each step, give or take 0.4."""
    random, won = Random(skill), []
    for _ in range(100):
        record = RivalRecord()
        for number in range(20):
            margin = random.gauss(0.2 * (skill - record.step), 0.4)
            won += [margin > 0] * (number >= 10)
            follow(record, margin > 0, min(1.0, abs(margin)))
    assert 0.4 <= fmean(won) <= 0.6


def test_each_round_against_a_person_counts_once_the_last_too_and_a_draw_does_not():
    record, state = RivalRecord(), duel("tough-thug", "tough-thug")
    source = cpu_source("rival", 1, 0, record, against_person=True)
    for hp in [(20, 10), (7, 7), (10, 20), (20, 10)]:
        end_round(state, source, hp)
    assert state.phase == "over"
    assert record == RivalRecord(7.0, 3, 1)


def test_the_margin_allows_for_a_handicap():
    record, rules = RivalRecord(), tuned(match={"countdown_ticks": 0})
    state = new_match(Setup(rules, ("tough-thug", "tough-thug"), 0, start_hp=(20, 10)))
    end_round(state, cpu_source("rival", 1, 0, record, against_person=True), (20, 5))
    assert record.step == 7.4


def test_other_rounds_leave_the_record_alone():
    record, state = RivalRecord(3.5, 7), duel("tough-thug", "tough-thug")
    end_round(state, cpu_source("rival", 1, 0, record), (20, 1))
    assert record == RivalRecord(3.5, 7)


def test_it_flies_at_its_records_step():
    def flown(*pilot):
        return buttons(duel(rules=tournament()), cpu_source(pilot[0], 1, 3, *pilot[1:]))

    hard = RivalRecord(float(STEPS.index("hard") + 1))
    assert flown("rival", hard) == flown("hard") != flown("rival") == flown("normal")


def test_it_flies_the_next_round_at_its_new_step():
    state = duel("tough-thug", "tough-thug", rules=tuned(match={"aftermath_ticks": 1}))
    rival = cpu_source("rival", 1, 0, RivalRecord(len(STEPS) - 1.0))
    end_round(state, rival, (20, 1))
    expert = cpu_source("expert", 1, 1)
    expert(replace(state.copy(), phase="aftermath"), 0)
    assert buttons(state.copy(), rival) == buttons(state.copy(), expert)


def test_a_scenario_with_rival_ignores_the_players_record(tmp_path):
    path = tmp_path / "a.toml"
    path.write_text('ships = ["roadster", "roadster"]\nticks = 400\ncpu1 = "Rival"\ncpu2 = "hard+"')

    def end():
        mode = ScenarioMode(load_scenario(path))
        mode.run()
        return mode.state

    before, profile = end(), Profile()
    profile.records.rival.step = 11.0
    profile.save()
    assert end() == before


@pytest.mark.parametrize("value", ["0.5", "13", "nan", "'hard'"])
def test_a_step_out_of_range_is_named(tmp_path, value):
    path = tmp_path / "records.toml"
    path.write_text(f"version = 1\n[rival]\nstep = {value}")
    with pytest.raises(BadFileError, match=r"rival\.step.*a number from 1 to 12"):
        read_stored(path, Records)


def test_the_hint_says_where_a_pilot_stands():
    assert pilot_hint("normal+", RivalRecord()) == "Step 6 of 12."
    assert pilot_hint("rival", RivalRecord()).startswith("Gets stronger when you win")
    assert pilot_hint("rival", RivalRecord(8.6, 3)).endswith("as strong as Hard+.")
