"""Checks the settings that name rulesets, ships and CPU levels. Used at launch and by `check`."""

from pathlib import Path

from game.config import CPU_PILOTS, stage_names
from game.duel.rules import Rules
from game.files.errors import BadFileError
from game.files.names import look_up
from game.files.records import stored_name
from game.files.rulesets import choose_ship, find_rulesets, load_rules, usable_rulesets
from game.files.schema import choose
from game.files.settings import Choices


def check_choices(path: Path, choices: Choices) -> None:
    """Raise if the last match's choices name something that is not there, and spell the names as ids."""
    choices.rules = {stored_name(name): name for name in find_rulesets()}.get(choices.rules, choices.rules)
    rules = load_rules(choices.rules, named_in=path, key="match.rules")
    first, second = (_ship(path, f"match.ships[{n}]", ship, rules) for n, ship in enumerate(choices.ships))
    choices.ships = first, second
    choose(path, "match.cpu", choices.cpu, CPU_PILOTS, "CPU level")
    choose(path, "match.stage", choices.stage, ["random", *stage_names()], "stage")


def _ship(path: Path, key: str, name: str, rules: Rules) -> str:
    """The ship may be another ruleset's: the arcade changes the ruleset, and leaves the second ship."""
    try:
        return choose_ship(path, key, name, rules)
    except BadFileError:
        if found := look_up(name, (ship for other in usable_rulesets().values() for ship in other.ships)):
            return found
        raise
