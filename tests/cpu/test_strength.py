"""A small sample of what tools/benchmarks/cpu.py measures, and Tournament's fixed promises."""

from itertools import combinations, pairwise

import pytest

from game.commands.balancing.matches import Entrant, play, series
from game.config import LEVELS
from game.cpu.player import CpuPlayer
from game.duel.rules import cost, damage
from game.duel.weapons import max_hits
from tests.support.duels import classic, tuned
from tests.support.pilots import level, tournament
from tools.benchmarks.cpu_strategies import STRATEGIES, Beginner


def rounds_won(first, second, make):
    """The first's share of ten single rounds: each ship's mirror match, from either side."""
    rules = tuned(tournament(), match={"rounds_to_win": 1, "max_rounds": 1, "aftermath_ticks": 1})
    pairs = [(Entrant(ship, first, make[0]), Entrant(ship, second, make[1])) for ship in rules.ships]
    return sum(play(pairing).score for pair in pairs for pairing in series(rules, *pair, 2, 1)) / 10


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, upper):
    assert rounds_won(level(upper), level(lower), (CpuPlayer, CpuPlayer)) >= 0.7


@pytest.mark.parametrize("name", ["hold fire and charge", "lead, then hover"])
def test_the_top_level_beats_a_simple_strategy(name):
    assert rounds_won(level(), level(), (CpuPlayer, STRATEGIES[name])) >= 0.8


def test_a_beginner_beats_the_easy_level():
    assert rounds_won(level("easy"), level("easy"), (Beginner, CpuPlayer)) >= 0.7


def test_no_tournament_combo_knocks_out_a_full_ship_and_every_ship_can_pay_for_each():
    rules = tournament()
    ships = rules.ships.values()
    for spec in rules.combos.values():
        assert max(max_hits(rules, spec, ship) * damage(spec, ship) for ship in ships) < min(
            ship.hp for ship in ships
        )
        assert all(cost(spec, ship) <= ship.ep for ship in ships)


@pytest.mark.parametrize("stat", ["hp", "ep", "movement", "attack", "deflector"])
def test_tournament_keeps_each_ships_character(stat):
    before, after = (
        {ship: getattr(spec, stat) for ship, spec in rules.ships.items()}
        for rules in (classic(), tournament())
    )
    assert list(after) == list(before)
    for lower, higher in combinations(sorted(before, key=before.get), 2):
        assert before[lower] == before[higher] or after[lower] < after[higher]
    assert max(after.values()) <= 40  # The HUD's points stay countable.


def test_tournament_keeps_the_motions():
    assert tournament().motions == classic().motions
    assert [spec.motion for spec in tournament().combos.values()] == [
        spec.motion for spec in classic().combos.values()
    ]
