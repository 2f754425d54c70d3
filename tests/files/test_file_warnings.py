"""Numbers that are written as in Italian, and keys that have no effect."""

import pytest

from game.files import file_warnings
from game.files.errors import BadFileError, FileWarning
from game.files.mods import problems
from game.files.rulesets import load_rules, read_ruleset


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("shot.speed = 7,5  # più veloce", "decimal comma: 7.5. Only angles can have decimals"),
        ("shot = {radius = 2, speed = 7,5}", "decimal comma: 7.5"),
        ("shot.speed = '7,5'", "without quotes. Write a dot for the decimal comma: 7.5"),
        ("combos.fan.angles = [-7,5; 7,5]", "decimal comma: [-7.5, 7.5]"),
        ("combos.fan.cooldown_ticks = 1.500", "1.500 is not allowed"),
        ("combos.fan.cooldown_ticks = 1.500", "thousands dot: 1500"),
        ("combos.fan.cooldown_ticks = 1.000.000", "thousands dot: 1000000"),
        *((f"combos.fan.cooldown_ticks = 1{mark}200", "separator: 1200") for mark in ", '’\xa0\u202f"),
        ("arena.start = 200,225", "Write key = value"),
    ],
)
def test_an_error_names_the_mark_and_the_likely_spelling(write, line, words):
    with pytest.raises(BadFileError) as caught:
        read_ruleset(write("a.toml", line))
    assert words in caught.value.problem


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("combos.fan.cooldown_ticks = 12.000", "12.000 is read as 12. Leave out the thousands dot: 12000"),
        ("combos.fan.Angles = [\n  -7,5,  # low\n  0,\n  7,25,\n]", "decimal comma: [-7.5, 0, 7.25]"),
        ("combos.fan.count = 3", 'combos.fan.count: it has no effect: only weapon = "torpedoes"'),
        ("combos.Laser.angles = [5]", 'only weapon = "shots"'),
    ],
)
def test_a_doubtful_ruleset_loads_with_a_warning(write, user_folder, content, words):
    path = write(user_folder / "rulesets" / "a.toml", content)
    (warning,) = problems()
    assert isinstance(warning, FileWarning) and warning.file == path and words in str(warning)
    assert load_rules("a").name == "a"


@pytest.mark.parametrize(
    "content",
    [
        "combos.fan.angles = [-20,0,20]",
        "combos.fan.angles = [-20,-10, 10]",
        "combos.fan.angles = [-7.500, 15.000]",
        "arena.start = [[200,225], [600,225]]",
        "shot.speed = 12.0\nname = 'v 1.000'  # angles = [7,5, 8] and 1.000",
        "combos.fan.weapon = 'beam'",
    ],
)
def test_ordinary_numbers_bring_no_warning(write, user_folder, content):
    write(user_folder / "rulesets" / "a.toml", content)
    assert problems() == []


def test_a_scenario_passes_on_the_warnings_of_its_rules_and_their_base(write):
    base = write("base.toml", "beam.live_ticks = 1.000")
    write("rules.toml", "base = 'base'")
    scenario = write("a.toml", "ships = ['roadster', 'roadster']\nticks = 3\nrules = 'rules'")
    assert [warning.file for warning in file_warnings.about_scenario(scenario)] == [base]
