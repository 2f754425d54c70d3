"""The game's own tables in `config/`."""

import functools
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from game.files.places import data_folder
from game.files.text import read_toml

T = TypeVar("T")


def load_config(name: str, kind: type[T]) -> T:
    """`config/NAME.toml` as a `kind`. The file is read only once."""
    return msgspec.convert(_table(name), kind)


def stage_names() -> Mapping[str, str]:
    """Each stage's name by its id, in menu order."""
    return {stage: str(table["name"]) for stage, table in load_config("stages", dict).items()}


@functools.cache
def _table(name: str) -> dict[str, Any]:
    return read_toml(data_folder() / "config" / f"{name}.toml")
