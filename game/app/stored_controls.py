"""Checks and applies the stored bindings and joystick mappings. Used at launch and by `check`."""

from pathlib import Path

from game.controls.bindings import Bindings
from game.controls.hotplug import MAPPING
from game.controls.manager import InputManager
from game.files.errors import BadFileError
from game.files.names import advice, quoted
from game.files.settings import Controls, Settings
from game.files.stores import Store

_BINDING_PROBLEMS = {
    "device": "is not a known device",
    "action": "is not a known action",
    "unknown": "is not a known key or button",
    "reserved": "is kept for the menus",
    "duplicate": "is bound to another action too",
}


def load_controls(inputs: InputManager, store: Store[Settings]) -> None:
    """Apply the stored mappings and bindings. If one is invalid, the file is treated as damaged."""
    try:
        check_controls(store.path, store.value.controls)
    except BadFileError as error:
        store.reject(error)
    for mapping in store.value.controls.joysticks:
        inputs.add_mapping(mapping)
    inputs.load(store.value.controls.bindings)


def check_controls(path: Path, controls: Controls) -> None:
    for number, mapping in enumerate(controls.joysticks):
        if not MAPPING.fullmatch(mapping):
            problem = "it is not a joystick mapping. Remove it, and set the joystick up in the game"
            raise BadFileError(path, f"controls.joysticks[{number}]", problem)
    for found in Bindings().load(controls.bindings):
        key = ".".join(filter(None, ("controls.bindings", found.device_id, found.action)))
        problem = f"{quoted(found.value)} {_BINDING_PROBLEMS[found.reason]}"
        raise BadFileError(path, key, f"{problem}. {advice(found.value, found.choices)}")
