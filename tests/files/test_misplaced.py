"""Mods that lie where the game does not look."""

import io
import zipfile

import pytest

from game.config import data_folder
from game.files import misplaced
from game.files.mods import problems

SHIP = "hp = 8\nep = 30\nmovement = 7\nattack = 2\ndeflector = 4\n"
RULES = "[shot]\nspeed = 20\n"
SCENARIO = "ships = ['roadster', 'roadster']\nticks = 3\n"
README = "Wasp, by me.\nPut it in ships.\nFor a harder game, write\nhp = 3\n"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("wasp.toml", SHIP, "ships/wasp.toml"),
        ("ships/pack/wasp.toml", SHIP.encode("utf-16"), "ships/wasp.toml"),
        ("mods/pack/navicelle/rulesets/quick.toml", RULES, "rulesets/quick.toml"),
        ("rulesets/wasp.toml", SHIP, "ships/wasp.toml"),
        ("ships/quick.toml", RULES, "rulesets/quick.toml"),
        ("models/wasp.toml.txt", SHIP, "ships/wasp.toml"),
        ("quick.txt", "base = 'tournament'", "rulesets/quick.toml"),
        ("quick.ini", "[shot]\nspeed = 7,5", "rulesets/quick.toml"),
        ("wasp.toml", "name = Wasp\n" + SHIP, "ships/wasp.toml"),
        ("ships/hull.glb", "", "models/hull.glb"),
        ("models/download/scene.gltf", "", "models/scene.gltf"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_mod_in_the_wrong_place_is_told_the_right_one(write, user_folder, name, content, place):
    path = write(user_folder / name, content)
    (problem,) = problems()
    assert problem.file == path and f"Move it to {user_folder / place}" in problem.problem
    write(user_folder / place, content)
    path.unlink()
    assert "not loaded" not in str(problems())


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("ship/wasp.toml", SHIP, "Rename the folder ship to ships"),
        ("Rule Sets/quick.toml", RULES, "Rename the folder Rule Sets to rulesets"),
        ("ships/wasp.txt", SHIP, "Rename it to wasp.toml"),
        ("ships/wasp", SHIP, "Rename it to wasp.toml"),
        ("ships/wasp.toml.txt", "", "Rename it to wasp.toml"),
        ("ships/wasp.toml.rtf", "{\\rtf1}", "plain text, named wasp.toml"),
        ("ships/wasp.toml", "{\\rtf1\\ansi hp = 8}", "plain text"),
        ("pack.zip", zipped({"pack/wasp.toml": SHIP, "readme.txt": README}), "Unpack it"),
        ("models/pack.ZIP", zipped({"roadster.glb": "mine"}), "Unpack it"),
        ("ships/pack.zip", zipped({"wasp.toml": SHIP})[:-5], "Unpack it"),
        ("ships/pack.7z", "", "Unpack it"),
        ("pack.rar", "", "Unpack it"),
        ("ships/pack.tar.gz", "", "Unpack it"),
        ("ships/gnat.tmol", SHIP, "Rename it to gnat.toml"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "zip",
)
def test_a_wrong_name_or_an_archive_is_explained(write, user_folder, name, content, words):
    path = write(user_folder / name, content)
    (problem,) = problems()
    assert problem.file == path and words in problem.problem


def test_a_folder_in_capitals_is_reported_unless_the_file_system_ignores_case(write, user_folder):
    write(user_folder / "Ships" / "wasp.toml", SHIP)
    write(user_folder / "Models" / "hull.glb", "")
    if not (user_folder / "ships").exists():
        assert "Rename the folder Ships to ships" in problems()[1].problem
        for name in ("Ships", "Models"):
            (user_folder / name.lower()).symlink_to(name)
    assert problems() == []


def test_an_edited_copy_is_told_which_file_the_game_uses(write, user_folder):
    used = write(user_folder / "ships" / "wasp.toml", SHIP)
    write(user_folder / "Wasp.toml", SHIP.replace("8", "9"))
    (problem,) = problems()
    assert f"uses {used} instead" in problem.problem


def test_nothing_else_is_reported(write, user_folder):
    classic = (data_folder() / "config" / "rulesets" / "classic.toml").read_bytes()
    files = {
        "settings.toml": "[match]\nround_seconds = 30",
        "settings.toml.damaged-1": "[match]\nround_seconds = 30",
        "settings copy.toml": "language = 'it'\n[match]\nround_seconds = 30",
        "records.toml": "arcade.classic.roadster.score = 3",
        "trace.jsonl.gz": "",
        "old replays.tar.gz": "",
        "ships/wasp.png": b"\x89PNG\r\n\x1a\n\0\0",
        "crash.log": "hp = 3",
        "gamecontrollerdb.txt": "# Linux\n" + "0" * 32 + ",Pad,a:b0,platform:Linux,\n",
        "replays/a.navreplay": "",
        "ships/wasp.toml": SHIP,
        "ships/wasp.toml.bak": SHIP + "name = 'Old'",
        "ships/README.txt": README,
        "ships/_old/wasp.toml": SHIP + "name = 'Old'",
        "pack/wasp.toml": SHIP,
        "pack/mod.toml": "name = 'Pack'\nversion = 1\nauthor = 'me'",
        "pack/LICENSE": b"\x81\x8d\x8f",
        "pack.zip": zipped({"Wasp.toml": SHIP + "name = 'Old'", "try.toml": SCENARIO, "a/._b.glb": ""}),
        "game.zip": zipped({"config/rulesets/classic.toml": classic}),
        "rulesets/top.toml": "base = 'parts/middle.txt'",
        "rulesets/parts/middle.txt": "base = '../../low'",
        "low.toml": RULES,
        "rulesets/try.toml": SCENARIO,
        "tests/a rule.toml": RULES,
        "tests/try.toml": SCENARIO + "rules = 'a rule'",
        "models/hull.gltf": "{}",
        "models/hull.bin": "",
        "models/textures/paint.png": "",
    }
    for name, content in files.items():
        write(user_folder / name, content)
    (user_folder / "pack" / "loop").symlink_to(user_folder)
    assert problems() == []


@pytest.mark.parametrize(
    ("limit", "value"),
    [("MAX_ENTRIES", 3), ("MAX_OPENED", 3), ("MAX_READ_BYTES", 3 * len(SHIP))],
)
def test_the_search_is_bounded(write, user_folder, monkeypatch, limit, value):
    monkeypatch.setattr(misplaced, limit, value)
    paths = [write(user_folder / f"s{n}.toml", SHIP) for n in range(9)]
    assert len(problems()) == 3
    assert all(path in [problem.file for problem in problems(path)] for path in paths)


def test_a_link_that_leads_to_itself_is_reported(user_folder):
    (link := user_folder / "rulesets" / "a.toml").parent.mkdir(parents=True)
    link.symlink_to("a.toml")
    assert [problem.file for problem in problems()] == [link]
