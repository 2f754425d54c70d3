"""Check a ruleset, ship, scenario, settings file, records file or replay, and say how to mend it."""

import argparse
from collections.abc import Callable
from pathlib import Path

from game.files import mods
from game.files.kinds import Kind, kind_of
from game.files.records import Records
from game.files.replays.codec import read_replay
from game.files.scenarios import load_scenario
from game.files.settings import Settings
from game.files.stores import read_stored


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file; its kind is worked out")


def run(arguments: argparse.Namespace) -> int:
    path: Path = arguments.file
    kind = kind_of(path)
    described = _CHECKS[kind](path)
    for problem in mods.problems():  # A valid file can still be left out, because of its name or its folder.
        if Path(problem.file).resolve() == path.resolve():
            raise problem
    print(f"OK: {path}: {kind}: {described}")
    return 0


def _ruleset(path: Path) -> str:
    rules = mods.check_ruleset(path)
    match = f"first to {rules.match.rounds_to_win}, {rules.match.round_seconds} s a round"
    return f"{rules.name}; {match}; ships: {len(rules.ships)}; combos: {len(rules.combos)}"


def _ship(path: Path) -> str:
    ship = mods.check_ship(path)
    stats = (
        f"{stat.upper()} {getattr(ship, stat)}" for stat in ("hp", "ep", "movement", "attack", "deflector")
    )
    return f"{ship.name}; {', '.join(stats)}; model {ship.model}"


def _scenario(path: Path) -> str:
    scenario = load_scenario(path)
    rules = scenario.setup.rules
    first, second = (rules.ships[ship].name for ship in scenario.setup.ships)
    return f"{first} against {second}, {rules.name} rules, {scenario.ticks} ticks"


def _settings(path: Path) -> str:
    from game.app import settings_check, stored_controls  # This loads the engine, but opens no window.

    settings = read_stored(path, Settings)
    stored_controls.check_controls(path, settings.controls)
    settings_check.check_choices(path, settings.match)
    quality, devices = settings.display.quality, len(settings.controls.bindings)
    return f"language {settings.language}; quality {quality}; devices with bindings: {devices}"


def _records(path: Path) -> str:
    return f"arcade entries: {sum(map(len, read_stored(path, Records).arcade.values()))}"


_CHECKS: dict[Kind, Callable[[Path], str]] = {
    "ruleset": _ruleset,
    "ship": _ship,
    "scenario": _scenario,
    "settings": _settings,
    "records": _records,
    "replay": lambda path: read_replay(path).summary(),
}
