"""Checks the settings that name rulesets, ships and CPU levels. Used at launch and by `check`."""

from pathlib import Path

from game.config import LEVELS, stage_names
from game.files.rulesets import choose_ship, load_rules
from game.files.schema import choose
from game.files.settings import Choices


def check_choices(path: Path, choices: Choices) -> None:
    """Raise if the last match's choices name something that is not there, and spell the ships as ids."""
    rules = load_rules(choices.rules, named_in=path, key="match.rules")
    first, second = (
        choose_ship(path, f"match.ships[{n}]", ship, rules) for n, ship in enumerate(choices.ships)
    )
    choices.ships = first, second
    choose(path, "match.cpu", choices.cpu, LEVELS, "CPU level")
    choose(path, "match.stage", choices.stage, ["random", *stage_names()], "stage")
