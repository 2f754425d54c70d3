"""Checks and applies the stored bindings and joystick mappings. Used at launch and by `check`."""

from pathlib import Path

from game.controls.bindings import Bindings, shifts_clash
from game.controls.manager import InputManager
from game.controls.mappings import GUID, MAPPING
from game.files import controller_db
from game.files.errors import BadFileError, FileWarning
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
    store.require(lambda settings: check_controls(store.path, settings.controls))
    inputs.add_standard_mappings(controller_db.user_mappings())
    for mapping in store.value.controls.joysticks:
        inputs.add_mapping(mapping)
    inputs.load(store.value.controls.bindings)


def control_notes(path: Path, controls: Controls) -> list[FileWarning]:
    """What loads, but will not work as it is written."""
    notes = [
        FileWarning(path, f"controls.joysticks[{number}]", fault)
        for number, mapping in enumerate(controls.joysticks)
        if (fault := controller_db.field_fault(mapping))
    ]
    bindings = Bindings()
    bindings.load(controls.bindings)
    if shifts_clash(bindings.keys_in_use()):
        problem = "both Shift keys are bound, and Windows loses presses that way. Change one of them"
        notes.append(FileWarning(path, "controls.bindings", problem))
    return notes


def check_controls(path: Path, controls: Controls) -> None:
    for number, mapping in enumerate(controls.joysticks):
        if not MAPPING.fullmatch(mapping):
            problem = "it is not a joystick mapping. Remove it, and set the joystick up in the game"
            raise BadFileError(path, f"controls.joysticks[{number}]", problem)
    for number, guid in enumerate(controls.dismissed_joysticks):
        if not GUID.fullmatch(guid):
            problem = f"{quoted(guid)} is not a joystick's GUID, which has 32 hexadecimal digits. Remove it"
            raise BadFileError(path, f"controls.dismissed_joysticks[{number}]", problem)
    for found in Bindings().load(controls.bindings):
        key = ".".join(filter(None, ("controls.bindings", found.device_id, found.action)))
        problem = f"{quoted(found.value)} {_BINDING_PROBLEMS[found.reason]}"
        raise BadFileError(path, key, f"{problem}. {advice(found.value, found.choices)}")
