"""The command line, as another program sees it."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from game import __version__
from game.cli import main
from game.commands import sim
from game.files.replays.codec import read_replay
from tests.support.display import require_screen

NO_DISPLAY = "none"
"""With the variable unset, Panda3D would try display 0, which may be a desktop or another test's."""
SCENARIO = """
ships = ["spacex-2099", "hellraiser"]
ticks = 30
p1 = "right:4 idle:4 right:4 special:1"
p2 = "up+fire:60"
"""


@pytest.fixture
def scenario(tmp_path):
    path = tmp_path / "scenario.toml"
    path.write_text(SCENARIO, encoding="utf-8")
    return str(path)


def navicelle(*words, python=(), **variables):
    command = [sys.executable, *python, "-m", "game", *map(str, words)]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=200)


def test_version_and_help():
    assert navicelle("--version").stdout == f"navicelle {__version__}\n"
    text = navicelle("--help").stdout
    assert all(
        word in text for word in ("sim", "replay", "check", "balance", "bench", "--p1", "--cpu2", "--trace")
    )


def test_sim_prints_the_trace_without_loading_the_engine(scenario):
    done = navicelle("sim", scenario, python=["-X", "importtime"])
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert "game.duel.match" in done.stderr
    assert "panda3d" not in done.stderr
    assert [line["tick"] for line in lines[1:]] == list(range(31))
    assert lines[14]["ships"] == [
        {"x": 224, "y": 225, "facing": 1, "hp": 15, "ep": 14},
        {"x": 600, "y": 251, "facing": -1, "hp": 20, "ep": 15},
    ]
    assert lines[14]["events"] == [{"type": "combo", "player": 0, "combo": "triple"}]


def test_a_scenario_between_cpus_is_recorded_with_their_levels_and_verifies(tmp_path, capsys):
    path, out = tmp_path / "cpus.toml", tmp_path / "cpus.navreplay"
    path.write_text("ships = ['roadster', 'tough-thug']\nticks = 3600\ncpu1 = 'expert'\ncpu2 = 1", "utf-8")
    assert main(["sim", str(path), "--record", str(out)]) == 0
    last = json.loads(capsys.readouterr().out.splitlines()[-1])
    replay = read_replay(out)
    assert (replay.pilots, replay.length, replay.winner) == (("expert", "easy"), last["tick"], 0)
    assert main(["replay", str(out), "--verify"]) == 0


def test_a_recorded_scenario_verifies(scenario, tmp_path, capsys):
    out = str(tmp_path / "scenario.navreplay")
    assert (main(["sim", scenario, "--record", out]), main(["replay", out, "--verify"])) == (0, 0)
    assert "verified" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["--p1", "roadstar"], "--p1: 'roadstar' is not a known ship. Did you mean 'roadster'?"),
        (["--rules", "clasic"], "Did you mean 'classic'?"),
        (["--cpu1", "exprt"], "Did you mean 'expert'?"),
        (["--size", "big"], "WIDTHxHEIGHT"),
        (["sim", "missing.toml"], "missing.toml: there is no such file"),
        (["sim", "SCENARIO", "--screenshot", "out.txt"], "must end in .png"),
        (["sim", "SCENARIO", "--trace", "no/such/folder"], "--trace: it cannot be written"),
    ],
)
def test_bad_input_exits_2_and_says_what_to_write(scenario, words, named):
    done = navicelle(*(scenario if word == "SCENARIO" else word for word in words))
    assert (done.returncode, done.stdout) == (2, "")
    assert named in done.stderr
    assert "Traceback" not in done.stderr


def test_a_crash_leaves_a_log_and_says_where(scenario, monkeypatch, capsys, user_folder):
    monkeypatch.setattr(sim, "ScenarioMode", lambda _: 1 / 0)
    assert main(["sim", scenario]) == 70
    assert str(user_folder / "crash.log") in capsys.readouterr().err
    assert "ZeroDivisionError" in (user_folder / "crash.log").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the display be taken away")
def test_with_no_display_it_says_so_in_a_sentence():
    done = navicelle(DISPLAY=NO_DISPLAY)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "OpenGL" in done.stderr


def test_a_screenshot_repeats_exactly_and_needs_no_display_or_sound_device(scenario, tmp_path):
    require_screen()
    pictures = []
    for name in ("first.png", "second.png"):
        words = "sim", scenario, "--screenshot", tmp_path / name, "--size", "640x480", "--quality", "high"
        done = navicelle(*words, DISPLAY=NO_DISPLAY, ALSOFT_DRIVERS="none")
        assert (done.returncode, done.stderr) == (0, "")
        pictures.append(Image.open(tmp_path / name))
    assert pictures[0].size == (640, 480)
    assert pictures[0].getbbox() == (0, 60, 640, 420)
    assert pictures[0].tobytes() == pictures[1].tobytes()


def test_show_plays_the_same_fight_in_a_window_and_leaves(scenario, tmp_path, display):
    trace = tmp_path / "trace.jsonl"
    done = navicelle("sim", scenario, "--show", "--size", "320x180", "--trace", trace, DISPLAY=display)
    assert done.returncode == 0, done.stderr
    assert trace.read_text(encoding="utf-8") == navicelle("sim", scenario).stdout


def test_bench_refuses_an_unknown_ruleset_before_it_draws(capsys):
    assert main(["bench", "--rules", "overdrvie"]) == 2
    assert "overdrive" in capsys.readouterr().err


def test_bench_reports_a_fight_with_all_of_a_ruleset_s_combos():
    require_screen()
    flags = "--rules", "overdrive", "--size", "160x90", "--json"
    report = json.loads(navicelle("bench", *flags, DISPLAY=NO_DISPLAY).stdout)
    assert set(report["combos"]) == {"triple", "torpedoes", "laser", "fan", "signature"}
    assert (report["rules"], report["quality"], report["scene_size"]) == ("Overdrive", "low", [160, 90])
    assert 0 < report["frame_ms"]["median"] <= report["frame_ms"]["p99"]
    ratio = report["frame_ms"]["median"] / report["baseline_ms"]["median"]
    assert report["median_to_baseline"] == pytest.approx(ratio, rel=0.01)
