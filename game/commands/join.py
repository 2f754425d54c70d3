"""Join an online game, by its code or by its address and port."""

import argparse

from game.commands import online_options
from game.files.errors import BadFileError
from game.files.names import quoted
from game.net.errors import NetError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    text = "such as K7QM-2XWD-9FTA or 192.168.1.20:47620"
    parser.add_argument("words", nargs="+", metavar="CODE|ADDRESS:PORT", help=text)
    online_options.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from game.net.guest import parse_target

    online_options.check(arguments)
    arguments.target = " ".join(arguments.words)  # A code may be typed with spaces.
    try:
        parse_target(arguments.target)
    except NetError as error:
        forms = "a code of 12 characters, such as K7QM-2XWD-9FTA, or ADDRESS:PORT, such as 192.168.1.20:47620"
        raise BadFileError("", "join", f"{quoted(arguments.target)} will not do. Write {forms}") from error
    if arguments.headless:
        from game.commands import headless

        return headless.join(arguments)
    from game.commands import graphical

    return graphical.join(arguments)
