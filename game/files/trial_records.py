"""The player's best result in a trial."""

from typing import Annotated

from msgspec import Meta, Struct

NO_MEDAL, BRONZE, SILVER, GOLD = range(4)


class TrialRecord(Struct, frozen=True, omit_defaults=True):
    medal: Annotated[int, Meta(ge=NO_MEDAL, le=GOLD)] = NO_MEDAL
    best: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """In the trial's measure. A time is in ticks."""
    more_is_better: bool = False
    checksum: Annotated[int, Meta(ge=0, le=2**32 - 1)] = 0
    """`Trial.checksum` when the record was set."""

    def plus(self, other: "TrialRecord") -> "TrialRecord":
        """The better of the two. If the trial was edited in between, this one."""
        return other if other.checksum == self.checksum and other.beats(self) else self

    def beats(self, other: "TrialRecord") -> bool:
        sign = 1 if self.more_is_better else -1
        return (self.medal, sign * self.best) > (other.medal, sign * other.best)
