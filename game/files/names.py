"""Matches what a person typed to a known name, however it is capitalised or spaced."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Iterable

from game.quoting import shortened

SHOWN_CHOICES = 16


@functools.lru_cache(maxsize=2048)
def folded(name: str) -> str:
    """`name` without case, spaces, hyphens or underscores, however its accents are encoded."""
    return re.sub(r"[\s_\-‐-―]+", "", unicodedata.normalize("NFKC", name)).casefold()


def as_id(name: str) -> str:
    """The id for a name that a player made up: `My Ship` is `my-ship`."""
    return re.sub(r"[\s_]+", "-", unicodedata.normalize("NFC", name).strip()).lower()


def composed(name: str) -> str:
    """`name` with each accent joined to its letter. It never grows, so it stays within its limit."""
    return min(unicodedata.normalize("NFC", name), name, key=len)


def signed(axis: str) -> str:
    """`Z` is `+z`, and `−Z` is `-z`. Without its plus, `look_up` would take `z` for `-z`."""
    return ("-" if re.search("[-‐-―−]", axis) else "+") + folded(axis).strip("+−")


def look_up(name: str, choices: Iterable[str]) -> str | None:
    choices = list(choices)
    if name in choices:
        return name
    wanted = folded(name)
    return next((choice for choice in choices if folded(choice) == wanted), None)


def quoted(value: object) -> str:
    """A value from a file, short and printable enough for a message."""
    try:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
    except ValueError:  # Python refuses to print thousands of digits.
        return "a huge number"
    return shortened(text)


def advice(name: str, choices: Iterable[str]) -> str:
    """What to write instead of `name`: the nearest choice, and the others."""
    known = {folded(choice): choice for choice in choices}
    nearest = difflib.get_close_matches(folded(name)[:100], known, n=1, cutoff=0.3)
    listed = ", ".join(list(known.values())[:SHOWN_CHOICES]) + (", ..." if len(known) > SHOWN_CHOICES else "")
    return (f"Did you mean '{known[nearest[0]]}'? " if nearest else "") + f"Allowed: {listed}"
