"""Rulesets over their bases, players' ships, and the messages for mistakes."""

from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.duel.buttons import FIRE, SPECIAL, UP
from game.duel.match import new_match, step
from game.duel.rules import Setup
from game.files import rulesets, schema
from game.files.errors import BadFileError
from game.files.projectile_limit import max_projectiles
from game.files.rulesets import MAX_BASES, load_rules, read_ruleset, read_ship, usable_rulesets
from game.files.text import read_toml

SHIP = "hp = 8\nep = 30\nmovement = 7\nattack = 2\ndeflector = 4\n"


def test_a_ruleset_with_no_base_lies_over_classic(write):
    classic, rules = load_rules(), read_ruleset(write("quick.toml", "[shot]\nspeed = 20"))
    assert rules == replace(classic, name="quick", description="", shot=replace(classic.shot, speed=20))


def test_a_base_is_a_name_or_a_file_beside_it(write, user_folder):
    write(user_folder / "rulesets" / "My Rules.TOML", "ships.roadster.hp = 30\nshot.speed = 5")
    write("mods/middle.toml", 'base = "my_rules"\nshot.speed = 6')
    for base in ("middle.toml", "middle", "..\\mods\\middle.toml"):
        rules = read_ruleset(write("mods/top.toml", f"base = '{base}'\nships.roadster.ep = 40"))
        assert (rules.ships["roadster"].hp, rules.ships["roadster"].ep, rules.shot.speed) == (30, 40, 6)


def test_case_and_spacing_do_not_matter(write):
    content = """
        Base = " CLASSIC "
        MATCH."Round Seconds" = 30.0
        Ships."Black Fang V2" = { HP = 12, Model = "Tough Thug.GLB" }
        combos.Laser.motion = ["Back-Long", "UP  short"]
    """
    rules = read_ruleset(write("a.toml", content))
    ship = rules.ships["black-fang-v2"]
    assert (rules.match.round_seconds, ship.hp, ship.model) == (30, 12, "tough-thug")
    assert rules.combos["laser"].motion == ("back long", "up short") and len(rules.ships) == 5


@pytest.mark.parametrize("name", ["Città d’oro", "Пуну Пазуга", "茎恩跋柄", "Vina 👨\u200d🎨 ✅", "23 ℃"])
def test_a_name_in_any_alphabet_is_kept(write, name):
    assert read_ship(write("a.toml", f'name = "{name}"\n{SHIP}')).name == name


def test_an_accent_matches_however_the_file_system_encodes_it(write, user_folder):
    write(user_folder / "rulesets" / "citta\u0300.toml", "shot.speed = 5")
    assert load_rules("Citt\xe0").shot.speed == 5


@pytest.mark.parametrize(
    ("content", "key", "words"),
    [
        ("shot.sped = 3", "shot.sped", "Did you mean 'speed'"),
        ("bsae = 'classic'", "bsae", "Did you mean 'base'"),
        ("base = 'clasic'", "base", "Did you mean 'classic'"),
        ("base = 3", "base", "text"),
        ("version = 2", "version", "Update the game"),
        ("version = '1'", "version", "without quotes"),
        ("shot.speed = 0", "shot.speed", "from 1 to 100"),
        ("shot.speed = 1.5", "shot.speed", "whole number"),
        ("shot.speed = nan", "shot.speed", "whole number"),
        ("shot.speed = true", "shot.speed", "whole number"),
        ("shot.speed = '12'", "shot.speed", "without quotes"),
        ("shot.speed = 0x" + "f" * 9000, "shot.speed", "a huge number"),
        ("combos.fan.weapon = 0x" + "f" * 9000, "combos.fan.weapon", "Allowed: "),
        ("shot.speed = 3\nshot.Speed = 4", "shot.Speed", "twice"),
        ("shot = 3", "shot", "a table"),
        ("match.ramming = 1", "match.ramming", "true or false"),
        ("name = ''", "name", "1 to 32 characters"),
        ('name = "a\\u001b"', "name", "U+001B"),
        ("ships.roadstr.hp = 3", "ships.roadstr", "Did you mean 'roadster'"),
        ("ships.roadster.model = '../x'", "ships.roadster.model", "is a path"),
        ("combos.fan.motion = ['up shrot']", "combos.fan.motion[0]", "Did you mean 'up short'"),
        ("combos.fan.motion = []", "combos.fan.motion", "1 to 6"),
        ("combos.fan.motion = ['back long']", "combos.fan.motion", "'laser' has this motion"),
        ("match.rounds_to_win = 9", "match.max_rounds", "nobody could win"),
        ("arena.left = 300", "arena.start[0]", "out of reach"),
        ("shot = {speed = 1, interval_ticks = 1}", "", "limit is 1000"),
        ("".join(f"ships.s{n}.hp = 1\n" for n in range(101)), "ships", "0 to 100"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(write, content, key, words):
    with pytest.raises(BadFileError) as caught:
        read_ruleset(path := write("a.toml", content))
    assert (caught.value.file, caught.value.key) == (path, key) and words in caught.value.problem


@pytest.mark.parametrize("length", [1, 2, 3])
def test_a_circle_of_bases_is_refused(write, length):
    paths = [write(f"{n}.toml", f"base = '{(n + 1) % length}.toml'") for n in range(length)]
    with pytest.raises(BadFileError, match="circle"):
        read_ruleset(paths[0])


def test_bases_go_only_so_deep(write):
    paths = [write("0.toml", "shot.speed = 3")]
    paths += [write(f"{n + 1}.toml", f"base = '{n}.toml'") for n in range(MAX_BASES)]
    assert read_ruleset(paths[-2]).shot.speed == 3
    with pytest.raises(BadFileError, match=f"limit of {MAX_BASES}"):
        read_ruleset(paths[-1])


def test_a_players_ship_joins_the_ruleset_and_a_broken_one_does_not_stop_it(write, user_folder):
    write(user_folder / "ships" / "Red Wasp.toml", SHIP)
    write(user_folder / "ships" / "broken.toml", "hp = 0")
    write(user_folder / "ships" / "roadster.toml", SHIP)
    ships = load_rules().ships
    assert list(ships)[5:] == ["red-wasp"]
    assert (ships["red-wasp"].name, ships["red-wasp"].movement, ships["roadster"].hp) == ("Red Wasp", 7, 15)


def test_classic_with_no_cooldowns_is_within_the_limit_on_projectiles(write):
    content = "".join(f"combos.{combo}.cooldown_ticks = 0\n" for combo in load_rules().combos)
    assert read_ruleset(write("a.toml", content)).combos["fan"].cooldown_ticks == 0


@settings(max_examples=20)
@given(st.sampled_from(["fan", "torpedoes"]), st.integers(0, 30), st.integers(10, 100), st.integers(1, 40))
def test_mashing_never_passes_the_bound_on_projectiles(combo, cooldown, speed, interval):
    rules = load_rules()
    spec = replace(rules.combos[combo], motion=("up short",), cost=0, damage=0, cooldown_ticks=cooldown)
    rules = replace(
        rules,
        combos={combo: spec},
        match=replace(rules.match, countdown_ticks=0),
        shot=replace(rules.shot, speed=speed, interval_ticks=interval),
        torpedo=replace(rules.torpedo, speed=speed, interval_ticks=interval),
        ships={"wall": replace(rules.ships["black-fang-v2"], deflector=6, ep=99)},
    )
    state, most = new_match(Setup(rules, ("wall", "wall"))), 0
    for tick in range(200):
        step(state, *[FIRE | (UP | SPECIAL) * (tick % 2)] * 2)
        most = max(most, len(state.projectiles) + sum(len(ship.launches) for ship in state.ships))
    assert 0 < most <= max_projectiles(rules)


def test_names_are_composed_and_keep_their_ids(write, user_folder):
    write(user_folder / "rulesets" / "Citta\u0300.toml", 'combos.fan.name = "Ventaglio\u0300"')
    write(user_folder / "ships" / "Eta\u0300.toml", SHIP + "model = 'Scafo\u0300'")
    write(user_folder / "models" / "Scafo\u0300.glb", "")
    rules = usable_rulesets()["citt\xe0"]
    assert (rules.name, rules.combos["fan"].name) == ("Citt\xe0", "Ventagli\xf2")
    assert (rules.ships["et\xe0"].name, rules.ships["et\xe0"].model) == ("Et\xe0", "Scafo\u0300")


def test_a_name_that_composing_would_lengthen_still_fits(write):
    assert len(read_ship(write("a.toml", f'name = "{chr(0x958) * 32}"\n{SHIP}')).name) == 32


def test_a_base_is_found_under_a_decomposed_file_name(write):
    write("citta\u0300.toml", "shot.speed = 5")
    assert read_ruleset(write("a.toml", "base = 'citt\xe0.toml'")).shot.speed == 5


def test_a_file_is_parsed_again_only_once_it_changes(write, user_folder, monkeypatch):
    for n in range(3):
        write(user_folder / "rulesets" / f"r{n}.toml", f"base = 'r0'\nshot.radius = {n}" if n else "")
        write(user_folder / "ships" / f"s{n}.toml", SHIP if n else "broken")
    usable_rulesets()
    parsed = []
    monkeypatch.setattr(rulesets, "read_toml", lambda path: parsed.append(path) or read_toml(path))
    base = write(user_folder / "rulesets" / "r0.toml", "shot.speed = 7")
    usable = usable_rulesets()
    assert parsed == [base]
    assert (usable["r2"].shot.speed, usable["r2"].shot.radius, len(usable["r2"].ships)) == (7, 2, 7)
    assert usable["classic"].shot.speed == 12


@pytest.mark.parametrize(("typed", "read"), [("Z", "+z"), ("+ z", "+z"), ("−Z", "-z"), ("z-", "-z")])
def test_an_axis_keeps_its_sign(tmp_path, typed, read):
    assert schema.convert(tmp_path, typed, Literal["-z", "+z"]) == read
