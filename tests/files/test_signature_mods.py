"""Looks, signatures and descriptions in mods, and a player's own ruleset named Overdrive."""

import re
from pathlib import Path

import pytest
from msgspec.structs import fields

from game.cli import main
from game.duel.rules import SIGNATURES, Rules, look_of, signature_of
from game.files import file_warnings
from game.files.errors import BadFileError, FileWarning
from game.files.kinds import kind_of_text
from game.files.mods import problems
from game.files.rulesets import (
    STOCK,
    load_rules,
    read_ruleset,
    read_ship,
    stock_path,
    stock_rulesets,
    usable_rulesets,
)
from game.files.scenarios import load_scenario

SHIP = "hp = 8\nep = 30\nmovement = 7\nattack = 2\ndeflector = 4\n"
SCENARIO = "ships = ['roadster', 'roadster']\nticks = 3\nrules = 'Overdrive'"
MODDING = (Path(__file__).parents[2] / "docs" / "modding.md").read_text(encoding="utf-8")


def character(ship):
    return ship.model, look_of(ship), signature_of(ship)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", ("spacex-2099", "spacex-2099", "satellite")),
        ("look = 'Black Fang V2'", ("black-fang-v2", "black-fang-v2", "guard")),
        ("model = 'Tough Thug.glb'", ("tough-thug", "tough-thug", "charge")),
        ("model = 'dart'\nlook = 'roadster'", ("dart", "roadster", "dash")),
        ("look = 'roadster'\nSignature = 'SHELL'", ("roadster", "roadster", "shell")),
    ],
)
def test_a_new_ships_hull_look_and_signature_fill_each_other_in(write, keys, expected):
    assert character(read_ship(write("a.toml", SHIP + keys))) == expected
    rules = read_ruleset(write("b.toml", f"[ships.wasp]\nname = 'Wasp'\n{SHIP}{keys}"))
    assert character(rules.ships["wasp"]) == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("model = 'dart'", ("dart", "roadster", "dash")),
        ("model = 'hellraiser'", ("hellraiser", "roadster", "dash")),
        ("look = 'hellraiser'", ("roadster", "hellraiser", "shell")),
    ],
)
def test_a_stock_ship_keeps_what_a_ruleset_does_not_change(write, keys, expected):
    assert character(read_ruleset(write("a.toml", f"[ships.roadster]\n{keys}")).ships["roadster"]) == expected


def test_a_description_is_one_line_and_a_ruleset_does_not_inherit_it(write):
    first = write("a.toml", 'description = """Citta\u0300\n\tat  war """')
    assert read_ruleset(write("b.toml", "base = 'a'")).description == ""
    assert read_ruleset(write("c.toml", "description = ''")).description == ""
    assert read_ruleset(first).description == "Città at war"


def test_another_programs_file_with_a_description_is_not_taken_for_a_mod():
    assert kind_of_text("name = 'pack'\ndescription = 'Ships'\nauthor = 'Ada'") is None


@pytest.mark.parametrize(
    ("content", "key", "words"),
    [
        ("ships.roadster.look = 'roadstr'", "ships.roadster.look", "Did you mean 'roadster'"),
        ("ships.roadster.signature = 'signature'", "ships.roadster.signature", "Allowed: "),
        ("combos.fan.weapon = 'satelite'", "combos.fan.weapon", "Did you mean 'satellite'"),
        (f"description = '{'a' * 121}'", "description", "0 to 120 characters"),
        ("freeze.ticks = 21", "freeze.ticks", "from 0 to 20"),
        (
            "satellite = {aim_ticks = 9, interval_ticks = 9}",
            "satellite.aim_ticks",
            "less than satellite.interval_ticks",
        ),
        ("shot = {speed = 1, interval_ticks = 1}", "", "Raise shot.speed or shot.interval_ticks"),
        (
            "combos.fan = {weapon = 'shell', cooldown_ticks = 9}\nshell = {fragments=24, fragment_speed=2}",
            "",
            "Raise combos.fan.cooldown_ticks or shell.fragment_speed, or lower shell.fragments",
        ),
        (
            "combos.fan.cooldown_ticks = 9\nfreeze = {ticks = 20, damage = 1}",
            "",
            "A lower freeze.ticks helps",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_key_and_the_fix(write, content, key, words):
    with pytest.raises(BadFileError) as caught:
        read_ruleset(write("a.toml", content))
    assert caught.value.key == key and words in caught.value.problem


@pytest.mark.parametrize(
    ("content", "keys"),
    [
        ("shell.fuse_ticks = 777", ["shell"]),
        ("shell.fuse_ticks = 777\ncombos.fan.weapon = 'shell'", []),
        ("base = 'overdrive'\ndash.burn_ticks = 777", []),
        ("ships.roadster.signature = 'guard'", ["ships.roadster.signature"]),
        ("freeze.damage = 7", ["freeze.damage"]),
        ("base = 'overdrive'\nfreeze.damage = 7", []),
        ("combos.fan = {weapon = 'satellite', count = 3}", ["combos.fan.count"]),
        ("base = 'overdrive'\ncombos.signature.angles = [5]", ["combos.signature.angles"]),
        ("base = 'overdrive'\ncombos.signature.count = 2", []),
        (stock_path("classic").read_text(encoding="utf-8"), []),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_key_that_no_weapon_reads_brings_a_warning(write, user_folder, content, keys):
    write(user_folder / "ships" / "wasp.toml", SHIP + "signature = 'torpedoes'")
    write(user_folder / "rulesets" / "a.toml", content)
    assert [(type(each), each.key) for each in problems()] == [(FileWarning, key) for key in keys]


def test_every_stock_ruleset_is_listed_in_order_and_brings_no_warning():
    assert list(stock_rulesets()) == ["classic", "tournament", "overdrive"]
    assert set(stock_rulesets().values()) == set(stock_path("classic").parent.iterdir())
    assert [warning for name in STOCK for warning in file_warnings.about_named_ruleset(name)] == []


def is_stock(rules):
    return "signature" in rules.combos


def test_a_players_own_overdrive_keeps_its_name_and_the_games_stays_within_reach(write, user_folder):
    own = write(user_folder / "rulesets" / "OverDrive.toml", "shot.speed = 33")
    write(user_folder / "rulesets" / "more.toml", "base = 'overdrive'")
    usable = usable_rulesets()
    assert list(usable) == ["classic", "tournament", "stock/overdrive", "overdrive", "more"]
    assert [name for name, rules in usable.items() if is_stock(rules)] == ["stock/overdrive"]
    assert load_scenario(write("a.toml", SCENARIO)).setup.rules.shot.speed == 33
    (warning,) = problems()
    assert isinstance(warning, FileWarning) and warning.file == own and "stock/overdrive" in warning.problem
    own.unlink()
    assert is_stock(load_rules("stock/overdrive")) and is_stock(load_rules("more"))


def test_so_does_one_beside_the_scenario_that_names_it(write):
    own, scenario = write("Overdrive.toml", "shot.speed = 33"), write("a.toml", SCENARIO)
    assert load_scenario(scenario).setup.rules.shot.speed == 33
    assert [warning.file for warning in file_warnings.about_scenario(scenario)] == [own]


def test_a_scenario_named_overdrive_is_not_taken_for_the_ruleset(write):
    for path in (write("Overdrive.toml", SCENARIO), write("a.toml", SCENARIO)):
        assert is_stock(load_scenario(path).setup.rules)


def test_a_players_overdrive_can_build_on_the_games(write, user_folder):
    write(user_folder / "rulesets" / "overdrive.toml", "base = 'overdrive'\nshot.speed = 33")
    assert is_stock(rules := load_rules("overdrive")) and rules.shot.speed == 33


def test_the_manuals_examples_load_with_no_warning(write, user_folder):
    examples = re.findall(r"This is `(.+?)`:\n\n```toml\n(.+?)```", MODDING, re.DOTALL)
    for name, content in examples:
        write(user_folder / name, content)
    assert len(examples) == 3 and problems() == []
    rules = load_rules("fireworks")
    assert character(rules.ships["wasp"]) == ("roadster", "roadster", "guard")
    assert (signature_of(rules.ships["roadster"]), rules.combos["sentry"].weapon) == ("shell", "satellite")


def test_the_manual_has_every_key_of_the_signatures_tables():
    documented, tables = set(), []
    for row in re.findall(
        r"(?m)^\|(.*?)\|(.*?)\|.*\|$", MODDING.partition("## Signatures")[2].partition("\n## ")[0]
    ):
        tables = re.findall(r"`(\w+)`", row[0]) or tables
        documented |= {(table, key) for table in tables for key in re.findall(r"`(\w+)`", row[1])}
    types = {field.name: field.type for field in fields(Rules)}
    assert documented == {(kind, field.name) for kind in SIGNATURES for field in fields(types[kind])}


def test_check_tells_a_ships_look_and_signature_and_what_the_font_lacks(write, capsys):
    assert main(["check", str(write("a.toml", SHIP + "look = 'roadster'\ndescription = '速'"))]) == 0
    out = capsys.readouterr().out
    assert (
        "model roadster; look roadster; signature dash" in out
        and "description: the game's font lacks 速" in out
    )
