"""The command line: `navicelle` plays, and its commands work on files."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from game import __version__
from game.commands import balance, bench, check, play, replay, sim
from game.files.crashes import log_crash
from game.files.errors import BadFileError
from game.view.errors import NoOpenGLError

COMMANDS = {"sim": sim, "replay": replay, "check": check, "balance": balance, "bench": bench}
NO_OPENGL = 1
BAD_INPUT = 2
CRASHED = 70
INTERRUPTED = 130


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
    arguments = build_parser().parse_args(words)
    try:
        return int(arguments.run(arguments))
    except BadFileError as error:
        print(f"navicelle: {error}", file=sys.stderr)
        return BAD_INPUT
    except NoOpenGLError as error:
        print(f"navicelle: {error}", file=sys.stderr)
        return NO_OPENGL
    except BrokenPipeError:
        # The reader closed the pipe, as `head` does. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        print(f"navicelle: the game hit an unexpected error. {log_crash(error)}", file=sys.stderr)
        return CRASHED
