"""What happened during a tick, for the picture, the sound, the trace and the statistics.

Players are 0 and 1. Places are in whole arena units.
"""

from typing import Literal

from msgspec import Struct

HitKind = Literal["shot", "torpedo", "beam", "ram"]
Refusal = Literal["no-match", "cooldown", "energy"]


class Event(Struct, frozen=True):
    """The base of all events."""


class Fired(Event, frozen=True):
    """Plain fire made a shot."""

    player: int


class ComboUsed(Event, frozen=True):
    player: int
    combo: str


class Refused(Event, frozen=True):
    """Special did nothing. `combo` is the one that was entered, if any was."""

    player: int
    reason: Refusal
    combo: str | None = None


class Hit(Event, frozen=True):
    """`target` lost `damage`. `roll` is None if the deflector had no say; `combo` if no combo did it."""

    target: int
    kind: HitKind
    damage: int
    roll: int | None
    combo: str | None
    x: int
    y: int


class Deflected(Event, frozen=True):
    target: int
    kind: HitKind
    roll: int
    x: int
    y: int


class Flipped(Event, frozen=True):
    player: int


class TorpedoTurned(Event, frozen=True):
    """A torpedo entered a leg of its flight: `drop` is its launch."""

    player: int
    leg: Literal["drop", "run", "climb"]
    x: int
    y: int


class BeamFired(Event, frozen=True):
    """The wind-up is over and the beam is live."""

    player: int


class BeamInterrupted(Event, frozen=True):
    player: int


class SlotReady(Event, frozen=True):
    combo: str


class NextRound(Event, frozen=True):
    """The ships are back at the start for the second or a later round."""

    number: int


class Countdown(Event, frozen=True):
    """3, 2, 1, and 0 when the next tick is the fight's first."""

    count: int


class RoundOver(Event, frozen=True):
    winner: int | None
    reason: Literal["ko", "time"]


class MatchOver(Event, frozen=True):
    winner: int | None
