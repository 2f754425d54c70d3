"""`host` and `join` with no window, as another program sees them."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli import main
from game.files.replays.codec import read_replay
from game.modes.playback import Playback
from tests.support.network import free_port

RULES = """
base = "overdrive"
[match]
rounds_to_win = 1
round_seconds = {}
countdown_ticks = 0
aftermath_ticks = 5
"""
HOST, JOIN = "host --port {port} --bind 127.0.0.1 --rules {rules}", "join 127.0.0.1:{port}"
FLAGS = "--cpu", "expert", "--headless", "--json"


@pytest.fixture
def start(tmp_path):
    """Starts a command with a user folder of its own. `{port}` is a free one, and `{rules}` a file."""
    port = free_port()
    processes = []

    def start(line, seconds=2):
        (rules := tmp_path / f"short-{len(processes)}.toml").write_text(RULES.format(seconds))
        words = [word.format(port=port, rules=rules) for word in line.split()]
        command = [sys.executable, "-X", "importtime", "-m", "game", *words, *FLAGS]
        home = tmp_path / f"home{len(processes)}"
        with home.with_suffix(".log").open("w") as log:
            environment = os.environ | {"NAVICELLE_HOME": str(home)}
            processes.append(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log))
        processes[-1].home = home
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


def outcome(process):
    printed = process.communicate(timeout=120)[0]
    return process.returncode, printed and json.loads(printed), process.home.with_suffix(".log").read_text()


def test_a_match_gives_both_sides_one_result_without_the_engine(start):
    processes = start(f"{HOST} --ship Tough-Thug"), start(f"{JOIN} --ship roadster")
    (status, ours, log), (other_status, theirs, other_log) = map(outcome, processes)
    assert (status, other_status) == (0, 0)
    assert {"winner", "steps", "checksum", "longest_rollback", "stalled_ticks", "ping_ms"} < set(ours)
    assert Path(ours["replay"]).read_bytes() == Path(theirs["replay"]).read_bytes()
    replay = read_replay(Path(ours["replay"]))
    (playback := Playback(replay)).run()
    for result in (ours, theirs):
        assert (result["winner"], result["steps"]) == (replay.winner, replay.length)
        assert result["checksum"] == playback.state.checksum()
    assert (replay.setup.ships, replay.pilots) == (("tough-thug", "roadster"), ("expert", "expert"))
    assert all(any(buttons) for buttons in replay.buttons) and "game.net.session" in log
    assert not any(module in log + other_log for module in ("panda3d", "aioice", "websockets"))


def test_a_third_player_and_a_lost_peer_exit_3(start):
    host, guest = start(HOST, seconds=120), start(JOIN)
    deadline = time.monotonic() + 120
    while not any(path.stat().st_size > 1500 for path in host.home.glob("replays/.*.journal")):
        assert time.monotonic() < deadline and host.poll() is None
        time.sleep(0.05)
    status, _, log = outcome(start(JOIN))
    assert status == 3 and "navicelle: The host is busy" in log
    guest.kill()
    status, printed, log = outcome(host)
    (replay,) = host.home.glob("replays/*.navreplay")
    assert (status, printed) == (3, b"") and "navicelle: Connection lost" in log and str(replay) in log
    assert not read_replay(replay).finished


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("host --port 1 --headless", "Add --cpu"),
        ("host --port 1 --cpu 1 --json", "Add --headless"),
        ("host --port 1 --ship rodster", "Did you mean 'roadster'"),
        ("host --port 1 --rules clasic", "Did you mean 'classic'"),
        ("host --port 70000", "from 1 to 65535"),
        ("host --port 1 --bind here", "this machine's addresses"),
        ("host --port 1 --bind localhost1", "this machine's addresses"),
        ("host --port 1 --bind ::1%é", "this machine's addresses"),
        ("join K7QM", "12 characters"),
        ("join 127.0.0.1:0", "ADDRESS:PORT"),
    ],
)
def test_a_bad_flag_exits_2_with_its_fix(line, advice, capsys):
    try:
        status = main(line.split())
    except SystemExit as error:
        status = error.code
    assert status == 2 and advice in capsys.readouterr().err


def test_damaged_settings_are_not_replaced_by_the_default_servers(user_folder, capsys):
    user_folder.mkdir()
    (user_folder / "settings.toml").write_text("[online]\nmailbox = 5\n")
    assert main(["join", "127.0.0.1:1", *FLAGS]) == 2
    assert "online.mailbox" in capsys.readouterr().err


def test_a_user_folder_that_cannot_be_opened_is_a_bad_file(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("NAVICELLE_HOME", str(tmp_path / ("x" * 300)))
    assert main(["join", "127.0.0.1:1", *FLAGS]) == 2
    assert "settings.toml: it cannot be read" in capsys.readouterr().err
