"""Flags that several commands share."""

import argparse
import contextlib
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.files.errors import BadFileError
from game.files.names import advice, look_up
from game.files.settings import QUALITIES
from game.files.trace import Trace

SIZES = range(64, 8193)


def one_of(choices: Iterable[str]) -> Callable[[str], str]:
    """A flag's type that ignores case and spacing, and suggests the nearest choice."""
    known = tuple(choices)

    def parse(text: str) -> str:
        if found := look_up(text, known):
            return found
        raise argparse.ArgumentTypeError(f"'{text}' is not known. {advice(text, known)}")

    return parse


def size(text: str) -> tuple[int, int]:
    """A flag's type for `1280x720`."""
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not found or not all(int(side) in SIZES for side in found.groups()):
        raise argparse.ArgumentTypeError(f"write WIDTHxHEIGHT, each from {SIZES[0]} to {SIZES[-1]}: 1280x720")
    return int(found[1]), int(found[2])


def add_picture_flags(parser: argparse.ArgumentParser, default: object = argparse.SUPPRESS) -> None:
    """`--size` and `--quality`. A command sets no default, or it would undo a flag given before its name."""
    parser.add_argument(
        "--size", type=size, default=default, metavar="WxH", help="the picture's size in pixels"
    )
    parser.add_argument(
        "--quality",
        type=one_of(QUALITIES),
        default=default,
        metavar="low|medium|high",
        help="the graphics preset",
    )


def add_trace_flag(parser: argparse.ArgumentParser, default: object = argparse.SUPPRESS) -> None:
    parser.add_argument("--trace", type=Path, default=default, metavar="FILE", help="write the trace to FILE")


def seed(text: str) -> int:
    """A flag's type for a seed."""
    if not re.fullmatch(r"\s*-?[0-9]{1,18}\s*", text):
        raise argparse.ArgumentTypeError("write a whole number of at most 18 digits")
    return int(text)


def unwritable(path: Path, flag: str) -> BadFileError:
    """The error for a file that a flag names and that cannot be written."""
    return BadFileError(path, flag, "it cannot be written. Name a file in a folder that exists and has room")


@contextlib.contextmanager
def open_trace(path: Path) -> Iterator[Trace]:
    """The trace that `--trace` asks for. Each line reaches the file at once, for tools that follow it."""
    try:
        file = path.open("w", encoding="utf-8", newline="\n", buffering=1)
    except OSError as error:
        raise unwritable(path, "--trace") from error
    with file:
        yield Trace(file)
