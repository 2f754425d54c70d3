"""Play top-level CPU matches between every pair of ships, and print who wins and how."""

import argparse
import json
from contextlib import suppress
from itertools import combinations
from pathlib import Path

from game.commands.balancing import heat_map, workers
from game.commands.balancing.figures import Figures
from game.commands.balancing.matches import Entrant, series
from game.commands.balancing.report import report
from game.commands.options import SEEDS, whole_number
from game.config import LEVELS
from game.duel.rules import Rules
from game.files import file_warnings
from game.files.errors import BadFileError
from game.files.names import quoted
from game.files.rulesets import DEFAULT, load_rules
from game.files.storage import write_atomically
from game.modes.sources import load_level

MAX_MATCHES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rules", default=DEFAULT, metavar="NAME", help="a ruleset's name or file (default: %(default)s)")
    add_run_flags(parser, 100, "for each pair of ships")
    add("--json", action="store_true", help="print one JSON object in place of the tables")
    add("--heat-map", type=_picture_path, metavar="OUT.png|svg", help="also draw the win table")


def add_run_flags(parser: argparse.ArgumentParser, matches: int, of_what: str) -> None:
    for flag, metavar, low, high, default, meaning in (
        ("--matches", "N", 1, MAX_MATCHES, matches, f"matches {of_what}"),
        ("--seed", "S", *SEEDS, 0, "the same seed gives the same figures"),
        ("--jobs", "N", 1, workers.MAX_JOBS, workers.core_count(), "processes to play in"),
    ):
        parse, text = whole_number(low, high), f"{meaning} (default: %(default)s)"
        parser.add_argument(flag, type=parse, default=default, metavar=metavar, help=text)


def run(arguments: argparse.Namespace) -> int:
    rules = load_rules(arguments.rules, named_in="--rules", key="")
    file_warnings.report(file_warnings.about_named_ruleset(arguments.rules))
    figures = measure(rules, arguments.matches, arguments.seed, arguments.jobs)
    print(json.dumps(figures.as_json(), indent=2) if arguments.json else report(figures))
    if path := arguments.heat_map:
        try:
            write_atomically(path, heat_map.WRITERS[path.suffix.lower()](heat_map.lay_out(figures)))
        except OSError as error:
            problem = f"it cannot be written ({error.strerror}). Choose another path"
            raise BadFileError(path, "--heat-map", problem) from error
    return 0


def measure(rules: Rules, matches: int, seed: int, jobs: int) -> Figures:
    level = load_level(LEVELS[-1])
    pairs = list(combinations([Entrant(ship, level) for ship in rules.ships], 2))
    pairings = (pairing for first, second in pairs for pairing in series(rules, first, second, matches, seed))
    return Figures(rules, seed, workers.play_all(pairings, len(pairs) * matches, jobs, rules.name))


def _picture_path(text: str) -> Path:
    """Checked now, so that a mistake is not found only after minutes of matches."""
    path = Path(text)
    if path.suffix.lower() not in heat_map.WRITERS:
        raise argparse.ArgumentTypeError(f"{quoted(text)} must end in .png or .svg")
    with suppress(OSError):
        if path.parent.is_dir() and not path.is_dir():
            return path
    raise argparse.ArgumentTypeError(f"{quoted(text)} cannot be made. Name a file in a folder that exists")
