"""The flags that `host` and `join` share."""

import argparse

from game.commands import options
from game.files.errors import BadFileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--ship", metavar="SHIP", help="this side's ship, from the host's rules")
    text = f"the CPU flies this side: {options.LEVEL_HELP}"
    parser.add_argument("--cpu", type=options.level, metavar="LEVEL", help=text)
    text = "with --cpu: open no window, play one match in real time, and print the result"
    parser.add_argument("--headless", action="store_true", help=text)
    parser.add_argument("--json", action="store_true", help="with --headless: print the result as JSON")
    options.add_picture_flags(parser)
    options.add_trace_flag(parser)


def check(arguments: argparse.Namespace) -> None:
    if arguments.headless and not arguments.cpu:
        raise BadFileError("", "--headless", "nobody could fly without a window. Add --cpu LEVEL")
    if arguments.json and not arguments.headless:
        raise BadFileError("", "--json", "only a match without a window prints a result. Add --headless")
