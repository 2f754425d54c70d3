"""`navicelle replay`."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.cli import main
from game.files.replays.codec import read_replay, write_replay
from tests.support.replays import STORED

MODDED = STORED / "modded.navreplay"


def test_verifying_prints_the_result_and_needs_neither_the_mods_nor_the_engine():
    script = "import sys, game.cli; print(game.cli.main(sys.argv[1:]), 'panda3d' in sys.modules)"
    command = [sys.executable, "-X", "utf8", "-c", script, "replay", str(MODDED), "--verify"]
    done = subprocess.run(
        command, cwd=STORED.parent.parent, capture_output=True, encoding="utf-8", check=True
    )
    assert done.stdout.endswith("player 2 (Hellraiser) wins, 0-2\n0 False\n")


@pytest.mark.parametrize(("name", "ending"), [("ramming-draw", "a draw"), ("every-combo", "unfinished")])
def test_other_endings_are_told(capsys, name, ending):
    assert main(["replay", str(STORED / f"{name}.navreplay"), "--verify"]) == 0
    assert ending in capsys.readouterr().out


def test_a_difference_is_status_1_with_its_tick(tmp_path, capsys):
    replay = read_replay(STORED / "ramming-draw.navreplay")
    first = bytearray(replay.buttons[0])
    first[120 + 16] = 0
    write_replay(path := tmp_path / "a.navreplay", replace(replay, buttons=(bytes(first), replay.buttons[1])))
    assert main(["replay", str(path), "--verify"]) == 1
    assert "at tick 17 (step 137 of" in capsys.readouterr().out


@pytest.mark.parametrize("flags", [[], ["--verify"]])
def test_a_damaged_file_is_status_2_before_any_window(tmp_path, capsys, flags):
    (path := tmp_path / "a.navreplay").write_bytes(MODDED.read_bytes()[:-9])
    assert main(["replay", str(path), *flags]) == 2
    assert f"{path}: the replay is damaged" in capsys.readouterr().err


def test_without_verify_the_replay_and_the_flags_go_to_the_window(monkeypatch):
    watched = []
    window = SimpleNamespace(watch_replay=lambda arguments, replay: watched.append((arguments, replay)) or 0)
    monkeypatch.setitem(sys.modules, "game.commands.graphical", window)
    assert main(["replay", str(MODDED), "--size", "640x360"]) == 0
    assert [(arguments.size, replay) for arguments, replay in watched] == [((640, 360), read_replay(MODDED))]
