"""The settings that only the devices, the CPU and the rulesets can judge. Used at launch and by `check`."""

import re
from pathlib import Path

from game.controls.bindings import Bindings
from game.cpu.levels import LEVELS
from game.files.config import stage_names
from game.files.errors import BadFileError
from game.files.names import advice, quoted
from game.files.rulesets import choose_ship, load_rules
from game.files.schema import choose
from game.files.settings import Choices, Controls

_BINDING_PROBLEMS = {
    "device": "is not a known device",
    "action": "is not a known action",
    "unknown": "is not a known key or button",
    "reserved": "is kept for the menus",
    "doubled": "is bound to another action too",
}
_MAPPING = re.compile(r"[0-9a-fA-F]{32},[^,]*(,[^,:]+:[^,]+)+,?")


def check_controls(path: Path, controls: Controls) -> None:
    """Raise for the first joystick mapping or binding that cannot be used."""
    for number, mapping in enumerate(controls.joysticks):
        if not _MAPPING.fullmatch(mapping):
            problem = "it is not a joystick mapping. Remove it, and set the joystick up in the game"
            raise BadFileError(path, f"controls.joysticks[{number}]", problem)
    for found in Bindings().load(controls.bindings):
        key = ".".join(filter(None, ("controls.bindings", found.device_id, found.action)))
        problem = f"{quoted(found.value)} {_BINDING_PROBLEMS[found.reason]}"
        raise BadFileError(path, key, f"{problem}. {advice(found.value, found.choices)}")


def check_choices(path: Path, choices: Choices) -> None:
    """Raise if the last match's choices name something that is not there, and spell the ships as ids."""
    rules = load_rules(choices.rules, named_in=path, key="match.rules")
    first, second = (
        choose_ship(path, f"match.ships[{n}]", ship, rules) for n, ship in enumerate(choices.ships)
    )
    choices.ships = first, second
    choose(path, "match.cpu", choices.cpu, LEVELS, "CPU level")
    choose(path, "match.stage", choices.stage, ["random", *stage_names()], "stage")
