"""What the commands write can be read back, and a full disk gets a message."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.files.replays.codec import read_replay
from game.modes.scenario import ScenarioMode

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full or a file size limit")


def scenario(folder, script=""):
    (folder / "patient.toml").write_text("motions.gap_ticks = 120", encoding="utf-8")
    text = f"ships = ['roadster', 'roadster']\nrules = 'patient.toml'\nticks = 300\np1 = '{script}'"
    (folder / "scenario.toml").write_text(text, encoding="utf-8")
    return str(folder / "scenario.toml")


@pytest.mark.parametrize(
    ("script", "length"),
    [("up+left:1 idle:2 " * 45 + "special:1", 300), ("up+left:1 idle:1 " * 60 + "special:1", 120)],
    ids=["whole", "past the limit"],
)
def test_recorded_mashing_verifies_and_a_shortened_replay_is_announced(tmp_path, capsys, script, length):
    out = tmp_path / "mash.navreplay"
    assert main(["sim", scenario(tmp_path, script), "--record", str(out)]) == 0
    assert (f"stops at tick {length}" in capsys.readouterr().err) == (length < 300)
    assert main(["replay", str(out), "--verify"]) == 0 and read_replay(out).length == length


@linux_only
@pytest.mark.parametrize("flag", ["--trace", "--record"])
def test_a_disk_that_fills_up_is_status_2(tmp_path, flag):
    limited = "import resource, sys, game.cli; resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))"
    command = [sys.executable, "-Bc", f"{limited}; sys.exit(game.cli.main())", "sim", scenario(tmp_path)]
    done = subprocess.run([*command, flag, tmp_path / "out"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "it cannot be written" in done.stderr
    assert not list(tmp_path.glob("*.tmp"))


@linux_only
def test_a_trace_on_a_full_disk_is_refused_before_play(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(ScenarioMode, "run", lambda *_: pytest.fail("it was played"))
    assert main(["sim", scenario(tmp_path), "--trace", "/dev/full"]) == 2
    assert "/dev/full: --trace: it cannot be written" in capsys.readouterr().err


@linux_only
@pytest.mark.parametrize(("command", "errors_too"), [("sim", False), ("check", False), ("check", True)])
def test_standard_output_on_a_full_disk_is_status_2(tmp_path, user_folder, command, errors_too):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, "-m", "game", command, scenario(tmp_path)],
            env=os.environ | {"PYTHONUNBUFFERED": ""},
            stdout=full,
            stderr=full if errors_too else subprocess.PIPE,
        )
    assert done.returncode == 2 and not user_folder.exists()
    assert errors_too or (done.stderr.count(b"\n") == 1 and b"the output cannot be written" in done.stderr)


def test_a_warning_about_the_scenario_stays_out_of_the_trace(tmp_path, capsys):
    (path := tmp_path / "dot.toml").write_text(
        "ships = ['roadster', 'roadster']\nticks = 1.000", encoding="utf-8"
    )
    assert main(["sim", str(path)]) == 0
    out, errors = capsys.readouterr()
    assert "thousands dot: 1000" in errors and [line[0] for line in out.splitlines()] == ["{"] * 3
