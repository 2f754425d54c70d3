"""Check a ruleset, ship, model, trial, scenario, replay or other file of the game, and say how to mend it."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import get_args

from game.commands.model_check import describe_model, ship_notes
from game.config import data_folder
from game.duel.rules import look_of, signature_of
from game.files import controller_db, file_warnings, misplaced, mods
from game.files.changes import changes
from game.files.errors import BadFileError, FileWarning
from game.files.kinds import FOLDERS, Kind, kind_of
from game.files.links import is_within, resolved
from game.files.paths import user_folder
from game.files.records import Records
from game.files.replays.codec import read_replay
from game.files.replays.replay import match_up
from game.files.rulesets import Reader
from game.files.saved_run import read_run
from game.files.scenarios import load_scenario, named_rules
from game.files.settings import Settings
from game.files.stores import read_stored
from game.files.training_settings import check_training
from game.files.trial_reader import load_trial
from game.files.trial_records import GOLD
from game.files.trials import Trial
from game.modes.trials.attempt import demonstration
from game.modes.trials.texts import MEDAL_NAMES, amount, result, why_it_failed
from game.net import servers

Findings = Iterator[str | FileWarning]
"""A summary of the file, then any further lines and warnings."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    text = (
        "one of those, settings.toml, records.toml, arcade-run.toml or gamecontrollerdb.txt;"
        " its kind is worked out. Without it, every mod in your folder is checked"
    )
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help=text)


def run(arguments: argparse.Namespace) -> int:
    path: Path = arguments.file or user_folder()
    is_players = misplaced.is_searched(path)
    if not arguments.file or (is_players and path.is_dir() and not path.suffix):
        return _check_folder(path)
    # A valid file can still be left out, because of its name or its folder.
    for problem in mods.problems(path if is_players else None):
        if not isinstance(problem, FileWarning) and resolved(problem.file) == resolved(path):
            raise BadFileError(path, problem.key, problem.problem)
    if misplaced.is_archive(path):
        raise misplaced.packed(path)
    kind = kind_of(path)
    summary, *findings = _CHECKS[kind](path)
    print(f"OK: {path}: {kind}: {summary}")
    for finding in findings:
        print(f"Warning: {finding}" if isinstance(finding, FileWarning) else finding)
    if kind in FOLDERS and not is_players and not is_within(path, data_folder()):
        print(f"Note: the game looks for {FOLDERS[kind]} in {user_folder() / FOLDERS[kind]}.")
    return 0


def _check_folder(folder: Path) -> int:
    whole = resolved(folder) == resolved(user_folder())
    problems = [each for each in mods.problems() if whole or is_within(Path(each.file), folder)]
    errors = [each for each in problems if not isinstance(each, FileWarning)]
    for error in errors:
        print(f"navicelle: {error}", file=sys.stderr)
    if not errors:
        print(f"OK: {folder}: no mod is left out. To look inside a model, check it or its ship")
    for warning in problems[len(errors) :]:
        print(f"Warning: {warning}")
    return 2 if errors else 0


def _ruleset(path: Path) -> Findings:
    reader = Reader()
    rules, chain = mods.check_ruleset(reader, path), list(reader.chain(path))
    match = f"first to {rules.match.rounds_to_win}, {rules.match.round_seconds} s a round"
    yield f"{rules.name}; {match}; ships: {len(rules.ships)}; combos: {len(rules.combos)}"
    # A base need not be playable by itself, and then the next one is compared.
    for below in chain[1:]:
        with suppress(BadFileError):
            lines = changes(reader.ruleset(below), rules)
            yield f"Changes to {below.name}:" + ("" if lines else " none")
            yield from (f"  {line}" for line in lines)
            break
    yield from file_warnings.about_ruleset(reader, path, rules)
    names = {"name": rules.name, "description": rules.description}
    names |= {f"combos.{combo}.name": spec.name for combo, spec in rules.combos.items()}
    names |= {f"ships.{ship}.name": spec.name for ship, spec in rules.ships.items()}
    names |= {f"ships.{ship}.description": spec.description for ship, spec in rules.ships.items()}
    yield from _font_warnings(path, names.items())
    for ship, spec in rules.ships.items():
        yield from ship_notes(path, f"ships.{ship}.model", spec)


def _ship(path: Path) -> Findings:
    ship = mods.check_ship(Reader(), path)
    stats = (
        f"{stat.upper()} {getattr(ship, stat)}" for stat in ("hp", "ep", "movement", "attack", "deflector")
    )
    parts = f"model {ship.model}; look {look_of(ship)}; signature {signature_of(ship)}"
    yield f"{ship.name}; {', '.join(stats)}; {parts}"
    yield from file_warnings.about_numbers(path)
    yield from _font_warnings(path, [("name", ship.name), ("description", ship.description)])
    yield from ship_notes(path, "model", ship)


def _font_warnings(path: Path, names: Iterable[tuple[str, str]]) -> Iterator[FileWarning]:
    for key, name in names:
        if not name.isascii():
            from game.view.ui.typesetter import missing_characters  # This loads the engine.

            fonts = data_folder() / "assets" / "fonts"
            # Some screens show names in capitals.
            if missing := missing_characters(name, fonts) or missing_characters(name.upper(), fonts):
                listed = ", ".join(f"{character} (U+{ord(character):04X})" for character in missing)
                problem = f"the game's font lacks {listed}, and draws a box for each"
                yield FileWarning(path, key, f"{problem}. Write it in Latin or Cyrillic letters")


def _scenario(path: Path) -> Findings:
    scenario = load_scenario(path)
    yield f"{match_up(scenario.setup)}, {scenario.ticks} ticks"
    yield from file_warnings.about_scenario(path)


def _trial(path: Path) -> Findings:
    trial = load_trial(path)
    yield f"{trial.title}; {match_up(trial.setup)}, {trial.setup.rules.match.round_seconds} s"
    if trial.solution:
        yield _solution(path, trial)
    else:
        yield "Note: it has no solution, so the game cannot show it. Play it, and choose Save as a solution."
    yield from file_warnings.about_trial(path, trial)
    yield from file_warnings.about_named_ruleset(named_rules(path), path)
    yield from _font_warnings(path, [("title", trial.title), ("task", trial.task), ("tip", trial.tip)])


def _solution(path: Path, trial: Trial) -> str | FileWarning:
    attempt = demonstration(trial)
    verdict, measure = attempt.play_out(), trial.medals.measure
    if verdict.failure:
        problem = f"it fails on tick {attempt.state.tick}: {why_it_failed(trial, verdict)}"
        return FileWarning(path, "solution", f"{problem} Save a new one from the game")
    earned = f"earns {MEDAL_NAMES[verdict.medal].lower()} ({result(measure, verdict.value)})"
    if verdict.medal == GOLD:
        return f"Its solution {earned}."
    problem = f"it {earned}, so nothing proves that gold ({amount(measure, trial.medals.gold)}) can be won"
    return FileWarning(path, "solution", f"{problem}. Save a better one, or make gold easier")


def _settings(path: Path) -> Findings:
    from game.app import settings_check, stored_controls  # This loads the engine, but opens no window.

    settings = read_stored(path, Settings)
    stored_controls.check_controls(path, settings.controls)
    settings_check.check_choices(path, settings.match)
    check_training(path, settings.training)
    quality, devices = settings.display.quality, len(settings.controls.bindings)
    yield f"language {settings.language}; quality {quality}; devices with bindings: {devices}"
    yield from stored_controls.control_notes(path, settings.controls)
    for server in get_args(servers.Setting):
        if problem := servers.problem_with(server, getattr(settings.online, server)):
            yield FileWarning(path, f"online.{server}", problem)
    yield from file_warnings.about_numbers(path)


def _records(path: Path) -> Findings:
    records = read_stored(path, Records)
    arcade, survival = (sum(map(len, table.values())) for table in (records.arcade, records.survival))
    yield f"arcade entries: {arcade}; survival entries: {survival}; trials: {len(records.trials)}"
    yield from file_warnings.about_numbers(path)


def _saved_run(path: Path) -> Findings:
    run = read_run(path)
    progress = f"fights won: {run.fights_won}; score: {run.score}"
    yield f"{run.ship}, {run.ruleset} rules, {run.difficulty}; {progress}"
    yield from file_warnings.about_numbers(path)


_CHECKS: dict[Kind, Callable[[Path], Iterable[str | FileWarning]]] = {
    "ruleset": _ruleset,
    "ship": _ship,
    "model": lambda path: [describe_model(path)],
    "controller database": lambda path: [controller_db.describe(path)],
    "scenario": _scenario,
    "trial": _trial,
    "settings": _settings,
    "records": _records,
    "saved run": _saved_run,
    "replay": lambda path: [read_replay(path).summary()],
}
