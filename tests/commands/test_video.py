"""`navicelle replay --video`, with the real ffmpeg and with stand-ins that fail."""

import json
import os
import shutil
import signal
import subprocess

import numpy as np
import pytest
import soundfile
from msgspec.structs import replace

from game.cli import main
from game.commands.video.clip import seconds
from game.commands.video.ffmpeg import Encoder
from game.config import data_folder
from game.files.replays.codec import read_replay, write_replay
from game.view.sound.offline import SAMPLE_RATE
from tests.support.display import require_screen
from tests.support.replays import STORED

REPLAY = STORED / "modded.navreplay"
KO_STEP, LENGTH = 187, 1196
SMALL = ["--size", "161x91", "--quality", "low"]
BRIEF = ["--to", "0.1", *SMALL]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """The current folder, which is empty."""
    require_screen()
    (folder := tmp_path / "desk").mkdir()
    monkeypatch.chdir(folder)
    return folder


def status_of(*words, replay=REPLAY):
    try:
        return main(["replay", str(replay), *words])
    except SystemExit as stop:
        return stop.code


def streams(path):
    command = ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", f"file:{path}"]
    return json.loads(subprocess.check_output(command))["streams"]


def decoded(path, *options):
    return subprocess.check_output(["ffmpeg", "-v", "error", "-i", f"file:{path}", *options, "-"])


def frames(path, width, height):
    pixels = np.frombuffer(decoded(path, "-f", "rawvideo", "-pix_fmt", "rgb24"), np.uint8)
    return pixels.reshape(-1, height, width, 3).astype(int)


def stand_in(monkeypatch, tmp_path, script):
    """A shell script in ffmpeg's place. `$real` is the real one."""
    (path := tmp_path / "bin" / "ffmpeg").parent.mkdir()
    path.write_text(f"#!/bin/sh\nreal={shutil.which('ffmpeg')}\n{script}\n")
    path.chmod(0o755)
    monkeypatch.setenv("PATH", f"{path.parent}{os.pathsep}{os.environ['PATH']}")


def test_an_mp4_plays_everywhere_and_its_sound_is_in_time(desk, capsys):
    out = desk / "-y pipe:1 %03d città.MP4"
    out.write_text("an older video")
    assert status_of(f"--video={out.name}", "--from", "2.5", "--to", "0:04", *SMALL) == 0
    assert list(desk.iterdir()) == [out]
    assert "90/90" in capsys.readouterr().err
    picture, sound = streams(out)
    keys = "codec_name", "pix_fmt", "width", "height", "avg_frame_rate", "nb_read_frames"
    assert [picture[key] for key in keys] == ["h264", "yuv420p", 160, 90, "60/1", "90"]
    assert (sound["codec_name"], sound["channels"]) == ("aac", 2)
    assert float(sound["duration"]) == pytest.approx(1.5, abs=0.03)

    ko_frame = KO_STEP - 1 - 150
    heard = np.frombuffer(decoded(out, "-f", "f32le", "-ac", "1"), np.float32)
    knockout = soundfile.read(data_folder() / "assets" / "sounds" / "knockout.ogg")[0][:8000]
    assert np.correlate(heard, knockout).argmax() == pytest.approx(ko_frame * SAMPLE_RATE / 60, abs=50)
    music, _ = soundfile.read(data_folder() / "assets" / "music" / "fight.ogg", 3 * SAMPLE_RATE)
    assert np.corrcoef(heard[: SAMPLE_RATE // 2], music[-SAMPLE_RATE // 2 :].mean(axis=1))[0, 1] > 0.2


def test_a_gif_that_starts_in_an_explosion_shows_it_as_a_longer_one_does(desk):
    assert status_of("--video", "whole.gif", "--from", "3", "--to", "3.9", *SMALL) == 0
    assert status_of("--video", "part.gif", "--from", "3.8", "--to", "3.9", "--trace", "trace", *SMALL) == 0
    (stream,) = streams("whole.gif")
    assert (stream["codec_name"], stream["avg_frame_rate"], stream["nb_read_frames"]) == ("gif", "20/1", "18")
    whole, part = frames("whole.gif", 161, 91), frames("part.gif", 161, 91)
    assert np.abs(whole - part[0]).mean(axis=(1, 2, 3)).argmin() == 16
    # The HUD's bars are along the top: player 1's is blue, and player 2's orange.
    red, _, blue = whole[0, :8, :80].reshape(-1, 3).T
    assert (blue - red).max() > 120 and (blue - red > 120).sum() > (red - blue > 120).sum()
    assert json.loads((desk / "trace").read_text().splitlines()[1])["ships"][0]["hp"] == 0


@pytest.mark.parametrize(
    ("text", "value"), [("75", 75), (" 7.5", 7.5), (".5", 0.5), ("1:15", 75), ("10:05.25", 605.25)]
)
def test_times_are_seconds_or_the_viewers_clock(text, value):
    assert seconds(text) == value


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--video a.avi", "must end in .mp4 or .gif"),
        ("--video .mp4", "must end in .mp4 or .gif"),
        ("--video a.mp4 --verify", "not allowed with"),
        ("--from 0", "--from: it only cuts a video"),
        ("--verify --to 1", "--to: it only cuts a video"),
        *[
            (f"--video a.mp4 --from={bad}", "such as 12 or 7.5")
            for bad in ("nan", "inf", "-1", "1e999", "7,5", "1:5", "1:75")
        ],
        ("--video a.mp4 --from 19.94", "--from: the replay lasts 19.93 seconds"),
        ("--video a.mp4 --to 20", "--to: the replay lasts 19.93 seconds"),
        ("--video a.mp4 --from 3 --to 3", "after the clip's start, at 3 seconds"),
        ("--video a.mp4 --from 5 --to 2", "after the clip's start, at 5 seconds"),
        ("--video a.mp4 --to 0", "after the clip's start, at 0 seconds"),
        ("--video missing/a.mp4", "--video: it cannot be written"),
        ("--video folder.mp4", "--video: it cannot be written"),
        ("--video pipe.mp4", "--video: it cannot be written"),
        (f"--video {'a' * 300}.mp4", "--video: it cannot be written"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_request_is_status_2_before_any_rendering(desk, capsys, words, said):
    (desk / "folder.mp4").mkdir()
    os.mkfifo(desk / "pipe.mp4")
    assert status_of(*words.split()) == 2
    errors = capsys.readouterr().err
    assert said in errors and "Rendering" not in errors
    assert sorted(path.name for path in desk.iterdir()) == ["folder.mp4", "pipe.mp4"]


def test_without_ffmpeg_it_says_how_to_get_it(desk, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(desk))
    assert status_of("--video", "a.gif") == 2
    errors = capsys.readouterr().err
    assert "needs ffmpeg, which was not found. Install it" in errors and "Rendering" not in errors
    assert not any(desk.iterdir())


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("echo no such encoder >&2; exit 8", "status 8"),
        (
            'case "$*" in *pipe:0*) exec $real "$@";; esac; echo half > result; echo disk full; exit 1',
            "disk full",
        ),
        ("cat > /dev/null", "made no video"),
    ],
    ids=["at once", "at the end", "in silence"],
)
def test_a_failing_ffmpeg_is_reported_and_leaves_the_old_file(
    desk, monkeypatch, tmp_path, capsys, script, said
):
    stand_in(monkeypatch, tmp_path, script)
    (desk / "a.mp4").write_text("an older video")
    assert status_of("--video", "a.mp4", *BRIEF) == 2
    assert said in capsys.readouterr().err
    assert [path.read_text() for path in desk.iterdir()] == ["an older video"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "terminated"])
def test_an_interruption_stops_ffmpeg_and_leaves_the_old_file(desk, monkeypatch, number):
    encoders = []
    monkeypatch.setattr(
        Encoder, "add_frame", lambda self, _: encoders.append(self) or signal.raise_signal(number)
    )
    (desk / "a.gif").write_text("an older video")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    try:
        assert status_of("--video", "a.gif", *BRIEF) == 130
    finally:
        signal.signal(signal.SIGINT, before)
    assert [path.read_text() for path in desk.iterdir()] == ["an older video"]
    assert encoders[0]._process.returncode == -signal.SIGKILL


def test_a_replay_that_differs_from_its_recording_is_rendered_with_a_warning(desk, tmp_path, capsys):
    replay = read_replay(REPLAY)
    write_replay(path := tmp_path / "a.navreplay", replace(replay, fingerprints=bytes(LENGTH)))
    assert status_of("--video", "a.gif", *BRIEF, replay=path) == 0
    assert "from 0.02 seconds on, it does not play as recorded" in capsys.readouterr().err
