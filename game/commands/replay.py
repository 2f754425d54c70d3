"""Watch a replay, make a video of it, or check that it still plays as it was recorded."""

import argparse
import sys
from functools import partial
from pathlib import Path

from game.commands import options
from game.commands.video.clip import GIF, MP4, clip_of, seconds, video_path
from game.duel.arena import TICK_RATE
from game.files.errors import BadFileError
from game.files.replays.codec import read_replay
from game.files.replays.replay import Replay
from game.modes.playback import Playback, verify

DIFFERS = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a .navreplay file. The game's Replays menu opens their folder",
    )
    unseen = parser.add_mutually_exclusive_group()
    unseen.add_argument(
        "--verify",
        action="store_true",
        help="open no window: print the result, or name the first tick that differs and exit with status 1",
    )
    unseen.add_argument(
        "--video",
        type=video_path,
        metavar="OUT.mp4|OUT.gif",
        help="open no window: render it to a video, which needs ffmpeg and replaces any file of that name. "
        "An .mp4 is {}x{}, with sound. A .gif is {}x{} and large: keep it short".format(*MP4.size, *GIF.size),
    )
    add_time = partial(parser.add_argument, type=seconds, metavar="SECONDS")
    add_time(
        "--from",
        dest="start",
        help="where the video starts, counted from the replay's start: 75, 7.5 or 1:15",
    )
    add_time("--to", dest="end", help="where the video ends, if before the replay does")
    options.add_picture_flags(parser)
    options.add_trace_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    for flag, time in (("--from", arguments.start), ("--to", arguments.end)):
        if time is not None and not arguments.video:
            raise BadFileError("", flag, "it only cuts a video. Add --video OUT.mp4, or leave it out")
    replay = read_replay(arguments.file)
    if arguments.video:
        return _make_video(arguments, replay)
    if not arguments.verify:
        from game.commands.graphical import watch_replay

        return watch_replay(arguments, replay)
    if difference := verify(replay):
        place = f"tick {difference.tick} (step {difference.step} of {replay.length})"
        print(f"{arguments.file}: it first differs from its recording at {place}")
        return DIFFERS
    print(f"{arguments.file}: verified: {replay.summary()}")
    return 0


def _make_video(arguments: argparse.Namespace, replay: Replay) -> int:
    """What can be checked is checked before the engine loads."""
    from game.commands.video.ffmpeg import encoding, find_ffmpeg

    clip, playback = clip_of(arguments, replay), Playback(replay)
    with encoding(find_ffmpeg(clip.out), clip) as encoder:
        playback.index(clip.steps.stop)
        if playback.differs_at is not None:
            problem = f"from {playback.differs_at / TICK_RATE:.2f} seconds on, it does not play as recorded"
            print(f"navicelle: {arguments.file}: {problem}", file=sys.stderr)
        from game.commands.video.render import render

        render(arguments, playback, clip, encoder)
    width, height = clip.size
    print(f"{clip.out}: {len(clip.steps) / TICK_RATE:.2f} seconds, {width}x{height}")
    return 0
