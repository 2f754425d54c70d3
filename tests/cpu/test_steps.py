"""The steps between the levels, and the lower steps' combos."""

from itertools import pairwise, product

import pytest
from msgspec.structs import replace

from game.commands import options
from game.commands.balancing.matches import Entrant
from game.config import CPU_PILOTS, LEVELS, STEPS, load_config
from game.cpu.levels import CpuConfig, between, level_at, load_level
from game.cpu.player import CpuPlayer
from game.duel.events import ComboUsed, Fired, Hit
from game.duel.rules import LOOKS
from game.files.rulesets import load_rules
from game.screens.common.labels import LEVEL_NAMES
from tests.support.duels import classic, duel, tuned
from tests.support.pilots import Script, events_of, fly, level
from tools.benchmarks.cpu_habits import Habits
from tools.benchmarks.cpu_strategies import Beginner


def test_the_four_levels_are_steps_with_their_own_values():
    config = load_config("cpu", CpuConfig)
    assert tuple(config.steps) == STEPS
    assert {name: load_level(name) for name in LEVELS} == config.levels
    assert tuple(LEVEL_NAMES) == CPU_PILOTS


def test_each_step_is_more_alert_than_the_one_below_and_no_slower():
    for lower, upper in pairwise(map(load_level, STEPS)):
        assert upper.alertness > lower.alertness
        assert upper.delay_ticks <= lower.delay_ticks


def test_between_two_levels_ticks_stay_whole():
    lower, upper = (
        replace(level(), delay_ticks=30, caution=0.2),
        replace(level(), delay_ticks=21, caution=0.6),
    )
    assert between(lower, upper, 0.25) == replace(level(), delay_ticks=28, caution=pytest.approx(0.3))


def test_a_strength_may_lie_between_two_steps():
    assert level_at(5.5).alertness == pytest.approx((level_at(5).alertness + level_at(6).alertness) / 2)


@pytest.mark.parametrize(
    ("typed", "pilot"),
    [
        *zip("1234", ["easy", "normal", "hard", "expert"], strict=True),
        ("Hard ++", "hard++"),
        ("RIVAL", "rival"),
    ],
)
def test_a_flag_takes_a_levels_number_a_step_or_rival(typed, pilot):
    assert options.level(typed) == pilot


@pytest.mark.parametrize("ruleset", ["classic", "tournament", "overdrive"])
def test_the_easiest_uses_a_combo_in_most_rounds_with_every_ship(ruleset):
    rules, easy = tuned(load_rules(ruleset), match={"round_seconds": 20}), level(STEPS[0])
    for ship in LOOKS:
        habits = Habits()
        for seed, opponent in enumerate(LOOKS):
            habits.play(rules, Entrant(ship, easy), Entrant(opponent, easy, Beginner), seed)
        assert habits.rounds_with_combo >= 3, ship


@pytest.mark.parametrize("name", ["easy", "normal"])
def test_a_spread_that_could_knock_out_is_fired_from_where_one_shot_at_most_can_hit(name):
    """Every combo of Classic's Hellraiser can knock Black Fang out."""
    uses = 0
    for seed, start in product(range(6), [None, ((330, 225), (470, 225))]):
        state = duel("hellraiser", "black-fang-v2", start=start, seed=seed)
        state.ships[1].spec = replace(state.ships[1].spec, deflector=0)
        flight = list(fly(state, CpuPlayer(level(name), 0, seed), Script(), 500))
        used = len(events_of(ComboUsed, flight))
        assert sum(bool(hit.combo) for hit in events_of(Hit, flight)) <= used
        uses += used
    assert uses >= 9


def test_it_still_fires_when_its_first_combo_would_take_all_its_energy():
    rules = replace(classic(), ships={"small": replace(classic().ships["spacex-2099"], ep=4)})
    state = duel("small", "small", rules=rules)
    state.cooldowns = dict.fromkeys(state.cooldowns, 10_000)
    assert events_of(Fired, fly(state, CpuPlayer(level("easy"), 0, 0), Script(), 1200))
