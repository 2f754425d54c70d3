"""No file of the player's is left out without a word."""

import pytest

from game.files.mods import problems
from game.files.rulesets import MAX_FILES, load_rules

SHIP = "hp = 8\nep = 30\nmovement = 7\nattack = 2\ndeflector = 4\n"


def test_sound_mods_and_other_files_are_no_problem(write, user_folder):
    assert problems() == []
    write(user_folder / "ships" / "wasp.toml", SHIP + "model = 'Wasp Hull'")
    write(user_folder / "models" / "wasp_hull.glb", "")
    for name in ("quick.toml", "._quick.toml"):
        write(user_folder / "rulesets" / name, "shot.speed = 20")
    assert problems() == []
    assert load_rules("quick").ships["wasp"].model == "wasp_hull"


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("rulesets/a.toml", "shot.sped = 1", "Did you mean 'speed'"),
        ("rulesets/Classic.toml", "shot.speed = 1", "game's own rulesets"),
        ("rulesets/a.toml", "ships.roadster.model = 'gone'", "no gone.glb"),
        ("rulesets/a.toml.txt", "shot.speed = 1", "Rename it to a.toml"),
        ("rulesets", "", "cannot be read as a folder"),
        ("ships/a.toml", "hp = 3", "ep: it is missing"),
        ("ships/Tough Thug.toml", SHIP, "game's own ships"),
        ("ships/a.toml", SHIP + "model = 'roadstr'", "Did you mean 'roadster'"),
        ("ships/a.toml", SHIP + "model = '../roadster'", "is a path"),
        ("ships/a.toml", SHIP + "model = 'C:\\ship.glb'", "is a path"),
        (f"ships/{'a' * 33}.toml", SHIP, "the file's name"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_file_that_cannot_be_used_is_reported(write, user_folder, name, content, words):
    path = write(user_folder / name, content)
    (problem,) = problems()
    assert problem.file == path and words in str(problem)
    assert load_rules().shot.speed == 12


def test_two_files_with_one_name_are_reported(write, user_folder):
    write(user_folder / "ships" / "Red Wasp.toml", SHIP)
    second = write(user_folder / "ships" / "redwasp.toml", SHIP)
    (problem,) = problems()
    assert problem.file == second and "Red Wasp.toml has the same name" in problem.problem


def test_a_broken_base_is_reported_once(write, user_folder):
    base = write(user_folder / "rulesets" / "a.toml", "shot.speed = 0")
    write(user_folder / "rulesets" / "b.toml", "base = 'a'")
    assert [problem.file for problem in problems()] == [base]


def test_files_beyond_the_limit_are_reported(write, user_folder):
    paths = [write(user_folder / "ships" / f"s{n:03}.toml", SHIP) for n in range(MAX_FILES + 2)]
    (problem,) = problems()
    assert problem.file == paths[MAX_FILES] and "left out (2)" in problem.problem
    assert len(load_rules().ships) == 5 + MAX_FILES
