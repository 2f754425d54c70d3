"""Flags that several commands share."""

import argparse
import contextlib
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.config import CPU_PILOTS, LEVELS, RIVAL, STEPS, numbered_level
from game.files.errors import BadFileError
from game.files.names import advice, look_up, quoted
from game.files.settings import QUALITIES
from game.files.trace import Trace

SIZES = range(64, 8193)
SEEDS = -(2**63), 2**63 - 1
LEVEL_HELP = (
    f"{', '.join(LEVELS)} (or 1 to {len(LEVELS)}), a step between such as easy+ or easy++, or {RIVAL}"
)


def one_of(choices: Iterable[str]) -> Callable[[str], str]:
    """A flag's type that ignores case and spacing, and suggests the nearest choice."""
    known = tuple(choices)

    def parse(text: str) -> str:
        if found := look_up(text, known):
            return found
        raise argparse.ArgumentTypeError(f"'{text}' is not known. {advice(text, known)}")

    return parse


def level(text: str) -> str:
    """A flag's type for a CPU level, by name or by number."""
    return numbered_level(text) or one_of(CPU_PILOTS)(text)


def fixed_level(text: str) -> str:
    """The same, without Rival."""
    return numbered_level(text) or one_of(STEPS)(text)


def size(text: str) -> tuple[int, int]:
    """A flag's type for `1280x720`."""
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not found or not all(int(side) in SIZES for side in found.groups()):
        raise argparse.ArgumentTypeError(f"write WIDTHxHEIGHT, each from {SIZES[0]} to {SIZES[-1]}: 1280x720")
    return int(found[1]), int(found[2])


def add_picture_flags(parser: argparse.ArgumentParser, default: object = argparse.SUPPRESS) -> None:
    """`--size` and `--quality`. A command sets no default, or it would undo a flag given before its name."""
    add = partial(parser.add_argument, default=default)
    add("--size", type=size, metavar="WxH", help="the picture's size in pixels")
    qualities = "auto", *QUALITIES
    add("--quality", type=one_of(qualities), metavar="|".join(qualities), help="the graphics preset")


def add_trace_flag(parser: argparse.ArgumentParser, default: object = argparse.SUPPRESS) -> None:
    parser.add_argument("--trace", type=Path, default=default, metavar="FILE", help="write the trace to FILE")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        with contextlib.suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        problem = f"{quoted(text)} will not do. Write a whole number from {low} to {high}"
        raise argparse.ArgumentTypeError(problem)

    return parse


def unwritable(path: Path, flag: str) -> BadFileError:
    return BadFileError(path, flag, "it cannot be written. Name a file in a folder that exists and has room")


def tracing(arguments: argparse.Namespace) -> contextlib.AbstractContextManager[Trace | None]:
    return open_trace(arguments.trace) if arguments.trace else contextlib.nullcontext()


@contextlib.contextmanager
def open_trace(path: Path) -> Iterator[Trace]:
    """The trace that `--trace` asks for. Each line reaches the file at once, for tools that follow it.

    If the disk fills up, play goes on, and the error is raised at the end.
    """
    try:
        file = _TraceFile(path.open("wb"), encoding="utf-8", newline="\n", line_buffering=True)
    except OSError as error:
        raise unwritable(path, "--trace") from error
    try:
        trace = Trace(file)
        if not file.failed:
            yield trace
    finally:
        with contextlib.suppress(OSError):
            file.close()
    if file.failed:
        raise unwritable(path, "--trace")


class _TraceFile(io.TextIOWrapper):
    """After a write fails, it takes nothing more."""

    failed = False

    def write(self, text: str) -> int:
        try:
            return 0 if self.failed else super().write(text)
        except BrokenPipeError:
            raise
        except OSError:
            self.failed = True
            return 0
