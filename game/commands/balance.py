"""Play CPU matches between every pair of ships, and print who wins and how."""

import argparse
import json
from contextlib import suppress
from functools import partial
from itertools import combinations, islice, permutations
from pathlib import Path

from game.commands.balancing import heat_map, workers
from game.commands.balancing.figures import Figures, signature_combos
from game.commands.balancing.matches import Entrant, series
from game.commands.balancing.report import report
from game.commands.options import SEEDS, fixed_level, whole_number
from game.config import LEVELS
from game.cpu.levels import load_level
from game.cpu.player import CpuPlayer
from game.duel.rules import Rules
from game.files import file_warnings
from game.files.errors import BadFileError
from game.files.names import quoted
from game.files.rulesets import DEFAULT, load_rules
from game.files.storage import write_atomically

MAX_MATCHES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rules", default=DEFAULT, metavar="NAME", help="a ruleset's name or file (default: %(default)s)")
    add_run_flags(parser, 100, "for each pair of ships")
    add(
        "--cpu",
        type=fixed_level,
        default=LEVELS[-1],
        metavar="LEVEL",
        help="who flies (default: %(default)s)",
    )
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
    figures = measure(rules, arguments.cpu, arguments.matches, arguments.seed, arguments.jobs)
    print(json.dumps(figures.as_json(), indent=2) if arguments.json else report(figures))
    if path := arguments.heat_map:
        try:
            write_atomically(path, heat_map.WRITERS[path.suffix.lower()](heat_map.lay_out(figures)))
        except OSError as error:
            problem = f"it cannot be written ({error.strerror}). Choose another path"
            raise BadFileError(path, "--heat-map", problem) from error
    return 0


def measure(rules: Rules, cpu: str, matches: int, seed: int, jobs: int) -> Figures:
    """Each pair plays `matches`. With signatures, each ship then plays about as many more without its own."""
    level, signatures = load_level(cpu), signature_combos(rules)
    entrants = [Entrant(ship, level) for ship in rules.ships]
    runs = [(first, second, matches) for first, second in combinations(entrants, 2)]
    usual = len(runs) * matches
    if signatures:
        without = partial(CpuPlayer, unused=signatures)
        for first, second in permutations(entrants, 2):
            runs.append((Entrant(first.ship, level, without), second, -(-matches // (len(entrants) - 1))))
    pairings = (
        pairing for first, second, count in runs for pairing in series(rules, first, second, count, seed)
    )
    outcomes = workers.play_all(pairings, sum(count for _, _, count in runs), jobs, rules.name)
    return Figures(rules, seed, islice(outcomes, usual), outcomes, cpu)


def _picture_path(text: str) -> Path:
    """Checked now, so that a mistake is not found only after minutes of matches."""
    path = Path(text)
    if path.suffix.lower() not in heat_map.WRITERS:
        raise argparse.ArgumentTypeError(f"{quoted(text)} must end in .png or .svg")
    with suppress(OSError):
        if path.parent.is_dir() and not path.is_dir():
            return path
    raise argparse.ArgumentTypeError(f"{quoted(text)} cannot be made. Name a file in a folder that exists")
