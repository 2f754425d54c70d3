"""A player's script: a list of `buttons:ticks`, such as `right:4 idle:4 up+fire:60`."""

import re
from pathlib import Path

from game.duel.arena import TICK_RATE
from game.duel.buttons import BY_NAME, IDLE
from game.files.errors import BadFileError
from game.files.names import quoted
from game.files.schema import choose

MAX_TICKS = 60 * 60 * TICK_RATE

_WORDS = BY_NAME | {"idle": IDLE}


def parse_script(script: str, file: Path | str = "", key: str = "script") -> bytes:
    ticks = bytearray()
    tight = re.sub(r" ?([:+]) ?", r"\1", " ".join(script.replace(",", " ").split()))
    for entry in tight.split():
        names, _, count = entry.partition(":")
        if not re.fullmatch(r"[0-9]{1,9}", count) or int(count) == 0:
            problem = (
                f"{quoted(entry)} is not an entry. Write buttons:ticks with 1 tick or more, as in up+fire:30"
            )
            raise BadFileError(file, key, problem)
        if len(ticks) + int(count) > MAX_TICKS:
            raise BadFileError(file, key, f"it lasts longer than the limit of {MAX_TICKS} ticks. Shorten it")
        held = IDLE
        for name in names.split("+"):
            held |= _WORDS.get(name) or _WORDS[choose(file, key, name, _WORDS, "button")]
        ticks += bytes([held]) * int(count)
    return bytes(ticks)
