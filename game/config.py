"""Finds the game's own data, and reads the tables in `config/`."""

import functools
import sys
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

LEVELS = ("easy", "normal", "hard", "expert")
"""The CPU's levels in `config/cpu.toml`, from the weakest up."""
STEPS = (
    *("easy", "easy+", "easy++", "easy+++"),
    *("normal", "normal+", "normal++"),
    *("hard", "hard+", "hard++", "hard+++"),
    "expert",
)
"""Every step of the CPU's strength, from the weakest up. The four levels are among them."""
RIVAL = "rival"
"""The CPU whose strength follows the player's results."""
CPU_PILOTS = (*STEPS, RIVAL)
"""Every CPU that a player can choose."""
BOSS_PILOT = "boss"


def data_folder() -> Path:
    """The folder that holds `config/`, `models/`, `shaders/` and `assets/`: frozen, installed or checkout."""
    if getattr(sys, "frozen", False):
        folder = Path(sys.executable).resolve().parent
        return folder.parent / "Resources" if folder.parts[-2:] == ("Contents", "MacOS") else folder
    package = Path(__file__).resolve().parent
    return package / "data" if (package / "data").is_dir() else package.parent


def load_config(name: str, kind: type[T]) -> T:
    """`config/NAME.toml` as a `kind`. The file is read only once."""
    return msgspec.convert(_table(name), kind)


def stage_names() -> dict[str, str]:
    return {stage: table["name"] for stage, table in _table("stages").items()}


def numbered_level(number: object) -> str | None:
    """The CPU level that a number from 1 stands for, if it is one."""
    return {str(n): level for n, level in enumerate(LEVELS, 1)}.get(str(number).strip())


@functools.cache
def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((data_folder() / "config" / f"{name}.toml").read_text(encoding="utf-8"))
