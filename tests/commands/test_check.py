"""`navicelle check`."""

import shutil
from pathlib import Path

import pytest

from game.cli import main

TESTS = Path(__file__).parent.parent
SHIP = "hp = 8\nep = 30\nmovement = 7\nattack = 2\ndeflector = 4\n"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("stored/1/rulesets/blitz.toml", "ruleset: Blitz; first to 2, 20 s a round"),
        ("stored/1/ships/libellula.toml", "ship: Libellula d'età; HP 8, EP 30"),
        ("stored/1/scenario.toml", "scenario: Roadster against Tough Thug"),
        ("stored/1/settings.toml", "settings: language it"),
        ("stored/1/records.toml", "records: arcade entries: 2"),
        ("replays/modded.navreplay", "replay: Libellula d'età against Hellraiser, Blitz rules"),
        ("../config/rulesets/classic.toml", "ruleset: Classic"),
    ],
)
def test_the_kind_is_worked_out_from_the_content(tmp_path, user_folder, capsys, name, words):
    shutil.copytree(TESTS / "stored" / "1", user_folder)
    path = shutil.copy(TESTS / name, tmp_path / "unnamed")
    assert main(["check", str(path)]) == 0
    out, err = capsys.readouterr()
    assert out.startswith(f"OK: {path}: {words}") and "Warning" not in out and not err


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.toml", "", "it is empty"),
        ("a.navreplay", "hp = 3", "not a Navicelle replay"),
        ("a.toml", "[match]\nround_secs = 3", "Did you mean 'round_seconds'"),
        ("a.toml", "name = 'A'\nhp = 3\natack = 1", "Did you mean 'attack'"),
        ("a.toml", SHIP + "model = 'gone'", "model: there is no gone.glb"),
        ("a.toml", "ship = ['roadster', 'roadster']\nticks = 3", "Did you mean 'ships'"),
        ("a.toml", "ships = ['roadster', 'roadster']", "ticks: it is missing"),
        ("a.toml", "[display]\nquality = 'hihg'", "Did you mean 'high'"),
        ("a.toml", "[match]\nstage = 'glaceir'", "Did you mean 'glacier'"),
        ("a.toml", "[match]\ncpu = 'hrad'", "Did you mean 'hard'"),
        ("a.toml", "controls.bindings.keys1.fire = 'spcae'", "keys1.fire: 'spcae' is not a known key"),
        ("a.toml", "controls.bindings.keys1.fire = 'Escape'", "kept for the menus"),
        ("a.toml", "controls.bindings.keys1.fire = 'w'", "bound to another action"),
        ("a.toml", "controls.bindings.key1.fire = 'q'", "Did you mean 'keys1'"),
        ("settings.toml", "langauge = 'it'", "Did you mean 'language'"),
        ("user/rulesets/wasp.toml", SHIP, "this ship is not loaded. Move it to"),
        ("user/ships/pack/wasp.toml", SHIP + "model = 'beside-it'", "Move it to"),
        ("user/a/b/c/d/e/f/wasp.toml", SHIP, "Move it to"),
        ("user/rulesets/a.toml", "ships = ['roadster']", "ships: ['roadster'] is not allowed"),
        ("gamecontrollerdb.txt", "nonsense", "line 1: it is not a mapping"),
        ("pack.zip", "", "Unpack it"),
        ("user/ships/roadster.toml", SHIP, "game's own ships"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_mistake_is_status_2_with_the_file_and_the_fix(tmp_path, capsys, name, content, words):
    path = tmp_path / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")
    assert main(["check", str(path)]) == 2
    out, err = capsys.readouterr()
    assert not out and str(path) in err and words in err
    assert path.read_text(encoding="utf-8") == content


def test_a_missing_file_is_status_2(tmp_path, capsys):
    assert main(["check", str(tmp_path / "gone.toml")]) == 2
    assert "no such file" in capsys.readouterr().err


@pytest.fixture
def check(tmp_path, capsys):
    """Writes a file, and returns the lines that `check` prints for it with status 0."""

    def check(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
        assert main(["check", str(path)]) == 0
        return capsys.readouterr().out.splitlines()

    return check


def test_a_ruleset_lists_its_changes_as_they_were_read(check):
    check("user/rulesets/quick.toml", "shot.speed = 20\nshot.radius = 4")
    content = "base = 'quick'\nshot.Speed = 30\nshot.radius = 4\n[combos.fan]\nangles = [-7,5, 7,5]"
    *changed, warning = check("user/rulesets/a.toml", content)[1:]
    assert changed == [
        "Changes to quick.toml:",
        "  shot.speed = 30 (was 20)",
        "  combos.fan.angles = [-7, 5, 7, 5] (was [-30, -15, 0, 15, 30])",
    ]
    assert warning.startswith("Warning: ") and warning.endswith("decimal comma: [-7.5, 7.5]")


def test_a_new_ship_is_listed_whole_and_a_base_need_not_be_playable(check, tmp_path):
    (tmp_path / "part.toml").write_text("match.rounds_to_win = 6")
    lines = check("a.toml", f"base = 'part'\nmatch.max_rounds = 11\n[ships.wasp]\nname = 'W'\n{SHIP}")
    assert {"Changes to classic.toml:", '  ships.wasp.model = "spacex-2099" (new)'} < set(lines)


@pytest.mark.parametrize(
    ("name", "content", "key"),
    [
        ("a.toml", "combos.fan.cooldown_ticks = 1.000", "combos.fan.cooldown_ticks"),
        ("a.toml", SHIP.replace("8", "1.000"), "hp"),
        ("a.toml", "ships = ['roadster', 'roadster']\nticks = 1.000", "ticks"),
        ("user/settings.toml", "display.window_size = [1.000, 600]", "display.window_size[0]"),
        ("user/records.toml", "arcade.classic.roadster.score = 1.000", "arcade.classic.roadster.score"),
    ],
)
def test_a_thousands_dot_loads_with_a_warning(check, tmp_path, name, content, key):
    advice = "1.000 is read as 1. Leave out the thousands dot: 1000"
    assert f"Warning: {tmp_path / name}: {key}: {advice}" in check(name, content)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"name = 'Aστ 宇'\n{SHIP}", "name: the game's font lacks σ (U+03C3), τ (U+03C4), 宇 (U+5B87), and"),
        ("combos.fan.name = 'Fan 🚀'", "combos.fan.name: the game's font lacks 🚀 (U+1F680), and"),
        ("ships.roadster.name = 'り'", "ships.roadster.name: the game's font lacks り"),
        (f"name = 'Citta\u0300 d’Ракета'\n{SHIP}", ""),
    ],
)
def test_what_the_font_lacks_is_named(check, content, words):
    warnings = [line for line in check("a.toml", content) if line.startswith("Warning: ")]
    assert len(warnings) == bool(words) and words in "".join(warnings)


def test_a_mapping_is_checked_in_the_database_and_in_the_settings(check):
    mapping = "0" * 32 + ",Pad,a:b0,"
    assert "controller database: mappings for" in check("user/gamecontrollerdb.txt", mapping)[0]
    warning = check("settings.toml", f"controls.joysticks = ['{mapping}strat:b1,']")[1]
    assert warning.startswith("Warning: ") and "Did you mean 'start'" in warning


def test_a_server_that_cannot_be_used_gets_a_warning(check):
    warning = check("settings.toml", "online.mailbox = 'wss://play.example.org/v1'")[1]
    assert warning.startswith("Warning: ") and "online.mailbox: The game cannot use wss://" in warning


def test_a_mod_outside_the_players_folder_is_told_where_to_go(check, user_folder):
    assert str(user_folder / "ships") in check("wasp.toml", SHIP)[-1]
    assert str(user_folder / "ships") in check("user/_drafts/new/wasp.toml", SHIP)[-1]
    assert len(check("user/ships/wasp.toml", SHIP)) == 1


def test_without_a_file_the_whole_folder_is_checked(check, user_folder, capsys):
    check("user/ships/wasp.toml", SHIP.replace("8", "8.000"))
    assert main(["check"]) == 0 and "thousands dot" in capsys.readouterr().out
    (user_folder / "ships" / "pack").mkdir()
    (user_folder / "ships" / "pack" / "bee.toml").write_text(SHIP)
    (user_folder / "ant.txt").write_text(SHIP)
    assert main(["check"]) == 2 and capsys.readouterr().err.count("Move it to") == 2
    assert main(["check", str(user_folder / "ships")]) == 2 and "ant.txt" not in capsys.readouterr().err


def test_a_model_is_looked_into_by_itself_and_through_a_ship_or_a_ruleset(check, user_folder, capsys):
    (model := user_folder / "models" / "mine.glb").parent.mkdir(parents=True)
    shutil.copy(TESTS.parent / "models" / "torpedo.glb", model)
    check("user/ships/wasp.toml", SHIP + "model = 'mine'")
    check("user/rulesets/a.toml", "ships.roadster.model = 'mine'")
    assert main(["check", str(model)]) == 0 and "triangles" in capsys.readouterr().out
    model.write_bytes(model.read_bytes()[:100])
    for path in (model, user_folder / "ships" / "wasp.toml", user_folder / "rulesets" / "a.toml"):
        assert main(["check", str(path)]) == 2 and "mine.glb" in capsys.readouterr().err
