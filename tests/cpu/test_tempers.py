"""Each ship's CPU has habits of its own."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.config import load_config
from game.cpu.tempers import Temper, temper_of, tempered
from game.duel.rules import LOOKS, ShipSpec
from game.files.rulesets import load_rules
from tests.support.duels import classic
from tests.support.pilots import level
from tools.benchmarks.cpu_habits import habits_of_temper


@cache
def habits(look):
    return habits_of_temper(load_rules("overdrive"), look, level("normal"), 4, 0)


def test_every_look_has_a_temper_whose_favourite_exists():
    tempers = load_config("tempers", dict[str, Temper])
    assert tuple(tempers) == LOOKS
    assert {temper.favourite for temper in tempers.values()} == set(load_rules("overdrive").combos)


@pytest.mark.parametrize("look", ["tough-thug", "black-fang-v2", "roadster", "hellraiser"])
def test_it_uses_its_favourite_combo_most(look):
    assert (
        habits(look).combos.most_common(1)[0][0]
        == temper_of(classic().ships[look], level("normal")).favourite
    )


def test_the_brawler_stays_closer_and_fires_more_than_the_artillery():
    thug, hellraiser = habits("tough-thug"), habits("hellraiser")
    assert thug.distance * 1.3 < hellraiser.distance
    assert thug.a_minute(thug.shots) > 1.3 * hellraiser.a_minute(hellraiser.shots)


def test_a_modded_ship_has_the_temper_of_its_look():
    mod = ShipSpec("Gnat", 9, 9, 9, 2, 0, look="tough-thug")
    assert (
        temper_of(mod, level("easy")) == temper_of(classic().ships["tough-thug"], level("easy")) != Temper()
    )


def test_a_temper_fades_with_the_level_and_an_expert_has_none():
    """The rulesets' win tables are measured with experts."""
    ship = classic().ships["hellraiser"]
    ranges = [temper_of(ship, replace(level(), temper=share)).attack_range for share in (1.0, 0.5)]
    assert ranges == [1.5, 1.25]
    assert temper_of(ship, level("expert")) == Temper()


@pytest.mark.parametrize("look", LOOKS)
def test_a_temper_leaves_the_eyes_and_the_hands_alone(look):
    plain = level("normal")
    changed = tempered(plain, temper_of(classic().ships[look], plain))
    assert changed != plain
    for name in ("delay_ticks", "glance_ticks", "tap_ticks", "alertness", "foresight", "aim_error"):
        assert getattr(changed, name) == getattr(plain, name)
