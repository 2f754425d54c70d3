import subprocess
import sys

from tests.support.audio import LIKENESS, RATE, find, holds, read_recording
from tests.support.display import require_screen

HEARD = [
    "move",
    "join",
    "spacex-2099/entrance",
    "countdown",
    "fight",
    "refusal",
    "spacex-2099/triple",
    "wind-up",
    "black-fang-v2/beam",
    "music/menu",
    "music/fight",
]


def test_the_games_real_output_holds_the_sounds_of_what_was_played(tmp_path):
    require_screen()
    path = tmp_path / "game.wav"
    subprocess.run([sys.executable, "-m", "tests.end_to_end.record_sound", path], check=True, timeout=200)
    recording = read_recording(path)
    assert [name for name in HEARD if not holds(recording, name)] == []
    assert [
        name for name in ("spacex-2099/fan", "knockout", "torpedo-launch") if holds(recording, name)
    ] == []
    # The triple holds the same shot.
    shot = find(recording[: round(find(recording, "spacex-2099/triple").seconds * RATE)], "spacex-2099/shot")
    assert shot.likeness > LIKENESS and shot.left > 1.3 * shot.right
    assert abs(recording).max() < 1
