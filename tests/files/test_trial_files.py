"""Reading trials, finding the player's, and `navicelle check` on one."""

import re
from pathlib import Path

import pytest

from game.cli import main
from game.config import data_folder
from game.files.errors import BadFileError
from game.files.kinds import kind_of
from game.files.mods import problems
from game.files.rulesets import MAX_FILES
from game.files.scripts import format_script, parse_script
from game.files.trial_library import add_example, stock_trials, user_trials
from game.files.trial_reader import load_trial
from tests.support.trials import MEDALS, ONE_HIT, ROUND, played, trial_of, write_trial

ROOT = Path(__file__).parent.parent.parent
SCENARIO = "ships = ['roadster', 'roadster']\nticks = 3\n"


def checked(path, capsys):
    assert main(["check", str(path)]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "key", "words"),
    [
        (ROUND, "medals", "it is missing"),
        (f"version = 2\n{ONE_HIT}", "version", "newer game"),
        (f"oponent = 'fire:1'\n{ONE_HIT}", "oponent", "Did you mean 'opponent'"),
        (f"opponent = 'folow:1'\n{ONE_HIT}", "opponent", "Did you mean 'follow'"),
        (f"opponent = 'idle:18001'\n{ONE_HIT}", "opponent", "limit of 18000"),
        (f"opponent = 'fire:1'\ncpu = 1\n{ONE_HIT}", "cpu", "Keep one"),
        (f"cpu = 'rival'\n{ONE_HIT}", "cpu", "Allowed: easy"),
        (f"weapons = ['signature']\n{ONE_HIT}", "weapons[0]", "Allowed: fire, triple"),
        (f"start_hp = [16, 1]\n{ONE_HIT}", "start_hp[0]", "Write 1 to 15"),
        (f"start = [[200, 225], [790, 225]]\n{ONE_HIT}", "start[1]", "x from 50 to 750"),
        (f"rings = [[400, 440]]\n{ONE_HIT}", "rings[0]", "y from 80 to 385"),
        (f"stage = 'glaceir'\n{ONE_HIT}", "stage", "Did you mean 'glacier'"),
        (ONE_HIT.replace("seconds = 3", "seconds = 301"), "seconds", "from 1 to 300"),
        (ONE_HIT.replace("hits = 1", "hist = 1"), "goal.hist", "Did you mean 'hits'"),
        (ONE_HIT.replace("hits = 1", "rings = 1"), "goal.rings", "the trial has 0"),
        (ONE_HIT.replace("hits = 1", "knockouts = 2"), "goal.knockouts", "Write 1"),
        (f"{ONE_HIT}[limits]\nhits = 0", "limits.hits", "the goal needs 1"),
        (ONE_HIT.replace("silver = 2", "silver = 1"), "medals.silver", "same as gold"),
        (f"{ONE_HIT}bronze = 2", "medals.bronze", "Write more than 2"),
        (f"{ONE_HIT}bronze = nan", "medals.bronze", "a number from 0"),
        (f"{ONE_HIT}bronze = 2.5".replace("'seconds'", "'hits'"), "medals.bronze", "a whole number"),
        (f"{ONE_HIT}[solution]\nscript = 'forward:5'", "solution.script", "Allowed: up, down"),
        (f"{ONE_HIT}opponent = 'fire:1'", "medals.opponent", "above the first [table]"),
        (f"{ROUND}[goal]\nrings = [[400, 300]]\n{MEDALS}", "goal.rings", "above the first [table]"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(tmp_path, text, key, words):
    with pytest.raises(BadFileError) as caught:
        load_trial(path := write_trial(tmp_path, text))
    assert (caught.value.file, caught.value.key) == (path, key) and words in caught.value.problem


def test_a_medal_s_decimal_comma_is_not_said_to_be_for_angles_only(tmp_path):
    with pytest.raises(BadFileError, match=r"Write a dot for the decimal comma: 1\.5$"):
        load_trial(write_trial(tmp_path, ONE_HIT.replace("gold = 1", "gold = 1,5")))


def test_case_and_spacing_do_not_matter(tmp_path):
    plain = f"weapons = ['laser']\n{ONE_HIT}[limits]\nhits_taken = 0"
    loose = plain.upper().replace("HITS_TAKEN", "Hits-Taken")
    first, second = (load_trial(write_trial(tmp_path, text)) for text in (plain, loose))
    assert (second.weapons, second.limits, second.medals) == (("laser",), {"hits_taken": 0}, first.medals)


def test_a_formatted_script_reads_back():
    every_combination = bytes(range(64)) + bytes(300)
    assert parse_script(format_script(every_combination)) == every_combination


def test_the_documented_example_is_the_game_s_and_checks_as_shown(user_folder, capsys):
    page = (ROOT / "docs" / "trials.md").read_text(encoding="utf-8")
    assert add_example()
    path = user_folder / "trials" / "example-1.toml"
    assert path.read_text(encoding="utf-8") == re.search("```toml\n(.*?)```", page, re.S)[1]
    shown = re.search(r"\$ navicelle check \S+\n(.*?)```", page, re.S)[1]
    assert checked(path, capsys).replace(str(path), "trials/example-1.toml") == shown


def test_the_documented_scripts_use_their_combos(tmp_path):
    page = (ROOT / "docs" / "trials.md").read_text(encoding="utf-8")
    scripts = dict(re.findall(r"^\| `(\w+)` \| `(.* special:4)` \|$", page, re.M))
    assert len(scripts) == 5
    for combo, script in scripts.items():
        text = f"rules = 'overdrive'\nopponent = '{script}'\n{ROUND}[goal]\nopponent_combos = 1\n{MEDALS}"
        cooldowns = played(trial_of(tmp_path, text), "").state.cooldowns
        assert [each for each in cooldowns if cooldowns[each]] == [combo]


def test_an_example_replaces_no_file(user_folder):
    own = write_trial(user_folder / "trials", SCENARIO, "example-1")
    assert add_example() and own.read_text() == SCENARIO
    assert [path.name for path in user_trials()] == ["example-2.toml"]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("fire:1", "\nIts solution earns gold (Time: 0.48 s)."),
        ("idle:40 fire:1", "solution: it earns silver (Time: 1.15 s), so nothing proves that gold (1.00 s)"),
        ("up:20 fire:1", "solution: it fails on tick 180: The time ran out."),
        ("", "Note: it has no solution"),
    ],
)
def test_check_plays_the_solution(tmp_path, capsys, script, words):
    out = checked(write_trial(tmp_path, f"{ONE_HIT}[solution]\nscript = '{script}'"), capsys)
    assert ": trial: mine; Roadster against Hellraiser, Classic rules, 3 s" in out and words in out
    assert "the game looks for trials in" in out


def test_medals_for_lasting_longer_are_refused(tmp_path):
    """Every attempt that succeeded would have lasted the whole time."""
    path = write_trial(tmp_path, ROUND + MEDALS.replace("gold = 1", "gold = 3"))
    with pytest.raises(BadFileError, match=r"medals\.measure: .* Measure hits_taken instead"):
        load_trial(path)


def test_doubtful_values_are_warned_of(user_folder):
    text = f"rings = [[400, 300]]\n{ONE_HIT}[limits]\ndistance = 1.000".replace("gold = 1", "gold = 1.000")
    write_trial(user_folder / "trials", text)
    assert [problem.key for problem in problems()] == ["limits.distance", "rings"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (ONE_HIT, "trial"),
        (ROUND, "trial"),
        (MEDALS, "trial"),
        (SCENARIO, "scenario"),
        ("ships = []", "scenario"),
    ],
)
def test_a_trial_is_told_from_a_scenario(tmp_path, text, kind):
    assert kind_of(write_trial(tmp_path, text)) == kind


@pytest.mark.parametrize(
    "name", ["mine.toml", "rulesets/mine.toml", "ships/mine.toml", "trials/pack/mine.toml"]
)
def test_a_misplaced_trial_is_told_where_to_go(write, user_folder, name):
    write(user_folder / name, ONE_HIT)
    (problem,) = problems()
    assert problem.problem == f"this trial is not loaded. Move it to {user_folder / 'trials' / 'mine.toml'}"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("trials/mine.toml.txt", ONE_HIT, "Rename it to mine.toml"),
        ("trial/mine.toml", ONE_HIT, "Rename the folder trial to trials"),
        ("trials/quick.toml", "[shot]\nspeed = 20", "this ruleset is not loaded. Move it to"),
        ("trials/mine.toml", ROUND, "medals: it is missing"),
        ("trials/mine.toml", "", "it is missing"),
        ("trials/mine.toml", "seconds = ", "not valid TOML"),
    ],
)
def test_a_file_that_is_left_out_is_reported_once(write, user_folder, name, text, words):
    write(user_folder / name, text)
    (problem,) = problems()
    assert words in str(problem)


def test_what_may_lie_beside_a_trial(write, user_folder):
    write(user_folder / "trials/quick.toml", "[shot]\nspeed = 20")
    write(user_folder / "trials/test.toml", SCENARIO)
    write(user_folder / "trials/_solutions/mine.txt", "[solution]\nscript = 'fire:1'")
    path = write(user_folder / "trials/mine.toml", f"rules = 'quick.toml'\n{ONE_HIT}")
    assert problems() == [] and list(user_trials()) == [path]
    assert user_trials()[path].setup.rules.shot.speed == 20


def test_the_player_s_files_never_change_the_game_s_trials(write, user_folder):
    before = stock_trials()
    write(user_folder / "rulesets/overdrive.toml", "[shot]\nspeed = 20")
    copy = write(
        user_folder / "trials/slalom.toml", (data_folder() / "config/trials/slalom.toml").read_bytes()
    )
    assert stock_trials() == before
    assert user_trials()[copy].id == "slalom" != before["Basics"][0].id


def test_trials_past_the_limit_are_left_out_and_reported(user_folder):
    for number in range(MAX_FILES + 2):
        write_trial(user_folder / "trials", ONE_HIT, f"{number:03}")
    (problem,) = problems()
    assert len(user_trials()) == MAX_FILES and "the limit is 90 trials" in problem.problem
