"""A fighting game between two spaceships. With no command, it opens the game."""

import argparse
import gc

from game.commands import options
from game.config import stage_names
from game.duel.rules import Setup
from game.files import file_warnings
from game.files.rulesets import DEFAULT, choose_ship, load_rules
from game.files.settings import Choices


def add_arguments(parser: argparse.ArgumentParser) -> None:
    match = parser.add_argument_group("skip the menus and start a match")
    for number in (1, 2):
        match.add_argument(f"--p{number}", metavar="SHIP", help=f"player {number}'s ship, such as roadster")
    for number in (1, 2):
        text = f"the CPU flies ship {number}: {options.LEVEL_HELP}"
        match.add_argument(f"--cpu{number}", type=options.level, metavar="LEVEL", help=text)
    match.add_argument("--rules", metavar="NAME", help=f"a ruleset's name or file (default: {DEFAULT})")
    stages, seed = stage_names(), options.whole_number(*options.SEEDS)
    match.add_argument("--stage", type=options.one_of(stages), metavar="STAGE", help=", ".join(stages))
    match.add_argument("--seed", type=seed, metavar="N", help="the seed of the dice and the CPU")
    options.add_picture_flags(parser, None)
    options.add_trace_flag(parser, None)


def run(arguments: argparse.Namespace) -> int:
    setup = _setup(arguments)
    gc.disable()  # Loading creates many objects and no garbage. `App.run` turns it on again.
    try:
        from game.commands import graphical

        return graphical.play(arguments, setup)
    finally:
        gc.enable()


def _setup(arguments: argparse.Namespace) -> Setup | None:
    flags = "p1", "p2", "cpu1", "cpu2", "rules", "stage", "seed"
    if all(getattr(arguments, flag) is None for flag in flags):
        return None
    rules = load_rules(arguments.rules or DEFAULT, key="--rules")
    file_warnings.report(file_warnings.about_named_ruleset(arguments.rules or DEFAULT))
    named = zip(("--p1", "--p2"), (arguments.p1, arguments.p2), Choices().ships, strict=True)
    first, second = (
        choose_ship("", flag, usual if name is None else name, rules) for flag, name, usual in named
    )
    return Setup(rules, (first, second))
