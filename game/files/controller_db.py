"""Reads `gamecontrollerdb.txt`, the list of pads' mappings that SDL games share, from the player's folder."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from game.files.cache import until_changed
from game.files.errors import BadFileError
from game.files.names import advice, folded, quoted
from game.files.paths import files_in, user_folder
from game.files.text import read_text

MAX_BYTES = 2 * 1024 * 1024
MAX_FILES = 4
MAX_LINE = 2000
MAX_MAPPINGS = 4000
MAX_FAULTS = 200
SHOWN_LINES = 10

_PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
_PLATFORMS = (
    "Windows",
    "Mac OS X",
    "Linux",
    "Android",
    "iOS",
    "tvOS",
    "WinRT",
    "FreeBSD",
    "OpenBSD",
    "NetBSD",
)
_BY_FOLDED_NAME = {folded(name): name for name in _PLATFORMS} | {"macos": "Mac OS X"}
_PLATFORM_FIELD = re.compile(r",\s*platform\s*:([^,]*)")
_GUID = re.compile(r"[0-9a-f]{32,}|xinput|hidapi|default")
"""SDL reads the first 32 digits, and has mappings with more."""
_CONTROLS = (
    *("a", "b", "x", "y", "back", "guide", "start", "dpup", "dpdown", "dpleft", "dpright", "touchpad"),
    *(side + part for side in ("left", "right") for part in ("x", "y", "stick", "shoulder", "trigger")),
    *(f"paddle{number}" for number in range(1, 5)),
    *(f"misc{number}" for number in range(1, 7)),
)
_DETAILS = ("platform", "crc", "hint", "type", "face", "sdk>=", "sdk<=")
"""The fields of a mapping that are not controls."""
_SOURCE = re.compile(r"([+-]?(a[0-9]+~?|b[0-9]+|h[0-9]\.[0-9]+))?")


class Database(Struct):
    """`mappings` are the lines for this system, and `faults` what is wrong, by line number."""

    mappings: list[str] = []
    faults: dict[int, str] = {}
    for_other_systems: int = 0


def is_controller_db(path: Path) -> bool:
    """A download may be named `gamecontrollerdb (1).txt`, or `gamecontrollerdb.txt.txt`."""
    return path.name.lower().startswith("gamecontrollerdb") and path.suffix.lower() == ".txt"


def user_mappings() -> Iterator[str]:
    """The usable lines in the player's folder. `problems` reports the rest."""
    for path in _user_files()[:MAX_FILES]:
        with suppress(BadFileError):
            yield from read(path).mappings


def problems() -> list[BadFileError]:
    paths, found = _user_files(), []
    for path in paths[:MAX_FILES]:
        try:
            describe(path)
        except BadFileError as error:
            found.append(error)
    too_many = f"the limit is {MAX_FILES} such files, so it is left out. Keep only the newest"
    return found + [BadFileError(path, "", too_many) for path in paths[MAX_FILES:]]


def describe(path: Path) -> str:
    """What the file holds. Raises if any of it cannot be used."""
    database = read(path)
    counts = (
        f"mappings for {_PLATFORM}: {len(database.mappings)}; for other systems: {database.for_other_systems}"
    )
    if database.faults:
        (number, fault), *others = database.faults.items()
        numbers = ", ".join(str(number) for number, _ in others[:SHOWN_LINES])
        more = f". Also wrong: line {numbers}{', ...' * (len(others) > SHOWN_LINES)}" if others else ""
        raise BadFileError(path, f"line {number}", f"{fault}{more}. The rest is used ({counts})")
    if not database.mappings:
        raise BadFileError(
            path, "", f"it has no mapping for {_PLATFORM}. Add a line for this system, or remove the file"
        )
    return counts


@partial(until_changed, limit=MAX_BYTES)  # A launch asks for the mappings, and then for the problems.
def read(path: Path) -> Database:
    text, database = read_text(path, MAX_BYTES), Database()
    if text.lstrip().lower().startswith(("<!doctype", "<html")):
        raise BadFileError(path, "", "it is a web page. Download the raw file instead")
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        named = _PLATFORM_FIELD.search(line)
        platform = _BY_FOLDED_NAME.get(folded(named[1])) if named else _PLATFORM
        if named and not platform:
            database.faults[number] = f"{quoted(named[1])} is not a platform. {advice(named[1], _PLATFORMS)}"
        elif platform != _PLATFORM:
            database.for_other_systems += 1
        elif fault := _line_fault(line):
            database.faults[number] = fault
        else:
            if fault := field_fault(line):
                database.faults[number] = fault
            guid, _, rest = line.partition(",")
            database.mappings.append(f"{guid.strip().lower()},{rest}")
        if len(database.mappings) > MAX_MAPPINGS:
            raise BadFileError(path, "", f"the limit is {MAX_MAPPINGS} mappings for one system. Remove some")
        if len(database.faults) > MAX_FAULTS:
            first, fault = next(iter(database.faults.items()))
            raise BadFileError(
                path, f"line {first}", f"{fault}. Over {MAX_FAULTS} lines are wrong, so none is used"
            )
    return database


def _line_fault(mapping: str) -> str:
    """Why a line cannot be used at all, and the fix. Empty if it can."""
    guid, *fields = mapping.replace(" ", "").split(",")
    if len(mapping) > MAX_LINE:
        return f"it is longer than the limit of {MAX_LINE} characters. Put each mapping on its own line"
    if not any(fields[1:]) or "\0" in mapping:
        return (
            "it is not a mapping. Write GUID,name,a:b0,b:b1 and so on, with commas, or start a comment with #"
        )
    if not _GUID.fullmatch(guid.lower()):
        return f"{quoted(guid)} is not a GUID. Start the line with the pad's 32 hexadecimal digits"
    return ""


def field_fault(mapping: str) -> str:
    """The first field that SDL would skip in silence, and the fix. Empty if there is none."""
    for field in filter(None, mapping.replace(" ", "").split(",")[2:]):
        control, colon, source = field.partition(":")
        if control in _DETAILS:
            continue
        if control.lower().lstrip("+-") not in _CONTROLS:
            return f"{quoted(control)} is not a control of a pad. {advice(control, _CONTROLS)}"
        if not colon or not _SOURCE.fullmatch(source):
            return f"{quoted(field)} names no button, axis or hat. After the colon, write b0, a0 or h0.1"
    return ""


def _user_files() -> list[Path]:
    return [path for path in files_in(user_folder()) if is_controller_db(path)]
