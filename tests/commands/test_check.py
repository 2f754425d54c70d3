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
    assert out.startswith(f"OK: {path}: {words}") and out.count("\n") == 1 and not err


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
        ("user/rulesets/wasp.toml", SHIP, "'hp' is not a known key"),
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
