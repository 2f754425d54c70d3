"""Warns of what loads, but may not mean what its author meant."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.duel.rules import SIGNATURES, Rules, weapon_of
from game.files import separators
from game.files.cache import until_changed
from game.files.errors import BadFileError, FileWarning
from game.files.links import is_same
from game.files.names import folded, look_up
from game.files.rulesets import DEFAULT, OVERDRIVE, STOCK_OVERDRIVE, Reader, own_values, stock_path
from game.files.scenarios import named_rules
from game.files.text import parse_toml, read_text, without_strings
from game.files.trials import Trial
from game.language import tr

_WEAPON_OF_KEY = {"angles": "shots", "count": "torpedoes"}


def about_numbers(path: Path) -> Iterator[FileWarning]:
    """For a TOML file of any kind that loads."""
    dotted, lists = _doubtful_numbers(path)
    for key, number in dotted:
        yield _misread(path, key, repr(number), f"{number:g}", separators.advice(repr(number)))
    for items, likely in lists:
        read = ", ".join(items.replace(",", " ").split())
        fix = separators.advice_for_decimals(f"[{', '.join(likely)}]")
        yield _misread(path, "angles", f"[{items}]", f"[{read}]", fix)


def about_stored(paths: Iterable[Path]) -> list[FileWarning]:
    """For the settings and the records, which may not exist yet."""
    found: list[FileWarning] = []
    for path in paths:
        with suppress(BadFileError):
            found += about_numbers(path)
    return found


def about_ruleset(reader: Reader, own: Path, rules: Rules) -> Iterator[FileWarning]:
    """For the file `own`, which loads as `rules`, and for its bases."""
    for path in reader.chain(own):
        yield from about_numbers(path)
        if folded(path.stem) == OVERDRIVE and not is_same(path, stock_path(OVERDRIVE)):
            problem = tr(
                'the game now has an Overdrive too. "{name}" still means this file, and "{stock}" the'
                " game's. Rename the file to tell them apart",
                name=OVERDRIVE,
                stock=STOCK_OVERDRIVE,
            )
            yield FileWarning(path, "", problem)
    for key, weapon in _ignored_keys(reader, own, rules):
        yield FileWarning(own, key, tr('it has no effect: only weapon = "{weapon}" uses it', weapon=weapon))
    if list(own_values(own).get("freeze", {})) == ["damage"] and not rules.freeze.ticks:
        yield FileWarning(own, "freeze.damage", tr("it has no effect while freeze.ticks is 0"))


def _ignored_keys(reader: Reader, path: Path, rules: Rules) -> Iterator[tuple[str, str]]:
    """Each key of the file that no combo reads, with the weapon that would."""
    own, ships = own_values(path), reader.with_ships(rules).ships.values()
    fires = {combo: {weapon_of(spec, ship) for ship in ships} for combo, spec in rules.combos.items()}
    for combo, values in own.get("combos", {}).items():
        for key, needed in _WEAPON_OF_KEY.items():
            if values.get(key) not in (None, 1, [0]) and needed not in fires[look_up(combo, fires) or combo]:
                yield f"combos.{combo}.{key}", needed
    for kind in SIGNATURES:
        unused = kind in own and not any(kind in kinds for kinds in fires.values())
        # A copy of Classic's file has every table.
        if unused and getattr(rules, kind) != getattr(reader.ruleset(stock_path(DEFAULT)), kind):
            yield kind, kind
    if all(spec.weapon != "signature" for spec in rules.combos.values()):
        for ship, values in own.get("ships", {}).items():
            if "signature" in values:
                yield f"ships.{ship}.signature", "signature"


def about_named_ruleset(name: str, named_in: Path | str = "") -> Iterator[FileWarning]:
    """For a ruleset that `load_rules` has loaded."""
    reader = Reader()
    path = reader.locate(name, named_in, "rules")
    return about_ruleset(reader, path, reader.ruleset(path))


def about_scenario(path: Path) -> Iterator[FileWarning]:
    """For a scenario that loads."""
    yield from about_numbers(path)
    yield from about_named_ruleset(named_rules(path), path)


def about_trial(path: Path, trial: Trial) -> Iterator[FileWarning]:
    """For the file that loads as `trial`."""
    for warning in about_numbers(path):
        if not (trial.medals.measure == "seconds" and folded(warning.key).startswith("medals.")):
            yield warning  # A medal's time may have decimals.
    if trial.rings and "rings" not in (*trial.goal, *trial.limits, trial.medals.measure):
        problem = tr("nothing counts them. Add rings = {count} under [goal]", count=len(trial.rings))
        yield FileWarning(path, "rings", problem)


def report(warnings: Iterable[FileWarning]) -> None:
    """For the commands whose standard output is their result."""
    for warning in warnings:
        print(f"navicelle: warning: {warning}", file=sys.stderr)


@until_changed
def _doubtful_numbers(path: Path) -> tuple[list[tuple[str, float]], list[tuple[str, list[str]]]]:
    """Whole numbers like `1.000` with their keys, and lists like `-7,5, 7,5` with their likely items."""
    text = read_text(path)
    code = without_strings(text)
    dotted = separators.dotted_numbers(parse_toml(path, text)) if ".000" in code else ()
    lists = [" ".join(items.split()) for items in re.findall(r"(?i)\bangles\s*=\s*\[([^][]*)]", code)]
    return (
        [(key, number) for key, number in dotted if ".angles[" not in folded(key)],  # Angles take fractions.
        [(items, likely) for items in lists if (likely := separators.decimals_in_list(items))],
    )


def _misread(path: Path, key: str, typed: str, read: str, fix: str) -> FileWarning:
    problem = tr("{typed} is read as {read}", typed=typed, read=read)
    return FileWarning(path, key, f"{problem}. {fix}")
