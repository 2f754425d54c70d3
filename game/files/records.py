"""The arcade's records."""

from typing import Annotated

from msgspec import Meta, Struct

from game.files.settings import Text

Count = Annotated[int, Meta(ge=0, le=10**9)]


class Record(Struct):
    score: Count = 0
    fights_won: Count = 0
    """The most fights won in one run."""
    clears: Count = 0


class Records(Struct):
    arcade: Annotated[
        dict[Text, Annotated[dict[Text, Record], Meta(max_length=1000)]], Meta(max_length=1000)
    ] = {}
    """Ruleset, then ship."""
