import json
import os
import subprocess
import sys

COMBOS = {"triple", "fan", "torpedoes", "laser"}


def test_two_pads_go_from_launch_to_a_rematch_with_all_four_combos_and_an_unplug(display, tmp_path):
    trace = tmp_path / "trace.jsonl"
    command = [sys.executable, "-m", "tests.end_to_end.play_with_pads", "--size", "320x180", "--trace", trace]
    done = subprocess.run(
        command, env=os.environ | {"DISPLAY": display}, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "started": "Versus",
        "unplugged": "Pause",
        "replugged": "Versus",
        "ended": "VersusResults",
        "one agreed": "VersusResults",
        "rematch": "Versus",
        "rumbled": [True, True],
    }
    states = [json.loads(line) for line in trace.read_text(encoding="utf-8").splitlines()[1:]]
    events = [event for state in states for event in state["events"]]
    for player in (0, 1):
        assert {
            each["combo"] for each in events if each["type"] == "combo" and each["player"] == player
        } == COMBOS
