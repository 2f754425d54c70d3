"""The events of a boss fight. A boss's beam and torpedoes also have those of their weapons."""

from game.duel.events import Event
from game.duel.rules import Gun, PatternKind


class SlotClaimed(Event, frozen=True):
    """The boss will take this slot, unless the player uses it first."""

    combo: str


class Staggered(Event, frozen=True):
    """The player used the slot that the boss had claimed."""

    combo: str


class VolleyAnnounced(Event, frozen=True):
    kind: PatternKind


class GunFired(Event, frozen=True):
    """A gun, or a wall if it is None, fired `shots` on this tick. The first left from `x` and `y`."""

    gun: Gun | None
    shots: int
    x: int
    y: int


class PhaseBegan(Event, frozen=True):
    """The break before a later phase began. Phases count from 0."""

    phase: int


class Absorbed(Event, frozen=True):
    """A hit did nothing: the boss is between phases, or the player has only just been hit."""

    target: int
    x: int
    y: int
