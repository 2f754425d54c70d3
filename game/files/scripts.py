"""A player's script: a list of `buttons:ticks`, such as `right:4 idle:4 up+fire:60`."""

import re
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

from game.duel.arena import TICK_RATE
from game.duel.buttons import BY_NAME, IDLE
from game.files.errors import BadFileError
from game.files.names import quoted
from game.files.schema import choose

MAX_TICKS = 60 * 60 * TICK_RATE

WORDS = BY_NAME | {"idle": IDLE}


def parse_script(script: str, file: Path | str = "", key: str = "script") -> bytes:
    return bytes(parse_ticks(script, file, key, WORDS, MAX_TICKS))


def parse_ticks(script: str, file: Path | str, key: str, words: Mapping[str, int], limit: int) -> list[int]:
    """For each tick, the bits of the `words` that its entry names."""
    ticks: list[int] = []
    tight = re.sub(r" ?([:+]) ?", r"\1", " ".join(script.replace(",", " ").split()))
    for entry in tight.split():
        names, _, count = entry.partition(":")
        if not re.fullmatch(r"[0-9]{1,9}", count) or int(count) == 0:
            problem = (
                f"{quoted(entry)} is not an entry. Write buttons:ticks with 1 tick or more, as in up+fire:30"
            )
            raise BadFileError(file, key, problem)
        if len(ticks) + int(count) > limit:
            raise BadFileError(file, key, f"it lasts longer than the limit of {limit} ticks. Shorten it")
        held = IDLE
        for name in names.split("+"):
            held |= words.get(name) or words[choose(file, key, name, words, "button")]
        ticks += [held] * int(count)
    return ticks


def format_script(ticks: bytes) -> str:
    """The script that `parse_script` reads as `ticks`."""
    return " ".join(
        f"{'+'.join(name for name, bit in BY_NAME.items() if held & bit) or 'idle'}:{len(list(run))}"
        for held, run in groupby(ticks)
    )
