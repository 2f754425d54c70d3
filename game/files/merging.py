"""The three-way merge of a save: `mine` and `theirs` both began as `base`, and `theirs` is on the disk."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.files.records import Records
from game.files.settings import Controls


def merge(base: Any, mine: Any, theirs: Any) -> Any:
    """`theirs` with the changes from `base` to `mine`. Where both changed a setting, `mine` wins.

    Tables merge by key, and lists by entry. A tuple is one value. Records keep the best of both.
    """
    if mine == base:
        return theirs
    match mine:
        case Records():
            return _merge_records(base, mine, theirs)
        case Struct():
            return type(mine)(*map(merge, astuple(base), astuple(mine), astuple(theirs)))
        case dict():
            return _merge_tables(base or {}, mine, theirs or {})
        case list():
            kept = [entry for entry in theirs if entry in mine or entry not in base]
            return kept + [entry for entry in mine if entry not in base and entry not in kept]
    return mine


def settle_bindings(merged: Controls, mine: Controls, is_valid: Callable[[], bool]) -> None:
    """Where the two sides gave one key to different actions, give that device this copy's bindings."""
    both, merged.bindings = merged.bindings, mine.bindings
    for device, table in both.items():
        before, merged.bindings = merged.bindings, merged.bindings | {device: table}
        if not is_valid():
            merged.bindings = before


def _merge_tables(base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """A key that this copy removed stays if the other changed it."""
    merged = {}
    for key in theirs | mine:
        old, other = base.get(key), theirs.get(key)
        if key in mine:
            merged[key] = merge(old, mine[key], other)
        elif isinstance(other, dict):
            merged[key] = merge(old or {}, {}, other)
        elif other != old:
            merged[key] = other
    return {key: value for key, value in merged.items() if value not in (None, {})}


def _merge_records(base: Records, mine: Records, theirs: Records) -> Records:
    merged = deepcopy(theirs)
    for ruleset, ships in mine.ladders.items():
        for ship, ladders in ships.items():
            old = base.by_ladder(ruleset, ship)
            for ladder, record in ladders.items():
                if record != old.get(ladder):
                    merged.add(ruleset, ship, ladder, record.since(old.get(ladder)))
    for ruleset, bests in mine.survival.items():
        for ship, best in bests.items():
            if best.fights_won != base.best_survival(ruleset, ship):
                merged.add_survival(ruleset, ship, best.fights_won)
    merged.trials = theirs.trials | {
        trial: record.plus(theirs.trials.get(trial, record))
        for trial, record in mine.trials.items()
        if record != base.trials.get(trial)
    }
    merged.rival = merge(base.rival, mine.rival, theirs.rival)
    return merged
