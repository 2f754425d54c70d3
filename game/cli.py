"""The command line: `navicelle` plays, and its commands play online or work on files."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO

from game import __version__
from game.commands import balance, bench, check, host, join, play, replay, sim
from game.files.crashes import log_crash
from game.files.errors import BadFileError
from game.net.errors import NetError
from game.view.errors import NoOpenGLError

COMMANDS = {
    "host": host,
    "join": join,
    "sim": sim,
    "replay": replay,
    "check": check,
    "balance": balance,
    "bench": bench,
}
NO_OPENGL = 1
BAD_INPUT = 2
NO_CONNECTION = 3
CRASHED = 70
INTERRUPTED = 130
NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="navicelle", description=play.__doc__, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"navicelle {__version__}")
    play.add_arguments(parser)
    parser.set_defaults(run=play.run)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    for name, module in COMMANDS.items():
        summary = (module.__doc__ or "").splitlines()[0]
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # For file names that the console cannot encode.
    try:
        return _run(words)
    except BadFileError as error:
        return _fail(BAD_INPUT, error)
    except NetError as error:
        return _fail(NO_CONNECTION, error)
    except NoOpenGLError as error:
        return _fail(NO_OPENGL, error)
    except BrokenPipeError:  # The reader closed the pipe, as `head` does.
        _discard(sys.stdout)
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and error.errno in NO_ROOM:  # Files report their own: this is stdout.
            _discard(sys.stdout)
            return _fail(BAD_INPUT, f"the output cannot be written ({error.strerror}). Send it elsewhere")
        return _fail(CRASHED, f"the game hit an unexpected error. {log_crash(error)}")


def _run(words: Sequence[str] | None) -> int:
    try:
        arguments = build_parser().parse_args(words)
        return int(arguments.run(arguments))
    finally:
        print(end="", flush=True)  # A failure to write must show now, and not while Python exits.


def _fail(status: int, message: object) -> int:
    try:
        print(f"navicelle: {message}", file=sys.stderr)
    except OSError:
        _discard(sys.stderr)
    return status


def _discard(stream: TextIO) -> None:
    """Drop what a stream could not write, or Python would fail again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
