"""Every release must keep opening the user folder in tests/stored/1/. Never edit it: add another."""

import shutil
from pathlib import Path

import pytest

from game.duel.rules import ShipSpec
from game.files.mods import problems
from game.files.records import Record, Records
from game.files.rulesets import load_rules
from game.files.scenarios import load_scenario
from game.files.settings import Settings
from game.files.stores import Store


@pytest.fixture(autouse=True)
def first_version(user_folder):
    shutil.copytree(Path(__file__).parent.parent / "stored" / "1", user_folder)


def test_settings():
    settings = Store("settings.toml", Settings).value
    assert (settings.language, settings.display.quality, settings.sound.music) == ("it", "medium", 40)
    assert (settings.controls.long_press_ticks, settings.controls.dead_zone) == (14, 35)
    assert settings.controls.bindings["keys1"] == {"fire": "space", "special": "lshift"}
    assert (settings.match.rules, settings.match.ships) == ("blitz", ("libellula", "hellraiser"))


def test_records():
    assert Store("records.toml", Records).value.arcade["classic"] == {"roadster": Record(48200, 5, 1)}


def test_a_ruleset_and_a_ship():
    rules = load_rules("blitz")
    assert (rules.name, rules.shot.speed, rules.ships["roadster"].hp) == ("Blitz", 18, 18)
    assert rules.combos["scissors"].angles == (-7.5, 7.5)
    assert rules.ships["libellula"] == ShipSpec("Libellula d'età", 8, 30, 7, 2, 4, "roadster")
    assert problems() == []


def test_a_scenario(user_folder):
    scenario = load_scenario(user_folder / "scenario.toml")
    assert (scenario.setup.seed, scenario.ticks, scenario.stage) == (11, 90, "cinder")
    assert scenario.setup.rules.arena.start == ((300, 200), (520, 210)) and scenario.setup.rules.match.ramming
