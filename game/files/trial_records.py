"""The player's best result in a trial."""

from typing import Annotated

from msgspec import Meta, Struct


class TrialRecord(Struct, frozen=True):
    medal: Annotated[int, Meta(ge=0, le=3)] = 0

    def plus(self, other: "TrialRecord") -> "TrialRecord":
        """The better of the two."""
        return TrialRecord(max(self.medal, other.medal))
