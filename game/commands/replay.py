"""Watch a replay, or check that it still plays as it was recorded."""

import argparse
from pathlib import Path

from game.commands import options
from game.files.replays.codec import read_replay
from game.modes.playback import verify

DIFFERS = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the replay")
    parser.add_argument(
        "--verify",
        action="store_true",
        help="open no window: print the result, or name the first tick that differs and exit with status 1",
    )
    options.add_picture_flags(parser)
    options.add_trace_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    replay = read_replay(arguments.file)
    if not arguments.verify:
        from game.commands.graphical import watch_replay

        return watch_replay(arguments, replay)
    if difference := verify(replay):
        place = f"tick {difference.tick} (step {difference.step} of {replay.length})"
        print(f"{arguments.file}: it first differs from its recording at {place}")
        return DIFFERS
    print(f"{arguments.file}: verified: {replay.summary()}")
    return 0
